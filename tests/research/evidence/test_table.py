import asyncio
import csv
import io
import json
import subprocess
import sys
import threading
from dataclasses import replace

import httpx
import pytest

from tcx.errors import InputError
from tcx.research.consultant import open_extraction_model
from tcx.research.evidence.run import TableRequest, fill_table
from tcx.research.meaning import Meaning
from tests.embed.fake import FakeEmbedder
from tests.research import fakes
from tests.servers import Reply, Server

QUOTE = "A total of 48 patients were enrolled."
GOOD = {"value": "48", "source_quote": QUOTE, "source_page": 2, "confidence": 0.9}
OPENING = "#A trial of warm socks\nCold feet keep many people awake at night."


@pytest.fixture
def work(workspace):
    workspace.write("sources/a.pdf", fakes.pdf([OPENING, f"It ran in winter. {QUOTE} All slept."]))
    workspace.write("sources/b.md", f"# Hats\n\nOnly about hats.\f{QUOTE}")
    workspace.write("columns.yaml", "columns:\n- {name: Sample, prompt: 'How many patients?'}\n")
    return workspace


def fill(workspace, model=None, extract=None, **request):
    asked = []

    def recorded(body):
        asked.append(body)
        return model(body) if callable(model) else model

    outside = fakes.outside(model=model and recorded, extract=extract or {})
    outcome = fill_table(
        workspace, outside, TableRequest(**request), open_extraction_model(outside, False)
    )
    return {(c.source, c.column): c for c in outcome.table.cells}, asked, outcome


def edit_sheet(workspace, change, delimiter=",", encoding="utf-8-sig"):
    path = workspace.path("evidence.csv")
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
    change(rows)
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)


def set_first(value):
    return lambda rows: rows[1].__setitem__(1, value)


def test_each_cell_is_asked_of_its_own_source_with_the_specs_settings(work):
    cells, asked, _ = fill(work, GOOD)
    cell = cells["a.pdf", "Sample"]
    assert (cell.status, cell.value, cell.source_page, cell.model_id) == (
        "verified",
        "48",
        2,
        "first",
    )
    assert ["hats" in str(fakes.material(body)) for body in asked] == [False, True]
    assert (asked[0]["temperature"], asked[0]["max_tokens"]) == (0.1, 800)
    assert list(asked[0]["response_format"]["json_schema"]["schema"]["properties"]) == list(GOOD)
    assert f"winter. <mark>{QUOTE}</mark> All" in work.path("evidence.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("reply", "status", "value"),
    [
        (GOOD | {"source_page": 9}, "verified", "48"),
        (f"Sure! {json.dumps(GOOD | {'value': 48})} Hope that {{helps}}", "verified", "48"),
        (GOOD | {"value": "84"}, "unverified", None),
        (GOOD | {"source_quote": "A total of 48 patients were not enrolled."}, "unverified", None),
        ('{"value": "48", "source_quote": "A total of 4', "unverified", None),
        (
            {"value": "N/A", "source_quote": "", "source_page": 0, "confidence": 0},
            "not_found",
            None,
        ),
        ("No idea.", "error", None),
        (Reply(500), "error", None),
    ],
)
def test_what_a_reply_makes_of_a_cell(work, reply, status, value):
    cell = fill(work, reply)[0]["a.pdf", "Sample"]
    assert (cell.status, cell.value) == (status, value)
    assert (cell.source_quote, cell.source_page) in ((QUOTE, 2), (None, None))
    assert ">84<" not in work.path("evidence.html").read_text("utf-8")
    assert ",84," not in work.path("evidence.csv").read_text("utf-8")


def test_only_empty_failed_and_changed_cells_are_queued(work):
    cells, _, _ = fill(work)
    assert {(c.status, c.value, c.source_page) for c in cells.values()} == {("suggested", None, 2)}
    assert len(fill(work, lambda body: GOOD if "hats" in str(body) else Reply(500))[1]) == 2
    assert len(fill(work, GOOD)[1]) == 1
    assert fill(work, GOOD)[1] == []
    work.write("sources/b.md", QUOTE)
    assert len(fill(work, GOOD)[1]) == 1
    assert len(fill(work, GOOD, columns=["Sample: How many took part?"])[1]) == 2
    assert fill(work, GOOD)[1] == []


