"""Edit YAML or JSON as text, so that a person's comments and layout are kept.

Every edit is read back, and refused unless the data differs only as was asked.
"""

import json
import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

import yaml

from tcx.text.yaml_text import compose, dump_yaml, load_yaml

Keys = Sequence[str | int]

_COMMENT = re.compile(r"(?<!\S)#.*")


class UnsafeEditError(Exception):
    """The edit would change more than was intended, for example through a YAML alias."""


def with_value(text: str, keys: Keys, value: str | int) -> str:
    """Return the text with the scalar at `keys` set to `value`."""
    node = _node_at(text, keys)
    start, end = _span(node)
    written = _flow(value)
    if isinstance(value, str) and node.value in text[start:end]:
        written = text[start:end].replace(node.value, value)
    return _verified(text[:start] + written + text[end:], text, keys, lambda _: _round_trip(value))


def with_appended(
    text: str, keys: Keys, more: list[Any] | dict[str, Any], *, compact: bool = False
) -> str:
    """Return the text with `more` added to the list or mapping at `keys`, which may be empty.

    With `compact`, each item of a list takes one line.
    """
    node = _node_at(text, keys)
    block = dump_yaml(more)
    if compact:
        block = "".join(f"- {dump_yaml([item], flow=True).strip()[1:-1]}\n" for item in more)
    if node is None:
        edited = _with_final_newline(text) + block
    elif text.lstrip().startswith(("{", "[")) and _is_empty(node):
        edited = _flow(more).join(_around(text, node))
    elif _is_empty(node):
        before, after = _around(text, node)
        rest_of_line, _, below = after.partition("\n")
        key_line = before[before.rfind("\n") + 1 :]
        indent = len(key_line) - len(key_line.lstrip()) + 2 * compact
        inner = "".join(f"{found}\n" for found in _comments(text, *_span(node), node))
        edited = f"{before.rstrip(' ')}{rest_of_line}\n{_indented(inner + block, indent)}{below}"
    elif node.flow_style:
        last = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        at = last.end_mark.index
        edited = f"{text[:at]}, {_flow(more)[1:-1]}{text[at:]}"
    else:
        at = _end_of_block(text, node.end_mark.index)
        block = _indented(block, node.start_mark.column)
        edited = _with_final_newline(text[:at]) + block + text[at:]

    def extended(old: Any) -> Any:
        added = _round_trip(more)
        return (old or {}) | added if isinstance(more, dict) else (old or []) + added

    return _verified(edited, text, keys, extended)


def with_list(text: str, keys: Keys, items: Sequence[Any]) -> str:
    """Return the text with the list at `keys` holding `items`: those it had first, as written.

    The last key may be missing, and a lone value counts as a list of one.
    """
    *way, name = keys
    if name not in (_data_at(text, way) or {}):
        text = with_appended(text, way, {str(name): []})
    old = _data_at(text, keys)
    if not isinstance(old, list) and old is not None:
        text, old = _emptied(text, keys), []
    old, wanted = old or [], _round_trip(list(items))
    for index in reversed(range(len(old))):
        if old[index] not in wanted:
            text = _without(text, keys, index)
    added = [item for item, read in zip(items, wanted, strict=True) if read not in old]
    return with_appended(text, keys, added, compact=True) if added else text


def _without(text: str, keys: Keys, index: int) -> str:
    """Return the text without one item of a list. The comments among its lines stay."""
    node = _node_at(text, keys)
    item = node.value[index]
    start, end = _span(item)[0], _last_scalar_end(item)
    if not node.flow_style:
        dashes = re.finditer(r"(?m)^[^\S\n]*-(?!\S)", text[:start])
        start = max((dash.start() for dash in dashes), default=start)
        end = len(text) if (line_end := text.find("\n", end)) < 0 else line_end + 1
    elif comma := re.compile(r"(?:\s|#.*)*+,(?: *(?=[^ #]))?").match(text, end):
        end = comma.end()
    elif index:
        start = node.value[index - 1].end_mark.index
    indent = " " * node.start_mark.column
    comments = "".join(f"{indent}{found}\n" for found in _comments(text, start, end, item))
    edited = text[:start] + comments + text[end:]

    def shortened(old: list[Any]) -> list[Any] | None:
        left = old[:index] + old[index + 1 :]
        return left if node.flow_style else left or None

    return _verified(edited, text, keys, shortened)


