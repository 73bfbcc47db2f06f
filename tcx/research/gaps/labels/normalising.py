"""Give every wording its label, and remember which were merged."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tcx.research.gaps.labels.core import core_phrase
from tcx.research.gaps.labels.spelling import is_in, key_of, singular, tokens, written
from tcx.research.gaps.stored import Axis
from tcx.research.language.abbreviations import singular_short
from tcx.research.language.word_lists import shipped
from tcx.text.words import one_line

# Short forms with their long ones.
Definitions = Mapping[str, str]

# Not a stop list: these stay in lower case inside a label.
_SMALL_WORDS = ("a", "an", "and", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with")
_LONGEST_SHORT_FORM = 5
_DEEPEST = 3


class Normaliser:
    """An abbreviation means what the user, its own paper, all other papers, or our table says."""

    def __init__(self, aliases: Definitions, of_papers: Sequence[Definitions]) -> None:
        self._aliases = {key_of(tokens(wording)): label for wording, label in aliases.items()}
        self._chosen = {key_of(tokens(label)): label for label in aliases.values()}
        meanings: dict[str, dict[str, str]] = defaultdict(dict)
        for definitions in of_papers:
            for short, long in definitions.items():
                meanings[_short(short)].setdefault(_gist(tokens(long)), long)
        built_in = {
            _short(short): long for short, long in shipped("labels")["abbreviations"].items()
        }
        # One that the papers define in two ways is not expanded for a third paper.
        self._general = {
            short: long for short, long in built_in.items() if short not in meanings
        } | {
            short: next(iter(longs.values()))
            for short, longs in meanings.items()
            if len(longs) == 1
        }
        self._in_any_case = {short.lower(): long for short, long in self._general.items()}
        longs = [*built_in.values(), *(long for own in meanings.values() for long in own.values())]
        self._names = {key_of(tokens(long)) for long in longs}
        self._wordings: dict[tuple[Axis, str], Counter[str]] = defaultdict(Counter)
        self._variants: dict[tuple[Axis, str], set[str]] = defaultdict(set)

    def add(self, wording: str, axis: Axis, own: Definitions) -> str | None:
        """The key of its label, or None if it names nothing."""
        whole = self._aliases.get(key_of(tokens(wording)))
        parts = tokens(whole) if whole else core_phrase(wording, axis)
        if key_of(parts) not in self._chosen:
            parts = self._expanded(
                self._without_kind(parts), {_short(s): v for s, v in own.items()}
            )
            parts = self._without_kind(parts)
        for _ in range(_DEEPEST):
            parts = tokens(self._aliases.get(key_of(parts), written(parts)))
        if key_of(parts) not in self._chosen and key_of(parts) in self._names:
            # As when FEM is the finite element method.
            parts = parts[:-1] if len(parts) > 2 and is_in(parts[-1], "fillers") else parts
        if not (key := key_of(parts)):
            return None
        self._wordings[axis, key][written([_capital(part, n) for n, part in enumerate(parts)])] += 1
        self._variants[axis, key].add(one_line(wording))
        return key

    def label(self, axis: Axis, key: str) -> str:
        wordings = self._wordings[axis, key]
        usual = min(wordings, key=lambda one: (one.isupper() and " " in one, -wordings[one], one))
        return self._chosen.get(key, usual)

    def variants(self, axis: Axis, key: str) -> list[str]:
        return sorted(self._variants[axis, key])

    def _without_kind(self, parts: list[str]) -> list[str]:
        if len(parts) < 2 or not is_in(parts[-1], "kinds") or key_of(parts) in self._names:
            return parts
        rest = parts[:-3] if [p.lower() for p in parts[-3:-1]] == ["-", "based"] else parts[:-1]
        is_name = len(rest) == 1 and (
            sum(map(str.isupper, rest[0])) > 1 or rest[0].lower() in self._in_any_case
        )
        is_kind = (
            bool(rest)
            and is_in(rest[-1], "method_nouns")
            and singular(parts[-1]) in ("model", "algorithm")
        )
        return rest if is_name or is_kind or key_of(rest) in self._names else parts

    def _expanded(self, parts: list[str], own: Definitions, depth: int = 0) -> list[str]:
        result: list[str] = []
        start = 0
        while start < len(parts):
            ends = range(min(len(parts), start + _LONGEST_SHORT_FORM), start, -1)
            found = ((end, self._meaning(parts, start, end, own)) for end in ends)
            end, long = next((pair for pair in found if pair[1]), (start + 1, None))
            longer = tokens(long) if long else parts[start:end]
            if long and depth < _DEEPEST and not set(parts[start:end]) <= set(longer):
                longer = self._expanded(longer, own, depth + 1)
            if long and end < len(parts) and longer[-1][1:].islower():
                longer[-1] = singular(longer[-1])
            result += longer
            start = end
        return result

    def _meaning(self, parts: list[str], start: int, end: int, own: Definitions) -> str | None:
        part = parts[start:end]
        if "-" in (part[0], part[-1]):
            return None
        short = _short("".join(part))
        # The CNN of R-CNN is part of another name.
        is_in_name = start > 1 and parts[start - 1] == "-" and len(parts[start - 2]) == 1
        if is_in_name:
            return None
        if len(part) == 1 and (alias := self._aliases.get(key_of(part))) and not part[0].islower():
            return alias if key_of(part) not in map(singular, tokens(alias)) else None
        if known := own.get(short) or self._general.get(short):
            return known
        lowered = short.lower()
        is_plain = len(part) == 1 and (len(lowered) > 2 or len(parts) == 1)
        if not is_plain or is_in(lowered, "only_in_capitals"):
            return None
        built_in = {name.lower() for name in shipped("labels")["abbreviations"]}
        forms = [form for form in (lowered, lowered.removesuffix("s")) if form in built_in]
        return self._in_any_case.get(forms[0]) if forms else None


def _short(text: str) -> str:
    return singular_short(text.replace("-", "").replace(" ", ""))


def _gist(parts: list[str]) -> str:
    return key_of(parts[:-1] if len(parts) > 2 and is_in(parts[-1], "kinds") else parts)


def _capital(word: str, place: int) -> str:
    if place and word.lower() in _SMALL_WORDS and word != "A":
        return word.lower()
    return word[0].upper() + word[1:] if word.islower() else word
