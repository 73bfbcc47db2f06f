import asyncio
import inspect
import subprocess
import sys
from dataclasses import fields
from datetime import date

import pytest

import tcx
from tcx.app import api
from tcx.store.lock import hold_lock
from tests.mini_web import DAY, DOMAINS


def parameters(function):
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare))


def test_the_exports_are_pinned():
    assert " ".join(tcx.__all__) == (
        "Brief Chronicle DayCount Development Evidence Gate Hit InputError Item LockedError "
        "NothingCollectedError Round RoundInfo "
        "Signal Store StoreError StoryHit TcxError __version__ download open_store run"
    )
    assert all(getattr(tcx, name) for name in dir(tcx))
    assert not hasattr(tcx, "make_rounds")


def test_the_signatures_are_pinned():
    assert parameters(tcx.run) == (
        "(*, mode='full', catalog=None, domains=None, personas=None, config=None, root=None, "
        "as_of=None, seed=None, all_channels=False, no_latest=False, output=None, wait=False)"
    )
    assert parameters(tcx.open_store) == "(root=None, *, config=None)"
    assert [name for name in vars(tcx.Store) if name[0] != "_"] == [
        *("root", "rounds", "read", "brief", "story", "search", "search_stories", "trend")
    ]
    assert parameters(tcx.Store.rounds) == "(self)"
    assert parameters(tcx.Store.read) == "(self, round='latest')"
    assert parameters(tcx.Store.brief) == "(self, *, since=None, days=None, domain=None)"
    assert parameters(tcx.Store.story) == "(self, id_or_query)"
    assert parameters(tcx.Store.search) == (
        "(self, query, *, domain=None, channel=None, since=None, until=None, limit=20, exact=False)"
    )
    assert parameters(tcx.Store.search_stories) == (
        "(self, query='', *, about=None, domain=None, channel=None, since=None, until=None, "
        "limit=20, exact=False)"
    )
    assert parameters(tcx.Store.trend) == (
        "(self, term, *, domain=None, channel=None, since=None, until=None, exact=False)"
    )


def test_the_result_fields_are_pinned():
    assert [" ".join(f.name for f in fields(t)) for t in (tcx.Round, tcx.RoundInfo, tcx.Hit)] == [
        "id path generated_at mode verdict gates warnings domains items signals watch developments",
        "id path generated_at mode verdict domain_set is_latest is_archived is_legacy",
        "title summary url date date_source channel_id channel_name domain_ids round_id",
    ]


def test_importing_tcx_loads_nothing_heavy():
    script = "import sys, tcx; print({'pydantic', 'yaml', 'numpy', 'httpx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.fixture
def run(web, monkeypatch):
    monkeypatch.setattr(api, "World", web.world)
    return lambda **given: tcx.run(catalog=str(web.catalog()), domains=DOMAINS.split(","), **given)


def test_a_round_is_made_silently_and_read_back(run, capsys):
    made = run(as_of=DAY.isoformat(), root="store")
    assert capsys.readouterr() == ("", "")
    store = tcx.open_store("store")
    assert made == store.read() == store.read(DAY) == store.read(made.id)
    assert isinstance(made.items[0], tcx.Item)
    assert [(info.id, info.path, info.is_latest) for info in store.rounds()] == [
        (made.id, made.path, True)
    ]
    item = made.items[0]
    hits = store.search(item.title, domain=item.domain_id, since=date(2026, 1, 1))
    assert [hit.url for hit in hits] == [item.url]


def test_it_runs_inside_an_event_loop_as_in_a_notebook(run):
    async def cell():
        return run(as_of=DAY, mode="collect")

    assert asyncio.run(cell()).verdict == "not_evaluated"


def test_a_held_store_raises(run, web):
    with hold_lock(web.root, "another"), pytest.raises(tcx.LockedError):
        run()


@pytest.mark.parametrize(
    "given",
    [
        {"mode": "analyze"},
        {"as_of": "yesterday"},
        {"as_of": 20260101},
        {"as_of": date(9999, 12, 31)},
        {"seed": "1"},
        {"seed": True},
        {"root": ""},
        {"root": b"x"},
        {"all_channels": "false"},
    ],
)
def test_a_bad_argument_is_named_before_anything_is_written(run, web, given):
    with pytest.raises(tcx.InputError, match=next(iter(given))):
        run(**given)
    assert not web.root.exists()


def test_reading_errors(tmp_path, demo_root):
    with pytest.raises(tcx.InputError, match="not a folder"):
        tcx.open_store(tmp_path / "none")
    assert tcx.open_store(tmp_path).rounds() == []
    with pytest.raises(tcx.InputError, match="no rounds"):
        tcx.open_store(tmp_path).read()
    with pytest.raises(tcx.InputError, match="limit"):
        tcx.open_store(demo_root).search("a", limit=0)
    (tmp_path / "rounds" / "TCX-20250101-001").mkdir(parents=True)
    with pytest.raises(tcx.InputError, match="older tools"):
        tcx.open_store(tmp_path).read()
