"""arXiv: search, and abstracts by id."""

from collections.abc import Sequence

from lxml import etree

from tcx.research.language.words import STOP_WORDS
from tcx.research.literature.finder import Search
from tcx.research.literature.operators import parse_query
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper
from tcx.research.literature.services.service import Service, batches, present

_SPACES = {"a": "http://www.w3.org/2005/Atom", "x": "http://arxiv.org/schemas/atom"}
_IDS_AT_ONCE = 50


class Arxiv(Service):
    def covers(self, search: Search) -> bool:
        return search.kind != "report"

    def search(self, search: Search, limit: int) -> list[Paper] | None:
        query = parse_query(search.text)
        wanted = [
            "(" + " OR ".join(f'all:"{text}"' for text in choice) + ")"
            for choice in query.choices
            if choice[0] not in STOP_WORDS
        ]
        if query.author:
            wanted.append(f'au:"{query.author}"')
        if search.year_from or search.year_to:
            first, last = search.year_from or 1991, search.year_to or self.line.outside.now().year
            wanted.append(f"submittedDate:[{first}01010000 TO {last}12312359]")
        parameters = {"search_query": " AND ".join(wanted), "start": "0", "sortBy": "relevance"}
        return self.line.ask("query", parameters | {"max_results": str(limit)}, _read_feed)

    def by_ids(self, papers: Sequence[Paper]) -> list[Paper]:
        lacking = (p.arxiv_id for p in papers if not (p.abstract and p.authors and p.year))
        found: list[Paper] = []
        for batch in batches(lacking, _IDS_AT_ONCE):
            parameters = {"id_list": ",".join(batch), "max_results": str(len(batch))}
            found += self.line.ask("query", parameters, _read_feed) or ()
        return found


def _read_feed(text: str) -> list[Paper]:
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    try:
        feed = etree.fromstring(text.strip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise ValueError("not XML") from error
    entries = feed.findall("a:entry", _SPACES)
    is_error = any("/api/errors" in _text(entry, "a:id") for entry in entries)
    if is_error or feed.tag != f"{{{_SPACES['a']}}}feed":
        raise ValueError("not a list of papers")
    return present(map(_paper, entries))


def _paper(entry: etree._Element) -> Paper | None:
    doi, comment = _text(entry, "x:doi"), _text(entry, "x:comment").lower()
    pdf = entry.find("a:link[@title='pdf']", _SPACES)
    return make_paper(
        "arxiv",
        _text(entry, "a:title"),
        authors=(name.text for name in entry.findall("a:author/a:name", _SPACES)),
        year=_text(entry, "a:published"),
        doi=doi,
        url=_text(entry, "a:id"),
        abstract=_text(entry, "a:summary"),
        venue=_text(entry, "x:journal_ref"),
        types=() if doi else ("preprint",),
        pdf_url=None if pdf is None else pdf.get("href"),
        retracted="been withdrawn" in comment or comment.startswith("withdrawn"),
    )


def _text(entry: etree._Element, path: str) -> str:
    return entry.findtext(path, "", _SPACES)
