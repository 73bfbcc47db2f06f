import json
import shutil
from datetime import date, timedelta
from urllib.parse import urljoin

import feedparser
import lxml.etree
import lxml.html
import pytest

from tcx.model.formats import file_digest
from tcx.model.record import Evidence
from tcx.model.round import Changes, Development, Followed, Gate, RoundData, SeriesPoint, Step
from tcx.report.site import pages
from tcx.report.site.addresses import development_path, signal_path
from tcx.report.site.lives import signal_lives
from tcx.report.site.summary import sets_of, summarize, urn_of
from tcx.store.disk import write_folder
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder
from tests.page_views import MARKUP, stored_view, text_of, with_markup_everywhere

MONDAY = date(2026, 3, 2)
OLD = "TCX-20250213-001"
OLD_NEWS = """# News Collection
## D01 — AI
1. **반도체 <script>x</script>** [Source: CH-1 / Wire]
   - [good](https://wire.example/a), [bad](javascript:x), [near](../x), ![i](https://wire.example/i)

| Gate | Result |
|:--|--:|
"""


@pytest.fixture(scope="module")
def view(demo_root):
    return stored_view(demo_root / "latest")


class SmallStore:
    """Rounds that hold only what a test gives them. Days count from MONDAY."""

    def __init__(self, root, view, demo_root):
        self.root, self.view, self.ids = root, view, []
        self._manifest = RoundFolder(demo_root / "latest").manifest()
        self._sampling = view.sampling.model_copy(update={"channels": []})
        self.key = view.inputs.domain_set.key

    def add(self, day, *, number=1, custom=None, hour=6, **fields):
        when = MONDAY + timedelta(day)
        round_id = f"TCX-{when:%Y%m%d}-{number:03}"
        given = {
            "round_id": round_id,
            "generated_at": f"{when}T{hour:02}:00:00Z",
            "mode": "full",
            "verdict": "passed",
            "domains": self.view.data.domains[:1],
            "items": self.view.data.items[:1],
            "signal_basis": self.view.data.signal_basis,
            "channel_names": {"CH-1": "Wire"},
        }
        files = {
            "round.json": RoundData(**given | fields).model_dump_json().encode(),
            "sampling_log.yaml": self._log(round_id),
        }
        manifest = self._manifest.model_dump(mode="json")
        manifest["round_id"] = manifest["round"]["id"] = round_id
        manifest["files"] = {name: file_digest(content) for name, content in files.items()}
        domain_set = manifest["inputs"]["domain_set"]
        domain_set["domains"] = domain_set["domains"][:1]
        if custom:
            domain_set |= {"key": custom, "is_default": False}
            domain_set["domains"][0]["name"] = custom
        files["manifest.yaml"] = json.dumps(manifest).encode()
        write_folder(self.root / "rounds" / round_id, files)
        self.ids.append(round_id)
        return round_id

    def _log(self, round_id):
        log = {"round_id": round_id, "sampling": self._sampling.model_dump(mode="json")}
        return json.dumps(log).encode()

    def signal(self, label, stage, day, *titles):
        links = [Evidence(title=t, url=url_of(t), channel_id="CH-1", date=on(day)) for t in titles]
        fields = {"id": label, "label": label, "stage": stage, "evidence": links}
        fields |= {"series": series(day), "driver": None, "development_id": None}
        return self.view.data.signals[0].model_copy(update=fields)


def on(day):
    return str(MONDAY + timedelta(day))


def url_of(title):
    return f"https://wire.example/{title.replace(' ', '-')}"


def series(day):
    return [SeriesPoint(date=on(day - back), stories=3 - back) for back in (2, 1, 0)]


def development(id, status, steps):
    """`steps` maps a day to its headline."""
    shared = {"channel_id": "CH-1", "publishers": 4}
    timeline = [
        Step(date=on(day), title=title, url=url_of(title), story_id=f"S-{id}{day}", **shared)
        for day, title in steps.items()
    ]
    return Development(
        id=id,
        title=timeline[-1].title,
        status=status,
        domain_ids=["D01"],
        first_date=timeline[0].date,
        last_date=timeline[-1].date,
        stories=len(steps),
        publishers=4,
        languages=["en"],
        series=series(max(steps)),
        timeline=timeline,
        attention=1,
        story_ids=[step.story_id for step in timeline],
    )


