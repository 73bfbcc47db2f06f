"""Start from a signal of a round, and from what its stories keep mentioning."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from tcx.app.browse import OpenRound, StoredRounds
from tcx.app.explain import find_signal
from tcx.app.search import Query, search
from tcx.errors import InputError, TcxError
from tcx.model.formats import round_day
from tcx.model.record import Evidence
from tcx.model.round import Signal
from tcx.research.language.frame import Frame
from tcx.research.language.phrases import Phrase, named, noun_phrases
from tcx.research.language.tagging import is_english, tag_sentence
from tcx.research.language.words import names, terms
from tcx.research.questions.start import Start
from tcx.research.questions.stored import Origin
from tcx.text.sentences import sentences

_DAYS = 14
_MOST_ENTRIES = 300
_MOST_RELATED = 4


def from_signal(root: Path, round_name: str, name: str) -> Start:
    opened = StoredRounds(root).open(round_name)
    if (signal := find_signal(opened, name)) is None:
        fix = f"`tcx show {opened.info.id}` lists its signals; --round names another round"
        raise InputError(f"{opened.info.id} has no signal {name!r}.", fix)
    label = next((term for term in (signal.label, *signal.terms) if term.isascii()), signal.label)
    subject = named(label, tag_sentence(f"on {label}")[1:])
    mentions = _mentions(root, opened, signal)
    related = _related(signal, mentions)
    quoted = {headline.title: headline for headline in signal.evidence}
    quoted |= {said: mentions[said] for _, shown in related for said in shown[:2]}
    movement = None
    if signal.status == "confirmed":
        movement = "fall" if signal.stage == "fading" else "rise"
    problem = _coverage(label, signal, movement)
    text = "\n\n".join([problem, *quoted])
    origin = Origin(
        kind="signal",
        text=text,
        signal_id=signal.id,
        round_id=opened.info.id,
        headlines=tuple(dict.fromkeys(quoted.values())),
    )
    return Start(
        origin,
        (Frame(subject, others=tuple(phrase for phrase, _ in related)),),
        problem,
        f"Understand what lies behind the coverage of {label}, and what follows from it.",
        tuple(opened.domains.get(domain, domain) for domain in signal.domain_ids),
        movement,
    )


def _coverage(label: str, signal: Signal, movement: str | None) -> str:
    counts = f"{signal.recent_stories} recent stories in {signal.recent_channels} channels"
    if movement is None:
        return f"Coverage of {label} comes to {counts}; no change in it is confirmed."
    expected = f"{signal.expected_stories:.1f} were expected"
    return f"Coverage of {label} is {signal.stage}: {counts}, where {expected}."


def _mentions(root: Path, opened: OpenRound, signal: Signal) -> dict[str, Evidence]:
    """The English headlines and sentences that name the signal, each with its entry."""
    day = round_day(opened.info.id)
    wanted = " OR ".join(f'"{term}"' for term in signal.terms if '"' not in term)
    found = {headline.title: headline for headline in signal.evidence}
    # Without a usable history, the round's own evidence is enough.
    with suppress(TcxError):
        query = Query(wanted, since=day - timedelta(_DAYS), until=day)
        for hit in search(root, query, _MOST_ENTRIES).hits:
            entry = Evidence(title=hit.title, url=hit.url, channel_id=hit.channel_id, date=hit.date)
            found |= dict.fromkeys([hit.title, *sentences(hit.summary)], entry)
    return {
        said: entry
        for said, entry in found.items()
        if is_english(said) and any(names(said, term) for term in signal.terms)
    }


def _related(signal: Signal, mentions: Mapping[str, Evidence]) -> list[tuple[Phrase, list[str]]]:
    """Things, not names, that several channels put beside the subject, and where they do."""
    own = [set(terms(term)) for term in (signal.label, *signal.terms)]
    shown: dict[frozenset[str], list[str]] = defaultdict(list)
    phrases: dict[frozenset[str], Phrase] = {}
    for said in mentions:
        for phrase in filter(_stands_alone, noun_phrases(tag_sentence(said))):
            if not any(term <= phrase.key or phrase.key <= term for term in own):
                phrases.setdefault(phrase.key, replace(phrase, article=""))
                shown[phrase.key].append(said)
    channels = {key: len({mentions[said].channel_id for said in shown[key]}) for key in phrases}
    chosen: list[frozenset[str]] = []
    for key in sorted(phrases, key=lambda key: (-channels[key], -len(shown[key]))):
        if channels[key] > 1 and all(key.isdisjoint(other) for other in chosen):
            chosen.append(key)
    return [(phrases[key], shown[key]) for key in chosen[:_MOST_RELATED]]


def _stands_alone(phrase: Phrase) -> bool:
    """Headlines drop their articles, so only a plural or an abstraction can be reused."""
    is_abstract = phrase.head.endswith(("ion", "ity", "ing", "ence")) and not phrase.article
    is_telling = 1 < len(phrase.text.split()) < 4 and not phrase.is_name
    return is_telling and (phrase.is_plural or is_abstract)
