"""Tell which entries the user's mute rules hide, and clear a round of what they hide."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from fnmatch import fnmatchcase
from typing import TypeVar
from urllib.parse import unquote

from tcx.model.channels import Channel
from tcx.model.entries import Entry
from tcx.model.record import Evidence, Record
from tcx.model.round import Development, Finding, Followed, Item, RoundData, Signal, Step
from tcx.model.settings import MuteSettings
from tcx.text.sentences import sentences
from tcx.text.spellings import spelling_key
from tcx.text.term_matching import TermMatcher
from tcx.text.urls import url_key
from tcx.text.words import fold, is_acronym

_Cited = TypeVar("_Cited", Step, Evidence)
_Record = TypeVar("_Record", bound=Record)
# A channel's id and a URL.
Link = tuple[str, str | None]

_HOST = re.compile(r"([^/?#]*[.:][^/?#]*)(.*)", re.S)
_BREAK = "[!a-z0-9]"
_SUBCATEGORY = re.compile("[/>|]")
_GLOSS_SEPARATOR = " · "


class Muter:
    """The rules in force on `today`. A rule hides an entry that meets all of its conditions."""

    def __init__(
        self,
        rules: Sequence[MuteSettings],
        today: date,
        channel_names: Mapping[str, str],
        spellings_of: Callable[[str], Sequence[str]],
    ) -> None:
        self._rules = {n: rule for n, rule in enumerate(rules) if not rule.has_ended(today)}
        self._channel_names = channel_names
        in_force = self._rules.items()
        self._words = TermMatcher(
            (form, None, n)
            for n, rule in in_force
            if rule.word
            for form in muted_forms(rule.word, spellings_of)
        )
        self._authors = TermMatcher(
            ((rule.author.lower(), None, n) for n, rule in in_force if rule.author), literal=True
        )
        self._everywhere = {n for n, rule in in_force if list(rule.conditions) == ["word"]}
        self._on_more = [n for n, rule in in_force if not rule.word]

    def __bool__(self) -> bool:
        return bool(self._rules)

    def rules_hiding(self, entry: Entry) -> list[int]:
        """Return the places of the rules that hide the entry."""
        if not self._rules:
            return []
        # A link is shown too, and often spells out a fuller headline.
        path = unquote(entry.url).partition("//")[2].partition("/")[2].partition("?")[0]
        worded = self._words_in(f"{entry.title}  {entry.summary}  {path}")
        return [n for n in (*self._on_more, *sorted(worded)) if self._meets(n, entry)]

    def forbids(self, text: str | None) -> bool:
        """Tell whether the text has a word that is muted on every channel."""
        return bool(text and self._everywhere and self._everywhere & self._words_in(text))

    def _words_in(self, text: str) -> set[int]:
        return {hit.payload for hit in self._words.find_all(text)}

    def _meets(self, number: int, entry: Entry) -> bool:
        rule, channel_id = self._rules[number], entry.channel_id
        return (
            (not rule.channel or names_channel(rule.channel, channel_id, self._channel_names))
            and (not rule.url or _has_url(entry, rule.url))
            and (not rule.category or _has_category(entry, rule.category))
            and (not rule.author or any(number in self._named(name) for name in entry.authors))
        )

    def _named(self, author: str) -> set[int]:
        return {hit.payload for hit in self._authors.find_all(author)}


def muted_forms(word: str, spellings_of: Callable[[str], Sequence[str]]) -> list[str]:
    """Return the terms that a muted word stands for. Only an acronym keeps its capitals."""
    typed = word if is_acronym(word) else word.lower()
    return [typed] if "*" in word else [typed, *spellings_of(word)[1:]]


def names_channel(given: str, channel_id: str, names: Mapping[str, str]) -> bool:
    return fold(given) in (fold(channel_id), fold(names.get(channel_id, "")))


def names_of(channels: Mapping[str, Channel]) -> dict[str, str]:
    return {id: channel.name for id, channel in channels.items()}


def _has_category(entry: Entry, category: str) -> bool:
    """Match a whole category, or one level of "Sport/Football"."""
    levels = (level for own in entry.categories for level in (own, *_SUBCATEGORY.split(own)))
    return spelling_key(category) in map(spelling_key, levels)


def _has_url(entry: Entry, pattern: str) -> bool:
    """Match a site and the start of a path, or without a site any part of the address."""
    wanted = unquote(re.sub(r"^(?:\w+://)?(?:www\.|\*\.)?", "", pattern.lower()))
    host, _, path = unquote(url_key(entry.url)).lower().partition("/")
    if not (parts := _HOST.fullmatch(wanted)):
        return fnmatchcase(f"/{host}/{path}/", f"*{_BREAK * wanted[:1].isalnum()}{_glob(wanted)}")
    hosts = (host, host.partition(":")[0], entry.publisher or "")
    is_site = any(f".{own}".endswith(f".{parts[1]}") for own in hosts)
    return is_site and fnmatchcase(f"/{path}/", _glob(parts[2]))


def _glob(start: str) -> str:
    """Return the pattern for a text that starts so, without ending the start within a word."""
    return re.sub(r"[?[]", r"[\g<0>]", start) + _BREAK * start[-1:].isalnum() + "*"


def without_muted(data: RoundData, muter: Muter, hidden: Collection[Link] = ()) -> RoundData:
    """Return the round without the `hidden` links, and without any muted word.

    A round that was made under these rules cites no muted entry. But a gloss, a model's words or
    an earlier round's label may still have the word.
    """
    return _Clearing(muter, hidden).round(data) if muter else data


def links_of(data: RoundData) -> list[Evidence]:
    """Return the entries by which a round shows its items, developments and followed names."""
    shown: list[Step | Evidence] = [
        *(link for item in data.items for link in (_link_of(item), *item.other_coverage)),
        *(step for found in data.developments for step in found.timeline),
        *(step for name in data.followed for step in (*name.stories, name.latest) if step),
    ]
    return [Evidence(title=s.title, url=s.url, channel_id=s.channel_id, date=s.date) for s in shown]


def _link_of(item: Item) -> Evidence:
    channel_id = item.source_channel_id
    return Evidence(title=item.title, url=item.url, channel_id=channel_id, date=item.date)


class _Clearing:
    def __init__(self, muter: Muter, hidden: Collection[Link]) -> None:
        self._forbids = muter.forbids
        self._hidden = hidden

    def round(self, data: RoundData) -> RoundData:
        items = [self._item(item) for item in data.items if self._is_shown(_link_of(item))]
        developments = list(filter(None, map(self._development, data.developments)))
        listed = {development.id for development in developments}
        synthesis = {
            name: self._findings(part) for name, part in data.synthesis if isinstance(part, list)
        }
        cleared = {
            "items": items,
            "domains": [
                _with(d, item_count=sum(item.domain_id == d.id for item in items))
                for d in data.domains
            ],
            "developments": developments,
            "followed": [self._followed(name, listed) for name in data.followed],
            "signals": self._signals(data.signals),
            "watch": self._signals(data.watch),
            "analysis": {
                id: _with(
                    analysis,
                    dimensions={
                        name: _with(dimension, findings=self._findings(dimension.findings))
                        for name, dimension in analysis.dimensions.items()
                    },
                    persona_readings={
                        persona: reading
                        for persona, reading in analysis.persona_readings.items()
                        if not self._forbids(reading.text)
                    },
                )
                for id, analysis in data.analysis.items()
            },
            "synthesis": _with(data.synthesis, **synthesis),
            "spellings": {
                spelling: name
                for spelling, name in data.spellings.items()
                if not self._forbids(f"{spelling}  {name}")
            },
        }
        if data.changes:
            ended = self._allowed(data.changes.ended_signal_labels)
            cleared["changes"] = _with(data.changes, ended_signal_labels=ended)
        # An older round is told by the fields that it lacks.
        return _with(data, **{name: cleared[name] for name in data.model_fields_set & {*cleared}})

    def _item(self, item: Item) -> Item:
        others = self._cited(item.other_coverage)
        gone = {link.channel_id for link in item.other_coverage if link not in others}
        return _with(
            item,
            other_coverage=others,
            also_reported_by=[id for id in item.also_reported_by if id not in gone],
            gloss=self._gloss(item.gloss),
            title_translated=self._unless_muted(item.title_translated),
            why_important=" ".join(self._allowed(sentences(item.why_important))),
        )

    def _development(self, found: Development) -> Development | None:
        steps = self._steps(found.timeline)
        if not steps:
            return None
        titles = [step.title for step in sorted(steps, key=lambda step: -step.publishers)]
        found = _with(found, title=found.title if found.title in titles else titles[0])
        if len(steps) < len(found.timeline) or self._forbids(found.summary):
            found = _with(found, summary=None, summary_by=None, summary_story_ids=[])
        return _with(found, timeline=steps)

    def _followed(self, name: Followed, developments: Collection[str]) -> Followed:
        return _with(
            name,
            stories=self._steps(name.stories),
            latest=next(iter(self._steps([name.latest] if name.latest else [])), None),
            development_ids=[id for id in name.development_ids if id in developments],
        )

    def _signals(self, signals: Sequence[Signal]) -> list[Signal]:
        return [
            _with(
                signal,
                terms=self._allowed(signal.terms),
                driver=next(iter(self._steps([signal.driver] if signal.driver else [])), None),
            )
            for signal in signals
            if not self._forbids(signal.label)
        ]

    def _findings(self, findings: Sequence[Finding]) -> list[Finding]:
        return [finding for finding in findings if not self._forbids(finding.text)]

    def _steps(self, steps: Sequence[Step]) -> list[Step]:
        cleared = []
        for step in self._cited(steps):
            source = step.excerpt_channel_id, step.excerpt_url
            if source in self._hidden or self._forbids(step.excerpt):
                step = _with(step, excerpt=None, excerpt_channel_id=None, excerpt_url=None)
            cleared.append(_with(step, gloss=self._gloss(step.gloss)))
        return cleared

    def _cited(self, links: Sequence[_Cited]) -> list[_Cited]:
        return [link for link in links if self._is_shown(link)]

    def _is_shown(self, link: Step | Evidence) -> bool:
        return (link.channel_id, link.url) not in self._hidden and not self._forbids(link.title)

    def _gloss(self, gloss: str | None) -> str | None:
        return _GLOSS_SEPARATOR.join(self._allowed((gloss or "").split(_GLOSS_SEPARATOR))) or None

    def _unless_muted(self, text: str | None) -> str | None:
        return None if self._forbids(text) else text

    def _allowed(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if not self._forbids(text)]


def _with(record: _Record, **changes: object) -> _Record:
    return record.model_copy(update=changes)
