"""Write "why important": the strongest facts about one item, in a few sentences."""

import re
from collections.abc import Iterator, Mapping
from datetime import timedelta

from tcx.analyze.amounts import Amount
from tcx.analyze.scoring.coverage import channel_of, day_of
from tcx.analyze.scoring.cues import WordingReader
from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.novelty import MIN_DAYS
from tcx.model.channels import Channel
from tcx.model.entries import UNDATED_SOURCES, Window
from tcx.text.english import capitalised, counted, listed, quoted
from tcx.text.words import has_cjk, prefix

_CHARACTERS_READ = 700
# A full stop after an initial or a short title ends nothing: "U.S. firms", "Dr. Okafor".
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<![A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z][a-z]{2}\.)\s+(?![a-z\d])|(?<=[。！？])"
)
# A byline, a dateline or a journal reference before the first sentence.
_CREDIT = re.compile(
    r"^(?:(?:[\[(【（][^\])】）]{0,40}[\])】）]\s*)+(?:[^=]{0,30}= )?|.{0,80}\bdoi:\S+\s+)"
)
_FIGURE = re.compile(r"\d ?(?:%|％|percent|per cent|times|-fold|倍|배)")
_LENGTHS, _CJK_LENGTHS = range(35, 221), range(15, 111)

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
_STATEMENT_END = re.compile(r"[.;!?](?=\s|$)|[。；！？]")
_DANGLING_WORDS = re.compile(r"(?: [a-z]{1,4})+$")
_DANGLING_ARTICLE = re.compile(r" (?:the|an?)$")
# Characters quoted on each side of an amount, and of a result. CJK text needs fewer.
_CONTEXT, _RESULT, _CJK_SHARE = 60, 220, 0.4
_RARE_TOPIC_STORIES = 3
# A rare topic has had at most one story in this many days.
_RARE_TOPIC_DAYS = 7
_CLEAR_KIND = 0.7
_CLOSE_PRECEDENT = 0.5
_CLEAR_ROUTE = 0.55
_MOST_FACTS = 3


def why_important(facts: Facts, window: Window, reader: WordingReader, recent_days: int) -> str:
    """Return a few sentences on the coverage, the event, its context and any caution."""
    coverage, nature = _coverage(facts, window.channels), _nature(facts, reader)
    detail, context = _detail(facts, reader), _context(facts, recent_days)
    substance = [*filter(None, [nature, detail, context, _other_domains(facts, window)])][
        :_MOST_FACTS
    ]
    if not nature and not detail:
        substance.insert(0, _gist(facts, is_needed=not context))
    # Wide coverage is the strongest reason there is; a lone source is only a caveat.
    sentences = [coverage, *substance] if facts.coverage.independent > 1 else [*substance, coverage]
    return " ".join(filter(None, [*sentences, _caution(facts, reader)]))


def _key_sentence(title: str, summary: str, language: str | None, reader: WordingReader) -> str:
    """Return the sentence that best states a figure, a first or a consequence, or ""."""
    best, most = "", 0
    for sentence in _whole_sentences(title, summary):
        claims = reader.read(sentence, language).get("claim", {})
        has_figure = bool(_FIGURE.search(sentence) or reader.amounts.find(sentence))
        worth = 3 * has_figure + 2 * ("consequence" in claims) + ("first" in claims)
        if worth > most:
            best, most = sentence, worth
    return best


def _whole_sentences(title: str, summary: str) -> Iterator[str]:
    """Yield the sentences that can be quoted alone and are not the title, without full stops."""
    text = _CREDIT.sub("", summary.removeprefix(title).strip()[:_CHARACTERS_READ])
    for sentence in _SENTENCE_END.split(text):
        is_whole = sentence.endswith((".", "。")) and not sentence.endswith("..")
        is_balanced = sentence.count("“") == sentence.count("”") and sentence.count('"') % 2 == 0
        lengths = _CJK_LENGTHS if has_cjk(sentence) else _LENGTHS
        if is_whole and is_balanced and len(sentence) in lengths and title[:20] not in sentence:
            yield sentence[:-1]


def _gist(facts: Facts, *, is_needed: bool) -> str:
    """Describe an item with no figure or event by how its summary opens, or by its subject."""
    entry = facts.observation.entry
    if opening := next(_whole_sentences(entry.title, entry.summary), ""):
        return f"It reports: {quoted(opening, len(opening))}."
    words = _routing_words(facts)
    return f"Concerns {listed(words[:3])}." if words and is_needed else ""


def _other_domains(facts: Facts, window: Window) -> str:
    others = {
        route.domain_id for route in facts.observation.routes if route.confidence >= _CLEAR_ROUTE
    }
    others.discard(facts.route.domain_id)
    names = [domain.name for domain in window.domains if domain.id in others]
    return f"Also bears on {listed(names)}." if names else ""


