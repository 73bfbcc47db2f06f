import json

import pytest

from tcx.llm.repair import recover_object


@pytest.mark.parametrize(
    "reply",
    [
        '{"a": [1, "}"]}',
        'Sure! Here it is:\n```json\n{"a": [1, "}"]}\n```\nAnything else?',
        '<think>Perhaps {"a": 0}?</think>{"a": [1, "}"]}',
        'For {each} item: {"a": [1, "}",],} and {"b": 2}',
        '{"broken": nope} I mean {"a": [1, "}"]}',
        '{"a": [1, "}", "cut of',
        '{"a": [1, "}"], "b": 12',
    ],
)
def test_the_object_is_recovered(reply):
    assert recover_object(reply) == {"a": [1, "}"]}


@pytest.mark.parametrize(
    "reply",
    ["", "No.", "[1, 2]", '{"a": "not appro', '<think>{"a": 1}', '{"a":' * 5000],
    ids=lambda reply: reply[:20],
)
def test_nothing_is_made_up(reply):
    assert recover_object(reply) is None


def test_a_cut_at_any_place_gives_only_whole_values():
    rows = [{"text": 'Output "fell", {not} 125%', "n": 125}, {"text": "배터리 \\ 공장", "n": 70}]
    whole = json.dumps({"rows": rows}, indent=1)
    for length in range(len(whole) + 1):
        found = (recover_object(whole[:length]) or {}).get("rows", [])
        assert all(row.items() <= true.items() for row, true in zip(found, rows, strict=False))
    assert recover_object(whole[:-1]) == {"rows": rows}
