import json
from dataclasses import replace
from typing import get_args

import pytest
from markdown_it import MarkdownIt

from tcx.errors import TcxError
from tcx.research.literature.library.load import read_library
from tcx.research.literature.sources import open_sources
from tcx.research.meaning import Meaning
from tcx.research.reading.run import make_reading_list
from tcx.research.reading.stored import QueryCategory
from tcx.research.reading.topic import read_topic
from tcx.research.workspace import Workspace
from tests.embed.fake import FakeEmbedder
from tests.research import fakes
from tests.research.fakes import CITED, PAPERS, QUESTION
from tests.servers import Web


def run(workspace, model=None, outside=None, question=QUESTION, libraries=(), pdfs=False):
    outside = outside or fakes.outside(model=model)
    sources = open_sources(workspace, outside, libraries, bool(libraries))
    return make_reading_list(workspace, outside, read_topic(question), sources, pdfs)


def test_a_list_has_each_category_once_each_paper_and_no_stranger(workspace):
    result = run(workspace)
    categories = {one.title: one.category for one in result.papers}
    kinds = ["review", "foundational", "method", "evidence", "recent", "opposing"]
    assert [categories[one.title] for one in PAPERS[:6]] == kinds
    assert len(result.papers) == len(categories) == 8
    assert PAPERS[7].title not in categories
    assert all(40 <= one.relevance <= 100 and one.reason for one in result.papers)
    assert result.decomposition.mesh_terms == ("Heating",)


def test_snowballing_follows_real_references(workspace):
    result = run(workspace)
    cited = next(one for one in result.papers if one.title == CITED.title)
    assert (cited.found_by, cited.category) == (("references",), "foundational")
    assert result.funnel.snowballed == 1


def test_a_retracted_paper_is_flagged_everywhere_and_not_recommended(workspace):
    result = run(workspace)
    [retracted] = [one for one in result.papers if one.retracted]
    assert retracted.key not in result.reading_order
    assert 5 <= len(result.reading_order) <= 10
    assert result.start_here == result.reading_order[0] == "holm2021heat"
    assert "**RETRACTED**" in workspace.path("reading_list.md").read_text("utf-8")
    exported = read_library(workspace.path("reading_list.bib")).papers
    assert [(p.title, p.doi, p.retracted) for p in exported] == [
        (p.title, p.doi, p.retracted) for p in result.papers
    ]


@pytest.mark.parametrize("question", [QUESTION, "heat pumps", "히트펌프 난방비"])
def test_the_plan_has_14_to_20_queries_in_ten_categories(workspace, question):
    queries = run(workspace, question=question).queries
    assert 14 <= len(set(queries)) == len(queries) <= 20
    assert {query.category for query in queries} == set(get_args(QueryCategory))


def test_only_real_pdfs_are_saved_and_none_is_replaced(workspace):
    papers = {one.doi: one for one in run(workspace, pdfs=True).papers}
    saved = workspace.path("sources/holm2021heat.pdf")
    assert list(workspace.path("sources").iterdir()) == [saved]
    assert "no PDF" in papers["10.5555/2"].pdf_problem
    saved.write_text("annotated")
    run(workspace, pdfs=True)
    assert saved.read_text() == "annotated"


def test_with_no_answer_the_last_list_stays(workspace):
    workspace.write("reading_list.json", "{}")
    with pytest.raises(TcxError, match=r"No source answered.*HTTP 404"):
        run(workspace, outside=fakes.outside(Web()))
    assert workspace.path("reading_list.json").read_text() == "{}"


def test_offline_the_library_is_the_only_source_and_its_text_stays_text(workspace, tmp_path):
    odd = r"Heat pumps <b>& [a](http://x.test) energy bills} \input{x} 100% in cold climates"
    rows = [f"Heat pumps in district {n},,Energy bills." for n in range(40)]
    file = tmp_path / "refs.csv"
    file.write_text("\n".join(["title,url,abstract", f'"{odd}",javascript:x,{QUESTION}', *rows]))
    outside = fakes.outside()
    result = run(workspace, outside=outside, libraries=[file])
    assert (len(result.papers), outside.transport.seen) == (25, [])
    assert result.coverage.confidence == "medium"
    assert len({one.key for one in result.papers}) == 25
    page = MarkdownIt().render(workspace.path("reading_list.md").read_text("utf-8"))
    assert "Heat pumps &lt;b&gt;&amp; [a]" in page
    assert "<a " not in page
    bibliography = workspace.path("reading_list.bib").read_text("utf-8")
    assert "\\input" not in bibliography
    assert bibliography.count("{") == bibliography.count("}")


