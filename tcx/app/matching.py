"""The router, as a run, its workers and `tcx channels check` all use it."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache

from tcx.analyze.routing import Router
from tcx.inputs.shipped_words import load_lexicons
from tcx.model.domains import Domain
from tcx.model.word_lists import Match

# A title, a summary and the language of their channel.
Text = tuple[str, str, str | None]

_SEARCH_TERMS = 6


@lru_cache(maxsize=4)
def build_router(domains: tuple[Domain, ...]) -> Router:
    return Router(domains, load_lexicons(domains))


def search_queries(router: Router) -> dict[str, tuple[str, ...]]:
    """What API channels search for, by domain id."""
    return {domain.id: router.terms(domain.id, _SEARCH_TERMS, "en") for domain in router.domains}


def text_key(title: str, summary: str, language: str | None) -> bytes:
    text = f"{language}\n{title}\n{summary}".encode(errors="replace")
    return hashlib.blake2b(text, digest_size=10).digest()


def match_texts(domains: tuple[Domain, ...], texts: Sequence[Text]) -> list[Match]:
    router = build_router(domains)
    return [router.match(*text) for text in texts]
