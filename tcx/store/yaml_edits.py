"""Change values in the text of a YAML or JSON file, and leave every other character as it is."""

import json
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

import yaml

from tcx.text.yaml_text import dump_yaml, load_yaml

_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Keys = Sequence[str | int]


class UnsafeEditError(Exception):
    """The text, once edited, would not mean what was intended: because of an alias, say."""


def with_value(text: str, keys: Keys, value: str | int) -> str:
    """`keys` must lead to a scalar."""
    node = _node_at(text, keys)
    start, end = node.start_mark.index, node.end_mark.index
    written = json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) and node.value in text[start:end]:
        written = text[start:end].replace(node.value, value)
    return _verified(text[:start] + written + text[end:], text, keys, lambda _: _as_read(value))


def with_more(text: str, keys: Keys, more: list[Any] | dict[str, Any]) -> str:
    """Add to the end of the list or mapping at `keys`, which may be empty."""
    node = _node_at(text, keys)
    if node is None:
        edited = _ended(text) + dump_yaml(more)
    elif not node.value or isinstance(node, yaml.ScalarNode):
        edited = _filled(text, node, more)
    elif node.flow_style:
        last = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        at = last.end_mark.index
        edited = f"{text[:at]}, {_flow(more)[1:-1]}{text[at:]}"
    else:
        at = _end_of_block(text, node.end_mark.index)
        block = textwrap.indent(dump_yaml(more), " " * node.start_mark.column)
        edited = _ended(text[:at]) + block + text[at:]

    def extended(old: Any) -> Any:
        added = _as_read(more)
        return (old or {}) | added if isinstance(more, dict) else (old or []) + added

    return _verified(edited, text, keys, extended)


def _filled(text: str, node: yaml.Node, more: Any) -> str:
    before, after = text[: node.start_mark.index], text[node.end_mark.index :]
    rest_of_line, _, below = after.partition("\n")
    if text.lstrip().startswith(("{", "[")):
        return before + _flow(more) + after
    return f"{before.rstrip(' ')}{rest_of_line}\n{dump_yaml(more)}{below}"


def _end_of_block(text: str, next_token: int) -> int:
    """Before the blank lines and comments that introduce whatever follows."""
    if next_token >= len(text):
        return len(text)
    lines = text[:next_token].split("\n")[:-1]
    while lines and (not lines[-1] or lines[-1].startswith("#")):
        lines.pop()
    return sum(len(line) + 1 for line in lines)


def _node_at(text: str, keys: Keys) -> Any:
    try:
        node: Any = yaml.compose(text, _Loader)
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                node = {name.value: value for name, value in node.value}[str(key)]
            else:
                node = node.value[key]
    except (yaml.YAMLError, LookupError, TypeError) as error:
        raise UnsafeEditError from error
    return node


def _verified(edited: str, original: str, keys: Keys, change: Callable[[Any], Any]) -> str:
    # Through JSON, so that a value shared by way of an alias becomes separate copies.
    holder = parent = json.loads(json.dumps({"": load_yaml(original, True)}, default=str))
    *way, last = ["", *keys]
    for key in way:
        parent = parent[key]
    parent[last] = change(parent[last])
    try:
        result = json.loads(json.dumps(load_yaml(edited, True), default=str))
    except yaml.YAMLError as error:
        raise UnsafeEditError from error
    if result != holder[""]:
        raise UnsafeEditError
    return edited


def _as_read(value: Any) -> Any:
    return load_yaml(dump_yaml(value), True)


def _flow(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _ended(text: str) -> str:
    return text if not text or text.endswith("\n") else f"{text}\n"
