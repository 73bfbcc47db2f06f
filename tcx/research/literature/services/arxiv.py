"""arXiv: search, and abstracts by id."""

from collections.abc import Sequence
from datetime import UTC, datetime

from tcx.collect.apis import arxiv
from tcx.collect.apis.service import any_phrase
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper
from tcx.research.literature.search import PaperSearch, parse_query
from tcx.research.literature.services.service import PaperService, batches, present
from tcx.text.words import STOP_WORDS

_IDS_AT_ONCE = 50


class Arxiv(PaperService):
    def covers(self, search: PaperSearch) -> bool:
        return search.kind != "report"

    def search(self, search: PaperSearch, limit: int) -> list[Paper] | None:
        query = parse_query(search.text)
        wanted = [
            f"({any_phrase(choice, prefix='all:')})"
            for choice in query.choices
            if choice[0] not in STOP_WORDS
        ]
        if query.author:
            wanted.append(f'au:"{query.author}"')
        if search.year_from or search.year_to:
            first, last = (
                search.year_from or 1991,
                search.year_to or self.connection.outside.now().year,
            )
            start, end = (
                datetime(first, 1, 1, tzinfo=UTC),
                datetime(last, 12, 31, 23, 59, tzinfo=UTC),
            )
            wanted.append(arxiv.submitted_between(start, end))
        return self.connection.ask(arxiv.PATH, arxiv.search_params(wanted, limit), _read_papers)

    def by_ids(self, papers: Sequence[Paper]) -> list[Paper]:
        lacking = (p.arxiv_id for p in papers if not (p.abstract and p.authors and p.year))
        found: list[Paper] = []
        for batch in batches(lacking, _IDS_AT_ONCE):
            parameters = {"id_list": ",".join(batch), "max_results": str(len(batch))}
            found += self.connection.ask(arxiv.PATH, parameters, _read_papers) or ()
        return found


def _read_papers(text: str) -> list[Paper]:
    return present(map(_paper, arxiv.parse_preprints(text)))


def _paper(preprint: arxiv.Preprint) -> Paper | None:
    comment = preprint.comment.lower()
    return make_paper(
        "arxiv",
        preprint.title,
        authors=preprint.authors,
        year=preprint.published,
        doi=preprint.doi,
        url=preprint.id,
        abstract=preprint.abstract,
        venue=preprint.journal,
        types=() if preprint.doi else ("preprint",),
        pdf_url=preprint.pdf_url,
        retracted="been withdrawn" in comment or comment.startswith("withdrawn"),
    )
