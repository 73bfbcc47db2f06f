"""Take a query with Google Scholar's operators apart, for the sources that have others or none."""

import re
from dataclasses import dataclass

_TOKEN = re.compile(r'(?:(intitle|author|source):)?(?:"([^"]*)"|([^\s"()]+))')


@dataclass(frozen=True, slots=True)
class Parsed:
    # All of these are wanted. Each is a choice of words or phrases, which OR joined.
    choices: tuple[tuple[str, ...], ...]
    author: str = ""

    @property
    def plain(self) -> str:
        return " ".join(text for choice in self.choices for text in choice)

    @property
    def plain_with_author(self) -> str:
        return f"{self.plain} {self.author}".strip()


def parse_query(query: str) -> Parsed:
    """Only letters, digits and spaces are left, so no service reads syntax into a user's words."""
    choices: list[list[str]] = []
    author, joined = "", False
    for operator, phrase, word in _TOKEN.findall(query):
        text = " ".join(re.findall(r"[^\W_]+", phrase or word))
        if word == "OR":
            joined = bool(choices)
            continue
        if operator == "author":
            author = text
        elif text and joined:
            choices[-1].append(text.lower())
        elif text:
            choices.append([text.lower()])
        joined = False
    return Parsed(tuple(map(tuple, choices)), author)