def since(previous, new=(), ended=()):
    return Changes(
        previous_round=previous, new_item_ids=[], new_signal_ids=new, ended_signal_labels=ended
    )


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def store(tmp_path, view, demo_root):
    return SmallStore(tmp_path / "store", view, demo_root)


@pytest.fixture
def ids(store):
    """Two rounds; the second has a development and a signal."""
    store.add(0)
    flood = development("flood", "new", {1: "Dam bursts"})
    store.add(1, developments=[flood], signals=[store.signal("dams", "rising", 1, "Dam cracks")])
    return store.ids


@pytest.fixture
def run(tcx, store, site):
    def build_it(*flags, root=store.root):
        outcome = tcx("site", site, "--root", root, "--json", *flags)
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out) | {"err": outcome.err}

    return build_it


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


def feed_of(site):
    return feedparser.parse((site / "feed.xml").read_bytes())


def reached_by_links(site):
    """Return the files that some page links to. Every link must lead somewhere."""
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
    return reached


def test_every_page_is_reached_by_relative_links(run, site, demo_copy):
    add_old_round(demo_copy)
    before = files_of(demo_copy)
    assert run(root=demo_copy)["rounds"] == len(Layout(demo_copy).find_rounds())
    assert files_of(demo_copy) == before
    assert reached_by_links(site) == {*site.rglob("*.html"), site / "feed.xml"}
    assert "fictional" in feed_of(site).entries[0].content[0].value


def test_an_older_tools_round_is_shown_as_harmless_text(run, site, store):
    add_old_round(store.root)
    run()
    page = page_at(site / "rounds" / f"{OLD}.html")
    assert text_of(page, "main strong") == "반도체 <script>x</script>"
    assert page.xpath("//main//a/@href") == ["https://wire.example/a", "https://wire.example/i"]
    assert page.xpath("//table")
    assert not page.xpath("//script | //img | //@style")
    assert "반도체" in (site / "search" / "2025-02-texts-0.js").read_text("utf-8")


def test_the_feed_parses_and_keeps_its_ids(run, site, store, ids):
    old = add_old_round(store.root)
    run()
    before = feed_of(site)
    assert (before.bozo, before.version) == (False, "atom10")
    assert [e.link for e in before.entries] == [f"rounds/{n}.html" for n in (*ids[::-1], OLD)]
    assert all(entry.updated_parsed and entry.title for entry in before.entries)
    assert len({entry.id for entry in before.entries}) == len(ids) + 1

    shutil.rmtree(old)
    done = run("--base-url", "https://radar.example/team")
    assert done["removed_rounds"] == [OLD]
    assert OLD in done["err"]
    assert not list(site.glob("search/2025-*"))
    after = feed_of(site)
    assert after.feed.id == before.feed.id
    assert [e.id for e in after.entries] == [e.id for e in before.entries[:-1]]
    assert after.entries[0].link == urljoin("https://radar.example/team/", before.entries[0].link)
    links = lxml.html.fromstring(after.entries[0].content[0].value).xpath("//@href")
    assert all(link.startswith("https://") for link in links)


def test_index_and_feed_give_the_brief_the_direction_and_the_verdicts_reason(run, site, store, ids):
    store.add(
        1,
        number=2,
        verdict="failed",
        gates={"G2": Gate(passed=False, name="Domain coverage", detail="D01 has 1 item.")},
        developments=[development("flood", "growing", {1: "Town evacuated"})],
        signals=[store.signal("kites", "fading", 1), store.signal("levees", "rising", 1)],
        changes=since(ids[1], new=["kites", "levees"], ended=["dams"]),
        followed=[
            Followed(name="Acme", stories=development("x", "new", {1: "Acme sold"}).timeline)
        ],
    )
    run()
    second, first = feed_of(site).entries[:2]
    assert first.title == "3 Mar 2026 · Dam bursts"
    assert second.title == "3 Mar 2026, round 2 · Town evacuated"
    assert text_of(page_at(site / second.link), "h1") == "Tuesday 3 March 2026, round 2"
    for page in (page_at(site / "index.html"), lxml.html.fromstring(second.content[0].value)):
        assert text_of(page, "h3").startswith("Town evacuated")
        text = " ".join(page.text_content().split())
        assert "Acme sold" in text
        assert "2 new signals: 1 rising, 1 fading" in text
        assert "Failed. Domain coverage: AI & Machine Learning has 1 item." in text
        assert page.xpath("//a[.='dams']/@href") == [signal_path(store.key, "dams")]


