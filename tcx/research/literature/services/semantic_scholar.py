"""Semantic Scholar: search, records by id or title, references and citations."""

import json
from collections.abc import Sequence
from urllib.parse import quote

from tcx.collect.apis.service import json_reply
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import at, each, make_paper
from tcx.research.literature.search import PaperSearch, parse_query
from tcx.research.literature.services.service import PaperService, batches, present

_FIELDS = (
    "title,abstract,authors,year,venue,journal,externalIds,url,citationCount,openAccessPdf,"
    "publicationTypes"
)
_IDS_AT_ONCE = 100


class SemanticScholar(PaperService):
    def covers(self, search: PaperSearch) -> bool:
        return search.kind in ("any", "review")

    def search(self, search: PaperSearch, limit: int) -> list[Paper] | None:
        years = f"{search.year_from or ''}-{search.year_to or ''}"
        parameters: dict[str, str | int | None] = {
            "query": parse_query(search.text).plain_with_author,
            "year": years if years != "-" else None,
            "publicationTypes": "Review,MetaAnalysis" if search.kind == "review" else None,
            "limit": limit,
            "fields": _FIELDS,
        }
        return self.connection.ask("paper/search", parameters, _read_list)

    def by_ids(self, papers: Sequence[Paper]) -> list[Paper]:
        ids = (_id(paper) for paper in papers if not (paper.semantic_scholar_id and paper.year))
        found: list[Paper] = []
        for batch in batches(ids, _IDS_AT_ONCE):
            body = {"ids": batch}
            found += (
                self.connection.ask("paper/batch", {"fields": _FIELDS}, _read_batch, body=body)
                or ()
            )
        return found

    def by_title(self, paper: Paper) -> list[Paper]:
        parameters = {"query": paper.title, "fields": _FIELDS}
        return (
            self.connection.ask("paper/search/match", parameters, _read_list, may_be_absent=True)
            or []
        )

    def references(self, paper: Paper, limit: int) -> list[Paper] | None:
        return self._linked("references", paper, limit)

    def citations(self, paper: Paper, limit: int) -> list[Paper] | None:
        return self._linked("citations", paper, limit)

    def _linked(self, relation: str, paper: Paper, limit: int) -> list[Paper] | None:
        if (known := _id(paper)) is None or ".." in known:
            return None
        path = f"paper/{quote(known, safe=':/')}/{relation}"
        return self.connection.ask(
            path, {"fields": _FIELDS, "limit": limit}, _read_list, may_be_absent=True
        )


def _id(paper: Paper) -> str | None:
    if paper.semantic_scholar_id:
        return paper.semantic_scholar_id
    if paper.arxiv_id:
        return f"ARXIV:{paper.arxiv_id}"
    return paper.doi and f"DOI:{paper.doi}"


def _read_list(text: str) -> list[Paper]:
    """Return the papers in a reply, which has no `data` if the search found nothing."""
    rows = each(json_reply(text, "data", "total", "offset"), "data")
    return present(_paper(at(row, "citedPaper") or at(row, "citingPaper") or row) for row in rows)


def _read_batch(text: str) -> list[Paper]:
    if not isinstance(rows := json.loads(text), list):
        raise ValueError("another shape")
    return present(map(_paper, rows))


def _paper(row: object) -> Paper | None:
    # Without an id, it is a line of some bibliography that matched no known paper.
    if not (known := at(row, "paperId")):
        return None
    venue = at(row, "journal", "name") or at(row, "venue")
    is_arxiv = str(venue).lower() in ("arxiv", "arxiv.org")
    return make_paper(
        "semantic_scholar",
        at(row, "title"),
        authors=(at(author, "name") for author in each(row, "authors")),
        year=at(row, "year"),
        doi=at(row, "externalIds", "DOI"),
        url=at(row, "url") or f"https://www.semanticscholar.org/paper/{quote(str(known))}",
        abstract=at(row, "abstract"),
        venue=None if is_arxiv else venue,
        types=each(row, "publicationTypes"),
        citation_count=at(row, "citationCount"),
        pdf_url=at(row, "openAccessPdf", "url"),
        arxiv_id=at(row, "externalIds", "ArXiv"),
        semantic_scholar_id=known,
    )
