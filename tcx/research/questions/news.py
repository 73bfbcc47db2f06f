"""Start questions from the news: the headlines of a development, or those of a signal."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from tcx.app.briefing import find_story
from tcx.app.browse import OpenRound, StoredRounds
from tcx.app.explain import find_signal
from tcx.app.search import Query, search
from tcx.errors import InputError, TcxError
from tcx.llm.checks import addresses_a_model
from tcx.model.formats import round_day
from tcx.model.record import Evidence
from tcx.model.round import Development, Signal
from tcx.research.language.phrases import NounPhrase, is_wording, noun_phrases
from tcx.research.language.tagging import is_english, tag_sentence
from tcx.research.language.words import terms
from tcx.research.questions.start import Start
from tcx.research.questions.stored import Origin
from tcx.text.words import one_line

_SUMMARY_CHARACTERS = 500
_MOST_CONCEPTS = 3


def from_development(root: Path, round_name: str, name: str) -> Start:
    rounds = StoredRounds(root)
    opened = rounds.open(round_name)
    one = _development(opened, name)
    if one is None and round_name == "latest":
        # A brief also tells of developments that the latest round no longer lists.
        with suppress(InputError):
            if earlier := find_story(root, name, update=False).development:
                opened = rounds.open(earlier.last_round)
                one = _development(opened, earlier.id)
    if one is None:
        listed = opened.data.developments if opened.data else []
        some = "; ".join(f"{other.id} ({other.title[:50]})" for other in listed[:3])
        fix = f"give an id or words of a headline, such as {some}" if some else "use --text"
        raise InputError(f"{opened.info.id} has no development {name!r}.", fix)
    steps = sorted(one.timeline, key=lambda step: (step.title != one.title, -step.publishers))
    headlines = tuple(Evidence.model_validate(step.model_dump()) for step in steps)
    origin = Origin(kind="development", text="", development_id=one.id, headlines=headlines)
    return _start(root, opened, origin, one.title, one.domain_ids)


def _development(opened: OpenRound, name: str) -> Development | None:
    """Find a development by its id, or else the leading one whose headlines have these words."""
    listed = opened.data.developments if opened.data else []
    merges = opened.data.development_merges if opened.data else {}
    id, wanted = merges.get(name.strip(), name.strip()).casefold(), set(terms(name))
    by_id = (one for one in listed if one.id.casefold() == id)
    by_words = (
        one
        for one in listed
        if wanted and any(wanted <= set(terms(step.title)) for step in one.timeline)
    )
    return next(chain(by_id, by_words), None)


def from_signal(root: Path, round_name: str, name: str) -> Start:
    opened = StoredRounds(root).open(round_name)
    if (signal := find_signal(opened, name)) is None:
        fix = f"`tcx show {opened.info.id}` lists its signals; --round names another round"
        raise InputError(f"{opened.info.id} has no signal {name!r}.", fix)
    origin = Origin(kind="signal", text="", signal_id=signal.id, headlines=tuple(signal.evidence))
    return _start(root, opened, origin, _coverage(signal), signal.domain_ids)


def _coverage(signal: Signal) -> str:
    counts = f"{signal.recent_stories} recent stories in {signal.recent_channels} channels"
    if signal.status != "confirmed":
        return f"Coverage of {signal.label} comes to {counts}; no change in it is confirmed."
    expected = f"{signal.expected_stories:.1f} were expected"
    return f"Coverage of {signal.label} is {signal.stage}: {counts}, where {expected}."


def _start(
    root: Path, opened: OpenRound, origin: Origin, problem: str, domain_ids: Sequence[str]
) -> Start:
    """Add the headlines' summaries to `origin`. Its first headline is the most telling."""
    headlines = [one for one in origin.headlines if not addresses_a_model(one.title)]
    if not headlines:
        raise InputError("It has no headline to start from.", "describe it with --text")
    summaries = {one.title: _summary(root, opened, one) for one in headlines}
    dated = sorted(headlines, key=lambda one: one.date)
    reports = (f"{one.date}: {one.title}\n{summaries[one.title]}".strip() for one in dated)
    text = "\n\n".join([problem, *reports])
    mentions = Counter(t for pair in summaries.items() for t in set(terms(" ".join(pair))))
    usable = list(filter(is_english, summaries)) or list(summaries)
    return Start(
        origin.model_copy(update={"text": text, "round_id": opened.info.id}),
        (),
        problem,
        "Understand what lies behind these reports, and what follows from them.",
        tuple(opened.domains.get(domain, domain) for domain in domain_ids),
        tuple((title, _concepts(title, mentions)) for title in usable),
    )


def _summary(root: Path, opened: OpenRound, headline: Evidence) -> str:
    """Return what the history has under the headline. Without a history, the headline is enough."""
    phrase = headline.title.replace('"', " ")
    with suppress(TcxError):
        query = Query(f'"{phrase}"', until=round_day(opened.info.id))
        for hit in search(root, query, 20, update=False).hits:
            if hit.url == headline.url and not addresses_a_model(hit.summary):
                summary = one_line(hit.summary)
                is_long = len(summary) > _SUMMARY_CHARACTERS
                return summary[:_SUMMARY_CHARACTERS].rpartition(" ")[0] if is_long else summary
    return ""


def _concepts(title: str, mentions: Counter[str]) -> tuple[str, ...]:
    """Return what the headline names: things before names, which papers seldom have."""

    def worth(phrase: NounPhrase) -> tuple[bool, float]:
        return not phrase.is_name, sum(mentions[term] for term in phrase.key) / len(
            phrase.key
        ) ** 0.5

    phrases = noun_phrases(tag_sentence(title)) if is_english(title) else []
    best = sorted((p for p in phrases if not is_wording(p.text)), key=worth, reverse=True)
    named = [phrase.text for phrase in best] or title.split()
    return tuple(dict.fromkeys(named))[:_MOST_CONCEPTS]
