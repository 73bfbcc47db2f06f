import csv
import io
import json
import os
import shutil
import subprocess
import sys
from datetime import timedelta

import pytest

from tcx.store.history.database import open_history
from tcx.store.lock import hold_lock
from tests.mini_web import DAY, MiniWeb

FIRST, SECOND, OLDER = "TCX-20260320-001", "TCX-20260322-001", "TCX-20250105-001"
COMMANDS = (["rounds"], ["show"], ["diff"], ["search", "widget"], ["trend", "widget"])
OLDER_NEWS = """# News
## D01 — AI & Machine Learning
1. **\x1b[2J Zeppelin models return** [Source: CH-0007 / Old Times]
   - Date: 2025-01-03
   - Summary: =HYPERLINK("x")
2. **{title}** [Source: CH-0008 / Older Times]
"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    web = MiniWeb(tmp_path_factory.mktemp("history"), sites=6)
    web.sites[0].post("Widget zebra factory opens in Lisbon", DAY - timedelta(days=3))
    web.sites[1].post("Widget zebra factory opens in Lisbon", DAY - timedelta(days=2))
    web.sites[5].listing = True
    for number in range(5):
        web.sites[5].post(f"Zebra widget notes from the deep archive, part {number}", None)
    web.sites[2].status = 500
    web.run(all_channels=True)
    web.run(as_of=DAY + timedelta(days=1), domains="Gadgets=gadget", no_latest=True)
    web.publish(DAY + timedelta(days=2))
    web.sites[2].status, web.sites[3].status = 200, 404
    web.run(as_of=DAY + timedelta(days=2), all_channels=True)
    return web.root


@pytest.fixture
def store(made, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(made, tmp_path / ".tcx")


@pytest.fixture
def ask(tcx):
    def run(*arguments):
        outcome = tcx(*arguments, "--json")
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out)

    return run


def add_older_round(root, round_id=OLDER, title="Something else"):
    folder = root / "archive" / "2025-Q1" / round_id
    folder.mkdir(parents=True)
    (folder / "news.md").write_text(OLDER_NEWS.format(title=title), "utf-8")
    (folder / "manifest.yaml").write_text(f"round:\n  id: {round_id}\n  mode: full\n")


def table(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


@pytest.mark.parametrize("command", COMMANDS)
def test_an_empty_store_is_an_error_that_creates_nothing(tcx, tmp_path, command):
    outcome = tcx(*command, "--root", tmp_path / "none")
    assert (outcome.code, outcome.out) == (2, "")
    assert "holds no rounds" in outcome.err
    assert not (tmp_path / "none").exists()


def test_answers_are_the_same_when_locked_archived_and_without_history_db(store, tcx, ask):
    before = [ask(*command) for command in COMMANDS[1:]]
    assert tcx("archive", "--as-of", "2027-01-01").code == 0
    (store / "history.db").unlink()
    with hold_lock(store, "a run"):
        assert [ask(*command) for command in COMMANDS[1:]] == before
        listed = ask("rounds")["rounds"]
    assert [(r["is_latest"], r["is_archived"]) for r in listed] == [
        (True, False),
        (False, True),
        (False, True),
    ]
    assert ask("show", FIRST)["items"]


@pytest.mark.parametrize("name", [FIRST, FIRST.lower(), "2026-03-20", "20260320"])
def test_a_round_is_named_by_id_or_date(store, ask, name):
    assert ask("show", name)["round_id"] == FIRST


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "TCX-20260320-009"], "holds no round 'TCX-20260320-009'"),
        (["show", "2026-03-01"], f"the nearest is {FIRST}"),
        (["show", "../..", "x"], "holds no round"),
        (["show", "D99-001"], "no item, signal or domain 'D99-001'"),
        (["show", "--csv", "--json"], "choose one format"),
        (["show", "--output", "no/such/file.csv"], "a folder that exists"),
        (["diff", "nope"], "holds no round 'nope'"),
        (["search", "x", "--domain", "cooking"], "(Widgets)"),
        (["search", "x", "--channel", "CH-99"], "No channel on record"),
        (["search", "x", "--since", "2026-03-02", "--until", "2026-03-01"], "after its end"),
        (["search", "x", "--config", "missing.yaml"], "no such file"),
        (["search", "x", "--limit", "0"], "--limit"),
        (["search", "x", "--since", "May"], "is not a date"),
        (["trend", " "], "The term is empty"),
        (["trend", "x", "--since", "1990-01-01", "--until", "2999-01-01"], "40 years"),
    ],
)
def test_bad_input_names_its_cause(store, tcx, arguments, message):
    outcome = tcx(*arguments)
    assert outcome.code == 2
    assert message in outcome.err


def test_an_items_explanation_adds_up_to_its_score(demo_root, tcx, ask):
    items = ask("show", "--root", demo_root)["items"]
    name = next(item["id"] for item in items if item["tension_flag"])
    shown = ask("show", name.lower(), "--root", demo_root)
    item = shown["item"]
    sums = {persona["id"]: sum(persona["products"].values()) for persona in shown["personas"]}
    assert sums == pytest.approx(item["persona_scores"], abs=1e-5)
    text = tcx("show", "latest", name, "--root", demo_root).out
    reason = item["intrinsic_reasons"]["impact"][0]
    for part in (item["routing_terms"][0], reason, f"{item['final_score']:.3f}", "Tension: P"):
        assert part in text


def test_show_gives_leads_glosses_and_developments(demo_root, tcx, ask):
    outline = ask("show", "--root", demo_root)
    text = tcx("show", "--root", demo_root).out
    glossed = next(item for item in outline["items"] if item["gloss"])
    assert f"[{glossed['gloss']}]" in text
    assert f"{outline['developments'][0]['id']}  " in text.partition("\nSignals")[0]
    assert glossed["gloss"] in tcx("show", glossed["id"], "--root", demo_root).out

    lead = next(item for item in outline["items"] if item["lead"])
    assert ", lead" in next(line for line in text.splitlines() if lead["id"] in line)
    assert ", a lead" in tcx("show", lead["id"], "--root", demo_root).out


def test_the_explanation_uses_the_rounds_own_scoring_settings(web, ask):
    scoring = "scoring: {use_persona_evaluation_bias: false, bias_axes: [impact]}"
    item = web.run(config=web.config(scoring)).data.items[0]
    persona = ask("show", item.id)["personas"][0]
    assert persona["products"] == {"impact": pytest.approx(persona["score"])}


def test_a_signal_is_shown_by_id_or_label(demo_root, tcx, ask):
    signal = ask("show", "--root", demo_root)["signals"][0]
    shown = ask("show", signal["id"], "--root", demo_root)["signal"]
    text = tcx("show", signal["label"].upper(), "--root", demo_root).out
    for part in (f"p = {signal['p_value']:g}", shown["evidence"][0]["url"], "Stories a day"):
        assert part in text


def test_a_domain_is_known_by_its_name_in_other_languages(demo_root, ask):
    hits = ask("search", "--domain", "인공지능", "--root", demo_root)["hits"]
    assert hits
    assert all("D01" in hit["domain_ids"] for hit in hits)


def test_csv_holds_a_rounds_items_or_one_domains(store, tcx, ask):
    items = ask("show")["items"]
    rows = table(tcx("show", "--csv").out)
    assert [(r["id"], float(r["final_score"])) for r in rows] == [
        (item["id"], item["final_score"]) for item in items
    ]
    assert tcx("show", "gadgets", "--output", "g.csv").out == ""
    rows = table((store.parent / "g.csv").read_text("utf-8"))
    assert {row["domain_name"] for row in rows} == {"Gadgets"}


def test_diff_skips_a_round_of_another_domain_set(store, tcx, ask):
    diff = ask("diff")
    assert (diff["from"], diff["to"], diff["same_domain_set"]) == (FIRST, SECOND, True)
    stories, channels = diff["stories"], diff["channels"]
    assert len(stories["new"]) + len(stories["kept"]) == len(ask("show")["items"])
    assert len(stories["dropped"]) + len(stories["kept"]) == len(ask("show", FIRST)["items"])
    assert [[c["id"] for c in channels[group]] for group in ("failing", "recovered")] == [
        ["CH-04"],
        ["CH-03"],
    ]
    assert "failing: CH-04 Outlet CH-04" in tcx("diff").out
    assert not ask("diff", "2026-03-21", "latest")["same_domain_set"]


def test_diff_sees_a_merged_story_as_kept(store, ask):
    stories = ask("diff")["stories"]
    old = ask("show", FIRST, stories["dropped"][0]["id"])["item"]
    new = ask("show", stories["new"][0]["id"])["item"]
    with open_history(store / "history.db") as database, database:
        merge = (SECOND, old["story_id"], new["story_id"])
        database.execute("INSERT INTO merges VALUES (?, ?, ?)", merge)
    assert (new["id"], old["id"]) in [(i["id"], i["was"]) for i in ask("diff")["stories"]["kept"]]


def test_diff_reports_signals_both_ways(demo_root, ask):
    newer, older = (info["id"] for info in ask("rounds", "--root", demo_root)["rounds"])
    forward = ask("diff", "--root", demo_root)["signals"]
    backward = ask("diff", newer, older, "--root", demo_root)["signals"]
    assert forward["new"]
    assert forward["new"] == backward["ended"]


def test_search_filters_by_id_or_name(store, ask):
    found = ask("search", "zebra", "lisbon", "--domain", "widgets", "--limit", "1")
    assert ([hit["channel_name"] for hit in found["hits"]], found["more"]) == (
        ["Outlet CH-02"],
        True,
    )
    assert len(ask("search", "lisbon", "--channel", "outlet ch-01")["hits"]) == 1
    assert len(ask("search", "lisbon", "--channel", "ch-01", "--channel", "CH-02")["hits"]) == 2
    assert ask("search", "lisbon", "--domain", "Gadgets")["hits"] == []


def test_trend_counts_a_story_once_and_leaves_backlog_out(store, tcx, ask):
    assert "backlog" in {hit["date_source"] for hit in ask("search", "zebra")["hits"]}
    days = ask("trend", "zebra", "--since", "2026-03-16", "--until", "2026-03-23")["days"]
    assert [day["stories"] for day in days] == [None, 1, 0, 0, 0, 0, 0, None]
    assert [day["channels"] for day in days] == [None, 1, 1, 0, 0, 0, 0, None]
    assert ask("trend", "zebra", "--since", "2026-03-18")["stories"] == 0
    assert not ask("trend", "zebra", "--channel", "CH-04")["days"][-1]["observed"]
    rows = table(tcx("trend", "zebra", "--since", "2026-03-16", "--csv").out)
    assert [(row["observed"], row["stories"]) for row in rows[:3]] == [
        ("false", ""),
        ("true", "1"),
        ("true", "0"),
    ]


def test_the_older_tools_rounds_work_as_far_as_they_allow(tmp_path, monkeypatch, tcx, ask):
    monkeypatch.chdir(tmp_path)
    add_older_round(tmp_path / ".tcx")
    add_older_round(tmp_path / ".tcx", "TCX-20250106-001", "Another thing")
    assert [info["is_legacy"] for info in ask("rounds")["rounds"]] == [True, True]
    assert ask("show", OLDER, "D01-002")["item"]["title"] == "Something else"
    (hit,) = ask("search", "zeppelin", "--domain", "AI", "--channel", "old times")["hits"]
    assert (hit["date"], hit["round_id"]) == ("2025-01-03", OLDER)
    diff = ask("diff")
    assert [len(items) for items in diff["stories"].values()] == [1, 1, 1]
    assert diff["signals"] is diff["channels"] is None
    assert table(tcx("show", "--csv").out)[0]["summary"] == '\'=HYPERLINK("x")'
    assert "which days" in tcx("trend", "zeppelin").err
    for command in ("show", "show D01-001", "show --csv", "search zeppelin", "diff --all"):
        outcome = tcx(*command.split())
        assert (outcome.code, "\x1b" in outcome.out) == (0, False)


def test_the_root_comes_from_the_config_unless_it_is_given(store, tcx):
    store.rename("elsewhere")
    config = store.parent / "tcx.yaml"
    config.write_text("storage: {root: elsewhere}")
    assert tcx("rounds").code == 0
    config.write_text("storag: {root: elsewhere}")
    assert "did you mean `storage`" in tcx("rounds").err
    assert tcx("rounds", "--root", "elsewhere").code == 0


@pytest.mark.parametrize("command", ["search", "trend"])
def test_a_listed_round_that_is_not_on_disk_is_noted(store, tcx, command):
    assert "not on disk" not in tcx(command, "widget").err
    shutil.rmtree(store / "rounds" / FIRST)
    outcome = tcx(command, "widget")
    assert (outcome.code, "leaves out 1 round not on disk" in outcome.err) == (0, True)


def run_apart(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, check=True, env=os.environ | environment)


def test_search_imports_no_numeric_or_http_library(store):
    script = (
        "import sys, contextlib; from tcx.cli.main import main\n"
        "with contextlib.suppress(SystemExit): main(['search', 'lisbon', '--domain', 'widgets'])\n"
        "print({'numpy', 'scipy', 'httpx'} & set(sys.modules))"
    )
    lines = run_apart(script).stdout.splitlines()
    assert b"Lisbon" in lines[0]
    assert lines[-1] == b"set()"


def test_a_legacy_console_gets_an_ascii_chart_and_utf8_csv(store):
    script = (
        "import sys, contextlib; from tcx.cli.main import main\n"
        "sys.stdout.reconfigure(newline='\\r\\n')\n"
        "for extra in [], ['--csv']:\n"
        "    with contextlib.suppress(SystemExit): main(['trend', 'widget', *extra])"
    )
    chart, exported = run_apart(script, PYTHONIOENCODING="cp949").stdout.split(b"\xef\xbb\xbf")
    assert chart.isascii()
    assert b"###" in chart
    assert exported.startswith(b"date,observed,stories,entries,channels,channels_observed\r\n2026")
