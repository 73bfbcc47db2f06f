"""Search the user's references."""

from collections.abc import Sequence

from tcx.research.language.bm25 import Bm25
from tcx.research.language.words import terms
from tcx.research.literature.identifiers import family_name
from tcx.research.literature.paper import Paper
from tcx.research.literature.search import PaperSearch, parse_query


class LibraryIndex:
    """A BM25 index of titles, abstracts and keywords, in which the title counts twice."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        self.papers = papers
        texts = (" ".join([p.title, p.title, p.abstract, *p.keywords]) for p in papers)
        self._index = Bm25([terms(text) for text in texts])

    def search(self, search: PaperSearch, limit: int) -> list[Paper]:
        query = parse_query(search.text)
        scores = self._index.scores(dict.fromkeys(terms(query.plain), 1.0))
        ranked = sorted(range(len(scores)), key=lambda number: -scores[number])
        first, last = search.year_from or 0, search.year_to or 9999
        author = family_name(query.author)
        return [
            paper
            for paper in (self.papers[number] for number in ranked if scores[number])
            if first <= (paper.year or first) <= last
            and (not author or author in map(family_name, paper.authors))
        ][:limit]
