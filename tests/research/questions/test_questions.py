import io
import json
from dataclasses import replace

import pytest

from tcx.app.browse import StoredRounds
from tcx.errors import InputError
from tcx.research.language.words import names
from tcx.research.literature.sources import open_sources
from tcx.research.questions.drafts import draft_questions, query_length
from tcx.research.questions.news import from_development
from tcx.research.questions.run import make_questions
from tcx.research.questions.start import from_text
from tcx.research.workspace import Workspace
from tests.research import fakes
from tests.research.fakes import QUESTION


def run(workspace, model=None, outside=None):
    outside = outside or fakes.outside(model=model)
    sources = open_sources(workspace, outside, (), False)
    return make_questions(workspace, outside, from_text(QUESTION), sources)


@pytest.mark.parametrize(
    "text",
    [
        QUESTION,
        "Does noise harm sleep?",
        "quantum computing",
        "Delivery robots now roam our pavements. Wheelchair access is a worry in old towns.",
        "Ebola outbreaks keep returning to Uganda.",
        "Do very long rural broadband subsidy auctions change regional small "
        "business survival rates?",
    ],
)
def test_there_are_ten_distinct_questions_with_three_short_queries_each(text):
    start = from_text(text)
    drafts = draft_questions(start)
    assert len({draft.text for draft in drafts}) == 10
    assert len({draft.approach for draft in drafts}) >= 5
    for draft in drafts:
        assert all(
            names(text, concept) and names(draft.text, concept) for concept in draft.concepts
        )
        assert draft.concepts[0] == start.frames[0].subject.text
        assert len(set(draft.queries)) == 3
        assert all(3 <= query_length(query) <= 7 for query in draft.queries)


def test_verbs_agree_with_the_subject():
    texts = ("Heat pumps reduce energy bills and emissions.", "Insulation reduces bills and noise.")
    plural, singular = (str(draft_questions(from_text(text))) for text in texts)
    assert "with their effect" in plural
    assert "with its effect" in singular


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (" \n", "empty"),
        ("I want to know more about some interesting things.", "too vague"),
        ("AI", "only 'AI'"),
        ("재택근무가 생산성에 미치는 영향", "English"),
    ],
)
def test_unusable_input_is_refused_with_the_reason(text, said):
    with pytest.raises(InputError, match=said):
        from_text(text)


def test_the_top_three_are_ranked_by_the_formula_on_real_evidence(workspace):
    result = run(workspace)
    assert result.questions == result.candidates[:3]
    validated = [one for one in result.candidates if one.validation]
    assert len(validated) == 5
    assert min(one.viability.score for one in validated) >= result.candidates[5].viability.score
    top = result.questions[0]
    parts = sum(getattr(top.viability, name) * w for name, w in result.weights.items())
    assert top.viability.score == round(parts / 100)
    assert (top.validation.is_active, top.bonus) == (False, 15)
    assert top.final_score == pytest.approx(top.viability.score + 15 + top.confidence_adjustment)
    assert all("in cold climates" in one.question.lower() for one in validated)
    assert validated[1].question.startswith("In cold climates, ")
    assert top.validation.key_finding == "We find that bills fell significantly."
    assert "Song dialects of island finches" not in {one.title for one in top.evidence}
    assert set(result.made_by.values()) == {"rules"}


def test_the_weights_come_from_the_config(workspace):
    outside = fakes.outside()
    config = outside.config.model_dump()
    weights = config["research"]["questions"]["weights"]
    weights |= dict.fromkeys(weights, 0) | {"novelty": 1}
    result = run(workspace, outside=replace(outside, config=type(outside.config)(**config)))
    assert all(one.viability.score == one.viability.novelty for one in result.candidates)


def test_an_interrupted_run_asks_nothing_twice(workspace, tmp_path):
    outside = fakes.outside()

    def interrupt(line):
        if "question 6" in line:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(workspace, outside=replace(outside, progress=interrupt))
    assert not workspace.path("questions.json").exists()
    resumed = run(workspace, outside=outside)
    asked = [seen.url for seen in outside.transport.seen]
    assert len(asked) == len(set(asked))
    assert resumed.candidates == run(Workspace(tmp_path / "other")).candidates


VALIDATION = {
    "is_active": True,
    "is_viable": True,
    "is_researchable": True,
    "evidence_assessment": "Several studies survey homes with heat pumps.",
    "confidence": 0.9,
    "key_finding": "We find that bills fell significantly.",
    "paper": "P1",
}
OFF_TOPIC = "How do warmer oceans affect the health of coral reefs?"


