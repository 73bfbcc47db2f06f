"""The base class of the scholarly services, and helpers that they share."""

from collections.abc import Iterable, Iterator, Sequence

from tcx.research.literature.connection import Connection
from tcx.research.literature.paper import Paper
from tcx.research.literature.search import PaperSearch


class PaperService:
    """A scholarly service, which overrides the methods that it offers.

    A result of None means that it gave no answer, and an empty list that it found nothing.
    """

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def covers(self, search: PaperSearch) -> bool:
        """Return whether the service holds the kind of paper that `search` asks for."""
        return True

    def search(self, search: PaperSearch, limit: int) -> list[Paper] | None:
        raise NotImplementedError

    def by_ids(self, papers: Sequence[Paper]) -> list[Paper]:
        """Return records that may be of these papers. The caller checks which are."""
        return []

    def by_title(self, paper: Paper) -> list[Paper]:
        """Return records whose titles are like this paper's."""
        return []

    def references(self, paper: Paper, limit: int) -> list[Paper] | None:
        """Return the papers that this one cites."""
        return None

    def citations(self, paper: Paper, limit: int) -> list[Paper] | None:
        """Return the papers that cite this one."""
        return None


def present(papers: Iterable[Paper | None]) -> list[Paper]:
    """Return the papers without the Nones."""
    return [paper for paper in papers if paper]


def batches(ids: Iterable[str | None], size: int) -> Iterator[list[str]]:
    """Split the distinct ids into sorted lists of at most `size`."""
    distinct = sorted({one for one in ids if one})
    return (distinct[start : start + size] for start in range(0, len(distinct), size))
