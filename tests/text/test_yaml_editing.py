"""Lists are edited in place, whatever way people have written them."""

import re

import pytest

from tcx.text.yaml_editing import UnsafeEditError, with_list
from tcx.text.yaml_text import load_yaml

FILES = [
    "",
    "# only a comment",
    "---\n# after a marker\n",
    "llm:\n  model: x  # mine\n",
    "llm:\n  model: x\n  #language: en\n...\n",
    "  llm:\n    model: x\n",
    "mute:\nllm: {}\n",
    "mute:",
    "mute: []  # none yet\n\n# next\nllm: {}\n",
    "mute: null\n",
    "mute: a # one\nllm: {}",
    "mute:\n  # why\n  word: a  # one\n  until: 2026-09-01\nllm: {}\n",
    "mute: [a, b]  # two\n",
    "mute: [a,  # first, of two\n  b  # second\n]\n",
    "mute:\n- a # first\n- b",
    "mute:\n  # why\n  - 'C# a'\n  -\n    word: b  # inner\n    # more\n    in: x\n\n# end\n",
    "# 한국어 🙂\nmute:\n\u00a0\u00a0- a\n\u00a0\u00a0- b\nllm: {}\n",
    "mute:\n  - >\n    a\n  - b\n",
    '{"llm": {"model": "x"}}',
    '{\n\t"mute": ["a", "b"]\n}\n',
]


@pytest.mark.parametrize("text", FILES)
def test_adding_and_removing_keeps_the_comments_and_the_other_settings(text):
    data = load_yaml(text, True) or {}
    old = data.get("mute") or []
    old = old if isinstance(old, list) else [old]
    new = ["no", "宇树: #1", {"word": "x, y", "until": "2026-09-01"}]
    edited = text
    for items in ([*old, *new], [*old[1:], *new], new[:2], [], ["007"]):
        edited = with_list(edited, ["mute"], items)
        found = load_yaml(edited, True)
        assert found | {"mute": found["mute"] or []} == data | {"mute": items}
        assert all(comment in edited for comment in re.findall(r"(?<!\S)# .*", text))


def test_each_item_takes_one_line():
    edited = with_list("mute: []\n", ["mute"], ["eclipse", {"word": "sale", "in": "verge"}])
    assert edited == "mute:\n  - eclipse\n  - {word: sale, in: verge}\n"


def test_a_list_shared_through_an_alias_is_refused():
    with pytest.raises(UnsafeEditError):
        with_list("follow: &both [a]\nmute: *both\n", ["mute"], ["a", "b"])
