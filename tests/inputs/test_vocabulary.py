from collections import Counter
from pathlib import Path

import tcx.defaults
from tcx.inputs.files import read_data
from tcx.inputs.shipped_words import load_vocabulary

FOLDER = Path(tcx.defaults.__file__).parent / "vocabulary"


def test_the_lists_of_all_languages_are_loaded_and_folded():
    vocabulary = load_vocabulary()
    assert {
        "the",
        "según",
        "não",
        "très",
        "über",
        "после",
        "على",
        "속보",
        "发布",
    } <= vocabulary.stop
    assert "reuters" in vocabulary.outlets
    assert vocabulary.names["엔비디아"] == vocabulary.names["nvidia"] == "Nvidia"


def test_no_file_has_a_list_that_would_be_ignored():
    known = set(type(load_vocabulary()).__slots__)
    for path in FOLDER.glob("??.yaml"):
        assert set(read_data(path)) <= known, path.name


def test_no_spelling_belongs_to_two_names():
    names = read_data(FOLDER / "names.yaml")
    uses = Counter(s.casefold() for label, others in names.items() for s in (label, *others))
    assert [spelling for spelling, count in uses.items() if count > 1] == []
