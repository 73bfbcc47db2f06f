import asyncio
import json
import os
import sys

import pytest

from tcx.app.mcp_server import MOST_CHARACTERS, bounded, compact_json
from tcx.store.disk import read_folder


@pytest.fixture
def mcp():
    return pytest.importorskip("mcp", reason="needs the mcp extra")


def test_the_sdks_client_calls_every_tool_over_stdio(mcp, tcx, demo_copy):
    entry = json.loads(tcx("mcp", "--root", demo_copy, "--json").out)["mcpServers"]["tcx"]
    before = read_folder(demo_copy)
    answers = {}

    async def talk():
        async with mcp.Client(
            mcp.stdio_client(mcp.StdioServerParameters(**entry), sys.__stderr__)
        ) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                assert not result.is_error, result.content
                assert json.loads(result.content[0].text) == result.structured_content
                assert len(result.content[0].text) <= MOST_CHARACTERS
                answers[tool] = result.structured_content
                return answers[tool]

            told = (await call("brief", days=3, domain="space"))["developments"][0]
            life = await call("story", id_or_query=told["id"])
            assert told["title"] in [step["title"] for step in life["timeline"]]
            assert (await call("story", id_or_query="Corvane"))["id"] == told["id"]
            latest = await call("latest_round")
            rounds = await call("list_rounds")
            assert rounds["rounds"][0]["id"] == latest["round_id"]
            page = await call("list_items", domain="quantum", limit=2, offset=1)
            assert [item["id"] for item in page["items"]] == ["D02-002", "D02-003"]
            item = await call("get_item", item_id="D02-002")
            assert item["item"]["title"] == page["items"][0]["title"]
            signal = (await call("list_signals"))["signals"][0]
            assert (await call("get_signal", signal=signal["id"]))["signal"]["evidence"]
            assert "电" in str((await call("search", query="电", since="2026-01-01"))["hits"][0])
            trend = await call("trend", term="battery")
            assert sum(day[1] or 0 for day in trend["days"]) == trend["stories"] > 0
            diff = await call("diff", limit=100)
            assert diff["from"] == rounds["rounds"][1]["id"]
            assert diff["omitted"]
            return (await client.list_tools()).tools

    tools = asyncio.run(talk())
    assert {tool.name for tool in tools} == answers.keys()
    assert all(tool.description and tool.annotations.read_only_hint for tool in tools)
    assert read_folder(demo_copy) == before


def call_in_process(mcp, root, tool, **arguments):
    from tcx.app.mcp_server import build_server

    async def talk():
        async with mcp.Client(build_server(root)) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(talk())


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("get_item", {"item_id": "D99-001"}, "has no item"),
        ("get_signal", {"signal": "nothing at all"}, "has no signal"),
        ("latest_round", {"round": "../x"}, "holds no round"),
        ("search", {"query": "a", "since": "May"}, "is not a date"),
        ("search", {"query": "a", "limit": 5000}, "less than or equal to 100"),
        ("trend", {"term": "a", "since": "2020-01-01"}, "one year at a time"),
    ],
)
def test_a_mistake_comes_back_with_its_cause(mcp, demo_root, tool, arguments, message):
    result = call_in_process(mcp, demo_root, tool, **arguments)
    assert result.is_error
    assert message in result.content[0].text


def test_a_missing_history_db_is_not_written(mcp, demo_copy):
    (demo_copy / "history.db").unlink()
    assert call_in_process(mcp, demo_copy, "search", query="battery").structured_content["hits"]
    assert not (demo_copy / "history.db").exists()


def test_a_missing_extra_gives_the_install_line(tcx, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp.server.mcpserver", None)
    outcome = tcx("mcp")
    assert (outcome.code, outcome.out) == (2, "")
    assert 'pip install ".[mcp]"' in outcome.err


def test_a_huge_answer_is_cut_and_says_so():
    answer = bounded({"id": 1, "part": {"rows": [{"title": "x" * 5000}] * 200}})
    rows = answer["part"]["rows"]
    assert len(compact_json(answer)) <= MOST_CHARACTERS
    assert rows[0]["title"] == "x" * 600 + "…"
    assert answer["omitted"] == {"part.rows": 200 - len(rows)}


def test_with_a_workspace_a_client_does_research_and_its_answers_are_checked(mcp, tcx, tmp_path):
    quote = "A total of 48 patients were enrolled."
    (tmp_path / "work/sources").mkdir(parents=True)
    (tmp_path / "work/sources/a.md").write_text(f"{'It ran in winter. ' * 34}{quote}")
    flags = ["--root", tmp_path / "store", "--workspace", tmp_path / "work", "--json"]
    entry = json.loads(tcx("mcp", *flags).out)["mcpServers"]["tcx"]
    server = mcp.StdioServerParameters(**entry, env=dict(os.environ))

    async def talk():
        async with mcp.Client(mcp.stdio_client(server, sys.__stderr__)) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                return result.content[0].text if result.is_error else result.structured_content

            [id] = (await call("extract", columns=["Sample: How many patients?"]))["open_tasks"]
            assert quote in str((await call("next_task"))["task"]["material"])
            answer = {"value": "84", "source_quote": quote, "source_page": 1, "confidence": 1}
            assert (await call("submit_task", id=id, answer=answer))["status"] == "refused"
            answer["value"] = "48"
            assert (await call("submit_task", id=id, answer=answer))["status"] == "accepted"
            assert (await call("next_task"))["task"] is None
            [cell] = (await call("extract"))["cells"]
            assert (cell["value"], cell["made_by"]) == ("48", "agent")
            outside = await call("reading_list", library=["../refs.bib"], offline=True)
            assert "outside the workspace" in outside

    asyncio.run(talk())
    assert not (tmp_path / "store").exists()
