"""Translate the titles that are not in the reader's language."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from tcx.app.refine.jobs import Edits, Job, Tally, batches, distrusting, rows
from tcx.llm.question import Question, list_of, object_of, one_of
from tcx.llm.translations import primary_language, script_share, translation_fault
from tcx.llm.wording import comparable, one_line
from tcx.model.items import Item

_TITLES_AT_ONCE = 10
_INSTRUCTIONS = (
    "Translate each news headline into the language with the code {language!r}. Keep every name, "
    "and write every number in digits with its exact value. Add nothing and explain nothing."
)


class _Row(BaseModel):
    id: str
    translation: str


def title_jobs(items: Sequence[Item], language: str) -> list[Job]:
    foreign = [item for item in items if not item.title_translated and _is_foreign(item, language)]
    return [_job(batch, language) for batch in batches(foreign, _TITLES_AT_ONCE)]


def _is_foreign(item: Item, language: str) -> bool:
    if script_share(item.title, language) < 0.4:
        return True
    if not item.language or primary_language(item.language) == primary_language(language):
        return False
    # A Korean channel may run a headline that is English already.
    return script_share(item.title, item.language) > 0


def _job(items: Sequence[Item], language: str) -> Job:
    titles = {item.id: item.title for item in items}

    def take(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        replies = list(rows(answer, "titles", _Row, tally))
        faults = [_fault(row, titles, replies, language) for row in replies]
        for row, fault in zip(replies, distrusting(faults), strict=True):
            if tally.keeps(fault):
                edits.titles[row.id] = one_line(row.translation)

    row = object_of(id=one_of(list(titles)), translation={"type": "string"})
    question = Question(
        instructions=_INSTRUCTIONS.format(language=language),
        material=[{"id": id, "headline": title} for id, title in titles.items()],
        schema=object_of(titles=list_of(row, len(titles))),
        max_tokens=100 + 100 * len(titles),
    )
    return Job(question, take)


def _fault(
    row: _Row, titles: Mapping[str, str], replies: Sequence[_Row], language: str
) -> str | None:
    if row.id not in titles:
        return "citation"
    # Two texts for one headline, or one for two: we cannot tell which is meant.
    if any(
        (other.id == row.id) != (comparable(other.translation) == comparable(row.translation))
        for other in replies
    ):
        return "duplicate"
    return translation_fault(titles[row.id], one_line(row.translation), language)
