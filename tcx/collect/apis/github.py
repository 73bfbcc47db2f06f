"""GitHub: new repositories, most starred first."""

from datetime import UTC

from tcx.collect.apis.service import (
    Page,
    Params,
    Search,
    Service,
    any_phrase,
    entry_from,
    json_reply,
    records,
)
from tcx.collect.document import Document
from tcx.text.markup import one_line

_MIN_STARS = 5


def params(search: Search) -> Params:
    start, end = (f"{t.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" for t in (search.start, search.end))
    return {
        "q": f"{any_phrase(search.terms)} created:{start}..{end} stars:>={_MIN_STARS}",
        "sort": "stars",
        "order": "desc",
        "per_page": "100",
    }


def parse(document: Document) -> Page:
    entries = []
    for repo in records(json_reply(document.body, "items"), "items"):
        name, about = repo.get("full_name"), repo.get("description")
        # A bare name says too little to route or to list.
        if name and isinstance(about, str) and about.strip():
            brief = one_line(about, 160)
            url, created = repo.get("html_url"), repo.get("created_at")
            entries.append(entry_from(f"{name}: {brief}", url, about, created, document.now))
    return Page([entry for entry in entries if entry])


SERVICE = Service(
    "GitHub",
    "https://api.github.com/search/repositories",
    params,
    parse,
    pace=1.0,
    # Five queries of two pages stay within the ten requests a minute allowed without a token.
    max_queries=5,
    max_pages=2,
    # A query may have five operators and 256 characters.
    max_terms=6,
    max_chars=140,
    splits_history=False,
    wants_headline_terms=True,
    headers={"accept": "application/vnd.github+json"},
    key_variable="GITHUB_TOKEN",
)
