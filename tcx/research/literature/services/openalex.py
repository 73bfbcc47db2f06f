"""OpenAlex: search, abstracts, retractions, references and citations."""

from collections.abc import Mapping, Sequence

from tcx.collect.apis import openalex
from tcx.collect.apis.service import any_phrase
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import at, each, make_paper
from tcx.research.literature.search import PaperSearch, parse_query
from tcx.research.literature.services.service import PaperService, batches, present

_FIELDS = (
    "id,doi,title,publication_year,authorships,primary_location,best_oa_location,type,"
    "cited_by_count,is_retracted,keywords,mesh,abstract_inverted_index"
)
_IDS_AT_ONCE = 50


class OpenAlex(PaperService):
    def search(self, search: PaperSearch, limit: int) -> list[Paper] | None:
        query = parse_query(search.text)
        filters = {
            "from_publication_date": search.year_from and f"{search.year_from}-01-01",
            "to_publication_date": search.year_to and f"{search.year_to}-12-31",
            "type": search.kind != "any" and search.kind,
            "raw_author_name.search": query.author,
        }
        wanted = [
            choice[0] if len(choice) == 1 else f"({any_phrase(choice)})" for choice in query.choices
        ]
        joint = " AND " if any(len(choice) > 1 for choice in query.choices) else " "
        return self._works(filters, limit, search=joint.join(wanted))

    def by_ids(self, papers: Sequence[Paper]) -> list[Paper]:
        # In a filter, a comma means "and" and a bar "or".
        dois = (p.doi for p in papers if not p.openalex_id and not {",", "|"} & set(p.doi or ""))
        return [
            paper
            for batch in batches(dois, _IDS_AT_ONCE)
            for paper in self._works({"doi": "|".join(batch)}, _IDS_AT_ONCE) or ()
        ]

    def references(self, paper: Paper, limit: int) -> list[Paper] | None:
        return self._linked("cited_by", paper, limit)

    def citations(self, paper: Paper, limit: int) -> list[Paper] | None:
        return self._linked("cites", paper, limit)

    def _linked(self, relation: str, paper: Paper, limit: int) -> list[Paper] | None:
        if not paper.openalex_id:
            return None
        return self._works({relation: paper.openalex_id}, limit, sort="cited_by_count:desc")

    def _works(self, filters: Mapping[str, object], limit: int, **more: str) -> list[Paper] | None:
        parameters = openalex.works_params(filters, _FIELDS, limit, **more)
        return self.connection.ask(openalex.PATH, parameters, _read_works)


def _read_works(text: str) -> list[Paper]:
    return present(map(_paper, openalex.parse_works(text)))


def _paper(work: object) -> Paper | None:
    return make_paper(
        "openalex",
        at(work, "title") or at(work, "display_name"),
        authors=(at(one, "author", "display_name") for one in each(work, "authorships")),
        year=at(work, "publication_year"),
        doi=at(work, "doi"),
        url=at(work, "primary_location", "landing_page_url") or at(work, "id"),
        abstract=at(work, "abstract"),
        venue=at(work, "primary_location", "source", "display_name"),
        keywords=(at(one, "display_name") for one in each(work, "keywords")),
        mesh_terms=(at(one, "descriptor_name") for one in each(work, "mesh")),
        types=[at(work, "type")],
        citation_count=at(work, "cited_by_count"),
        pdf_url=at(work, "best_oa_location", "pdf_url"),
        retracted=at(work, "is_retracted") is True,
        openalex_id=at(work, "id"),
    )
