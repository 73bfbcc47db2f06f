import pytest

from tcx.analyze.excerpts import excerpt_of
from tests.builders import entry

TITLE = "Acme recalls its kettles after fires"
GOOD = "Acme has recalled 90,000 kettles in Canada, where a faulty switch started eleven fires."


def test_the_opening_sentence_of_any_report_may_explain_the_headline():
    bare, other = entry(TITLE), entry("Kettle recall", "CH-2", summary=f"{GOOD} Read more here.")
    assert excerpt_of(bare, [bare, other]) == (GOOD, other)


@pytest.mark.parametrize(
    "summary",
    [
        GOOD[:-1],
        f"{GOOD[:60]}...",
        f"{TITLE}.",
        f"The post {TITLE} appeared first on Kitchen Trade Weekly Online.",
        "Acme kettles stand on a shelf in a Toronto shop on Monday (photo by a reader).",
        "Will Acme ever sell kettles again in Canada, Mexico or anywhere further south?",
        "The weather in Toronto was mild on Monday, with light winds from the west.",
    ],
)
def test_a_fragment_caption_echo_or_stray_sentence_is_not_quoted(summary):
    report = entry(TITLE, summary=summary)
    assert excerpt_of(report, [report]) is None


def test_another_report_that_shares_only_names_is_not_quoted():
    bare = entry("Acme Kitchen Works recalls its kettles")
    said = "Acme Kitchen Works will buy ovens, mixers and toasters from one supplier next year."
    assert excerpt_of(bare, [bare, entry("Acme picks a supplier", "CH-2", summary=said)]) is None


def test_a_sentence_that_is_far_nearer_to_its_own_headline_is_not_quoted():
    bare = entry("Acme brings a recipe plugin to its smart kettle")
    said = "Acme will give owners of its smart kettle free unlimited repairs from early next year."

    def quoted(title):
        return excerpt_of(bare, [bare, entry(title, "CH-2", summary=said)]) is not None

    assert quoted("Acme has news of its smart kettle")
    assert not quoted("Acme gives smart kettle owners free unlimited repairs")


def test_an_opening_that_only_sets_the_scene_is_not_quoted():
    title = "Acme kettle shake-up: chief designer Mara Voss steps aside, senior engineers depart"
    said = "Acme got a slow start in the kettle business, years after its rivals in Canada began."
    report = entry(title, summary=said)
    assert excerpt_of(report, [report]) is None
