"""The domain set of a news.md, from its headings."""

import re
from pathlib import Path

from tcx.inputs.domains.build import build_domain
from tcx.inputs.domains.known import known_domains
from tcx.inputs.domains.request import DomainRequest, Place, SetRequest
from tcx.inputs.domains.resolve import resolve_request
from tcx.inputs.news_file import NewsFile
from tcx.model.domains import DomainSet

_ID_FIRST = re.compile(
    r"(?P<id>[A-Za-z][\w-]*) — (?P<name>.+)|(?P<id2>D\d\d)\w*[\s.:–-]+(?P<name2>.+)"
)
_ID_LAST = re.compile(r"(?P<name>.+?)\s*[(\[](?P<id>D\d\d)\w*[)\]]")
_NUMBER = re.compile(r"^\d+[.)]\s+")


def domains_of_news(news: NewsFile, path: Path) -> tuple[DomainSet, dict[str, str]]:
    """The set, and the domain id of each heading."""
    known = known_domains()
    filled = {item.heading for item in news.items}
    requests: dict[str, DomainRequest] = {}
    domain_of = {}
    for heading in news.headings:
        request = _request(heading, Place(str(path), f"## {heading}"))
        # An empty section is a domain that came up short only if it has an id; else it is prose.
        if heading in filled or request.id:
            domain_of[heading] = build_domain(request, known, []).id
            requests.setdefault(domain_of[heading], request)
    return resolve_request(SetRequest(tuple(requests.values()), path.as_posix())), domain_of


def _request(heading: str, place: Place) -> DomainRequest:
    text = _NUMBER.sub("", heading)
    if found := _ID_FIRST.fullmatch(text):
        return DomainRequest(place, found["name"] or found["name2"], found["id"] or found["id2"])
    if found := _ID_LAST.fullmatch(text):
        return DomainRequest(place, found["name"], found["id"])
    return DomainRequest(place, text)
