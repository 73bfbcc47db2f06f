import json
import re

import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.research.consultant import Consultant, open_extraction_model
from tcx.research.gaps.matrix import build_matrix
from tcx.research.meaning import WORDS_ALONE, Meaning
from tcx.research.papers.by_rules import PaperText, describe
from tcx.research.papers.run import fill_papers
from tcx.research.papers.stored import DescribedPaper
from tests.embed.fake import FakeEmbedder
from tests.research import fakes

FOLDER = "hypotheses/translated"


def record(name, problem, foundation, modules=(), blind_spot=""):
    return {
        "paper_name": name,
        "task_definition": {"research_scenario": problem},
        "core_mechanism": {"foundation": foundation, "innovation_modules": list(modules)},
        "research_gap": {"unresolved_blind_spots": blind_spot, "identifiable": True},
    }


def matrix_of(*records, meaning=WORDS_ALONE):
    papers = {f"{n}.json": DescribedPaper(**one) for n, one in enumerate(records)}
    return build_matrix(papers, {}, Consultant(None), meaning)


FIELD = (
    record("A", "card fraud detection", "GNN", ["random forests"]),
    record("B", "insurance fraud detection", "Random Forest"),
    record("=C", "bird song", "spectrograms", blind_spot="Transformers were not tried."),
    record("D", "<i>poetry</i> translation", "transformer"),
)
WORDINGS = st.one_of(
    st.sampled_from(
        ["GNN", "graph neural networks", "N/A", "", "for", "a-b", "method", "(not stated)"]
    ),
    st.text("aAbs -+/(1.)é中", max_size=8),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(
        st.builds(
            record,
            st.sampled_from(["", "P", "Q"]),
            WORDINGS,
            WORDINGS,
            st.lists(WORDINGS, max_size=3),
            WORDINGS,
        ),
        min_size=1,
        max_size=6,
    )
)
def test_every_paper_is_placed_every_named_empty_cell_is_a_gap_and_the_counts_add_up(records):
    matrix = matrix_of(*records)
    assert len({name for cell in matrix.cells for name in cell.papers}) == len(records)
    filled = [(cell.problem, cell.method) for cell in matrix.cells if cell.papers]
    empty = [(gap.problem, gap.method) for gap in matrix.gaps if gap.gap_description]
    every = {(problem, method) for problem in matrix.problems for method in matrix.methods}
    unnamed = {pair for pair in every if {"(not stated)", "(other)"} & set(pair)}
    assert sorted(empty) == sorted(every - set(filled) - unnamed)
    counts = matrix.statistics
    assert (counts.filled_cells, counts.empty_cells) == (len(filled), len(every) - len(filled))
    assert counts.total_cells == len(every) == len(matrix.problems) * len(matrix.methods)
    assert counts.coverage_ratio == len(filled) / len(every)
    backwards = matrix_of(*reversed(records))
    assert (backwards.problems, backwards.methods) == (matrix.problems, matrix.methods)


def test_gaps_with_a_reason_come_first():
    first, second, third, *_ = matrix_of(*FIELD).gaps
    assert (first.problem, first.method, first.evidence) == ("Bird Song", "Transformer", ("=C",))
    assert (second.problem, second.method) == ("Insurance Fraud Detection", "Graph Neural Networks")
    assert "Card Fraud Detection" in second.gap_description
    assert first.score > second.score > third.score == 0


def test_the_command_writes_three_files_skips_bad_ones_and_feeds_questions(tcx, workspace):
    for number, one in enumerate(FIELD):
        workspace.write(f"{FOLDER}/{number}.json", json.dumps(one).encode("utf-8-sig"))
    workspace.write(f"{FOLDER}/cut.json", "{")
    workspace.write(f"{FOLDER}/list.json", "[]")
    workspace.write("aliases.yaml", "Birdsong analysis: [bird song]")
    done = tcx("research", "matrix", "--workspace", workspace.folder)
    assert "4 problems × 4 methods" in done.out
    matrix = json.loads(workspace.path("matrix.json").read_bytes())
    assert [one["file"] for one in matrix["skipped"]] == ["cut.json", "list.json"]
    assert ["Random Forest", "random forests"] in [merge["variants"] for merge in matrix["merged"]]
    sheet = workspace.path("matrix.csv").read_bytes()
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert b",'=C" in sheet
    assert "<i>" not in workspace.path("matrix.html").read_text("utf-8")
    asked = tcx("research", "questions", "--workspace", workspace.folder, "--gaps", "--json")
    candidates = json.loads(asked.out)["candidates"]
    assert len({one["original"] for one in candidates}) == 10
    assert any(
        "transformer" in c["original"] and "birdsong" in c["original"].lower() for c in candidates
    )


def test_cjk_column_heads_are_upright(tcx, workspace):
    """Vertical writing sets these scripts upright, unless a rule turns the letters or the box."""
    heads = ["그래프 신경망", "随机森林"]
    for number, method in enumerate(heads):
        workspace.write(f"{FOLDER}/{number}.json", json.dumps(record(method, "bird song", method)))
    assert tcx("research", "matrix", "--workspace", workspace.folder).code == 0
    page = lxml.html.fromstring(workspace.path("matrix.html").read_text("utf-8"))
    assert sorted(head.text for head in page.cssselect(".heat thead span")) == sorted(heads)
    rules = re.findall(r"\.heat[^{}]*\{([^{}]*)\}", page.findtext(".//style"))
    assert any("writing-mode: vertical-" in rule for rule in rules)
    assert [rule for rule in rules if re.search("rotate|scale|matrix|sideways", rule)] == []


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "extract --papers"),
        ("{", "could be read"),
        (json.dumps(record("A", "", "")), "names a problem"),
    ],
)
def test_the_failure_paths_say_why_and_write_nothing(tcx, workspace, content, said):
    if content:
        workspace.write(f"{FOLDER}/a.json", content)
    done = tcx("research", "matrix", "--workspace", workspace.folder)
    assert (done.code, said in done.err) == (2, True)
    assert not list(workspace.folder.glob("matrix.*"))