def test_a_column_from_a_flag_is_remembered_until_dropped(work):
    fill(work, columns=["Season: When did it run?"])
    assert len(fill(work)[0]) == 4
    assert len(fill(work, dropped=["season"])[0]) == 2


def test_a_hung_request_costs_one_cell(work):
    outside = fakes.outside(model=lambda body: GOOD, extract={"timeout_sec": 0.2})
    web = outside.transport

    async def hang_once(request):
        if b"socks" in request.content:
            await asyncio.sleep(60)
        return await web.handle_async_request(request)

    outside = replace(outside, transport=httpx.MockTransport(hang_once))
    first, second = fill_table(
        work, outside, TableRequest(), open_extraction_model(outside, False)
    ).filled
    assert (first.status, second.status) == ("error", "verified")
    assert "llm.extract.timeout_sec" in first.note


def test_passages_are_fitted_to_the_context_that_the_server_really_has(work):
    work.write(
        "sources/b.md", " ".join(f"Ward {n} had patients in beds." for n in range(900)) + QUOTE
    )

    def small(body):
        return Reply(400, "too long") if len(fakes.material(body)["passages"]) > 4 else GOOD

    cells, asked, _ = fill(work, small, {"model": "own"})
    assert [len(fakes.material(body)["passages"]) for body in asked[1:]] == [15, 7, 3]
    assert cells["b.md", "Sample"].model_id == "own"
    narrow = fill(work, GOOD, {"context_tokens": 1700}, reset=("b.md", "Sample"))[1]
    assert len(fakes.material(narrow[0])["passages"]) == 2


@pytest.mark.parametrize("host", ["models.test", "192.168.1.5", "localhost.models.test"])
def test_a_server_elsewhere_needs_permission(host):
    outside = fakes.outside()
    llm = outside.config.llm.model_copy(update={"base_url": f"http://{host}/v1"})
    outside = replace(outside, config=outside.config.model_copy(update={"llm": llm}))
    with pytest.raises(InputError, match="--allow-remote"):
        open_extraction_model(outside, False)
    assert open_extraction_model(outside, True)


def test_unreadable_sources_are_named_and_skipped(work):
    bad = {
        "scan.pdf": fakes.pdf(["", ""]),
        "locked.pdf": fakes.pdf([OPENING], True),
        "cut.pdf": "%PDF-1",
    }
    for name, content in (bad | {"notes.docx": "x", ".DS_Store": "x"}).items():
        work.write(f"sources/{name}", content)
    cells, _, outcome = fill(work)
    reasons = {one.source: one.reason for one in outcome.table.skipped}
    assert len(cells) == 2
    assert len(reasons) == len(outcome.warnings) == 4
    for name, said in {"scan.pdf": "OCR", "locked.pdf": "locked", "cut.pdf": "broken"}.items():
        assert said in reasons[name]


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_an_edit_in_the_csv_outlasts_everything(work, delimiter, encoding):
    fill(work, GOOD)
    edit_sheet(work, set_first("=47 prüfen"), delimiter, encoding)
    assert fill(work, GOOD, columns=["Sample: Changed?"])[0]["a.pdf", "Sample"].is_user_edited
    original = work.path("sources/a.pdf").rename(work.path("a.pdf"))
    assert ("a.pdf", "Sample") not in fill(work, GOOD)[0]
    original.rename(work.path("sources/a.pdf"))
    cells = fill(work, GOOD)[0]
    assert [(c.status, c.value) for c in cells.values()] == [
        ("edited", "=47 prüfen"),
        ("verified", "48"),
    ]
    assert "'=47" in work.path("evidence.csv").read_text("utf-8")


def test_an_old_or_reformatted_copy_of_the_csv_is_no_edit(work):
    fill(work)
    stale = work.path("evidence.csv").read_bytes()
    fill(work, GOOD)
    edit_sheet(work, set_first("48.0"))
    assert {cell.status for cell in fill(work, GOOD)[0].values()} == {"verified"}
    work.write("evidence.csv", stale)
    assert {cell.status for cell in fill(work, GOOD)[0].values()} == {"verified"}


