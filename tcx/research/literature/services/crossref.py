"""Crossref: search, records by DOI or title, retractions, and the references that it holds."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from tcx.collect.apis.service import json_reply
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import at, each, make_paper, text_of
from tcx.research.literature.search import PaperSearch, parse_query
from tcx.research.literature.services.service import PaperService, present

_TYPES = {"preprint": "posted-content", "report": "report"}
_RETRACTIONS = ("retraction", "withdrawal", "removal")
_TITLE_CANDIDATES = 3


class Crossref(PaperService):
    def search(self, search: PaperSearch, limit: int) -> list[Paper] | None:
        query = parse_query(search.text)
        filters = {
            "from-pub-date": search.year_from,
            "until-pub-date": search.year_to,
            "type": _TYPES.get(search.kind),
        }
        parameters: dict[str, str | int | None] = {
            "query.bibliographic": query.plain,
            "query.author": query.author or None,
            "filter": ",".join(f"{k}:{value}" for k, value in filters.items() if value) or None,
            "rows": limit,
        }
        return self.connection.ask("works", parameters | self._contact(), _read_works)

    def by_ids(self, papers: Sequence[Paper]) -> list[Paper]:
        found: list[Paper] = []
        for paper in papers:
            if "crossref" not in paper.sources and (path := _path(paper)):
                found += (
                    self.connection.ask(path, self._contact(), _read_work, may_be_absent=True) or ()
                )
        return found

    def by_title(self, paper: Paper) -> list[Paper]:
        parameters = {"query.bibliographic": paper.title, "rows": str(_TITLE_CANDIDATES)}
        return self.connection.ask("works", parameters | self._contact(), _read_works) or []

    def references(self, paper: Paper, limit: int) -> list[Paper] | None:
        if (path := _path(paper)) is None:
            return None
        found = self.connection.ask(
            path, self._contact(), lambda t: _cited(t, paper), may_be_absent=True
        )
        return found and found[:limit]

    def _contact(self) -> dict[str, str]:
        contact = (self.connection.outside.config.collection.contact or "").removeprefix("mailto:")
        return {"mailto": contact} if re.fullmatch(r"[^@\s/]+@[^@\s/]+", contact) else {}


def _path(paper: Paper) -> str | None:
    # arXiv's DOIs are registered elsewhere.
    if not paper.doi or paper.doi.startswith("10.48550/") or ".." in paper.doi:
        return None
    return f"works/{quote(paper.doi)}"


def _read_works(text: str) -> list[Paper]:
    items = at(json_reply(text, "message"), "message", "items")
    if not isinstance(items, list):
        raise ValueError("another shape")
    return present(map(_paper, items))


def _read_work(text: str) -> list[Paper]:
    return present([_paper(json_reply(text, "message")["message"])])


def _cited(text: str, paper: Paper) -> list[Paper]:
    work = json_reply(text, "message")["message"]
    if text_of(at(work, "DOI")).lower() != paper.doi:
        return []
    return present(
        make_paper(
            "crossref_reference",
            at(one, "article-title"),
            year=at(one, "year"),
            doi=at(one, "DOI"),
            venue=at(one, "journal-title"),
        )
        for one in each(work, "reference")
        if at(one, "DOI")
    )


def _paper(work: object) -> Paper | None:
    title, subtitle = text_of(at(work, "title", 0)), text_of(at(work, "subtitle", 0))
    dates = (at(work, name, "date-parts", 0, 0) for name in ("issued", "published", "created"))
    kind = at(work, "type")
    is_notice = bool(each(work, "update-to")) and not each(work, "updated-by")
    return make_paper(
        "crossref",
        f"{title}: {subtitle}" if title and subtitle and subtitle not in title else title,
        authors=map(_name, each(work, "author")),
        year=next(filter(None, dates), None),
        doi=at(work, "DOI"),
        abstract=at(work, "abstract"),
        venue=at(work, "container-title", 0) or at(work, "institution", 0, "name"),
        keywords=each(work, "subject"),
        types=["preprint" if kind == "posted-content" else kind, is_notice and _notice(work)],
        citation_count=at(work, "is-referenced-by-count"),
        retracted=any(at(one, "type") in _RETRACTIONS for one in each(work, "updated-by")),
    )


def _notice(work: object) -> str | None:
    """Return "erratum" for a correction or retraction notice. A new edition is not one."""
    kind = at(work, "update-to", 0, "type")
    return "erratum" if kind in (*_RETRACTIONS, "correction", "erratum", "corrigendum") else None


def _name(author: object) -> str:
    return " ".join(text_of(at(author, part)) for part in ("given", "family", "name"))
