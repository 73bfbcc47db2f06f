""" "Why important": the strongest facts about one item, in a few sentences."""

import re
from collections.abc import Mapping

from tcx.analyze.scoring.axes import SAME_SUBJECT
from tcx.analyze.scoring.coverage import channel_of, day_of
from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.history import MIN_DAYS
from tcx.analyze.scoring.phrases import capitalised, counted, listed, quoted, region_name
from tcx.analyze.scoring.wording import WordingReader
from tcx.model.catalog import Channel
from tcx.model.entries import UNDATED_SOURCES
from tcx.text.tokens import has_cjk

_STAGES = {
    "proposed": "still a plan or a possibility",
    "studied": "at the research stage",
    "tested": "being tested or built",
    "shipped": "already released or in effect",
}
_CLAUSE_END = re.compile(r"[.,;:!?](?=\s|$)|[。，；：！？、|…()（）]|\s[-–—]\s")
# Characters quoted on each side of an amount.
_CONTEXT, _CJK_CONTEXT = 55, 22
_RARE_TOPIC_STORIES = 3
_CLOSE_PRECEDENT = SAME_SUBJECT + 0.1


def why_important(
    facts: Facts, channels: Mapping[str, Channel], reader: WordingReader, recent_days: int
) -> str:
    reach = _reach(facts, channels)
    substance = [_scale(facts), _nature(facts, reader), _context(facts, recent_days)]
    if sum(map(bool, substance)) < 2:
        substance.append(_subject(facts))
    # Wide coverage is the strongest reason there is; a lone source is only a caveat.
    ordered = [reach, *substance] if facts.coverage.independent > 1 else [*substance, reach]
    return " ".join(filter(None, [*ordered, _caution(facts, reader)]))


def _reach(facts: Facts, channels: Mapping[str, Channel]) -> str:
    coverage = facts.coverage
    if len(coverage.reports) == 1:
        if facts.traits.primary:
            return f"From {facts.channel.name}, a {facts.traits.noun}; no other report matched."
        source = facts.claim("primary")
        citing = f", which points to a primary source ({quoted(source)})" if source else ""
        return f"Rests on one report, by {facts.channel.name}{citing}."
    names = listed([channel_of(channels, entry.channel_id).name for entry in coverage.reports])
    carried = counted(len(coverage.reports), "channel")
    if coverage.independent == 1:
        return f"Carried by {carried} ({names}), but as copies or by one publisher."
    if coverage.independent == len(coverage.reports):
        text = f"Reported by {coverage.independent} independent channels ({names})"
    else:
        text = f"Carried by {carried} ({names}), {coverage.independent} of them independent"
    if len(coverage.regions) == 2:
        text += f", in {region_name(coverage.regions[0])} as well as "
        text += region_name(coverage.regions[1])
    elif len(coverage.regions) > 2:
        text += f", across {len(coverage.regions)} regions"
    began = coverage.began.date().isoformat()
    return f"{text}, since {began}." if began < day_of(facts.observation.entry) else f"{text}."


def _scale(facts: Facts) -> str:
    amount = facts.amount
    if amount is None:
        return ""
    if facts.amount_in_title:
        return f"The headline figure is {amount.text}."
    return f"On scale, it says {quoted(_clause(facts.lead, amount.start, len(amount.text)))}."


def _clause(text: str, start: int, length: int) -> str:
    """The words around an amount, as far as its clause goes."""
    reach = _CJK_CONTEXT if has_cjk(text) else _CONTEXT
    end = start + length
    before = _CLAUSE_END.split(text[:start])[-1]
    after = _CLAUSE_END.split(text[end:])[0]
    if len(before) > reach:
        before = before[-reach:].split(" ", 1)[-1]
    # The lead may itself end in the middle of a word.
    if len(after) > reach or end + len(after) == len(text):
        after = after[:reach].rsplit(" ", 1)[0]
    return f"{before}{text[start:end]}{after}".strip(' "“”')


def _nature(facts: Facts, reader: WordingReader) -> str:
    parts = []
    if not facts.traits.scholarly:
        for dimension in ("D3", "D2", "D4"):
            if kinds := facts.title_wording.get(dimension):
                kind, found = next(iter(kinds.items()))
                parts.append(f"bears on {reader.label(dimension, kind)} ({quoted(found[0])})")
                break
    stage = facts.stage
    if stage and stage.words and (stage.in_title or stage.name == "studied"):
        parts.append(f"is {_STAGES[stage.name]} ({quoted(stage.words)})")
    elif stage and facts.traits.scholarly:
        parts.append(f"is {_STAGES[stage.name]}")
    if words := facts.claim("first", title_only=True):
        parts.append(f"is presented as new ({quoted(words)})")
    return f"It {listed(parts)}." if parts else ""


def _context(facts: Facts, recent_days: int) -> str:
    past, topic = facts.past, facts.past.topic
    if topic and past.days >= MIN_DAYS and topic.earlier <= _RARE_TOPIC_STORIES:
        record = f"in the {past.days} days on record before it"
        if topic.earlier == 0:
            return f"No headline named {topic.label} {record}."
        earlier = counted(topic.earlier, "story")
        return f"{capitalised(topic.label)} is a rare subject: {earlier} {record}."
    if past.precedent and past.likeness >= _CLOSE_PRECEDENT:
        return f"It follows {quoted(past.precedent.title, 90)} ({day_of(past.precedent)})."
    if topic and topic.recent > 1 and facts.age_days < recent_days:
        period = counted(recent_days, "day")
        return f"{capitalised(topic.label)} made {topic.recent} stories in the last {period}."
    return ""


def _subject(facts: Facts) -> str:
    terms: list[str] = []
    for term in facts.route.terms:
        if not any(term.casefold()[:5] == other.casefold()[:5] for other in terms):
            terms.append(term)
    return f"Its subject is {listed([quoted(term) for term in terms[:3]])}." if terms else ""


def _caution(facts: Facts, reader: WordingReader) -> str:
    cautions = []
    if words := facts.claim("unconfirmed"):
        cautions.append(f"it is unconfirmed ({quoted(words)})")
    if words := facts.claim("hype", title_only=True):
        cautions.append(f"the title uses hype ({quoted(words)})")
    if facts.non_news:
        kind, words = facts.non_news
        cautions.append(f"it reads as {reader.label('non_news', kind)} ({quoted(words)})")
    if facts.observation.entry.date_source in UNDATED_SOURCES:
        cautions.append("its date is the day on which it was collected")
    return f"Caution: {'; '.join(cautions)}." if cautions else ""
