"""What the run and its workers must agree on to share lexicon matches."""

import hashlib
from functools import lru_cache

from tcx.analyze.routing.router import Router
from tcx.inputs.lexicons import load_lexicons
from tcx.model.domains import Domain


@lru_cache(maxsize=4)
def build_router(domains: tuple[Domain, ...]) -> Router:
    return Router(domains, load_lexicons(domains))


def text_key(title: str, summary: str, language: str | None) -> bytes:
    text = f"{language}\n{title}\n{summary}".encode(errors="replace")
    return hashlib.blake2b(text, digest_size=10).digest()
