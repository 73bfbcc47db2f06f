"""Where two short lists of tokens differ."""

from collections.abc import Iterator, Sequence

# Where a shared stretch starts in our tokens and in theirs, and its length.
_Stretch = tuple[int, int, int]


def differences(ours: Sequence[str], theirs: Sequence[str]) -> list[tuple[slice, slice]]:
    """What is left on each side between the longest shared stretches, as difflib finds them.

    Each token is written as one character, so that `str.find` does the searching.
    """
    letters = {token: chr(number) for number, token in enumerate(ours, start=1)}
    left = "".join([letters[token] for token in ours])
    right = "".join([letters.get(token, "\0") for token in theirs])
    found = []
    here = there = 0
    for start, other_start, length in (*_shared(left, right, 0, 0), (len(left), len(right), 0)):
        if start > here or other_start > there:
            found.append((slice(here, start), slice(there, other_start)))
        here, there = start + length, other_start + length
    return found


def _shared(left: str, right: str, here: int, there: int) -> Iterator[_Stretch]:
    """The first longest stretch, with those before and after it. The texts start at the offsets."""
    start = length = at = 0
    while at + length < len(left):
        if left[at : at + length + 1] in right:
            start, length = at, length + 1
        else:
            at += 1
    if not length:
        return
    other = right.find(left[start : start + length])
    if start and other:
        yield from _shared(left[:start], right[:other], here, there)
    yield here + start, there + other, length
    end, other_end = start + length, other + length
    if end < len(left) and other_end < len(right):
        yield from _shared(left[end:], right[other_end:], here + end, there + other_end)
