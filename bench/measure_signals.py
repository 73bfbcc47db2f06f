"""Measure the signal test on the recorded web: what it finds, and what it must never find."""

import argparse
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from statistics import mean

import numpy as np
from numpy.typing import NDArray
from recorded import web_channels, web_entries

from tcx.analyze.coverage import language_in
from tcx.analyze.cues import wording_reader
from tcx.analyze.developments.ranking import find_developments
from tcx.analyze.meaning import centre
from tcx.analyze.names import NameReader
from tcx.analyze.routing import Router, channel_prior
from tcx.analyze.signals.detection import detect_signals
from tcx.analyze.signals.subjects import Subjects
from tcx.analyze.stories.grouping import Meanings, group_stories
from tcx.analyze.story_index import StoryIndex
from tcx.analyze.tags import TagReader
from tcx.analyze.topics.mining import index_topics
from tcx.analyze.topics.title_words import key_of
from tcx.embed.sentence_model import DEFAULT_MODEL, open_model
from tcx.inputs.config import default_config
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.shipped_words import load_cues, load_lexicons, load_vocabulary
from tcx.model.entries import Entry, Observation, Window
from tcx.model.round import Signal
from tcx.model.word_lists import Match

Embed = Callable[[Sequence[str]], NDArray[np.int8]]

_NIGHTS = (date(2026, 7, 27), date(2026, 8, 1), date(2026, 8, 6))
# Each with the language of the channels that it goes into.
_PHRASES = (
    ("en", "velvet routing"),
    ("en", "shadow ledger"),
    ("en", "cold memory"),
    ("en", "Quenlow"),
    ("en", "Project Marrowgate"),
    ("en", "Tessaly-4"),
    ("en", "glimmerware"),
    ("ko", "누리결 소자"),
    ("zh", "玄鹭架构"),
    ("ja", "ミラゾン回路"),
)
_STORIES, _CHANNELS, _DAYS = 12, 6, 5
_FLOOD_SIZE = 40
_COPIES = 12
_SHUFFLES = 3
_HISTORIES = ("full", "sampled", "first_run")
_WINDOW_DAYS = 35
_FEED_LENGTH = 60
_CHANNELS_A_NIGHT = 40


@dataclass(frozen=True, slots=True)
class History:
    """What the rounds up to one night have collected."""

    night: date
    entries: Sequence[Entry]
    observed_days: Mapping[str, frozenset[date]]


