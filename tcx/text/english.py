"""Small pieces of English for messages and reports."""

from collections.abc import Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun: "1 story", "2 stories"."""
    if number != 1:
        noun = plural or (f"{noun[:-1]}ies" if noun.endswith("ry") else f"{noun}s")
    return f"{number:,} {noun}"


def listed(names: Sequence[str], most: int = 3) -> str:
    """Join names as "A, B and C", or beyond `most` as "A, B and 4 more"."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def quoted(text: str, most: int = 160) -> str:
    """Put the text in quotation marks, cut to `most` characters."""
    return f"“{text if len(text) <= most else text[: most - 1].rstrip() + '…'}”"


def capitalised(text: str) -> str:
    """Capitalise the first letter, leaving the others as they are."""
    return text[:1].upper() + text[1:]
