"""Serper: Google Scholar and web results, and a crawl of the academic ones' pages."""

import re

from tcx.collect.apis.service import json_reply
from tcx.collect.robots import SharedRobots
from tcx.net.client import Request
from tcx.net.failures import NetError
from tcx.research.literature.connection import Connection, RefusedQueryError, send_all
from tcx.research.literature.duplicates import merge
from tcx.research.literature.identifiers import doi_in_link, title_key
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import at, each, make_paper, text_of
from tcx.research.literature.search import PaperSearch, parse_query
from tcx.research.literature.services.service import PaperService, present
from tcx.research.literature.web_pages import is_scholarly, priority, read_landing_page
from tcx.text.decoding import decode

_PAGES_PER_SEARCH = 4
_DECORATION = re.compile(r"^\[[\w./ ]{3,16}\] ?| [-|] (?:\S+ ){0,2}\S+$")


class Serper(PaperService):
    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._robots = SharedRobots()
        self._takes_operators = True

    def search(self, search: PaperSearch, limit: int) -> list[Paper] | None:
        plain = parse_query(search.text).plain_with_author
        try:
            found = self._ask(search, search.text if self._takes_operators else plain, plain)
        except RefusedQueryError:
            # Free accounts are refused queries with operators.
            self._takes_operators = False
            found = self._ask(search, plain, plain)
        if found is None:
            return None
        first, last = search.year_from or 0, search.year_to or 9999
        return self._crawled([p for p in found if first <= (p.year or first) <= last][:limit])

    def _ask(self, search: PaperSearch, query: str, plain: str) -> list[Paper] | None:
        # Reports are on the web at large.
        path = "search" if search.kind == "report" else "scholar"
        return self.connection.ask(
            path, {}, _read, body={"q": query}, may_retry_plainer=query != plain
        )

    def _crawled(self, papers: list[Paper]) -> list[Paper]:
        """Complete a few papers from their own pages, skipping pages that cannot be read."""
        urls = {p.url for p in papers if p.url and not p.doi and not p.url.endswith(".pdf")}
        ranked = sorted((rank, url) for url in urls if (rank := priority(url)) is not None)
        pages = {url: self.connection.cache.get(url) for _, url in ranked[:_PAGES_PER_SEARCH]}
        unread = [url for url, saved in pages.items() if saved is None]
        requests = [Request(url, headers={"accept": "text/html"}) for url in unread]
        home = self.connection.settings.base_url
        answers = send_all(self.connection.outside, home, requests, robots=self._robots)
        for url, answer in zip(unread, answers, strict=True):
            if isinstance(answer, NetError) or answer.status >= 500 or answer.rate_limited:
                continue
            kind = answer.headers.get("content-type", "text/html")
            readable = answer.ok and "html" in kind
            text = decode(answer.body, kind, answer.url) if readable else ""
            page = read_landing_page(text, answer.url) if text else None
            pages[url] = saved = page.model_dump_json() if page else ""
            self.connection.cache.put(url, saved)
        return [_completed(paper, pages.get(paper.url or "")) for paper in papers]


def _completed(paper: Paper, saved: str | None) -> Paper:
    """Merge in the saved page if it has the paper's title, as a login wall does not."""
    page = Paper.model_validate_json(saved) if saved else None
    opening = " ".join(title_key(paper.title).split()[:4])
    return merge([page, paper]) if page and opening in title_key(page.title) else paper


def _read(text: str) -> list[Paper]:
    return present(map(_paper, each(json_reply(text, "organic", "searchParameters"), "organic")))


def _paper(result: object) -> Paper | None:
    title, link = text_of(at(result, "title")), text_of(at(result, "link"))
    # Scholar writes "A Smith, B Jones… - Journal, 2020 - publisher.com".
    byline = text_of(at(result, "publicationInfo")).split(" - ")
    paper = make_paper(
        "serper",
        title if len(byline) > 1 else _DECORATION.sub("", title),
        authors=(name.strip(" …") for name in byline[0].split(",")),
        year=at(result, "year") or at(result, "date") or " ".join(byline[1:]),
        doi=doi_in_link(link),
        url=link,
        abstract=at(result, "snippet"),
        citation_count=at(result, "citedBy"),
        pdf_url=at(result, "pdfUrl"),
    )
    return paper if paper and (len(byline) > 1 or is_scholarly(paper.url or "", title)) else None
