import pytest

from tcx.research.literature.duplicates import deduplicate, describes
from tests.research.fakes import paper

TITLE = "Sleep quality and memory in night shift workers"
HOLM, VIK = {"authors": ("Ada Holm",)}, {"authors": ("Bo Vik",)}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (paper(TITLE, 1), paper("Wholly other words", 1)),
        (paper(TITLE), paper("Sleep Quality and Memory in Night-Shift Workers.", 1)),
        (paper(TITLE), paper("Sleep quality and memory in night shift workres")),
        (paper(TITLE, **HOLM), paper(f"{TITLE}: evidence from three large hospitals", **HOLM)),
        (paper(TITLE), paper("Sleep quality and memory in…")),
        (
            paper(TITLE, arxiv_id="2001.00001", year=2020, **HOLM),
            paper("Sleep quality and recall in night shift workers", 1, year=2023, **HOLM),
        ),
    ],
)
def test_these_are_one_paper(one, other):
    if "…" in other.title:
        assert describes(other, one, 0.82)
    else:
        assert len(deduplicate([one, other], 0.82)) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (paper(TITLE, 1), paper(TITLE, 2)),
        (paper(TITLE, **HOLM), paper(TITLE, **VIK)),
        (paper(f"{TITLE}, part I"), paper(f"{TITLE}, part II")),
        (paper(TITLE), paper("Sleep quality and memory in day shift workers")),
        (paper(f"{TITLE} with hypertension"), paper(f"{TITLE} with hypotension")),
        (paper(TITLE), paper(f"Reply: {TITLE}")),
        (paper(TITLE, year=2001), paper(TITLE, year=2015)),
        (paper("Editorial", venue="A"), paper("Editorial", venue="B")),
    ],
)
def test_these_only_look_alike(one, other):
    assert len(deduplicate([one, other], 0.82)) == 2


def test_the_journal_version_speaks_and_keeps_the_preprints_pdf():
    preprint = paper(TITLE, doi="10.1101/2020.1", year=2020, pdf_url="http://a.test/p", **HOLM)
    [joined] = deduplicate([preprint, paper(TITLE, 7, year=2022, retracted=True, **HOLM)], 0.82)
    assert (joined.doi, joined.year, joined.pdf_url) == ("10.5555/7", 2022, "http://a.test/p")
    assert joined.retracted


def test_a_record_without_a_doi_does_not_bridge_two_papers():
    assert len(deduplicate([paper(TITLE, 1), paper(TITLE), paper(TITLE, 2)], 0.82)) == 2


def test_a_mistyped_doi_does_not_bring_in_another_papers_record():
    assert not describes(paper("Song dialects of island finches", 1), paper(TITLE, 1), 0.82)
