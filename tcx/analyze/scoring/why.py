"""Write "why important": the strongest facts about one item, in a few sentences."""

import re
from collections.abc import Mapping
from datetime import timedelta

from tcx.analyze.scoring.coverage import channel_of, day_of
from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.history import MIN_DAYS
from tcx.analyze.scoring.phrases import capitalised, counted, listed, quoted
from tcx.analyze.scoring.wording import WordingReader
from tcx.model.catalog import Channel
from tcx.model.entries import UNDATED_SOURCES
from tcx.model.window import Window
from tcx.text.tokens import has_cjk

_DIMENSION_ORDER = ("D3", "D2", "D4", "D1")
_IMPLIED_STAGES = {"research": "studied", "trial": "tested", "launch": "shipped"}
_STAGES = {
    "proposed": "so far a plan or a prospect",
    "studied": "still at the research stage",
    "tested": "in testing or under construction",
    "shipped": "already released or in effect",
}
_CLAUSE_END = re.compile(
    r"(?<![A-Z])\.(?=\s|$)|[,;:!?](?=\s|$)|[。，；：！？、|…()（）“”\"]|\s[-–—]\s"
)
_SENTENCE_END = re.compile(r"[.;!?](?=\s|$)|[。；！？]")
_DANGLING_WORDS = re.compile(r"(?: [a-z]{1,4})+$")
_DANGLING_ARTICLE = re.compile(r" (?:the|an?)$")
# Characters quoted on each side of an amount, and of a result. CJK text needs fewer.
_CONTEXT, _RESULT, _CJK_SHARE = 60, 170, 0.4
_RARE_TOPIC_STORIES = 3
_CLOSE_PRECEDENT = 0.5
_CLEAR_ROUTE = 0.55
_MOST_FACTS = 3


def why_important(facts: Facts, window: Window, reader: WordingReader, recent_days: int) -> str:
    reach = _reach(facts, window.channels)
    substance = [_nature(facts, reader), _detail(facts, reader), _context(facts, recent_days)]
    substance = [*filter(None, [*substance, _overlap(facts, window)])][:_MOST_FACTS]
    # Wide coverage is the strongest reason there is; a lone source is only a caveat.
    if facts.coverage.independent > 1:
        sentences = [reach, *(substance or [_subject(facts)])]
    else:
        sentences = [*substance, _subject(facts) if len(substance) < 2 else "", reach]
    return " ".join(filter(None, [*sentences, _caution(facts, reader)]))


def _overlap(facts: Facts, window: Window) -> str:
    others = {
        route.domain_id for route in facts.observation.routes if route.confidence >= _CLEAR_ROUTE
    }
    others.discard(facts.route.domain_id)
    names = [domain.name for domain in window.domains if domain.id in others]
    return f"Also bears on {listed(names)}." if names else ""


def _reach(facts: Facts, channels: Mapping[str, Channel]) -> str:
    coverage, day = facts.coverage, day_of(facts.observation.entry)
    if len(coverage.reports) == 1:
        if facts.traits.primary:
            return f"From a {facts.traits.noun}, {facts.channel.name}, with no other report found."
        source = facts.claim("primary")
        citing = f", which points to a primary source ({quoted(source)})" if source else ""
        return f"Rests on one report, by {facts.channel.name}{citing}."
    names = listed([channel_of(channels, entry.channel_id).name for entry in coverage.reports], 4)
    carried = counted(len(coverage.reports), "channel")
    if coverage.independent == 1:
        return f"Carried by {carried} ({names}), but as copies or by one publisher."
    regions = f" in {len(coverage.regions)} regions" if len(coverage.regions) > 1 else ""
    began = coverage.began.date().isoformat()
    since = f" since {began}" if began < day else ""
    if coverage.independent == len(coverage.reports):
        return f"Reported by {coverage.independent} independent channels{regions}{since}: {names}."
    return f"Carried by {carried}{regions}{since}, {coverage.independent} independently: {names}."