def test_a_one_off_domain_set_keeps_to_itself(run, site, store, ids):
    trials = [store.add(1, number=number, custom="Widgets") for number in (2, 3, 4)]
    run()
    front = page_at(site / "index.html")
    assert front.cssselect("header .onward")[0].get("href") == f"rounds/{ids[1]}.html"
    assert front.xpath("//*[@id='other-sets']//a/@href") == [f"./rounds/{trials[-1]}.html"]

    def neighbours(round_id):
        return text_of(page_at(site / "rounds" / f"{round_id}.html"), ".pager [rel]")

    assert neighbours(ids[1]) == "← Earlier 2 Mar"
    assert neighbours(trials[0]) == "Later → 3 Mar, round 3"
    assert len({entry.title for entry in feed_of(site).entries}) == 5


def test_a_set_that_replaces_the_usual_one_gets_the_front_page(view):
    made = summarize(view, published=True)
    rounds = [
        made.model_copy(
            update={"id": f"TCX-202603{day:02}-001", "set_key": "old" if day < 20 else "new"}
        )
        for day in range(1, 24)
    ]
    assert [sets_of(rounds[:end])[0].key for end in (22, 23)] == ["old", "new"]


def test_a_signals_page_runs_to_the_latest_round_and_cites_nothing_twice(run, site, store):
    store.add(0, signals=[store.signal("fires", "emerging", 0, "Hills burn", "Smoke spreads")])
    store.add(1, signals=[store.signal("fires", "rising", 1, "Town burns")])
    last = store.add(2, signals=[store.signal("fires", "rising", 2, "Hills burn", "SMOKE SPREADS")])
    ended = store.add(3, changes=since(last, ended=["fires"]))
    store.add(23)
    run()
    path = signal_path(store.key, "fires")
    page = page_at(site / path)
    assert text_of(page, "header .stage") == "Ended"
    assert "It ended on 5 Mar 2026" in text_of(page, "header")
    assert page.cssselect(".ticks text")[-1].text == "25 Mar 2026"
    assert page.cssselect(".chart")[0].get("data-counts").split() == [*"11123", *"?" * 21]
    assert page.xpath("//*[@class='strip']/*/@class") == ["emerging", "rising", "ended"]
    assert text_of(page, ".dated a") == "Hills burn Smoke spreads Town burns"
    assert f"../{path}" in page_at(site / "rounds" / f"{ended}.html").xpath("//@href")


def test_a_developments_page_holds_its_whole_life_and_each_week_has_a_brief(run, site, store):
    def flood(status, steps):
        return development("flood", status, steps)

    levee = development("levee", "new", {0: "Levee leaks"})
    store.add(0, developments=[flood("new", {0: "Dam bursts"}), levee])
    grown = flood("growing", {0: "Dam bursts", 7: "Town evacuated"})
    store.add(7, developments=[grown], development_merges={"levee": "flood"})
    store.add(23, developments=[flood("over", {7: "Town evacuated", 15: "Inquiry opens"})])
    store.add(24)
    run()
    path = development_path(store.key, "flood")
    page = page_at(site / path)
    assert text_of(page, ".dated a") == "Dam bursts Levee leaks Town evacuated Inquiry opens"
    assert "It had gone quiet by 25 Mar 2026" in text_of(page, "header")
    former = page_at(site / development_path(store.key, "levee"))
    assert former.xpath("//main//a/@href") == [f"../{path}"]

    week = page_at(next(site.glob("weeks/2026-W11-*")))
    assert text_of(week, "h1") == "The week of 9 Mar to 15 Mar 2026"
    assert text_of(week, ".development h3") == "Town evacuated"
    assert text_of(week, ".pager") == "← Earlier Week of 2 Mar Later → Week of 23 Mar"
    assert site / path in reached_by_links(site)


