"""What a text is about: its subject, what that may act on, for whom and where."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tcx.research.language.phrases import NounPhrase, noun_phrases
from tcx.research.language.tagging import Token, tag_sentence
from tcx.research.language.word_lists import has_listed_stem, is_listed
from tcx.text.sentences import sentences

ASKS = re.compile(
    r"\?$|\b(?:want|like|need|trying|hope) to (?:know|understand|find|learn|see|study|test|measure)"
    r"|\b(?:wonder|curious|interested|unclear|not sure|aim|goal|whether)",
    re.IGNORECASE,
)
_EFFECT_OF = re.compile(r"\b(?:effects?|impacts?|influence|role|consequences|effectiveness) of\b")
_COMPARED = re.compile(r"(?:compared? (?:with|to)|versus|vs \.?|than|instead of)(?: the| an?)?$")
_PLACED = re.compile(r"(?:^| )(?:in|across|within)(?: the| an?| our| my)?$")
_LISTED = re.compile(r"(?:,|,? ?(?:and|or))(?: the| their| its)?")
_PLACES = re.compile(
    r"(?:areas|cit(?:y|ies)|classrooms|climates|clinics|countries|economies|factories|farms|homes"
    r"|hospitals|markets|neighbou?rhoods|regions|rivers|schools|settings|soils?|towns|universities"
    r"|villages|workplaces|industry|care|warehouses|buildings|oceans?|lakes|forests)$"
)
_MOST_CONCEPTS = 8


@dataclass(frozen=True, slots=True)
class Frame:
    subject: NounPhrase
    outcomes: tuple[NounPhrase, ...] = ()
    population: NounPhrase | None = None
    setting: NounPhrase | None = None
    comparison: NounPhrase | None = None
    others: tuple[NounPhrase, ...] = ()

    @property
    def concepts(self) -> list[NounPhrase]:
        roles = (self.subject, *self.outcomes, self.population, self.setting, self.comparison)
        return [phrase for phrase in (*roles, *self.others) if phrase]


@dataclass(frozen=True, slots=True)
class _Sentence:
    tokens: Sequence[Token]
    phrases: Sequence[NounPhrase]
    # What the writer asks counts for more than the background.
    weight: float

    def between(self, start: int, end: int) -> str:
        return " ".join(token.text for token in self.tokens[max(start, 0) : end])

    def before(self, phrase: NounPhrase) -> str:
        return self.between(phrase.start - 4, phrase.start)


def read_frame(text: str) -> Frame | None:
    """None if the text names nothing."""
    read = [_read(sentence) for sentence in sentences(text)]
    ranked = _by_salience(read)
    if not ranked:
        return None
    salience = {phrase.key: score for phrase, score in ranked}
    things = [phrase for phrase, _ in ranked if not phrase.is_group] or [ranked[0][0]]
    links = [(s.weight * salience[a.key], a, b) for s in read for a, b in _links(s, things[0])]
    subject = max(links, key=lambda link: link[0])[1] if links else things[0]
    if (
        links
        and salience[subject.key] * 2 < salience[things[0].key]
        and not _is_outcome(things[0], links)
    ):
        subject = things[0]
    subject = _fullest(subject, [phrase for phrase, _ in ranked])
    taken = [subject]

    def take(phrases: Sequence[NounPhrase], most: int) -> tuple[NounPhrase, ...]:
        first = len(taken)
        for phrase in phrases:
            if len(taken) < first + most and not any(map(phrase.overlaps, taken)):
                taken.append(phrase)
        return tuple(taken[first:])

    acted_on = [b for _, a, b in sorted(links, key=lambda link: -link[0]) if a.overlaps(subject)]
    outcomes = take([phrase for phrase in acted_on if not phrase.is_group], 3)
    asked_first = [(s, p) for s in sorted(read, key=lambda s: -s.weight) for p in s.phrases]
    comparison = take([p for s, p in asked_first if _COMPARED.search(s.before(p))], 1)
    groups = [p for s, p in asked_first if _is_studied(s, p)]
    population = take(sorted(groups, key=lambda phrase: " " not in phrase.text), 1)
    setting = take([p for s, p in asked_first if _is_setting(s, p)], 1)
    rest = [p for p, score in ranked if not p.is_group and (" " in p.text or score >= 1.5)]
    others = take(
        sorted(rest, key=lambda phrase: " " not in phrase.text), _MOST_CONCEPTS - len(taken)
    )
    who, where, against = (next(iter(role), None) for role in (population, setting, comparison))
    return Frame(subject, outcomes, who, where, against, others)


def _read(sentence: str) -> _Sentence:
    tokens = tag_sentence(sentence)
    return _Sentence(tokens, noun_phrases(tokens), 1.5 if ASKS.search(sentence) else 1.0)


def _by_salience(read: Sequence[_Sentence]) -> list[tuple[NounPhrase, float]]:
    """A phrase gains from each mention, in full or in part, and from being early."""
    mentions = [(phrase, s.weight) for s in read for phrase in s.phrases]
    weights: Counter[frozenset[str]] = Counter()
    first: dict[frozenset[str], NounPhrase] = {}
    for phrase, weight in mentions:
        weights[phrase.key] += round(2 * weight)
        first.setdefault(phrase.key, phrase)
    by_term: dict[str, list[frozenset[str]]] = {}
    for key in first:
        for term in key:
            by_term.setdefault(term, []).append(key)
    scored = []
    for place, (key, phrase) in enumerate(first.items()):
        related = {other for term in key for other in by_term[term]} - {key}
        partial = sum(weights[other] for other in related if other < key or key < other)
        length = 1.3 if len(key) > 1 else 1.0
        scored.append((phrase, (weights[key] + partial / 2) / 2 * length + 0.8 / (1 + place)))
    return sorted(scored, key=lambda pair: -pair[1])


def _is_outcome(phrase: NounPhrase, links: Sequence[tuple[float, NounPhrase, NounPhrase]]) -> bool:
    return any(phrase.overlaps(outcome) for _, _, outcome in links)


def _fullest(subject: NounPhrase, phrases: Sequence[NounPhrase]) -> NounPhrase:
    """ "The pumps" stands for the "heat pumps" of an earlier sentence."""
    fuller = (p for p in phrases if subject.key < p.key and p.head == subject.head)
    return next(fuller, subject) if len(subject.key) == 1 else subject


def _is_studied(sentence: _Sentence, phrase: NounPhrase) -> bool:
    """Not the teachers of "teachers say that"."""
    is_many = phrase.is_group and (phrase.is_plural or phrase.head == "staff")
    return is_many and (phrase.start > 1 or sentence.weight > 1)


def _is_setting(sentence: _Sentence, phrase: NounPhrase) -> bool:
    is_place = _PLACES.search(phrase.text) or (phrase.is_name and phrase.text.istitle())
    return bool(is_place and _PLACED.search(sentence.before(phrase)))


def _links(sentence: _Sentence, topic: NounPhrase) -> Iterator[tuple[NounPhrase, NounPhrase]]:
    """Each pair of a cause and what it is said, or asked, to act on. "It" is the topic."""
    for cause, at in (*_linked_by_nouns(sentence), *_linked_by_verbs(sentence, topic)):
        yield from ((cause, effect) for effect in _objects(sentence, at))


def _linked_by_nouns(sentence: _Sentence) -> Iterator[tuple[NounPhrase, int]]:
    for phrase in sentence.phrases:
        opening = sentence.before(phrase)
        marks: tuple[str, ...] = ("on", "for", "in") if _EFFECT_OF.search(opening) else ()
        if re.search(r"\b(?:relationship|link|association|connection) between", opening):
            marks = ("and",)
        later = [t.text for t in sentence.tokens[phrase.end : phrase.end + 8]]
        if mark := next((mark for mark in marks if mark in later), None):
            yield phrase, phrase.end + later.index(mark)


def _linked_by_verbs(sentence: _Sentence, topic: NounPhrase) -> Iterator[tuple[NounPhrase, int]]:
    cause: NounPhrase | None = None
    for at, token in enumerate(sentence.tokens):
        if not (token.is_verb and has_listed_stem(token.text, "causal_verbs")):
            continue
        earlier = [phrase for phrase in sentence.phrases if phrase.end <= at]
        # In "cuts costs but may harm health", the second verb has the first one's subject.
        is_joined = earlier and re.search(
            r"\b(?:and|but|or)\b", sentence.between(earlier[-1].end, at)
        )
        if re.search(
            r"\b(?:it|this|they)(?: may| can| could| \w+ly)?$", sentence.between(at - 2, at)
        ):
            cause = topic
        elif not (cause and is_joined):
            cause = _subject_of(sentence, earlier, at)
        following = sentence.between(at + 1, at + 2)
        if cause and following == "by":
            yield from ((agent, cause.start - 1) for agent in _objects(sentence, at + 1)[:1])
        elif cause:
            yield cause, at + (following == "to")


def _subject_of(sentence: _Sentence, earlier: Sequence[NounPhrase], verb: int) -> NounPhrase | None:
    """The first of "A in B" or of "A, B and C"."""
    if not earlier:
        return None
    gap = sentence.tokens[earlier[-1].end : verb]
    if len(gap) > 4 or any(token.tag in ("PRP", ".") or token.is_noun for token in gap):
        return None
    subject = earlier[-1]
    for phrase in reversed(earlier[:-1]):
        link = sentence.between(phrase.end, subject.start)
        if not re.fullmatch(r"(?:in|for|from|at|on|among|of|and|or)(?: the| an?)?|,", link):
            break
        if link == "," and not re.search(r"\b(?:and|or)\b", sentence.between(subject.end, verb)):
            break
        subject = phrase
    return subject


def _objects(sentence: _Sentence, at: int) -> list[NounPhrase]:
    """The list of phrases that follows a token."""
    found: list[NounPhrase] = []
    end = at + 1
    for phrase in (phrase for phrase in sentence.phrases if phrase.start > at):
        gap = sentence.tokens[end : phrase.start]
        link = sentence.between(end, phrase.start)
        is_near = len(gap) <= 4 and all(_may_precede_object(token) for token in gap)
        is_owned = bool(found) and link in ("'", "'s")
        starts_clause = any(t.is_verb or t.tag == "MD" for t in sentence.tokens[phrase.end :][:1])
        if not (is_owned or (_LISTED.fullmatch(link) and not starts_clause) if found else is_near):
            break
        found = [*found[: len(found) - is_owned], phrase]
        end = phrase.end
    return found


def _may_precede_object(token: Token) -> bool:
    is_filler = token.text == "of" or is_listed(token.text, "empty_nouns")
    return is_filler or token.tag in ("DT", "PRP$", "JJ", "JJR", "RB", "RP", "POS")
