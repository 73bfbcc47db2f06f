from difflib import SequenceMatcher

from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.analyze.stories.templates import differences

TOKENS = st.lists(st.sampled_from(["a", "b", "ab", "", "中", "5"]), max_size=14)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(TOKENS, TOKENS)
def test_differences_are_those_that_difflib_finds(ours, theirs):
    edits = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    expected = [(slice(a, b), slice(c, d)) for kind, a, b, c, d in edits if kind != "equal"]
    assert differences(ours, theirs) == expected