@pytest.mark.parametrize(
    "model",
    [
        lambda body: '{"questions": [{"quest',
        lambda body: {"unexpected": 1},
        lambda body: fakes.Reply(500),
        fakes.by_field(is_active=VALIDATION | {"paper": "Smith 2020"}),
        fakes.by_field(
            is_active=VALIDATION | {"key_finding": "We find that bills rose significantly."}
        ),
        fakes.by_field(is_active=VALIDATION | {"evidence_assessment": "Lindqvist proves it."}),
        fakes.by_field(
            main_problem={
                "main_problem": "Bills",
                "main_goal": "Bills",
                "key_concepts": ["coral"],
                "notable_themes": [],
            },
            objective={"objective": "Study why 73% of heat pumps fail.", "knowledge_gap": "Bills."},
            questions={
                "questions": [{"question": OFF_TOPIC, "approach": "applied", "queries": []}]
            },
            question={"question": OFF_TOPIC},
        ),
    ],
)
def test_a_bad_model_changes_nothing_but_a_warning(workspace, tmp_path, model):
    helped, alone = run(workspace, model), run(Workspace(tmp_path / "alone"))
    assert helped.warnings
    assert helped.model_copy(update={"warnings": (), "model": None}) == alone


def test_a_good_model_is_kept_and_named(workspace):
    own = "Which characteristics predict lower energy bills with heat pumps?"
    model = fakes.by_field(
        questions={"questions": [{"question": own, "approach": "empirical", "queries": []}]},
        is_active=VALIDATION,
        question=lambda given: {"question": f"Over the long term: {given['question']}"},
    )
    result = run(workspace, model)
    assert len(result.candidates) == 10
    assert [one.original for one in result.candidates if one.drafted_by == "model"] == [own]
    assert result.questions[0].question.startswith("Over the long term")
    helped = {stage for stage, maker in result.made_by.items() if maker == "model"}
    assert helped == {"questions", "validation", "sharpening"}
    assert "Made with the model first" in workspace.path("questions.md").read_text("utf-8")


def test_stdin_to_questions_to_a_reading_list(tcx, workspace, services, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(QUESTION.encode("utf-16"))))
    first = tcx("research", "questions", "--workspace", workspace.folder, "--json")
    assert (first.code, "question 10 of 10" in first.err) == (0, True)
    second = tcx("research", "reading-list", "--workspace", workspace.folder, "--json")
    listed = json.loads(second.out)
    assert listed["question"] == json.loads(first.out)["questions"][0]["question"]
    assert listed["decomposition"]["key_concepts"][:2] == ["heat pumps", "energy bills"]
    assert len(listed["papers"]) >= 6


def test_a_signal_gives_questions_and_says_when_no_source_answered(tcx, workspace, demo_root):
    signal = json.loads((demo_root / "latest" / "round.json").read_bytes())["signals"][0]
    command = ("research", "questions", "--workspace", workspace.folder, "--root", demo_root)
    done = tcx(*command, "--signal", signal["id"], "--offline", "--json")
    result = json.loads(done.out)
    assert result["input"]["signal_id"] == signal["id"]
    titles = [one["title"] for one in signal["evidence"]]
    for one in result["candidates"]:
        assert any(title in one["question"] for title in titles)
        assert (one["is_draft"], one["final_score"] <= 30) == (True, True)
    assert "## 1. Draft: " in workspace.path("questions.md").read_text("utf-8")
    assert result["questions"][0]["viability"]["research_activity"] is None
    assert "wording alone" in done.err
    missing = tcx(*command, "--signal", "T-nothing")
    assert (missing.code, "tcx show" in missing.err) == (2, True)


def test_a_model_may_bring_new_nouns_its_own_queries_and_a_narrower_population(workspace):
    things = ["insulation", "tariffs", "radiators", "landlords", "solar panels"]
    rows = [
        {
            "question": f"Do {thing} change what heat pumps save?",
            "approach": "empirical",
            "queries": [f"{thing} residential electrification costs"],
        }
        for thing in things
    ]
    narrower = " among pensioners aged 65 to 80 over two years?"
    model = fakes.by_field(
        questions={"questions": rows},
        question=lambda given: {"question": given["question"][:-1] + narrower},
    )
    result = run(workspace, model)
    assert {one.queries for one in result.candidates} == {tuple(row["queries"]) for row in rows}
    assert all(one.question.endswith(narrower) and not one.is_draft for one in result.questions)


def test_a_development_gives_drafts_on_its_own_headlines(tcx, workspace, demo_root):
    first = json.loads((demo_root / "latest" / "round.json").read_bytes())["developments"][0]
    command = ("research", "questions", "--workspace", workspace.folder, "--root", demo_root)
    for name in (first["id"], first["title"]):
        result = json.loads(tcx(*command, "--development", name, "--offline", "--json").out)
        assert result["input"]["development_id"] == first["id"]
    titles = [step["title"] for step in first["timeline"]]
    assert all(any(t in one["question"] for t in titles) for one in result["candidates"])
    missing = tcx(*command, "--development", "zeppelin")
    assert (missing.code, first["id"] in missing.err) == (2, True)


def test_a_development_that_the_latest_round_no_longer_lists_is_found(demo_root, monkeypatch):
    first = json.loads((demo_root / "latest" / "round.json").read_bytes())["developments"][0]
    real = StoredRounds.open

    def without_developments(rounds, name):
        opened = real(rounds, name)
        return replace(opened, data=None) if name == "latest" else opened

    monkeypatch.setattr(StoredRounds, "open", without_developments)
    assert from_development(demo_root, "latest", first["id"]).problem == first["title"]
