from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.analyze.arrays import number
from tcx.analyze.topics.phrases import split_titles
from tcx.analyze.topics.title_words import TOKEN

CHARACTERS = [*"aabZ1_ .'&++-\0é\u0301\u093fक中々アーあ한\u0e31😀𠀀\ud800"]


def assert_split_as_by_the_pattern(titles):
    parts = TOKEN.split("\n".join(titles) + "\n")
    for pieces, expected in zip(split_titles(titles), (parts[1::2], parts[:-1:2]), strict=True):
        numbers, texts = number(expected)
        assert pieces.texts == texts
        assert pieces.numbers.tolist() == numbers.tolist()


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.lists(st.sampled_from(CHARACTERS), max_size=30).map("".join), max_size=6))
def test_titles_split_as_the_token_pattern_splits_them(titles):
    assert_split_as_by_the_pattern(titles)


def test_numbers_run_on_from_batch_to_batch():
    assert_split_as_by_the_pattern(
        [f"C++ {n % 700}: AT&T's {chr(0x4E00 + n)}" for n in range(1200)]
    )