def test_fetched_text_stays_text_in_the_overviews_and_the_feed(view):
    marked = with_markup_everywhere(view)
    odd = summarize(marked, published=True)
    sets = sets_of([odd.model_copy(update={"set_name": f"{MARKUP}\x0b", "is_default": False})])
    lives = signal_lives(sets[0].rounds)
    files = pages.render_front(sets, marked.data) | pages.render_week(sets[0], 0, [marked.data])
    files |= pages.render_signal(lives[0]) | pages.render_indexes([], [(sets[0], lives)], MARKUP)
    feed = lxml.etree.fromstring(pages.render_feed(sets, "urn:x", "")["feed.xml"].encode())
    for html in (*files.values(), feed.findtext("{*}entry/{*}content")):
        page = lxml.html.fromstring(html)
        assert MARKUP in page.text_content()
        assert not page.xpath("//img | //a[starts-with(@href, 'javascript')]")


def test_an_update_reads_only_recent_rounds_and_equals_a_new_build(run, site, store, monkeypatch):
    def add(day, id):
        found = development(id, "new", {day: f"News of day {day}"})
        return store.add(day, developments=[found], signals=[store.signal(id, "rising", day)])

    def assert_as_if_new():
        updated = files_of(site)
        shutil.rmtree(site)
        run()
        assert {p for p, content in files_of(site).items() if updated.pop(p) != content} <= {cache}
        assert not updated

    cache = (site / ".tcx-site").relative_to(site)
    first, _, before, _ = add(0, "old"), add(30, "old"), add(40, "long"), add(79, "long")
    run()
    read, original = set(), RoundFolder.data
    monkeypatch.setattr(RoundFolder, "data", lambda f: read.add(f.path.name) or original(f))
    archived = Layout(store.root).archived(first)
    archived.parent.mkdir(parents=True)
    (store.root / "rounds" / first).rename(archived)
    assert (run()["written"], read) == (0, {store.ids[-1]})

    long_ended = site / development_path(store.key, "old")
    assert "the chart stops here" in long_ended.read_text("utf-8")
    add(80, "long")
    run()
    assert read == {before, *store.ids[-2:]}, "this month's rounds, and the one before them"
    assert_as_if_new()

    long_ended.unlink()
    assert run()["written"] == 1
    shutil.rmtree(archived)
    run()
    assert "News of day 0" not in long_ended.read_text("utf-8")


@pytest.mark.parametrize("damage", ["round.json", "manifest.yaml"])
def test_a_damaged_round_is_named_and_skipped(run, site, store, ids, damage):
    (store.root / "rounds" / ids[-1] / damage).write_text("{")
    done = run()
    assert [skipped["round_id"] for skipped in done["skipped"]] == [ids[-1]]
    assert f"Skipped {ids[-1]}" in done["err"]
    assert done["rounds"] == len(ids) - 1
    assert not any(ids[-1].encode() in content for content in files_of(site).values())


def test_a_damaged_round_keeps_its_page_and_those_that_it_links_to(run, site, store, ids):
    run()
    before = set(site.rglob("*.html"))
    (store.root / "rounds" / ids[-1] / "round.json").write_text("{")
    (site / ".tcx-site").unlink()
    assert len(run()["skipped"]) == 1
    assert set(site.rglob("*.html")) == before
    assert site / signal_path(store.key, "dams") in reached_by_links(site)


@pytest.mark.parametrize("lost", [None, ".tcx-site", "feed.xml"])
def test_another_stores_site_is_refused(run, tcx, site, ids, tmp_path, view, demo_root, lost):
    run()
    if lost:
        (site / lost).unlink()
    other = SmallStore(tmp_path / "other", view, demo_root)
    assert other.add(0, hour=7) == ids[0]
    before = files_of(site)
    outcome = tcx("site", site, "--root", other.root)
    assert (outcome.code, "the site of another store" in outcome.err) == (2, True)
    assert files_of(site) == before


def test_addresses_and_feed_ids_are_those_of_the_first_release():
    assert signal_path("set", "T-1") == "signals/a419a07e24965d06.html"
    assert urn_of("a", "b") == "urn:uuid:32729064-489e-5184-a426-108ee2d1d65a"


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
def test_the_stores_own_folders_are_refused(tcx, store, ids, inside):
    before = files_of(store.root)
    outcome = tcx("site", store.root / inside, "--root", store.root)
    assert (outcome.code, "store's own folders" in outcome.err) == (2, True)
    assert files_of(store.root) == before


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
