import json
import shutil
from datetime import date
from urllib.parse import urljoin

import feedparser
import lxml.etree
import lxml.html
import pytest

from tcx.app import site as build
from tcx.report.site_pages import histories_of, joined_series, render_overviews, summarize
from tcx.store.layout import Layout
from tests.page_views import MARKUP, stored_view, text_of, with_markup_everywhere

OLD = "TCX-20250213-001"
OLD_NEWS = """# News Collection
## D01 — AI
1. **반도체 <script>x</script>** [Source: CH-1 / Wire]
   - [good](https://wire.example/a), [bad](javascript:x), [near](../x), ![i](https://wire.example/i)

| Gate | Result |
|:--|--:|
"""


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def run(tcx, demo_copy, site):
    def build_it(*flags):
        outcome = tcx("site", site, "--root", demo_copy, "--json", *flags)
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out) | {"err": outcome.err}

    return build_it


@pytest.fixture
def ids(demo_copy):
    return list(Layout(demo_copy).find_rounds())


@pytest.fixture(scope="module")
def summary(demo_root):
    return summarize(stored_view(demo_root / "latest"))


def add_old_round(root):
    folder = root / "archive" / "2025-Q1" / OLD
    folder.mkdir(parents=True)
    (folder / "news.md").write_text(OLD_NEWS, "utf-8")
    (folder / "manifest.yaml").write_text("round: {generated_at: last Thursday}", "utf-8")
    return folder


