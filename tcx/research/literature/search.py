"""A search for papers: what is asked, its parts without Scholar's operators, and its results."""

import re
from dataclasses import dataclass
from typing import Literal

from tcx.research.literature.paper import Paper

_TOKEN = re.compile(r'(?:(intitle|author|source):)?(?:"([^"]*)"|([^\s"()]+))')


@dataclass(frozen=True, slots=True)
class PaperSearch:
    # A few words. Scholar's operators (quotes, OR, intitle:, author:, source:) may be used: each
    # source gets what it understands of them.
    text: str
    year_from: int | None = None
    year_to: int | None = None
    kind: Literal["any", "review", "preprint", "report"] = "any"
    # (1, 3) asks the second of every three services, which spares their quotas.
    share: tuple[int, int] = (0, 1)


@dataclass(frozen=True, slots=True)
class FoundPapers:
    # Each source's best first, not yet deduplicated.
    papers: tuple[Paper, ...] = ()
    # Empty when nobody could be asked, which is not the same as finding nothing.
    answered_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ParsedQuery:
    # All of these are wanted. Each is a choice of words or phrases, which OR joined.
    choices: tuple[tuple[str, ...], ...]
    author: str = ""

    @property
    def plain(self) -> str:
        return " ".join(text for choice in self.choices for text in choice)

    @property
    def plain_with_author(self) -> str:
        return f"{self.plain} {self.author}".strip()


def parse_query(query: str) -> ParsedQuery:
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
    return ParsedQuery(tuple(map(tuple, choices)), author)