def test_an_edit_made_while_the_model_thinks_wins(work):
    def slow(body):
        edit_sheet(work, set_first("mine"))
        return GOOD

    assert fill(work, slow)[0]["a.pdf", "Sample"].value == "mine"


def test_a_column_of_the_users_own_is_not_lost(work):
    fill(work)
    edit_sheet(work, lambda rows: [row.append("my notes") for row in rows])
    [warning] = fill(work)[2].warnings
    [copy] = work.folder.glob("evidence-*.csv")
    assert copy.name in warning
    assert "my notes" in copy.read_text("utf-8")


def test_the_command_sets_resets_and_explains(tcx, work):
    command = ("research", "extract", "--workspace", work.folder)
    assert "2 suggested" in tcx(*command).out
    assert "1 edited" in tcx(*command, "--set", "a", "sample", "<script>").out
    assert "<script>" not in work.path("evidence.html").read_text("utf-8")
    assert "use 'Sample'" in tcx(*command, "--set", "a.pdf", "Smaple", "1").err
    assert "2 suggested" in tcx(*command, "--reset", "a.pdf", "Sample").out
    assert tcx(*command, "--column", "no prompt").code == 2
    work.write("columns.yaml", "columns:\n- name: Sample\n")
    assert "`prompt` is missing" in tcx(*command).err


def test_killed_mid_table_it_resumes_without_redoing_a_cell_or_losing_an_edit(tcx, work, tmp_path):
    asked, reached, killed = [], threading.Event(), threading.Event()

    def model(body):
        asked.append(json.dumps(fakes.material(body)))
        if len(asked) == 3:
            reached.set()
            killed.wait(60)
        return GOOD

    command = ["research", "extract", f"--workspace={work.folder}", "--column=Season: When?"]
    with Server(fakes.model_routes(model)) as server:
        (tmp_path / "tcx.yaml").write_text(f"llm: {{base_url: '{server.url('/v1')}'}}")
        with subprocess.Popen([sys.executable, "-m", "tcx", *command]) as process:
            assert reached.wait(60)
            process.kill()
        killed.set()
        edit_sheet(work, lambda rows: rows[2].__setitem__(2, "spring"))
        cells = json.loads(tcx(*command, "--json").out)["cells"]
    assert asked[3:] == [asked[2]]
    assert [cell["value"] for cell in cells] == ["48", "48", "48", "spring"]


def test_a_prompt_that_no_passage_fits_is_not_found_unless_by_meaning(work):
    columns = ["Dose: How much aspirin were the patients given?", "표본: 환자 등록 총"]
    cells = fill(work, columns=columns)[0]
    assert [cells["a.pdf", name].status for name in ("Dose", "표본")] == ["not_found"] * 2
    embedder = FakeEmbedder({"환자": "patients", "등록": "enrolled", "총": "total"})
    outside = replace(fakes.outside(), meaning=Meaning(lambda: embedder, print))
    [cell] = fill_table(work, outside, TableRequest(reset=("a.pdf", "표본")), None).filled
    assert (cell.status, cell.source_page) == ("suggested", 2)


def test_a_listed_paper_without_a_file_is_read_by_its_abstract_and_marked(work):
    listed = {"authors": [], "year": None, "doi": None, "url": None, "relevance": 50, "reason": ""}
    listed |= {"category": "evidence", "abstract": QUOTE}
    papers = [
        listed | {"key": "socks", "title": "A trial of warm socks"},
        listed | {"key": "mitts", "title": "Mittens at night"},
        listed | {"key": "fake", "title": "Miracle scarves", "retracted": True},
    ]
    work.write("reading_list.json", json.dumps({"question": "?", "papers": papers}))
    cells = fill(work, GOOD)[0]
    assert {source: (c.value, c.from_abstract) for (source, _), c in cells.items()} == {
        "a.pdf": ("48", False),
        "b.md": ("48", False),
        "mitts (abstract)": ("48", True),
    }
    assert "abstract only" in work.path("evidence.html").read_text("utf-8")
    assert len(fill(work, GOOD, abstracts=False)[0]) == 2
