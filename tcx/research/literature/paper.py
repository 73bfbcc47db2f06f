"""A paper as a service or the user's library describes it."""

from tcx.model.record import Record
from tcx.research.literature.identifiers import is_preprint_doi


class Paper(Record):
    title: str
    authors: tuple[str, ...] = ()
    """Each as "Given Family", or an organisation's name."""
    year: int | None = None
    doi: str | None = None
    """Bare and in lower case."""
    url: str | None = None
    abstract: str = ""
    venue: str = ""
    keywords: tuple[str, ...] = ()
    mesh_terms: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    """As the sources name them, in lower case: "review", "preprint", "report" and so on."""
    citation_count: int | None = None
    pdf_url: str | None = None
    """An open-access copy."""
    retracted: bool = False
    arxiv_id: str | None = None
    """Without its version."""
    openalex_id: str | None = None
    semantic_scholar_id: str | None = None
    sources: tuple[str, ...] = ()
    """Who gave the record: names under `research.services`, or "library"."""

    @property
    def is_preprint(self) -> bool:
        """With no sign of a published version."""
        if self.doi:
            return is_preprint_doi(self.doi) or "preprint" in self.types
        return "preprint" in self.types or (self.arxiv_id is not None and not self.venue)