@pytest.mark.parametrize(
    ("title", "problem", "method"),
    [
        (
            "Graph Neural Networks for Traffic Forecasting",
            "traffic forecasting",
            "graph neural networks",
        ),
        ("Flood mapping using radar images", "flood mapping", "radar images"),
        ("Effect of yoga on back pain: a randomized trial", "back pain", "yoga"),
        ("Text summarization with pointer networks", "text summarization", "pointer networks"),
        ("Green roofs reduce storm runoff", "storm runoff", "green roofs"),
    ],
)
def test_rules_read_a_title(title, problem, method):
    paper = describe(PaperText(title, ""))
    found = (paper.task_definition.research_scenario, paper.core_mechanism.foundation)
    assert tuple(map(str.lower, found)) == (problem, method)


def described(workspace, model=None):
    outside = fakes.outside(model=model)
    outcome = fill_papers(workspace, outside, open_extraction_model(outside, False))
    return outcome, json.loads(workspace.path(f"{FOLDER}/socks.json").read_bytes())


@pytest.fixture
def socks(workspace):
    body = "Cold feet wake people.\nWe knitted many.\nA limitation: summer nights were left out."
    workspace.write("sources/socks.pdf", fakes.pdf([f"#Warm socks for sleep quality\n{body}"]))
    listed = {"authors": [], "year": None, "doi": None, "url": None, "relevance": 50, "reason": ""}
    papers = [
        listed | {"title": title, "key": key, "category": "evidence"}
        for key, title in (
            ("socks", "Warm socks for sleep quality"),
            ("hats", "Hats for headaches"),
        )
    ]
    workspace.write("reading_list.json", json.dumps({"question": "?", "papers": papers}))
    return workspace


def test_papers_come_from_sources_and_the_list_and_an_edited_one_is_kept(socks):
    outcome, paper = described(socks)
    assert outcome.written == (f"{FOLDER}/socks.json", f"{FOLDER}/hats.json")
    assert "summer nights" in paper["research_gap"]["unresolved_blind_spots"]
    paper["core_mechanism"]["foundation"] = "wool"
    socks.write(f"{FOLDER}/socks.json", json.dumps(paper))
    socks.write("sources/socks.pdf", fakes.pdf(["Quite another text about other things."]))
    assert described(socks)[1] == paper


@pytest.mark.parametrize(("problem", "kept"), [("cold feet", True), ("coral bleaching", False)])
def test_a_models_labels_are_its_own_unless_none_is_about_the_paper(socks, problem, kept):
    foundation = "thermal hosiery"
    empty = dict.fromkeys(["input_x", "output_y", "datasets", "baselines", "blind_spot"], "")
    reply = {"research_scenario": problem, "foundation": foundation, "innovation_modules": []}
    _, paper = described(socks, lambda body: reply | empty)
    assert paper["core_mechanism"]["foundation"] == (foundation if kept else "warm socks")
    assert paper["provenance"]["made_by"] == ("model" if kept else "rules")
    assert matrix_of(paper).model == ("first" if kept else None)


def test_a_method_that_was_tried_and_rejected_is_no_gap_and_seeds_no_question(tcx, workspace):
    tried = "We tried transformers, but they performed worse."
    field = [record("C", "bird song", "spectrograms", blind_spot=tried), FIELD[3]]
    field[1] = field[1] | {"evaluation": {"baselines": "spectrogram"}}
    matrix = matrix_of(*field)
    assert (matrix.gaps, [cell.papers for cell in matrix.tried]) == ((), [("C",), ("D",)])
    unsupported = matrix_of(record("A", "bird song", "spectrograms"), FIELD[3])
    assert [gap.score for gap in unsupported.gaps] == [0, 0]
    workspace.save("matrix.json", unsupported)
    done = tcx("research", "questions", "--workspace", workspace.folder, "--gaps")
    assert (done.code, "speaks for any gap" in done.err) == (2, True)


THINGS = ["owl", "reef", "tax", "kiln", "dam", "moss", "tram", "cello", "visa", "yeast", "comet"]


def test_many_labels_are_grouped_by_words_or_by_meaning_and_kept_underneath():
    kinds = {"fraud": "card wire invoice", "swindle": "tax loan", "erosion": "soil dune bank cliff"}
    field = [
        record(f"{a} {b}", f"{a} {b}", "radar") for b, own in kinds.items() for a in own.split()
    ]
    by_words = matrix_of(*field)
    assert (len(by_words.problems), len(by_words.fine_cells), by_words.warnings) == (3, 9, ())
    assert ("Card Fraud", "Invoice Fraud", "Wire Fraud") in [g.labels for g in by_words.groups]
    field = [record(one, one, "radar") for one in THINGS]
    embedder = FakeEmbedder(dict.fromkeys(THINGS[:5], "nature"))
    by_meaning = matrix_of(*field, meaning=Meaning(lambda: embedder, print))
    assert [len(cell.papers) for cell in by_meaning.cells] == [5, 1, 1, 1, 1, 1, 1]


def test_labels_that_fit_no_group_make_a_warning_and_no_gap():
    field = [record(a, a, b) for a, b in zip(THINGS, reversed(THINGS), strict=True)]
    matrix = matrix_of(*field)
    assert (len(matrix.problems), matrix.problems[-1]) == (9, "(other)")
    assert "too poor" in matrix.warnings[0]
    assert not [gap for gap in matrix.gaps if "(other)" in (gap.problem, gap.method)]