def _coverage(facts: Facts, channels: Mapping[str, Channel]) -> str:
    """Say who reported the story, and how independently."""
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
    """Name the subject, the kind of event with the words that show it, its size and its stage."""
    parts = []
    kinds = {name: facts.kinds[name] for name in _DIMENSION_ORDER if name in facts.kinds}
    # A journal also prints news and comment, so its format alone makes nothing a result.
    if not facts.traits.scholarly and kinds:
        dimension = max(kinds, key=lambda name: kinds[name].strength)
        kind = kinds[dimension]
        if kind.strength >= _CLEAR_KIND:
            parts.append(f"{reader.one(dimension, kind.name)} ({quoted(kind.words)})")
    if facts.amount and facts.amount_in_title and (parts or facts.amount.kind != "percent"):
        parts.append(f"{'with a' if parts else 'a'} headline figure of {facts.amount.text}")
    stage = facts.stage
    if stage and stage.words and stage.in_title:
        implied = {_IMPLIED_STAGES.get(kind.name) for kind in kinds.values()}
        # That an attack or a merger has happened is no stage of maturity.
        is_telling = stage.name == "proposed" or not ({"D2", "D4"} & kinds.keys())
        is_said = any(kind.words == stage.words for kind in kinds.values())
        if is_telling and not is_said and stage.name not in implied:
            parts.append(f"{_STAGES[stage.name]} ({quoted(stage.words)})")
    if words := facts.claim("first", title_only=True):
        parts.append(f"presented as new ({quoted(words)})")
    if not parts:
        return ""
    topic = facts.past.topic
    title = facts.observation.entry.title
    in_title = [words for words in _routing_words(facts) if words[1:-1] in title]
    subject = topic.label if topic else "".join(in_title[:1])
    return f"On {subject}: {', '.join(parts)}." if subject else f"{capitalised(', '.join(parts))}."


def _detail(facts: Facts, reader: WordingReader) -> str:
    """Quote what the summary adds: a result, an amount, or its most telling sentence."""
    if facts.traits.scholarly and (result := _result(facts, reader)):
        return f"Its claim: {quoted(result, len(result))}."
    amount = facts.amount
    if amount and not facts.amount_in_title and (clause := _clause_around(amount, facts.lead)):
        return f"For scale: {quoted(clause)}."
    entry = facts.observation.entry
    sentence = _key_sentence(entry.title, entry.summary, facts.channel.language, reader)
    return f"It reports: {quoted(sentence, len(sentence))}." if sentence else ""


def _clause_around(amount: Amount, lead: str) -> str:
    """Return the clause with the amount, or "" if it is too long or says nothing more."""
    reach = _characters_for(lead, _CONTEXT)
    before = _CLAUSE_END.split(lead[: amount.start])[-1]
    after = _up_to(_CLAUSE_END, lead[amount.start + len(amount.text) :], 2 * reach)
    if len(before) > 2 * reach or len(before + after) < reach / 4:
        return ""
    return f"{before}{amount.text}{after}".strip()


def _result(facts: Facts, reader: WordingReader) -> str:
    """Return a paper's statement of its result, or an empty string."""
    summary = facts.observation.entry.summary[:1500]
    for words in reader.read(summary, facts.channel.language).get("claim", {}).get("result", ()):
        start = summary.find(words)
        if start >= 0:
            result = _up_to(_STATEMENT_END, summary[start:], _characters_for(summary, _RESULT))
            if len(result) > 3 * len(words):
                return result
    return ""


def _characters_for(text: str, characters: int) -> int:
    return int(characters * _CJK_SHARE) if has_cjk(text) else characters


def _up_to(stop: re.Pattern[str], text: str, most: int) -> str:
    """Cut the text at the first stop, or failing that at a word's end."""
    found = stop.search(text)
    if found and found.start() <= most:
        return _DANGLING_ARTICLE.sub("", text[: found.start()].rstrip())
    if len(text) <= most:
        return text.rstrip()
    return _DANGLING_WORDS.sub("", text[:most].rsplit(" ", 1)[0]).rstrip(",:，、") + "…"


def _context(facts: Facts, recent_days: int) -> str:
    """Say how rare or how frequent the subject has been."""
    past, topic = facts.past, facts.past.topic
    rare = min(_RARE_TOPIC_STORIES, past.days // _RARE_TOPIC_DAYS)
    if topic and past.days >= MIN_DAYS and topic.earlier <= rare:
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


def _routing_words(facts: Facts) -> list[str]:
    terms: list[str] = []
    for term in facts.route.terms:
        if not any(prefix(term) == prefix(other) for other in terms):
            terms.append(term)
    terms = [term for term in terms if len(term) > 2 or has_cjk(term)] or terms
    return [quoted(term) for term in terms]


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
        cautions.append("its source gave no usable date")
    return f"Caution: {'; '.join(cautions)}." if cautions else ""
