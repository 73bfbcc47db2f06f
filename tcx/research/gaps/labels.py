"""Give every wording of a problem or a method its label, and remember which were merged."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import error_at, read_data
from tcx.research.gaps.stored import Axis
from tcx.research.language.abbreviations import singular_short
from tcx.research.language.word_lists import shipped
from tcx.research.language.words import american
from tcx.text.words import normalize, one_line, without_accents
from tcx.text.words import singular as english_singular

# Short forms with their long ones.
Definitions = Mapping[str, str]

# Not a stop list: these stay in lower case inside a label.
_SMALL_WORDS = ("a", "an", "and", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with")
_LONGEST_SHORT_FORM = 5
_DEEPEST = 3

_BY_MEANS = re.compile(
    r"\b(?:based (?:on|upon)|built (?:on|upon)|using|utili[sz]ing|leveraging|employing|via|through"
    r"|by means of|powered by|(?:that|which) (?:uses?|utili[sz]es?|leverages?|employs?))\b",
    re.IGNORECASE,
)
_QUALIFIER = re.compile(
    r"(?<!-)\b(?:with|for|applied to|that|which|where)\b(?!-)|[,;:]\s", re.IGNORECASE
)
_BRACKETS = re.compile(r"\s+[(\[][^()\[\]]*[)\]]|[(\[][^()\[\]]*[)\]]$")
_NO_LABEL = re.compile(
    r"\W*(?:n/?a|none|null|unknown|unclear|not (?:stated|specified|mentioned|applicable|available"
    r"|reported))?\W*",
    re.IGNORECASE,
)

# Unlike tcx.text.words, this keeps case and signs: a label is written back from its tokens.
_TOKEN = re.compile(r"\d+(?:\.\d+)+|[^\W_]+(?:'s\b|[+#*]+(?!\w))?|[-&+/]")
_SILENT = frozenset(["-", "/", "a", "an", "the", "based", "using", "via", "with", "for"])
_NOT_PLURAL = re.compile(r"(?:ics|^bias|^news|^series|^species|^bayes|^lens|^diabetes)$")
_IRREGULAR = {
    "analyses": "analysis",
    "diagnoses": "diagnosis",
    "hypotheses": "hypothesis",
    "matrices": "matrix",
    "indices": "index",
    "corpora": "corpus",
    "children": "child",
    "biases": "bias",
    "viruses": "virus",
    "heuristics": "heuristic",
    "metrics": "metric",
    "topics": "topic",
    "caches": "cache",
    "flies": "fly",
    "movies": "movie",
    "modelling": "modeling",
    "labelling": "labeling",
    "nets": "network",
    "net": "network",
    "&": "and",
    "+": "and",
}

ALIASES = "aliases.yaml"

_FIX = "write `wording: label`, or `label: [wording, wording]`"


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


def core_phrase(text: str, axis: Axis) -> list[str]:
    """Its tokens. None are left of a text such as "N/A"."""
    if _NO_LABEL.fullmatch(text):
        return []
    return _core(_BRACKETS.sub(" ", text), axis) or _trimmed(tokens(text)) or tokens(text)


def _core(text: str, axis: Axis) -> list[str]:
    for link in sorted([*_BY_MEANS.finditer(text), *_QUALIFIER.finditer(text)], key=re.Match.start):
        head, tail = _trimmed(tokens(text[: link.start()])), text[link.end() :]
        is_by_means = link.re is _BY_MEANS
        if not head or (is_by_means and len(head) == 1 and is_in(head[0], "kinds")):
            return _core(tail, axis)
        if len(head) == 1 and (is_in(head[0], "wide") or link[0][0] == ","):
            continue
        # "Screening for lung cancer" is one problem; "tagging with neural networks" names a method.
        names_method = link[0].lower() == "with" and _ends_like_a_method(tokens(tail))
        if is_by_means or axis == "method" or names_method:
            return head
    return _trimmed(tokens(text))


def _ends_like_a_method(parts: Sequence[str]) -> bool:
    return bool(parts) and is_in(parts[-1], "method_nouns")


def _trimmed(parts: list[str]) -> list[str]:
    start, end = 0, len(parts)
    while start < end and _is_opener(parts[start:end]):
        start += 1
    while start < end and (
        is_in(parts[end - 1], "fillers") or parts[end - 1].lower() in ("-", "based")
    ):
        end -= 1
    kept = parts[start:end]
    # As in "the task of parsing".
    if len(kept) > 2 and is_in(kept[0], "fillers") and kept[1].lower() == "of":
        return _trimmed(kept[2:])
    return kept


def _is_opener(parts: Sequence[str]) -> bool:
    """Not in "A/B testing", "New York" or "novel view synthesis"."""
    following = parts[1].lower() if len(parts) > 1 else ""
    is_part = following in (
        "-",
        "/",
        "york",
        "zealand",
        "view",
        "class",
        "product",
        "error",
        "deviation",
    )
    return parts[0] == "-" or (is_in(parts[0], "openers") and not is_part)


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(re.sub("[‐‑–—]", "-", normalize(text).replace("’", "'")))


def written(parts: Sequence[str]) -> str:
    return re.sub(r" ?([-/]) ?", r"\1", " ".join(parts))


def singular(word: str) -> str:
    if word.lower() in _IRREGULAR:
        return _IRREGULAR[word.lower()]
    if not word[1:].islower():
        # AIDS is not several aids.
        return singular_short(word).casefold()
    word = american(without_accents(word.casefold().removesuffix("'s")))
    return word if _NOT_PLURAL.search(word) else english_singular(word)


def key_of(parts: Sequence[str]) -> str:
    """Spaces and hyphens don't count, and "classification of images" is "image classification"."""
    shouted = len(parts) > 1 and "".join(parts).isupper()
    own = [singular(part.lower() if shouted else part) for part in parts]
    if own.count("of") == 1:
        own = own[own.index("of") + 1 :] + own[: own.index("of")]
    # The A of "vitamin A" is no article.
    kept = [word for n, word in enumerate(own) if word not in _SILENT or (word == "a" and n)]
    key = "".join(f" {word}" if word[0].isdigit() else word for word in kept)
    return re.sub(r"(?<!\d) ", "", key).replace("network", "net")


def is_in(word: str, list_name: str) -> bool:
    return singular(word.lower()) in _listed(list_name)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(singular, shipped("labels")[name].split()))


def read_aliases(path: Path) -> dict[str, str]:
    """Each wording, with the label that it stands for."""
    data = read_data(path, numbers_as_text=True) if path.exists() else None
    at = []
    if isinstance(data, dict) and list(data) == ["aliases"]:
        at, data = ["aliases"], data["aliases"]
    data = data or {}
    if not isinstance(data, dict):
        raise InputError.at(path, "", "is not a map of wordings to labels", _FIX)
    aliases: dict[str, str] = {}
    for name, value in data.items():
        pairs = [(one, name) for one in value] if isinstance(value, list) else [(name, value)]
        for wording, label in pairs:
            if not all(
                isinstance(p, str | int) and any(map(str.isalnum, str(p))) for p in (wording, label)
            ):
                raise error_at(path, [*at, name], "this is no wording or label", _FIX)
            if aliases.setdefault(str(wording), str(label)) != str(label):
                problem = f"{wording!r} already stands for {aliases[str(wording)]!r}"
                raise error_at(path, [*at, name], problem, "keep one of the two")
    return aliases