class RecordedNights:
    """Builds the Window that a round would have on a night of the recorded web."""

    def __init__(self, data: Path, embed: Embed | None = None) -> None:
        self._embed = embed
        self._vectors: dict[str, NDArray[np.int8]] = {}
        self.channels = web_channels(data)
        self.domains = resolve_domains(None).domains
        self._router = Router(self.domains, load_lexicons(self.domains))
        self._matches: dict[tuple[str, str], Match] = {}
        self._by_channel = _by_channel(web_entries(data))
        self.first_day = min(found[0].published.date() for found in self._by_channel.values())

    def full(self, night: date) -> History:
        """Return the history if every channel was read every night."""
        return self._visit(night, {night: list(self._by_channel)}, feed_length=None)

    def first_run(self, night: date) -> History:
        return self._visit(night, {night: list(self._by_channel)}, _FEED_LENGTH)

    def sampled(self, night: date) -> History:
        """Return the history if each night read a random sample of the channels."""
        visits = {
            day: random.Random(day.toordinal()).sample(list(self._by_channel), _CHANNELS_A_NIGHT)
            for day in _days(self.first_day, night)
        }
        return self._visit(night, visits, _FEED_LENGTH)

    def _visit(
        self, night: date, visits: Mapping[date, list[str]], feed_length: int | None
    ) -> History:
        start = max(self.first_day, night - timedelta(days=_WINDOW_DAYS - 1))
        entries: dict[str, Entry] = {}
        observed: dict[str, set[date]] = defaultdict(set)
        for day, channel_ids in visits.items():
            for channel_id in channel_ids:
                served = [e for e in self._by_channel[channel_id] if e.published.date() <= day]
                since = start
                if feed_length and len(served) > feed_length:
                    served = served[-feed_length:]
                    # The feed may have cut its oldest day short.
                    since = max(start, served[0].published.date() + timedelta(days=1))
                for entry in served:
                    if entry.published.date() >= start and entry.entry_id not in entries:
                        seen = datetime.combine(day, time.max, UTC)
                        entries[entry.entry_id] = replace(entry, first_seen=seen)
                observed[channel_id].update(_days(since, day))
        days = {channel_id: frozenset(found) for channel_id, found in observed.items()}
        return History(night, list(entries.values()), days)

    def window(self, history: History, known: Mapping[str, str] | None = None) -> Window:
        """Route and group as a round does. `known` holds the stories of earlier rounds."""
        entries = sorted(history.entries, key=lambda entry: (entry.published, entry.entry_id))
        meanings = self._meanings(entries)
        story_of = group_stories(entries, known or {}, meanings).story_of
        priors = {
            id: channel_prior(self._router, self.channels[id], list(map(self._match, own)))
            for id, own in _by_channel(entries).items()
        }
        observations = [
            Observation(
                e, self._router.routes(self._match(e), priors[e.channel_id]), story_of[e.entry_id]
            )
            for e in entries
        ]
        return Window(
            now=datetime.combine(history.night, time.max, UTC),
            domains=self.domains,
            channels=self.channels,
            observations=observations,
            observed_days=history.observed_days,
            answered=frozenset(history.observed_days),
            listed_before={},
            sampled=frozenset(history.observed_days),
            directions=meanings.directions if meanings else None,
            themes=self._router.themes,
        )

    def _meanings(self, entries: Sequence[Entry]) -> Meanings | None:
        if not self._embed:
            return None
        if new := sorted({entry.title for entry in entries} - self._vectors.keys()):
            self._vectors.update(zip(new, self._embed(new), strict=True))
        cues, languages = load_cues(), [language_in(entry, self.channels) for entry in entries]
        return Meanings(
            directions=centre(np.array([self._vectors[e.title] for e in entries]), languages),
            languages=languages,
            names=NameReader(load_vocabulary(), {}),
            amounts=wording_reader(cues).amounts,
            tags=TagReader(load_vocabulary(), cues),
            scholarly={id for id, c in self.channels.items() if cues.traits(c.shard).scholarly},
        )

    def _match(self, entry: Entry) -> Match:
        key = entry.entry_id, entry.title
        if key not in self._matches:
            language = self.channels[entry.channel_id].language
            self._matches[key] = self._router.match(entry.title, entry.summary, language)
        return self._matches[key]


def _by_channel(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    found = defaultdict(list)
    for entry in entries:
        found[entry.channel_id].append(entry)
    return dict(sorted(found.items()))


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]


def measure(
    data: Path,
    embed: Embed | None = None,
    nights: Sequence[date] = _NIGHTS,
    histories: Sequence[str] = _HISTORIES,
    shuffles: int = _SHUFFLES,
) -> dict[str, float]:
    """With `embed`, stories and developments rest on meaning too. Routes rest on words alone."""
    web = RecordedNights(data, embed)
    runs: dict[str, list[float]] = defaultdict(list)
    for night in nights:
        rng = random.Random(night.toordinal())
        for name in histories:
            history = getattr(web, name)(night)
            trial = _Trial(web, history, rng)
            runs[f"real_signals_{name}"].append(len(trial.signals))
            if name != "first_run":
                runs[f"planted_found_{name}"] += trial.planted()
                runs["artefact_signals"] += trial.artefacts()
            runs["shuffled_signals"] += [trial.shuffled() for _ in range(shuffles)]
            runs["stories_shuffled_signals"].append(trial.stories_shuffled())
    artefacts, shuffled = runs.pop("artefact_signals", []), runs.pop("shuffled_signals")
    return {name: round(mean(values), 3) for name, values in runs.items()} | {
        "artefact_signals": sum(artefacts),
        "artefact_trials": len(artefacts),
        "shuffled_signals_most": max(shuffled),
        "shuffled_signals_mean": round(mean(shuffled), 3),
    }