def _emptied(text: str, keys: Keys) -> str:
    """Return the text with an empty list in place of a lone value."""
    key, node = next(p for p in _node_at(text, keys[:-1]).value if p[0].value == keys[-1])
    start, end = key.end_mark.index, _last_scalar_end(node)
    comments = "".join(f" {found}\n" for found in _comments(text, start, end, node))
    return _verified(f"{text[:start]}: []{comments}{text[end:]}", text, keys, lambda _: [])


def _comments(text: str, start: int, end: int, node: yaml.Node) -> list[str]:
    """Return the comments between two places, where `node` holds all the values."""
    for scalar in _scalars(node):
        first, last = _span(scalar)
        text = text[:first] + "x" * (last - first) + text[last:]
    return [found[0] for found in _COMMENT.finditer(text, start, end)]


def _children(node: yaml.Node) -> list[yaml.Node]:
    is_mapping = isinstance(node, yaml.MappingNode)
    return [part for pair in node.value for part in pair] if is_mapping else list(node.value)


def _scalars(node: yaml.Node) -> list[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        return [node]
    return [scalar for child in _children(node) for scalar in _scalars(child)]


def _last_scalar_end(node: Any) -> int:
    """Return where a node's own text ends. A block's marks run on to the next token."""
    if isinstance(node, yaml.ScalarNode):
        # A folded text takes in its last line end.
        return _span(node)[1] - (node.style in (">", "|"))
    return _span(node)[1] if node.flow_style else _last_scalar_end(_children(node)[-1])


def _is_empty(node: yaml.Node) -> bool:
    return not node.value or isinstance(node, yaml.ScalarNode)


def _span(node: yaml.Node) -> tuple[int, int]:
    return node.start_mark.index, node.end_mark.index


def _around(text: str, node: yaml.Node) -> tuple[str, str]:
    start, end = _span(node)
    return text[:start], text[end:]


def _end_of_block(text: str, next_token: int) -> int:
    """Return where a block ends: before the blank lines and comments that precede `next_token`."""
    if next_token >= len(text):
        return len(text)
    lines = text[:next_token].split("\n")[:-1]
    while lines and (not lines[-1] or lines[-1].startswith("#")):
        lines.pop()
    return sum(len(line) + 1 for line in lines)


def _node_at(text: str, keys: Keys) -> Any:
    try:
        node = compose(text)
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                node = {name.value: value for name, value in node.value}[str(key)]
            else:
                node = node.value[key]
    except (yaml.YAMLError, LookupError, TypeError) as error:
        raise UnsafeEditError from error
    return node


def _data_at(text: str, keys: Keys) -> Any:
    try:
        # Through JSON, so that a value shared by way of an alias becomes separate copies.
        data = json.loads(json.dumps(load_yaml(text, True), default=str))
    except yaml.YAMLError as error:
        raise UnsafeEditError from error
    for key in keys:
        data = data[key]
    return data


def _verified(edited: str, original: str, keys: Keys, change: Callable[[Any], Any]) -> str:
    """Return `edited` if its data differs from the original's only by `change` at `keys`."""
    parent: Any = {"": _data_at(original, ())}
    holder = parent
    *way, last = ["", *keys]
    for key in way:
        parent = parent[key]
    parent[last] = change(parent[last])
    if _data_at(edited, ()) != holder[""]:
        raise UnsafeEditError
    return edited


def _round_trip(value: Any) -> Any:
    return load_yaml(dump_yaml(value), True)


def _flow(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _indented(block: str, columns: int) -> str:
    return textwrap.indent(block, " " * columns)


def _with_final_newline(text: str) -> str:
    return text if not text or text.endswith("\n") else f"{text}\n"
