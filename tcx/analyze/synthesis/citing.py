"""Turn reports into citations, and counts into words."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from tcx.analyze.topics.arrays import Ints
from tcx.analyze.topics.reports import Reports
from tcx.model.findings import Finding
from tcx.model.items import Item

# Findings in each part of the synthesis.
HANDFUL = 5

_Found = TypeVar("_Found")


class Citer:
    def __init__(self, reports: Reports, items: Sequence[Item]) -> None:
        self._reports = reports
        self._item_of_story = {item.story_id: item for item in items}

    def item(self, row: int) -> Item | None:
        """The item that lists this very report. Another of its story may not show the point."""
        observation = self._reports.window.observations[row]
        item = self._item_of_story.get(observation.story_id)
        return item if item and item.title == observation.entry.title else None

    def item_id(self, row: int) -> str | None:
        return item.id if (item := self.item(row)) else None

    def pick(self, rows: Ints, most: int) -> list[int]:
        """Reports of different stories, the listed ones first."""
        listed = rows[[self.item_id(row) is not None for row in rows.tolist()]]
        ranked = self._reports.varied(listed, most) + self._reports.varied(rows, 2 * most)
        by_story: dict[int, int] = {}
        for row in ranked:
            by_story.setdefault(int(self._reports.story[row]), row)
        return list(by_story.values())[:most]

    def finding(self, text: str, rows: Sequence[int], domains: Iterable[int]) -> Finding:
        return Finding(
            text=text,
            item_ids=list(dict.fromkeys(filter(None, map(self.item_id, rows)))),
            links=[self._reports.cite(row) for row in rows if not self.item_id(row)],
            domain_ids=[self._reports.window.domains[domain].id for domain in domains],
        )


def themes_first(ranked: Sequence[_Found], is_name: Callable[[_Found], bool]) -> list[_Found]:
    """Big names are in every domain every week, so beside themes only one is kept, last."""
    themes = [found for found in ranked if not is_name(found)]
    names = [found for found in ranked if is_name(found)]
    return themes + (names[:1] if themes else names)


def counted(count: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun == "story" else noun + "s"
    return f"{count} {noun if count == 1 else plural}"


def listed(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"