class _Trial:
    """Changes one night's history, then routes and groups the changed entries like any others."""

    def __init__(self, web: RecordedNights, history: History, rng: random.Random) -> None:
        self._web = web
        self._history = history
        self._rng = rng
        self.window = web.window(history)
        self.signals = _signals(self.window)

    def planted(self) -> list[float]:
        """Put each phrase into 12 real titles, and return 1 for each that is found, else 0."""
        changed: dict[str, Entry] = {}
        phrases = []
        for language, phrase in _PHRASES:
            if hosts := self._hosts(language, changed):
                phrases.append(phrase)
                changed |= {e.entry_id: replace(e, title=self._with(e, phrase)) for e in hosts}
        found = _signals(self._changed(list(changed.values())))
        return [float(_names(found, phrase)) for phrase in phrases]

    def artefacts(self) -> list[float]:
        """Add a flood, a copied release and late joiners; return 1 for each that is a signal."""
        recent = self._routed("en", set())
        one_each = list({o.entry.channel_id: o.entry for o in recent}.values())
        self._rng.shuffle(one_each)
        donors = [o.entry for o in self._rng.sample(recent, _FLOOD_SIZE)]
        # Two other channels mention the flood's phrase, so counting channels does not stop it.
        flooding = [one_each[0].channel_id] * (_FLOOD_SIZE - 2)
        flooding += [entry.channel_id for entry in one_each[1:3]]
        added = [
            _copy(entry, channel_id, f"flood-{n}", self._with(entry, "Drummock"))
            for n, (entry, channel_id) in enumerate(zip(donors, flooding, strict=True))
        ]
        release = "Halvorix Labs unveils an AI chip for data centres"
        endings = ("", " today", ", company says", " - press release")
        added += [
            replace(_copy(e, e.channel_id, "release", release + endings[n % 4]), summary=release)
            for n, e in enumerate(one_each[:_COPIES])
        ]
        joined, observed_days = self._late_joiners(recent, "Pellwick")
        found = _signals(self._changed(added + joined, observed_days))
        # A development that is a signal anyway may be named by a real headline that was changed.
        real = {cited.url for signal in self.signals for cited in signal.evidence}
        found = [s for s in found if s.kind != "development" or _mostly_new(s, real)]
        return [float(_names(found, phrase)) for phrase in ("Drummock", "Halvorix", "Pellwick")]

    def shuffled(self) -> float:
        """Count the signals after shuffling the dates within each channel."""
        by_channel = defaultdict(list)
        for observation in self.window.observations:
            by_channel[observation.entry.channel_id].append(observation)
        dealt = []
        for found in by_channel.values():
            dates = self._rng.sample([o.entry.published for o in found], len(found))
            dealt += [replace(o.entry, published=day) for o, day in zip(found, dates, strict=True)]
        return len(_signals(self._web.window(replace(self._history, entries=dealt))))

    def stories_shuffled(self) -> float:
        """Count the signals after moving whole stories, which keeps their reports together."""
        first = {o.story_id: o.entry for o in reversed(self.window.observations)}
        story_of = {o.entry.entry_id: o.story_id for o in self.window.observations}
        moves = {}
        for entries in _by_channel(first.values()).values():
            for entry, other in zip(entries, self._rng.sample(entries, len(entries)), strict=True):
                moves[story_of[entry.entry_id]] = other.published - entry.published
        dealt = [
            replace(e, published=min(self.window.now, e.published + moves[story_of[e.entry_id]]))
            for e in self._history.entries
        ]
        return len(_signals(self._web.window(replace(self._history, entries=dealt), story_of)))

    def _late_joiners(
        self, recent: Sequence[Observation], phrase: str
    ) -> tuple[list[Entry], dict[str, frozenset[date]]]:
        """Four channels lose their past, and use the phrase in half of what is left."""
        late = self._rng.sample(sorted({o.entry.channel_id for o in recent}), 4)
        days = frozenset(self._history.night - timedelta(days=age) for age in range(_DAYS))
        entries = [o.entry for o in recent if o.entry.channel_id in late][::2]
        return (
            [replace(entry, title=self._with(entry, phrase)) for entry in entries],
            dict.fromkeys(late, days),
        )

    def _changed(
        self, entries: list[Entry], observed_days: dict[str, frozenset[date]] | None = None
    ) -> Window:
        changed = {entry.entry_id for entry in entries}
        cut = observed_days or {}
        kept = [
            o
            for o in self.window.observations
            if o.entry.entry_id not in changed
            and (o.entry.channel_id not in cut or _day(o) in cut[o.entry.channel_id])
        ]
        history = History(
            self._history.night,
            [o.entry for o in kept] + entries,
            {**self._history.observed_days, **cut},
        )
        return self._web.window(history, {o.entry.entry_id: o.story_id for o in kept})

    def _routed(self, language: str, taken: set[str]) -> list[Observation]:
        return [
            o
            for o in self.window.observations
            if o.routes
            and (self._history.night - _day(o)).days < _DAYS
            and self._web.channels[o.entry.channel_id].language == language
            and o.entry.entry_id not in taken
        ]

    def _hosts(self, language: str, taken: dict[str, Entry]) -> list[Entry]:
        """Pick two stories from each of six channels, or nothing if the language has too few."""
        by_story = {o.story_id: o.entry for o in self._routed(language, set(taken))}
        by_channel = defaultdict(list)
        for entry in by_story.values():
            by_channel[entry.channel_id].append(entry)
        each = _STORIES // _CHANNELS
        able = [entries for entries in by_channel.values() if len(entries) >= each]
        if len(able) < _CHANNELS:
            return []
        chosen = self._rng.sample(able, _CHANNELS)
        return [entry for entries in chosen for entry in self._rng.sample(entries, each)]

    def _with(self, entry: Entry, phrase: str) -> str:
        """Insert the phrase between two words of the title, or characters if it has no spaces."""
        spaced = self._web.channels[entry.channel_id].language not in ("zh", "ja")
        pieces = entry.title.split() if spaced else list(entry.title)
        pieces.insert(self._rng.randrange(len(pieces) // 2 + 1), phrase)
        return (" " if spaced else "").join(pieces)


def _copy(entry: Entry, channel_id: str, tag: str, title: str) -> Entry:
    entry_id = f"{channel_id}-{tag}"
    url = f"http://{channel_id.lower()}.example/{tag}"
    return replace(
        entry, entry_id=entry_id, channel_id=channel_id, title=title, url=url, summary=""
    )


def _day(observation: Observation) -> date:
    return observation.entry.published.date()


def _signals(window: Window) -> list[Signal]:
    settings = default_config().analysis
    topics = index_topics(window, load_vocabulary(), settings)
    stories = StoryIndex(window, load_cues(), load_vocabulary(), ["en"])
    found = find_developments(stories, [], {}, settings.recent_days)
    return detect_signals(topics, Subjects(stories, found.listed, found.groups), settings).signals


def _mostly_new(signal: Signal, urls: set[str | None]) -> bool:
    return 2 * sum(cited.url in urls for cited in signal.evidence) < len(signal.evidence)


def _names(signals: Sequence[Signal], phrase: str) -> bool:
    """Return whether a rising or emerging signal's label holds the whole phrase."""
    return any(key_of(phrase) in key_of(s.label) for s in signals if s.stage != "fading")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds web/")
    parser.add_argument("--model", action="store_true", help="use the sentence model")
    parser.add_argument("--nights", type=date.fromisoformat, nargs="+", default=_NIGHTS)
    parser.add_argument("--histories", choices=_HISTORIES, nargs="+", default=_HISTORIES)
    parser.add_argument("--shuffles", type=int, default=_SHUFFLES)
    given = parser.parse_args()
    embed = open_model(DEFAULT_MODEL).embed if given.model else None
    figures = measure(given.data, embed, given.nights, given.histories, given.shuffles)
    for name, value in figures.items():
        print(f"{name:28} {value:g}")


if __name__ == "__main__":
    main()