def files_of(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def page_at(path):
    return lxml.html.fromstring(path.read_text("utf-8"))


def test_every_page_is_reached_by_relative_links(run, site, demo_copy, ids):
    add_old_round(demo_copy)
    store = files_of(demo_copy)
    assert run()["rounds"] == len(ids) + 1
    assert files_of(demo_copy) == store

    pages = {path: page_at(path) for path in site.rglob("*.html")}
    anchors = {path: {"", *page.xpath("//@id")} for path, page in pages.items()}
    reached = set()
    for path, page in pages.items():
        for href in set(page.xpath("//a/@href")):
            if not href.startswith(("http://", "https://", "#")):
                name, _, fragment = href.partition("#")
                target = (path.parent / name).resolve()
                assert target.is_file(), f"{path.name} links to {href}"
                assert fragment in anchors.get(target, {""})
                reached.add(target)
    assert reached == {*pages, site / "feed.xml"}


def test_an_older_tools_round_is_shown_as_harmless_text(run, site, demo_copy):
    add_old_round(demo_copy)
    run()
    page = page_at(site / "rounds" / f"{OLD}.html")
    assert text_of(page, "main strong") == "반도체 <script>x</script>"
    assert page.xpath("//main//a/@href") == ["https://wire.example/a", "https://wire.example/i"]
    assert page.xpath("//table")
    assert not page.xpath("//script | //img | //@style")


def test_the_feed_parses_and_keeps_its_ids(run, site, demo_copy, ids):
    old = add_old_round(demo_copy)
    run()
    before = feedparser.parse((site / "feed.xml").read_bytes())
    assert (before.bozo, before.version) == (False, "atom10")
    assert [e.link for e in before.entries] == [f"rounds/{n}.html" for n in (*ids[::-1], OLD)]
    assert all(entry.updated_parsed and entry.title for entry in before.entries)
    assert len({entry.id for entry in before.entries}) == len(ids) + 1
    assert "fictional" in before.entries[0].content[0].value

    shutil.rmtree(old)
    assert run("--base-url", "https://radar.example/team")["removed"] == 1
    after = feedparser.parse((site / "feed.xml").read_bytes())
    assert after.feed.id == before.feed.id
    assert [e.id for e in after.entries] == [e.id for e in before.entries[:-1]]
    assert after.entries[0].link == urljoin("https://radar.example/team/", before.entries[0].link)


def test_fetched_text_stays_text_in_the_overviews_and_the_feed(demo_root):
    odd = summarize(with_markup_everywhere(stored_view(demo_root / "latest")))
    odd = odd.model_copy(update={"set_name": f"{MARKUP}\x0b"})
    files = dict(render_overviews([odd], None, "urn:x", ""))
    feed = lxml.etree.fromstring(files.pop("feed.xml").encode())
    for html in (*files.values(), feed.findtext("{*}entry/{*}content")):
        page = lxml.html.fromstring(html)
        assert MARKUP in page.text_content()
        assert not page.xpath("//img | //script | //a[starts-with(@href, 'javascript')]")


def test_a_rebuild_reads_only_what_changed_and_equals_a_new_build(
    run, site, demo_copy, ids, monkeypatch
):
    run()
    read, original = [], build.read_source
    monkeypatch.setattr(build, "read_source", lambda e, p: read.append(e.id) or original(e, p))
    archived = Layout(demo_copy).archived(ids[0])
    archived.parent.mkdir(parents=True)
    (demo_copy / "rounds" / ids[0]).rename(archived)
    assert (run()["written"], read) == (0, [])

    add_old_round(demo_copy)
    run()
    assert read == [OLD, ids[0]], "the new round, and the one that now links back to it"
    pages = {path: path.read_bytes() for path in site.rglob("*.html")}
    shutil.rmtree(site)
    run()
    assert {path: path.read_bytes() for path in site.rglob("*.html")} == pages


@pytest.mark.parametrize("damage", ["round.json", "manifest.yaml", "folder"])
def test_a_damaged_round_is_named_and_skipped(run, site, demo_copy, ids, damage):
    folder = demo_copy / "rounds" / ids[-1]
    if damage == "folder":
        shutil.rmtree(folder)
    else:
        (folder / damage).write_text("{")
    done = run()
    assert [skipped["round_id"] for skipped in done["skipped"]] == [ids[-1]]
    assert f"Skipped {ids[-1]}" in done["err"]
    assert done["rounds"] == len(ids) - 1
    assert not any(ids[-1].encode() in content for content in files_of(site).values())


def test_other_peoples_files_are_left_alone(run, site, ids):
    run()
    edited, lost = (site / "rounds" / f"{name}.html" for name in (ids[0], ids[-1]))
    theirs = {
        site / "CNAME": b"radar.example",
        site / "signals" / "notes.html": b"<p>Ours",
        site / "rounds" / "copy.html": lost.read_bytes(),
        edited: edited.read_bytes().replace(b"Trend radar", b"Our radar"),
    }
    for path, content in theirs.items():
        path.write_bytes(content)
    lost.unlink()
    done = run()
    assert (done["left_alone"], done["removed"]) == ([f"rounds/{ids[0]}.html"], 0)
    assert {path: path.read_bytes() for path in theirs} == theirs
    assert lost.is_file()


def test_a_foreign_index_is_refused_before_anything_is_written(tcx, demo_root, site):
    site.mkdir()
    (site / "index.html").write_text("Our home page")
    outcome = tcx("site", site, "--root", demo_root)
    assert (outcome.code, "was not written by tcx" in outcome.err) == (2, True)
    assert list(files_of(site).values()) == [b"Our home page"]


@pytest.mark.parametrize("inside", [".", "latest", "rounds/x", "archive", "x/../latest/y"])
def test_the_stores_own_folders_are_refused(tcx, demo_copy, inside):
    before = files_of(demo_copy)
    outcome = tcx("site", demo_copy / inside, "--root", demo_copy)
    assert (outcome.code, "store's own folders" in outcome.err) == (2, True)
    assert files_of(demo_copy) == before


def test_bad_input_names_its_cause(tcx, demo_root, site, tmp_path):
    (tmp_path / "file").touch()
    cases = {
        "no store": (site, "--root", tmp_path / "missing"),
        "has no rounds": (site, "--root", tmp_path),
        "not a folder": (tmp_path / "file" / "site", "--root", demo_root),
        "--base-url": (site, "--root", demo_root, "--base-url", "radar.example"),
    }
    for cause, arguments in cases.items():
        outcome = tcx("site", *arguments)
        assert (outcome.code, cause in outcome.err) == (2, True), outcome.err
    assert not site.exists()


def test_signal_history_keeps_domain_sets_apart(summary):
    def round_on(day, key, stage=None, **fields):
        signals = [summary.signals[0].model_copy(update={"stage": stage})] if stage else []
        made = {"id": f"TCX-202603{day:02}-001", "set_key": key, "signals": signals}
        return summary.model_copy(update=made | fields)

    rounds = [
        round_on(1, "a", "rising"),
        round_on(2, "a"),
        round_on(3, "b", "rising"),
        round_on(4, "a", "fading"),
        round_on(5, "b"),
        round_on(6, "a", tested=False),
    ]
    (first,), (second,) = (history.tracks for history in histories_of(rounds))
    assert [seen.day.day for seen, _ in first.seen] == [4, 1]
    assert (first.gaining, first.fading) == ("M0 10v-10h1v10z", "M2 10v-5h1v5z")
    assert (first.is_current, second.is_current) == (True, False)
    assert first.path != second.path


def test_series_are_joined_with_gaps_left_unobserved(summary):
    def round_with(first_day, counts):
        fields = {"first_day": date(2026, 3, first_day), "counts": counts}
        return summary.model_copy(
            update={"signals": [summary.signals[0].model_copy(update=fields)]}
        )

    rounds = [round_with(1, [1, 2, 3]), round_with(2, [None, 4]), round_with(5, [0])]
    series = joined_series(histories_of(rounds)[0].tracks[0])
    assert [p.stories if p.observed else None for p in series] == [1, 2, 4, None, 0]
