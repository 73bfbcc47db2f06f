"""Split and reorder authors' names as reference managers and spreadsheets write them."""

import re

_INITIALS = re.compile(r"(?:[^\W\d_a-z]\.?[- ]?){1,4}")


def given_first(name: str) -> str:
    """Return "Lovelace, Ada" as "Ada Lovelace", and "Lovelace A." as "A. Lovelace"."""
    name = re.sub(r"\s*\(\d+\)$", "", name.strip())  # Scopus adds its id for the author.
    if "," in name:
        family, *suffix, given = (part.strip() for part in name.removesuffix("null").split(","))
        return " ".join([given, family, *suffix]).strip()
    words = name.split()
    for count in range(1, len(words)):
        if _INITIALS.fullmatch(initials := " ".join(words[count:])):
            return " ".join([initials, *words[:count]])
    return name


def split_authors(text: str) -> list[str]:
    text = re.sub(r",? et al\.?$|^\[No author name available\]$", "", " ".join(text.split()))
    text = re.sub(r"(?<= [A-Z]{2})\.$|(?<=[a-z] [A-Z]{3})\.$", "", text)  # The list's full stop.
    if re.search("[;|]", text):
        names = re.split("[;|]", text)
    else:
        names = [name for part in re.split(r",? (?:and|&) ", text) for name in _by_commas(part)]
    return [given_first(name) for name in names if name.strip()]


def _by_commas(text: str) -> list[str]:
    """Split at the commas between authors, but not at one between family and given names."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if len(parts) % 2 == 0:
        is_one = len(parts) == 2 and not all(" " in part for part in parts)
        if is_one or all(_INITIALS.fullmatch(part) for part in parts[1::2]):
            return [f"{parts[n]}, {parts[n + 1]}" for n in range(0, len(parts), 2)]
    return parts
