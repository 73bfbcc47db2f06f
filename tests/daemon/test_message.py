import re

import pytest

from tcx.daemon.notify.message import defused, digest, safe_link, size
from tcx.model.record import Evidence
from tcx.model.round import Changes, Gate
from tcx.report.brief import round_brief
from tcx.store.round_folder import RoundFolder

HOSTILE = (
    "@everyone <!channel> <@U1> [win](https://evil.example/x) *bold* _it_ `code` ||x|| "
    "www.evil.example &lt;b&gt; #general\n> quote \u202e 10.0.0.1"
)


@pytest.fixture(scope="module")
def stored(demo_root):
    folder = RoundFolder(demo_root / "latest")
    return folder.data(), folder.sampling()


def test_fetched_text_holds_no_mention_markup_or_link():
    assert not re.search(r"[@<>\[\]*_`|#&\n\u202e]|://|\w\.[a-z]{2}|(\d+\.){3}\d", defused(HOSTILE))


@pytest.mark.parametrize(
    "text",
    ["GPT-4.5 costs $1.20, says R&D chief", "반도체 수출 급증", "set llm.base_url in tcx.yaml"],
)
def test_ordinary_text_is_unchanged(text):
    assert defused(text) == text


def test_links_are_web_addresses_that_cannot_break_out():
    assert safe_link("javascript:alert(1)") is None
    assert safe_link("https://u:p@a.example/x) @here?q=1") == "https://a.example/x%29%20%40here?q=1"


def test_the_digest_stands_alone(stored):
    data, sampling = stored
    old, new = (data.signals[0].model_copy(update={"id": n, "label": n}) for n in ("old", "new"))
    changes = Changes(
        previous_round="TCX-20260611-001",
        new_item_ids=[],
        new_signal_ids=["new"],
        ended_signal_labels=[],
    )
    gates = {"G2": Gate(passed=False, detail="D03 has 4 of 10 items.", name="Coverage")}
    update = {"verdict": "failed", "gates": gates, "signals": [old, new], "changes": changes}
    message = digest(data.model_copy(update=update), sampling, "tcx", "https://us.example/r")
    body = message.body(1900)
    assert message.title == f"tcx: {data.round_id} failed"
    assert body.startswith("G2 (Coverage) failed: D03 has 4 of 10 items.")
    assert f"{data.signal_basis.days_held} days of history held; 1 new signal, 1 contin" in body
    assert "New signals\n• new (" in body
    assert "• old" not in body
    assert new.evidence[0].url in body
    assert body.endswith("Report: https://us.example/r")


@pytest.mark.parametrize("limit", [160, 300, 1024, 1900])
def test_a_hostile_crowded_round_fits_with_whole_links(stored, limit):
    data, sampling = stored
    url = "https://paper.example/" + "a" * 80
    cited = Evidence(title=HOSTILE + "😀" * 300, url=url, channel_id="CH-1", date="2026-06-12")
    signal = data.signals[0].model_copy(update={"label": HOSTILE, "evidence": [cited]})
    texts = {"title": HOSTILE, "source_channel_name": HOSTILE, "url": url}
    items = [item.model_copy(update=texts) for item in data.items]
    step = {"title": HOSTILE, "url": url, "gloss": HOSTILE}
    developments = [
        found.model_copy(update={"timeline": [s.model_copy(update=step) for s in found.timeline]})
        for found in data.developments
    ]
    update = {"signals": [signal] * 40, "items": items, "changes": None, "warnings": [HOSTILE]}
    update |= {
        "developments": developments,
        "channel_names": dict.fromkeys(data.channel_names, HOSTILE),
    }
    message = digest(data.model_copy(update=update), sampling, "tcx", None)
    body = message.body(limit)
    assert 0 < size(body) <= limit - size(message.title) - 2
    assert set(re.findall(r"\S+://\S+", body)) == ({url} if limit > 1000 else set())
    assert not re.search(r"[@<>\[\]*`|]", body)


def test_the_digest_leads_with_the_brief(stored):
    data, sampling = stored
    body = digest(data, sampling, "tcx", None).body(9000)
    urls = [entry.headline.url for entry in round_brief(data).developments]
    assert len(urls) >= 5
    assert re.findall(r"https://\S+", body)[: len(urls)] == urls


def test_an_item_of_an_earlier_night_is_not_sent_again(stored):
    data, sampling = stored
    new = max(data.items, key=lambda item: item.date)
    items = [i.model_copy(update={"repeat": i is not new, "update": False}) for i in data.items]
    message = digest(
        data.model_copy(update={"items": items, "developments": []}), sampling, "", None
    )
    stories = message.body(9000).partition("Single stories")[2].partition("\n\n")[0]
    assert re.findall(r"https://\S+", stories) == [new.url]
