"""Tell apart headlines cut from one template, which differ in their company, place or number."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache, cached_property

from tcx.text.words import HAN, HANGUL, HIRAGANA, KATAKANA, THAI, normalize

_UNSPACED = HAN + HIRAGANA + KATAKANA + THAI
# Unlike tcx.text.words, this keeps case and whole figures, which are what tell two slots apart.
_TOKEN = re.compile(rf"\d+(?:[.,]\d+)*|[{_UNSPACED}]|[{HANGUL}]+|[^\W\d_{_UNSPACED}{HANGUL}]+")
# Such as [Breaking], and the outlet's name at the end.
_OPENING_LABEL = re.compile(r"\s*[\[【][^\]】]{0,20}[\]】]")
_CLOSING_LABEL = re.compile(r"\s[|–—-]\s[^|–—\d-]{1,30}$")
# The share of the longer title that both must have, in the same order.
LEAST_SKELETON = 0.45
_LONGEST_NAME = 4
_LONGEST_UNSPACED_NAME = 12
_REPORTS_READ_FOR_CASE = 4000


class Templates:
    """Compares the wording of reports' titles. Reports are given by position."""

    def __init__(self, titles: Sequence[str], summaries: Sequence[str]) -> None:
        self._titles = titles
        self._summaries = summaries
        self._tokens = cache(_tokens)
        # A pair is scored again each time that one of its groups grows.
        self.differ = cache(self._differ)

    def _differ(self, one: int, other: int, one_channel: bool) -> bool:
        """Tell whether two reports have one wording with a different name or number in one slot."""
        one, other = sorted((one, other))
        left, plain_left = self._tokens(self._titles[one])
        right, plain_right = self._tokens(self._titles[other])
        names = numbers = reworded = 0
        for here, there in _changes(plain_left, plain_right):
            ours, theirs = left[here], right[there]
            number = _other_number(ours, theirs)
            # Scripts without capitals hide their names, but a headline opens with its subject.
            name = (self._is_name(left, here) and self._is_name(right, there)) or (
                here.start == there.start == 0 and _may_be_caseless_names(ours, theirs)
            )
            if (name or number) and not (
                self._mentions(other, ours) or self._mentions(one, theirs)
            ):
                names += name
                numbers += number
            else:
                reworded += max(len(ours), len(theirs))
        # Two outlets that word one event in their own ways also differ in a name or a figure.
        leeway = 2 * (names + numbers) - 1 if names else 0
        return names + numbers > 0 and (one_channel or reworded <= leeway)

    def _mentions(self, report: int, tokens: Sequence[str]) -> bool:
        text = normalize(f"{self._titles[report]} {self._summaries[report][:500]}")
        if not all(token in text for token in tokens):
            return False
        return f" {' '.join(tokens)} " in f" {' '.join(_TOKEN.findall(text))} "

    def _is_name(self, title: Sequence[str], slot: slice) -> bool:
        capitalised = [token for token in title[slot] if token[0].isupper()]
        if not capitalised or len(title[slot]) > min(len(capitalised) + 1, _LONGEST_NAME):
            return False
        in_title_case = not any(len(token) > 4 and token.islower() for token in title)
        if in_title_case or (slot.start == 0 and capitalised == [title[0]]):
            return any(token.lower() not in self._common_words for token in capitalised)
        return True

    @cached_property
    def _common_words(self) -> frozenset[str]:
        """The words seen in lower case, in an even sample of the reports."""
        step = len(self._titles) // _REPORTS_READ_FOR_CASE + 1
        return frozenset(" ".join([*self._titles[::step], *self._summaries[::step]]).split())


def _tokens(title: str) -> tuple[list[str], list[str]]:
    """Return the title's tokens as written, and in the form in which they are compared."""
    title = normalize(title[:300])
    if label := _OPENING_LABEL.match(title):
        title = title[label.end() :]
    tokens = _TOKEN.findall(_CLOSING_LABEL.sub("", title))
    return tokens, [token.lower().lstrip("0").removesuffix("s") for token in tokens]


def _changes(ours: Sequence[str], theirs: Sequence[str]) -> list[tuple[slice, slice]]:
    """Return where two titles differ, or nothing unless they have a skeleton in common."""
    least = max(2, LEAST_SKELETON * max(len(ours), len(theirs)))
    if ours == theirs or sum(map(set(theirs).__contains__, ours)) < least:
        return []
    edits = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    changes = [(slice(a, b), slice(c, d)) for kind, a, b, c, d in edits if kind != "equal"]
    same = len(ours) - sum(here.stop - here.start for here, _ in changes)
    return changes if same >= least else []


def _other_number(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    left, right = ([t for t in slot if t[0].isdigit()] for slot in (ours, theirs))
    if not left or not right or max(len(ours), len(theirs)) > _LONGEST_NAME:
        return False
    return not any(_same_figure(one, other) for one in left for other in right)


def _same_figure(one: str, other: str) -> bool:
    """Tell whether one is the other, rounded or in another unit, as with 266,000 and 266K."""
    shift = len(re.split(r"\D", one)[0]) - len(re.split(r"\D", other)[0])
    if shift % 3 or (one.isdigit() and other.isdigit() and not shift):
        return False
    short, long = sorted((re.sub(r"\D", "", figure).strip("0") for figure in (one, other)), key=len)
    if len(short) < 2 or len(long) > 18:
        return short == long
    rounded = round(int(long) / 10 ** (len(long) - len(short)))
    return long.startswith(short) or bool(int(short) == rounded)


def _may_be_caseless_names(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    left, right = "".join(ours), "".join(theirs)
    if left in right or right in left or min(len(left), len(right)) < 2:
        return False
    caseless = any(side.lower() == side.upper() for side in (left, right))
    return caseless and max(len(left), len(right)) <= _LONGEST_UNSPACED_NAME
