"""A window's stories: how alike they are in subject, and which report shows each best."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache, cached_property

import numpy as np

from tcx.analyze.arrays import Floats, Ints
from tcx.analyze.coverage import Story, channel_of, language_in, stories_of
from tcx.analyze.cues import Wording, kinds_in_title, wording_reader
from tcx.analyze.likeness import (
    EVENT,
    RETOLD,
    Mix,
    StoryVectors,
    concepts_of,
    likeness_of,
    story_vectors,
)
from tcx.analyze.names import NameReader, in_other_script
from tcx.analyze.story_pairs import StoryPairs
from tcx.analyze.tags import TagReader
from tcx.model.entries import Entry, Observation, Window
from tcx.model.word_lists import Cues, FormatTraits, Vocabulary
from tcx.text.english import quoted
from tcx.text.languages import primary_tag
from tcx.text.words import content_words

NO_HEADLINE = "a name or a label, and no headline"

# Listing an event twice costs more than passing over a small story, so a low chance is enough.
_UNRELATED, _RETOLD_CHANCE = 0.08, 0.1
_SHORTEST_TITLE_BYTES = 24
_LONGEST_TITLE = 170
# A title that a channel gives to so many entries is its name or that of a column.
_USES_OF_A_LABEL = 3
_OPENING_LABEL = re.compile(r"\W*([\w ]+?) ?[:：\]】)）|-]")
# Questions, explainers and live blogs are about an event, and seldom state it.
_COMMENTARY = re.compile(r"[?？؟]|^(?:How|Why|What)\b|: (?:[Hh]ow|[Ww]hy|[Ww]hat)\b|\b[Ll]ive ?:")
_FEWEST_TELLING_BYTES = 40
_TELLING, _LEAD_CHARACTERS, _MOST_COMPARED = 2.0, 250, 50
_SAME_DAYS, _NEW_WORDS = timedelta(days=3), 0.4
_GLOSS_NAMES, _GLOSS_CONCEPTS = 3, 2


class StoryIndex:
    """The stories that have a domain, oldest first. `languages` are the reader's, best first."""

    def __init__(
        self, window: Window, cues: Cues, vocabulary: Vocabulary, languages: Sequence[str]
    ) -> None:
        self.window = window
        self.cues = cues
        self.reader = wording_reader(cues)
        self.names = NameReader(vocabulary, window.spellings)
        self.tags = TagReader(vocabulary, cues)
        self.stories = stories_of(window)
        self.position = {story.id: position for position, story in enumerate(self.stories)}
        self._languages = [primary_tag(language) for language in languages]
        self._uses = Counter((o.entry.channel_id, o.entry.title) for o in window.observations)
        self._faults: dict[str, str | None] = {}
        self._words = cache(lambda text: content_words(text) | self.tags.read(text))

    def __getitem__(self, story_id: str) -> Story:
        return self.stories[self.position[story_id]]

    def positions(self, stories: Iterable[Story]) -> Ints:
        return np.array([self.position[story.id] for story in stories], dtype=np.int64)

    @cached_property
    def vectors(self) -> StoryVectors:
        return story_vectors(self.stories, self.window, self.names, self.tags)

    @cached_property
    def pairs(self) -> StoryPairs:
        return StoryPairs(self.stories, self.vectors, list(map(self.languages, self.stories)))

    def languages(self, story: Story) -> list[str]:
        """Return the language of each of its publishers."""
        return [language_in(entry, self.window.channels) for entry in story.publishers.values()]

    def likeness(self, these: Sequence[Story], those: Sequence[Story], mix: Mix) -> Floats:
        """Return how alike each of these stories is to each of those, up to about 1."""
        ours, theirs = (self.vectors.rows(self.positions(side), mix) for side in (these, those))
        return likeness_of(ours, theirs).astype(np.float64).round(3)

    def sameness(
        self, these: Sequence[Story], those: Sequence[Story], chance: float = _RETOLD_CHANCE
    ) -> Floats:
        """Return the stories' likeness as events. From RETOLD on, two tell the same thing.

        A small story may retell another in few of its words. It reaches RETOLD at this `chance`.
        """
        likeness = self.likeness(these, those, EVENT)
        doubtful = np.nonzero(likeness > _UNRELATED)
        pairs = self.positions(these)[doubtful[0]], self.positions(those)[doubtful[1]]
        scaled = np.minimum(1, self.pairs.retold(*pairs) * RETOLD / chance)
        likeness[doubtful] = np.maximum(likeness[doubtful], scaled.round(3))
        return likeness

    def says_again(self, entry: Entry, other: Entry) -> bool:
        """Tell whether a headline adds few words to another of the same days."""
        own, apart = self._words(entry.title), abs(entry.published - other.published)
        return apart < _SAME_DAYS and len(own - self._words(other.title)) < _NEW_WORDS * len(own)

    def wording(self, entry: Entry) -> Wording:
        return self.reader.read(
            entry.title, channel_of(self.window.channels, entry.channel_id).language
        )

    def traits(self, entry: Entry) -> FormatTraits:
        return self.cues.traits(channel_of(self.window.channels, entry.channel_id).shard)

    def fault(self, entry: Entry) -> str | None:
        """Say why a title reports no event, if it does not."""
        if entry.entry_id not in self._faults:
            self._faults[entry.entry_id] = self._find_fault(entry)
        return self._faults[entry.entry_id]

    def _find_fault(self, entry: Entry) -> str | None:
        for kind, words in self.wording(entry).get("non_news", {}).items():
            return f"{self.reader.one('non_news', kind)} ({quoted(words[0])})"
        opening = _OPENING_LABEL.match(entry.title)
        if opening and opening[1] in self.wording(entry).get("claim", {}).get("correction", ()):
            return "a correction notice"
        name = channel_of(self.window.channels, entry.channel_id).name
        rest = entry.title.replace(name, "")
        is_short = len(rest.encode(errors="replace")) < _SHORTEST_TITLE_BYTES
        if is_short or self._uses[entry.channel_id, entry.title] >= _USES_OF_A_LABEL:
            return NO_HEADLINE
        return None

    def is_readable(self, entry: Entry) -> bool:
        return language_in(entry, self.window.channels) in self._languages

    def by_merit(self, story: Story) -> list[Observation]:
        """Return the story's reports, the most telling plain headline first, in any language."""
        if len(story.rows) == 1:
            return list(story.observations)
        directions = self.window.directions
        typical = np.zeros(len(story.rows))
        if directions is not None:
            own = directions[story.rows]
            # If two events joined by mistake, a mean would favour a headline between them.
            typical = np.median(own @ own[:: len(own) // _MOST_COMPARED + 1].T, axis=1)
        # The most typical headline is often the vaguest, so it also counts how much each tells.
        telling = typical + _TELLING * self._shares_told(story)
        first_wave = story.observations[len(story.rows) // 3].entry.published
        merits = [
            round(float(tells), 3) + self._merit(observation, first_wave)
            for tells, observation in zip(telling, story.observations, strict=True)
        ]
        order = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
        return [story.observations[position] for position in order]

    def _shares_told(self, story: Story) -> Floats:
        """Return the share that each headline has of the words which several publishers use."""
        repeats: Counter[str] = Counter()
        for entry in story.publishers.values():
            repeats.update(self._words(entry.title) | self._words(entry.summary[:_LEAD_CHARACTERS]))
        repeats -= Counter(repeats.keys())
        titles = [self._words(observation.entry.title) for observation in story.observations]
        told = np.array([sum(repeats[word] for word in own) for own in titles], dtype=np.float64)
        return told / max(1, repeats.total())

    def _merit(self, observation: Observation, first_wave: datetime) -> float:
        entry = observation.entry
        return (
            0.1 * max((route.confidence for route in observation.routes), default=0.0)
            + 0.05 * (len(entry.summary) > len(entry.title))
            - 0.15 * (not is_plain(entry.title))
            # The first wave says what happened. Earlier reports expect it, later ones follow it up.
            - 0.06 * abs(entry.published - first_wave) / timedelta(days=1)
            - 0.5 * bool(self.fault(entry))
            - 1.0 * (entry.date_source == "future")
        )

    def for_the_reader(self, observations: Sequence[Observation]) -> list[Observation]:
        """Move the reports in the reader's languages to the front, and otherwise keep the order.

        One without a domain comes last, since it tells another side of the story.
        """

        def rank(observation: Observation) -> tuple[bool, int]:
            language = language_in(observation.entry, self.window.channels)
            return not observation.routes, [*self._languages, language].index(language)

        return sorted(observations, key=rank)

    def shown_by(self, story: Story) -> Observation:
        """Return the report that stands for the story."""
        return self.for_the_reader(self.by_merit(story))[0]

    def gloss(self, observation: Observation) -> str | None:
        """Return tags for a title in none of the reader's languages: names, event and concepts."""
        entry = observation.entry
        if self.is_readable(entry):
            return None
        names = self.names.known(entry.title)
        if in_other_script(entry.title):
            names += [
                n
                for n in self.names.in_latin_letters(entry.title)
                if n.lower() not in " ".join(names).lower()
            ]
        language = channel_of(self.window.channels, entry.channel_id).language
        kinds = kinds_in_title(entry, language, self.traits(entry), self.reader)
        events = [
            self.reader.label(dimension, kind.name)
            for dimension, kind in sorted(kinds.items(), key=lambda pair: -pair[1].strength)[:1]
        ]
        tags = [*names[:_GLOSS_NAMES], *events, *concepts_of(observation)[:_GLOSS_CONCEPTS]]
        if len(tags) < 2:
            domain_ids = observation.domain_ids[:1]
            tags += [domain.name for domain in self.window.domains if domain.id in domain_ids]
        return " · ".join({tag.lower(): tag for tag in tags}.values()) or None


def is_plain(title: str) -> bool:
    """Tell whether a headline looks like a plain statement of an event."""
    is_whole = len(title.encode(errors="replace")) >= _FEWEST_TELLING_BYTES
    return is_whole and len(title) <= _LONGEST_TITLE and not is_commentary(title)


def is_commentary(title: str) -> bool:
    return _COMMENTARY.search(title) is not None
