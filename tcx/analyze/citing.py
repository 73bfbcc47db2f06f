"""Quote stories in findings, and cite each by its item if the round lists it."""

from collections.abc import Iterable, Sequence

from tcx.analyze.coverage import Story, channel_of, cite, day_of
from tcx.analyze.story_index import StoryIndex
from tcx.model.entries import Observation
from tcx.model.round import Development, Finding, Item
from tcx.text.english import quoted

_LONGEST_TITLE = 300


class Citer:
    def __init__(self, index: StoryIndex, items: Sequence[Item]) -> None:
        self._index = index
        by_entry = {item.entry_id: item for item in items}
        # By story id. Items are found by their entries, since a story's id can change.
        self.listed: dict[str, tuple[Item, Observation]] = {
            found.story_id: (item, found)
            for found in index.window.observations
            if (item := by_entry.get(found.entry.entry_id))
        }

    def headline(self, story: Story) -> str:
        """Return the story's headline in quotes, with its coverage and date."""
        report = self._shown_by(story)
        entry, count = report.entry, len(story.publishers)
        channel = channel_of(self._index.window.channels, entry.channel_id)
        source = f"{count} publishers" if count > 1 else entry.publisher or channel.name
        gloss = self._index.gloss(report)
        tags = f"; tags: {gloss}" if gloss else ""
        return f"{quoted(entry.title, _LONGEST_TITLE)} ({source}, {day_of(entry)}{tags})"

    def finding(
        self,
        text: str,
        stories: Sequence[Story],
        domain_ids: Iterable[str],
        development: Development | None = None,
    ) -> Finding:
        return Finding(
            text=text,
            item_ids=[self.listed[story.id][0].id for story in stories if story.id in self.listed],
            links=[cite(self._shown_by(s).entry) for s in stories if s.id not in self.listed],
            domain_ids=list(domain_ids),
            development_id=development.id if development else None,
        )

    def _shown_by(self, story: Story) -> Observation:
        return self.listed[story.id][1] if story.id in self.listed else self._index.shown_by(story)
