"""Run a service's searches and gather what they give."""

import re
from collections.abc import Mapping

import httpx

from tcx.collect.apis.searches import plan_searches, terms_for
from tcx.collect.apis.service import Page, Service
from tcx.collect.visit import Visit
from tcx.model.entries import FoundEntry
from tcx.model.reading import Reading
from tcx.net.addresses import web_url
from tcx.net.errors import NetError
from tcx.net.session import Request

_NEXT_LINK = re.compile(r'<([^>]*)>\s*;\s*rel="?next\b')
_BAD_QUERY = (400, 414, 422)


async def read_api(visit: Visit, service: Service, environ: Mapping[str, str]) -> Reading:
    """The channel fails only if no search is answered. Nothing is remembered between nights."""
    channel, queries = visit.channel, visit.context.queries
    if not any(queries.values()):
        raise NetError("misconfigured", f"there are no terms to search {service.title} for")
    address = web_url(channel.api_url or service.url).copy_with(userinfo=b"")
    if address.path == "/":
        address = address.copy_with(path=httpx.URL(service.url).path)
    key = environ.get(service.key_variable or "", "").strip()
    domains = terms_for(channel.domains, queries)

    pages: list[Page] = []
    errors: list[NetError] = []
    for search in plan_searches(service, domains, visit.now, visit.settings.api_history_days):
        url = address.copy_merge_params(dict(service.params(search)))
        try:
            for _ in range(service.max_pages):
                pages.append(page := await _fetch_page(visit, service, url, key))
                query = _next_query(page, service)
                if query is None:
                    break
                # Only the query is taken from the reply: the key goes nowhere but `address`.
                url = address.copy_with(params=query)
        except NetError as error:
            errors.append(error)
            if error.status not in _BAD_QUERY:
                break
    if errors and not pages:
        raise errors[0]
    visit.warnings += [f"a search failed: {error}" for error in errors]

    by_url: dict[str, FoundEntry] = {}
    for page in pages:
        for entry in page.entries:
            by_url.setdefault(entry.url, entry)
    entries = tuple(by_url.values())[: visit.settings.max_entries]
    return Reading(channel.id, entries, "api", str(address), title=service.title, language="en")


async def _fetch_page(visit: Visit, service: Service, url: httpx.URL, key: str) -> Page:
    request = Request(
        str(url),
        headers=service.headers,
        key_headers={"authorization": f"Bearer {key}"} if key and not service.key_param else {},
        key_params={service.key_param: key} if key and service.key_param else {},
        pace=service.pace,
    )
    response = await visit.session.fetch(request)
    if key and response.status == 401:
        problem = f"{service.title} refused the key in {service.key_variable}"
        raise NetError("misconfigured", problem, response.status)
    if not response.ok:
        raise response.error(visit.now)
    try:
        page = await visit.parse(service.parse, response)
    except (ValueError, RecursionError):
        raise NetError("unreadable", f"{url.host} did not send {service.title} results") from None
    link = _NEXT_LINK.search(response.headers.get("link", ""))
    return Page(page.entries, link[1]) if link else page


def _next_query(page: Page, service: Service) -> httpx.QueryParams | None:
    query = (page.next_url or "").partition("?")[2]
    return httpx.QueryParams(query).remove(service.key_param or "") if query else None
