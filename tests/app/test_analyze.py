import shutil
from datetime import timedelta

import pytest

from tcx.app.reanalysis import analyze_input
from tcx.errors import InputError
from tcx.store.round_folder import RoundFolder
from tests.mini_web import DAY

FOREIGN = """\
# News Collection — Round TCX-20260301-004
> TCX v1.3

## AI & Machine Learning
1. **Lab ships a language model for chip design** [Source: CH-01 / Outlet [beta] / Labs]
- Date: 2026-02-27
- Summary: The model is released
  under an open licence.
- Why important: Their words.
2. **[Regulator drafts rules](https://b.example/rules)** [Source: CH-77 / Elsewhere]
   - **Date:** unknown
   - Summary: ...

## Bread, Cakes & Pies
1. **Bakery opens** [Source: CH-02/Outlet]
   - Date: 2026-02-26
   - URL: javascript:alert(1)

## Notes
- **Remark** on method.
"""


def analyze(web, source=None, **flags):
    web.requests.clear()
    result = analyze_input(source, web.request(domains=None, **flags), web.world())
    assert web.requests == []
    return result


def test_collect_then_analyze_is_full(web):
    full = web.run(root=web.folder / "other").data
    source = web.run("collect")
    result = analyze(web)
    assert result.data.items == source.data.items
    assert (result.data.analysis, result.data.gates) == (full.analysis, full.gates)
    assert (result.manifest.round.source_round, result.manifest.round.mode) == (
        source.path.name,
        "analyze",
    )
    assert RoundFolder(result.path).observed() == []
    assert RoundFolder(web.root / "latest").stated_id == "TCX-20260320-002"


@pytest.mark.parametrize("given", [".tcx/latest", ".tcx/latest/news.md", "TCX-20260320-001"])
def test_a_round_is_analysed_months_later_in_another_root_without_its_catalog(web, given):
    source = web.run()
    request = web.request(domains=None, as_of=DAY + timedelta(days=60))
    shutil.rmtree(web.folder / "catalog")
    result = analyze_input(web.folder / given, request, web.world())
    assert (result.data.items, result.data.analysis) == (source.data.items, source.data.analysis)
    elsewhere = analyze(web, result.path, root=web.folder / "other", as_of=DAY + timedelta(days=61))
    assert elsewhere.data.items == source.data.items


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_foreign_news_file_is_imported_and_scored(web, encoding):
    (web.folder / "news.md").write_bytes(FOREIGN.replace("\n", "\r\n").encode(encoding))
    result = analyze(web, web.folder / "news.md")
    first, second, third = result.data.items
    assert [domain.name for domain in result.data.domains] == [
        "AI & Machine Learning",
        "Bread, Cakes & Pies",
    ]
    assert (first.id, first.date, first.url, first.provenance) == (
        "D01-001",
        "2026-02-27",
        None,
        "imported",
    )
    assert (first.source_channel_id, first.source_channel_name) == ("CH-01", "Outlet [beta] / Labs")
    assert first.summary == "The model is released under an open licence."
    assert first.final_score > 0
    assert (second.title, second.url, second.date) == (
        "Regulator drafts rules",
        "https://b.example/rules",
        "unknown",
    )
    assert (third.source_channel_id, third.url) == ("CH-02", None)
    assert "CH-77" in result.data.gates["G4"].detail
    assert result.manifest.round.source_round == "TCX-20260301-004"


def test_our_own_news_file_reads_back_whole(web):
    web.sites = web.sites[:4]
    web.sites[0].post("Widget *stars* [x](http://y.example) <b> a_b __c__ \\ & [Source: X / Y]")
    source = web.run()
    result = analyze(web, shutil.copy(source.path / "news.md", web.folder / "copy.md"))

    def facts(data):
        return [
            (i.id, i.title, i.url, i.date, i.source_channel_id, i.source_channel_name)
            for i in data.items
        ]

    assert facts(result.data) == facts(source.data)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# Nothing\n", "lists no items"),
        ("## AI\n\n1. **No source**\n", "line 3: .* names no source"),
    ],
)
def test_a_file_in_another_layout_is_refused(web, text, said):
    (web.folder / "news.md").write_text(text)
    with pytest.raises(InputError, match=said):
        analyze(web, web.folder / "news.md")
    assert not web.root.exists()


def imported(web, text, **flags):
    (web.folder / "news.md").write_text(text, "utf-8")
    return analyze(web, web.folder / "news.md", **flags).data


def test_wrapped_items_and_a_numbered_closing_section_are_read(web):
    data = imported(
        web,
        "## AI\n1. **A long title\n   that wraps** [Source: CH-01 / One]\n"
        "2. **Second**\n   [Source: CH-02 / Two]\n   - Date: 2026-03-11T08:00:00+09:00\n"
        "3. **Third**: with a tail [Source: CH-03 / Three]\n"
        "## Takeaways\n1. **AI** is rising\n",
    )
    assert [(item.title, item.date) for item in data.items] == [
        ("A long title that wraps", "unknown"),
        ("Second", "2026-03-11"),
        ("Third: with a tail", "unknown"),
    ]
    assert [domain.id for domain in data.domains] == ["D01"]


@pytest.mark.parametrize(
    ("as_of", "dates"),
    [(None, ["unknown", "unknown", "2026-02-26"]), (DAY, ["unknown", "2026-02-26"])],
)
def test_a_mistyped_year_does_not_move_the_window(web, as_of, dates):
    data = imported(web, FOREIGN.replace("2026-02-27", "2062-02-27"), as_of=as_of)
    assert [item.date for item in data.items] == dates
    assert data.evidence_until.startswith("2026-02-26")
    assert any("(line 5)" in warning for warning in data.warnings)


def test_flags_that_a_stored_round_cannot_obey_are_refused(web):
    source = web.run().path / "round.json"
    with pytest.raises(InputError, match="holds news from after --as-of"):
        analyze(web, source, as_of=DAY - timedelta(days=1))
    with pytest.raises(InputError, match="--personas cannot apply"):
        analyze(web, source, personas=web.folder / "personas.json")