def scores(given, **changes):
    one = {"relevance": 100, "category": "evidence", "reason": "It studies energy bills."}
    return {"papers": [{"paper": name, **one, **changes} for name in given["papers"]]}


@pytest.mark.parametrize(
    "model",
    [
        lambda body: "{broken",
        fakes.by_field(
            summary={
                "summary": "Coral reefs bleach.",
                "sub_questions": [],
                "population": "",
                "exposure_intervention": "",
                "outcome": "",
            },
            queries={"queries": [{"category": "primary", "text": "see https://reef.example"}]},
            papers=lambda given: scores(given, paper="Smith 2020"),
            overview={"overview": "Heat pumps.", "reading_order": ["smith2020fake"] * 5},
            gaps={
                "gaps": [{"area": "Volcanoes", "description": "Read Lindqvist et al."}],
                "confidence": "low",
                "confidence_reason": "Few papers.",
            },
        ),
    ],
)
def test_a_bad_model_changes_nothing_but_a_warning(workspace, tmp_path, model):
    helped, alone = run(workspace, model), run(Workspace(tmp_path / "alone"))
    assert len(helped.warnings) == len(alone.warnings) + 5
    assert helped.model_copy(update={"warnings": alone.warnings, "model": None}) == alone


def test_a_good_model_rescores_and_orders_the_papers_that_were_found(workspace, tmp_path):
    model = fakes.by_field(
        queries={"queries": [{"category": "synonym", "text": "heat pumps fuel poverty"}]},
        papers=scores,
        overview=lambda given: {
            "overview": "Most papers survey homes.",
            "reading_order": sorted(given["papers"]),
        },
    )
    helped, alone = run(workspace, model), run(Workspace(tmp_path / "alone"))
    own = {one.doi: one.relevance for one in alone.papers}
    assert {p.doi: p.relevance for p in helped.papers} == {
        d: round((r + 100) / 2) for d, r in own.items()
    }
    assert helped.reading_order == tuple(sorted(helped.reading_order))
    assert helped.queries[0].text == "heat pumps fuel poverty"


def test_a_paper_that_the_model_never_saw_does_not_outrank_those_it_refused(workspace, monkeypatch):
    def refusing(given):
        return {"papers": [row | {"relevance": 5} for row in scores(given)["papers"]]}

    monkeypatch.setattr("tcx.research.reading.with_model.MOST_SHOWN", 3)
    assert len(run(workspace).papers) > 3
    assert run(workspace, fakes.by_field(papers=refusing)).papers == ()


def test_the_command_needs_a_question_and_a_source(tcx, workspace, services):
    command = ("research", "reading-list", "--workspace", workspace.folder)
    assert "research questions" in tcx(*command).err
    assert "--library" in tcx(*command, "--offline").err
    assert tcx(*command, "--question", "what about it?").code == 2
    assert tcx(*command, "--question", QUESTION).code == 0
    [first, *_] = json.loads(workspace.path("reading_list.json").read_bytes())["papers"]
    assert first.keys() >= {
        "title",
        "authors",
        "year",
        "doi",
        "url",
        "relevance",
        "category",
        "reason",
    }


def library_of(tmp_path, rows):
    (tmp_path / "refs.csv").write_text("\n".join(["title,abstract", *rows]), "utf-8")
    return [tmp_path / "refs.csv"]


def test_a_review_of_another_subject_is_not_where_to_start(workspace, tmp_path):
    trials = [
        f"{drug} in COPD,The drug eased COPD symptoms in adults." for drug in ("Ala", "Bex", "Cor")
    ]
    other = "Gout drugs: a review,Drugs ease symptoms in adults. Such drugs cut symptoms in adults."
    question = "Which drugs reduce COPD symptoms in adults?"
    result = run(workspace, question=question, libraries=library_of(tmp_path, [other, *trials]))
    titles = {paper.key: paper.title for paper in result.papers}
    assert "Gout drugs: a review" in titles.values()
    assert "COPD" in titles[result.start_here]


def test_a_question_in_another_language_is_matched_by_meaning(workspace, tmp_path):
    files = library_of(tmp_path, ["Heat pump bills,We measure them.", "Finch song,They sing."])
    embedder = FakeEmbedder({"히트": "heat", "펌프": "pump", "난방비": "bills"})
    outside = replace(fakes.outside(), meaning=Meaning(lambda: embedder, print))
    assert not run(workspace, question="히트 펌프 난방비", libraries=files).papers
    found = run(workspace, outside=outside, question="히트 펌프 난방비", libraries=files)
    assert [paper.title for paper in found.papers] == ["Heat pump bills"]
