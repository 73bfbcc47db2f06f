"""Turn reports into citations, and counts into words."""

from collections.abc import Iterable, Sequence

from tcx.analyze.topics.arrays import Ints
from tcx.analyze.topics.reports import Reports
from tcx.model.findings import Finding
from tcx.model.items import Item

# Findings in each part of the synthesis.
HANDFUL = 5


class Citer:
    def __init__(self, reports: Reports, items: Sequence[Item]) -> None:
        self._reports = reports
        self._item_of_story = {item.story_id: item.id for item in items}

    def item_id(self, row: int) -> str | None:
        """The item that lists this report's story."""
        return self._item_of_story.get(self._reports.window.observations[row].story_id)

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


def counted(count: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun == "story" else noun + "s"
    return f"{count} {noun if count == 1 else plural}"


def listed(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"
