"""Tell apart headlines cut from one template, which differ in their company, place or number."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cached_property

from tcx.text.tokens import HAN, HIRAGANA, KATAKANA, THAI, normalize

_UNSPACED = HAN + HIRAGANA + KATAKANA + THAI
_TOKEN = re.compile(rf"\d+(?:[.,]\d+)*|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+")
# Such as [Breaking], and the outlet's name at the end.
_LABEL = re.compile(r"^\s*[\[【][^\]】]{0,20}[\]】]|\s(?:[|–—-])\s[^|–—-]{1,30}$")
_LEAST_SKELETON = 0.5


class Templates:
    def __init__(self, titles: Sequence[str], summaries: Sequence[str]) -> None:
        self._titles = titles
        self._summaries = summaries
        self._verdicts: dict[tuple[int, int], bool] = {}

    def differ(self, one: int, other: int) -> bool:
        """Whether two reports have one wording with a different name or number in the same slot."""
        pair = (min(one, other), max(one, other))
        if pair not in self._verdicts:
            self._verdicts[pair] = self._compare(*pair)
        return self._verdicts[pair]

    def _compare(self, one: int, other: int) -> bool:
        left, right = _tokens(self._titles[one]), _tokens(self._titles[other])
        left_folded, right_folded = [t.lower() for t in left], [t.lower() for t in right]
        longest = max(len(left), len(right))
        if len(set(left_folded) & set(right_folded)) < _LEAST_SKELETON * longest:
            return False
        edits = SequenceMatcher(None, left_folded, right_folded, autojunk=False).get_opcodes()
        same = sum(end - start for kind, start, end, _, _ in edits if kind == "equal")
        if same < max(2, _LEAST_SKELETON * longest):
            return False
        changes = [edit for edit in edits if edit[0] != "equal"]
        for kind, start, end, other_start, other_end in changes:
            if kind != "replace":
                continue
            ours, theirs = left[start:end], right[other_start:other_end]
            if self._mentions(other, ours) or self._mentions(one, theirs):
                continue
            if _other_number(ours, theirs):
                return True
            if self._is_name(ours, left, start) and self._is_name(theirs, right, other_start):
                return True
            # Scripts without capitals hide their names, but a headline opens with its subject.
            if start == 0 and len(changes) == 1 and _caseless_name(ours, theirs):
                return True
        return False

    def _mentions(self, report: int, tokens: Sequence[str]) -> bool:
        phrase = r"\W?".join(map(re.escape, tokens))
        text = normalize(f"{self._titles[report]} {self._summaries[report]}")
        return tokens[0] in text and bool(re.search(rf"(?<![A-Za-z\d]){phrase}(?![a-z\d])", text))

    def _is_name(self, slot: Sequence[str], title: Sequence[str], start: int) -> bool:
        capitalised = [token for token in slot if token[0].isupper()]
        in_title_case = not any(len(token) > 4 and token.islower() for token in title)
        if in_title_case or (start == 0 and capitalised == [title[0]]):
            return any(token.lower() not in self._common_words for token in capitalised)
        return bool(capitalised)

    @cached_property
    def _common_words(self) -> frozenset[str]:
        """Words seen in lower case, in an even sample of the reports."""
        step = len(self._titles) // 4000 + 1
        return frozenset(" ".join([*self._titles[::step], *self._summaries[::step]]).split())


def _tokens(title: str) -> list[str]:
    return _TOKEN.findall(_LABEL.sub("", normalize(title[:300])))


def _other_number(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    left, right = ([t for t in slot if t[0].isdigit()] for slot in (ours, theirs))
    return bool(left and right) and not any(_same_figure(a, b) for a in left for b in right)


def _same_figure(one: str, other: str) -> bool:
    """Whether one is the other, rounded or in another unit, as with 266,000 and 266K."""
    short, long = sorted((re.sub(r"\D", "", figure).strip("0") for figure in (one, other)), key=len)
    if one.isdigit() and other.isdigit() and abs(len(one) - len(other)) < 3 and len(long) < 3:
        return False
    if not 0 < len(short) <= len(long) <= 18:
        return short == long
    rounded = round(int(long) / 10 ** (len(long) - len(short)))
    return int(short) == rounded or (len(short) > 1 and long.startswith(short))


def _caseless_name(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    left, right = "".join(ours), "".join(theirs)
    if left in right or right in left or min(len(left), len(right)) < 2:
        return False
    return any(side.lower() == side.upper() for side in (left, right))
