"""Search by spellings, by story and by meaning."""

import json

import pytest

from tcx import open_store
from tcx.app.mcp_server import Tools
from tcx.app.search import Query, other_spellings, search, term_series
from tcx.app.story_search import search_stories
from tcx.inputs.config import LoadedConfig, default_config
from tcx.inputs.shipped_words import load_spellings, load_spellings_for
from tests.embed.fake import FakeEmbedder
from tests.mini_web import MiniWeb

BAN = "Corven bans new data centers near its widget works"
KOREAN = "코르벤 위젯 공장 인근 신축 금지"
EMBEDDER = FakeEmbedder(
    {"moratorium": "bans"}
    | dict(
        zip(KOREAN.split(), ("corven", "widget", "works", "near", "centers", "bans"), strict=True)
    )
)
TITLES = (
    BAN,
    "Corven bans data centers near widget works, says council",
    "台積電宣布擴建新廠",
    "TSMC orders gadget tools",
    "데이터센터 전력난 심화",
    "Cattle are fed on seaweed",
    "Fed holds its rate",
    "스트라이프(Stripe) 결제망 확대",
    "스트라이프 주가 급등",
)
LOADED = LoadedConfig(default_config())


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    web = MiniWeb(tmp_path_factory.mktemp("stories"))
    web.embedder = EMBEDDER
    for site, title in zip(web.sites, TITLES, strict=False):
        site.post(title)
    web.sites[-1].post(f"{KOREAN} (Corven widget works)")
    return web.run("collect", all_channels=True).root


@pytest.mark.parametrize(
    ("words", "found", "exactly"),
    [
        ("TSMC", 2, 1),
        ("台积电", 2, 1),
        ("data centre", 3, 0),
        ("data centre ban", 2, 0),
        ('"data center"', 1, 0),
        ("TSMC NOT gadget", 1, 0),
        ("seaweed OR tsmc", 3, 2),
        ("Federal Reserve", 0, 0),
        # Learned from the brackets.
        ("stripe", 2, 1),
        ("tsm*", 1, 1),
    ],
)
def test_other_spellings_are_found_unless_the_search_is_exact(root, words, found, exactly):
    counts = [len(search(root, Query(words, exact=exact), 50).hits) for exact in (False, True)]
    assert counts == [found, exactly]
    assert sum(day.entries or 0 for day in term_series(root, Query(words)).days) == found


@pytest.mark.parametrize(
    "name", ["Data Centres", "穩定幣", "스테이블코인", "fertilizer", "LLMs", "e-commerce"]
)
def test_the_quick_load_gives_the_same_spellings(name):
    assert load_spellings_for(name).of(name) == load_spellings().of(name) != (name,)


def test_an_english_word_finds_the_storys_korean_report(root, tcx):
    found = json.loads(tcx("search", "council", "--stories", "--root", root, "--json").out)
    (story,) = found["stories"]
    assert (story["title"], story["channels"], story["languages"]) == (TITLES[1], 3, ["en", "ko"])
    assert KOREAN in story["reports"][1]["title"]
    shown = tcx("search", "council", "--stories", "--root", root)
    assert KOREAN in shown.out
    assert "Without a sentence model" in shown.err


def test_stories_name_their_development_and_come_in_pages(demo_root):
    data = json.loads((demo_root / "latest/round.json").read_bytes())
    development = data["developments"][0]
    step = development["timeline"][-1]
    found = search_stories(demo_root, Query(f'"{step["title"]}"'), LOADED, 5, update=False)
    assert (step["story_id"], development["id"]) in [
        (story.story_id, story.development_id) for story in found.stories
    ]
    pages = [search_stories(demo_root, Query(""), LOADED, 3, offset=n) for n in (0, 3)]
    best, rest = ([story.channels for story in page.stories] for page in pages)
    assert min(best) >= max(rest)
    assert len({story.story_id for page in pages for story in page.stories}) == 6


def test_about_finds_by_meaning_from_stored_vectors(root, monkeypatch):
    monkeypatch.setenv("TCX_SENTENCE_MODEL", "tests/fake")
    monkeypatch.setattr("tcx.app.search_by_meaning.find_model", lambda setting: EMBEDDER)
    EMBEDDER.embedded.clear()
    about = "Corven moratorium near works"
    found = search_stories(root, Query(""), LOADED, 5, about=about)
    assert [story.channels for story in found.stories] == [3]
    assert set(EMBEDDER.embedded) == {about}
    assert not search_stories(root, Query("seaweed"), LOADED, 5, about=about).stories
    assert not search_stories(root, Query(""), LOADED, 5, about="knitting patterns").stories


def test_about_without_a_model_names_what_works_instead(root, tcx):
    refused = tcx("search", "--about", "bans", "--root", root)
    assert (refused.code, "--stories" in refused.err) == (2, True)


def test_the_api_and_the_mcp_tools_have_the_same(root):
    store, tools = open_store(root), Tools(root)
    assert [len(store.search("TSMC", exact=exact)) for exact in (False, True)] == [2, 1]
    assert sum(day.entries or 0 for day in store.trend("TSMC")) == 2
    assert [tools.trend("TSMC", exact=exact)["stories"] for exact in (False, True)] == [2, 1]
    (story,), (row,) = (
        store.search_stories("council"),
        tools.search("council", stories=True)["stories"],
    )
    assert (row["story_id"], [r["language"] for r in row["reports"]]) == (
        story.story_id,
        ["en", "ko"],
    )
    assert tools.search("TSMC").keys() == {"hits", "more"}


def test_a_search_widens_a_word_to_its_synonyms_but_not_a_synonym_to_the_word(root):
    wide, narrow = (other_spellings(root, Query(word)) for word in ("ban", "moratorium"))
    assert ("moratorium" in wide, "cấm" in wide) == (True, False)
    assert narrow == ["モラトリアム", "moratoire"]
