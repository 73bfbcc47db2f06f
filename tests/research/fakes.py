"""Scholarly services, a model and PDFs, all made up, in the shapes of the real ones."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from xml.sax.saxutils import escape

from tcx.inputs.config import default_config
from tcx.research.literature.paper import Paper
from tcx.research.surroundings import Surroundings
from tests.servers import Reply, Web

NOW = datetime(2026, 6, 1, tzinfo=UTC)
NAMES = ("openalex", "semantic_scholar", "crossref", "arxiv", "serper")
MODEL_URL = "http://127.0.0.1:8080/v1"
QUESTION = "Do heat pumps lower energy bills in cold climates?"


def paper(title, number=None, **fields):
    doi = None if number is None else f"10.5555/{number}"
    return Paper(**{"title": title, "doi": doi, "sources": ("library",), **fields})


def _on_topic(number, title, year, ending="We find that bills fell significantly.", **fields):
    abstract = f"We survey homes with heat pumps in cold climates, and their energy bills. {ending}"
    authors = ("Ada Holm", f"Author Number{chr(97 + number)}")
    return paper(title, number, year=year, abstract=abstract, authors=authors, **fields)


PAPERS = (
    _on_topic(1, "Heat pumps and energy bills: a systematic review", 2021),
    _on_topic(2, "Heat pumps in Nordic houses and their energy bills", 1999, citation_count=900),
    _on_topic(3, "A method for measuring what heat pumps do to energy bills", 2019),
    _on_topic(4, "A randomized trial of heat pumps against high energy bills", 2018),
    _on_topic(5, "Rural heat pumps under new tariffs and energy bills", 2026),
    _on_topic(6, "Heat pumps in flats", 2020, "Heat pumps did not reduce energy bills at all."),
    _on_topic(7, "Miracle heat pumps end energy bills", 2017, retracted=True),
    paper("Song dialects of island finches", 8, year=2025, abstract="Finches sing."),
)
CITED = _on_topic(9, "Early field tests of heat pumps and household energy bills", 1985)


def openalex_work(one):
    index = {}
    for place, word in enumerate(one.abstract.split()):
        index.setdefault(word, []).append(place)
    return {
        "id": f"https://openalex.example/W{one.doi.rpartition('/')[2]}",
        "doi": f"https://doi.org/{one.doi.upper()}",
        "title": one.title,
        "publication_year": one.year,
        "authorships": [{"author": {"display_name": name}} for name in one.authors],
        "primary_location": {"source": None},
        "best_oa_location": {"pdf_url": f"http://files.test/{one.doi}.pdf"},
        "cited_by_count": one.citation_count,
        "is_retracted": False,
        "mesh": [{"descriptor_name": "Heating"}],
        "abstract_inverted_index": index or None,
    }


def s2_row(one):
    return {
        "paperId": f"s{one.doi.rpartition('/')[2]}",
        "externalIds": {"DOI": one.doi},
        "title": one.title,
        "year": one.year,
        "abstract": one.abstract or None,
        "authors": [{"name": name} for name in one.authors],
        "openAccessPdf": {"url": ""},
        "publicationTypes": None,
    }


def crossref_work(one):
    return {
        "DOI": one.doi,
        "title": [one.title],
        "author": [dict(zip(("given", "family"), n.split(), strict=True)) for n in one.authors],
        "issued": {"date-parts": [[one.year]]},
        "container-title": ["Heat &amp; Homes"],
        "abstract": f"<jats:title>Abstract</jats:title><jats:p>{one.abstract}</jats:p>",
        "updated-by": [{"type": "retraction"}] if one.retracted else [],
    }


def arxiv_feed(*papers):
    entries = "".join(
        f"<entry><id>http://arxiv.org/abs/2401.0000{n}v2</id><title>{escape(one.title)}</title>"
        f"<summary>{escape(one.abstract)}</summary><published>{one.year}-01-02T00:00:00Z</published>"
        + "".join(f"<author><name>{name}</name></author>" for name in one.authors)
        + "</entry>"
        for n, one in enumerate(papers)
    )
    return f'<feed xmlns="http://www.w3.org/2005/Atom">{entries}</feed>'


def _openalex(seen):
    only = seen.query.get("filter", "")
    papers = [CITED] if only.startswith("cited_by") else [] if "cites" in only else PAPERS
    return json.dumps({"results": list(map(openalex_work, papers))})


def routes():
    works = {one.doi: {"message": crossref_work(one)} for one in (*PAPERS, CITED)}
    return {
        "/openalex/works": _openalex,
        "/semantic_scholar/paper/search": json.dumps({"data": list(map(s2_row, PAPERS[:3]))}),
        "/semantic_scholar/paper/batch": json.dumps([None, s2_row(PAPERS[3])]),
        "/crossref/works": json.dumps({"message": {"items": [crossref_work(PAPERS[0])]}}),
        **{f"/crossref/works/{doi}": json.dumps(work) for doi, work in works.items()},
        "/arxiv/query": arxiv_feed(PAPERS[4]),
        "/10.5555/1.pdf": pdf(["A saved review."]),
        "/10.5555/2.pdf": "<html>Please log in</html>",
    }


def settings(base="http://services.test", only=NAMES):
    return {n: {"base_url": f"{base}/{n}", "enabled": n in only, "pause_sec": 0} for n in NAMES}


def outside(web=None, only=NAMES, model=None, environ=None, extract=()):
    """`model` takes a request's body and gives the reply's text, its JSON, or a Reply."""
    web = Web(routes()) if web is None else web
    config = default_config().model_dump()
    for name, own in settings(only=only).items():
        config["research"]["services"][name] |= own
    config["llm"]["extract"] |= dict(extract)
    if model:
        config["llm"]["base_url"] = MODEL_URL
        web.routes |= model_routes(model)
    known = type(default_config()).model_validate(config)
    return Surroundings(
        known, now=lambda: NOW, sleep=lambda _: 0, transport=web, environ=environ or {}
    )


def with_waits(surroundings):
    waits = []
    return replace(surroundings, sleep=waits.append), waits


def model_routes(model):
    def complete(seen):
        reply = model(json.loads(seen.body))
        if isinstance(reply, Reply):
            return reply
        content = reply if isinstance(reply, str) else json.dumps(reply)
        return json.dumps({"choices": [{"message": {"content": content}}]})

    return {"/v1/models": '{"data": [{"id": "first"}]}', "/v1/chat/completions": complete}


def by_field(**replies):
    """A model that answers each schema with the reply named after its first field."""

    def model(body):
        first = next(iter(body["response_format"]["json_schema"]["schema"]["properties"]))
        reply = replies.get(first, "I would rather not.")
        return reply(material(body)) if callable(reply) else reply

    return model


def material(body):
    return json.loads(body["messages"][1]["content"])


def pdf(pages, locked=False):
    """Each page's lines are its text. A line that starts with # is set large."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for page in pages:
        shown = (
            f"/F1 {18 if line[:1] == '#' else 10} Tf <{line.lstrip('#').encode('latin-1').hex()}> '"
            for line in page.split("\n")
        )
        stream = f"BT 22 TL 40 800 Td {' '.join(shown)} ET"
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 900 842]/Contents {len(objects)} 0 R"
            "/Resources<</Font<</F1 3 0 R>>>>>>"
        )
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    text, offsets = "%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        offsets += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<01><01>]"
    size = len(objects) + 1
    trailer = f"trailer<</Size {size}/Root 1 0 R{lock * locked}>>\nstartxref\n{len(text)}\n%%EOF"
    return f"{text}xref\n0 {size}\n0000000000 65535 f \n{offsets}{trailer}".encode()