def _nature(facts: Facts, reader: WordingReader) -> str:
    """The kind of event, its size, and how far along it is."""
    parts = []
    kinds = {name: facts.kinds[name] for name in _DIMENSION_ORDER if name in facts.kinds}
    # A journal also prints news and comment, so its format alone makes nothing a result.
    if not facts.traits.scholarly and kinds:
        dimension = max(kinds, key=lambda name: kinds[name].strength)
        parts.append(reader.one(dimension, kinds[dimension].name))
    if facts.amount and facts.amount_in_title and (parts or facts.amount.kind != "percent"):
        opening = "with a headline figure of" if parts else "the headline figure is"
        parts.append(f"{opening} {facts.amount.text}")
    stage = facts.stage
    if stage and stage.words and (stage.in_title or stage.name == "studied"):
        implied = {_IMPLIED_STAGES.get(kind.name) for kind in kinds.values()}
        # That an attack or a merger has happened is no stage of maturity.
        is_telling = stage.name == "proposed" or not ({"D2", "D4"} & kinds.keys())
        if is_telling and stage.name not in implied:
            parts.append(f"{_STAGES[stage.name]} ({quoted(stage.words)})")
    if words := facts.claim("first", title_only=True):
        parts.append(f"presented as new ({quoted(words)})")
    return f"{capitalised(', '.join(parts))}." if parts else ""


def _detail(facts: Facts, reader: WordingReader) -> str:
    """What the summary adds to the title: the result that it claims, or an amount."""
    if facts.traits.scholarly and (result := _result(facts, reader)):
        return f"Its claim: {quoted(result, len(result))}."
    amount = facts.amount
    if amount is None or facts.amount_in_title:
        return ""
    lead, end = facts.lead, amount.start + len(amount.text)
    reach = _reach_in(lead, _CONTEXT)
    before = _CLAUSE_END.split(lead[: amount.start])[-1]
    if len(before) > reach:
        before = before[-reach:].split(" ", 1)[-1]
    clause = f"{before}{amount.text}{_up_to(_CLAUSE_END, lead[end:], reach)}".strip()
    return f"For scale: {quoted(clause)}."


def _result(facts: Facts, reader: WordingReader) -> str:
    summary = facts.observation.entry.summary[:1500]
    for words in reader.read(summary, facts.channel.language).get("claim", {}).get("result", ()):
        start = summary.find(words)
        if start >= 0:
            result = _up_to(_SENTENCE_END, summary[start:], _reach_in(summary, _RESULT))
            if len(result) > 3 * len(words):
                return result
    return ""


def _reach_in(text: str, characters: int) -> int:
    return int(characters * _CJK_SHARE) if has_cjk(text) else characters


def _up_to(stop: re.Pattern[str], text: str, most: int) -> str:
    """The start of the text, up to the first stop; failing that, up to a word's end."""
    found = stop.search(text)
    if found and found.start() <= most:
        return _DANGLING_ARTICLE.sub("", text[: found.start()].rstrip())
    return _DANGLING_WORDS.sub("", text[:most].rsplit(" ", 1)[0]).rstrip(",:，、")


def _context(facts: Facts, recent_days: int) -> str:
    past, topic = facts.past, facts.past.topic
    if topic and past.days >= MIN_DAYS and topic.earlier <= _RARE_TOPIC_STORIES:
        record = f"in the {past.days} days on record before it"
        if topic.earlier == 0:
            return f"No headline on {topic.label} was found {record}."
        return f"A rare subject: {counted(topic.earlier, 'story')} on {topic.label} {record}."
    if past.precedent and past.likeness >= _CLOSE_PRECEDENT:
        earlier = f"{quoted(past.precedent.title, 90)} ({day_of(past.precedent)})"
        return f"Compare the earlier {earlier}."
    running = facts.observation.entry.published - facts.coverage.began
    is_recent = running + timedelta(days=facts.age_days) < timedelta(days=recent_days)
    if topic and topic.recent > 1 and is_recent:
        period = counted(recent_days, "day")
        return f"One of {topic.recent} stories on {topic.label} in the last {period}."
    return ""


def _subject(facts: Facts) -> str:
    terms: list[str] = []
    for term in facts.route.terms:
        if not any(term.casefold()[:5] == other.casefold()[:5] for other in terms):
            terms.append(term)
    terms = [term for term in terms if len(term) > 2 or has_cjk(term)] or terms
    return f"Concerns {listed([quoted(term) for term in terms[:3]])}." if terms else ""


def _caution(facts: Facts, reader: WordingReader) -> str:
    cautions = []
    if words := facts.claim("unconfirmed"):
        cautions.append(f"it is unconfirmed ({quoted(words)})")
    if words := facts.claim("hype", title_only=True):
        cautions.append(f"the title uses hype ({quoted(words)})")
    if facts.non_news:
        kind, words = facts.non_news
        cautions.append(f"it reads as {reader.one('non_news', kind)} ({quoted(words)})")
    if facts.observation.entry.date_source in UNDATED_SOURCES:
        cautions.append("its date is the day on which it was collected")
    return f"Caution: {'; '.join(cautions)}." if cautions else ""
