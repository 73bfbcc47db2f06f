"""The abbreviations that a text defines, after Schwartz and Hearst (2003)."""

import re

_BRACKETED = re.compile(r"\(\s*([^()\n]{2,90}?)\s*[);,]")
_WORDS_BEFORE = re.compile(r"[^.;:,()\[\]]*$")
_OPENERS = ("the", "a", "an", "of", "and", "in", "to", "for", "with", "as", "on", "by", "or")


def defined_abbreviations(text: str) -> dict[str, str]:
    """Short form to long form, from "long form (LF)" and "LF (long form)". The first stands."""
    found: dict[str, str] = {}
    for bracket in _BRACKETED.finditer(text):
        inside = _tidy(bracket[1])
        lead = _WORDS_BEFORE.search(text[max(bracket.start() - 160, 0) : bracket.start()])
        before = _tidy(lead[0] if lead else "")
        if is_short_form(inside):
            short, long = inside, _long_form(inside, before)
        elif is_short_form(short := before.rpartition(" ")[2]):
            long = inside if _long_form(short, inside) == inside else None
        else:
            continue
        if long:
            found.setdefault(singular_short(short), long)
    return found


def is_short_form(word: str) -> bool:
    capitals = sum(map(str.isupper, word))
    return capitals >= 2 and len(word) <= 12 and bool(re.fullmatch(r"\w[\w+&/-]*", word))


def singular_short(short: str) -> str:
    return re.sub(r"(?<=[A-Z\d])s$", "", short)


def _tidy(text: str) -> str:
    return " ".join(re.sub(r"\s*[-‐‑]\s*", "-", text.replace("\ufffe", "")).split())


def _long_form(short: str, before: str) -> str | None:
    letters = [letter for letter in singular_short(short).lower() if letter.isalnum()]
    words = before.split()[-min(len(letters) + 5, 2 * len(letters)) :]
    # Initials are surer than letters from anywhere, which can stop a word early.
    for count in range(2, len(words) + 1):
        parts = re.split("[ -]", " ".join(words[-count:]).lower())
        if [part[:1] for part in parts if part not in _OPENERS] == letters:
            return " ".join(words[-count:])
    candidate = " ".join(words)
    lowered, place = candidate.lower(), len(candidate)
    for number in reversed(range(len(letters))):
        place = lowered.rfind(letters[number], 0, place)
        while number == 0 and place > 0 and lowered[place - 1] != " ":
            place = lowered.rfind(letters[0], 0, place)
        if place < 0:
            return None
    long = candidate[place:]
    is_sound = len(long) > len(short) + 2 and long.split()[0].lower() not in _OPENERS
    return long if is_sound and short not in long.split() else None
