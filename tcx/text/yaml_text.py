"""Write and parse YAML: tcx's own files, and more strictly those that people edit."""

import re
from collections.abc import Hashable, Sequence
from typing import Any, ClassVar

import yaml

_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Dumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NO_FOLDING = 1_000_000

MAX_DEPTH = 100
TOO_DEEP = f"lists and maps are nested more than {MAX_DEPTH} deep"
# A long text counts as one value for every hundred characters.
MAX_ALIASED_VALUES = 500_000

_TAG = "tag:yaml.org,2002:"
# Text pasted from a web page or a word processor is often indented with these.
_ODD_INDENT = re.compile(r"^[ \u00a0\u3000]*[\u00a0\u3000][ \u00a0\u3000]*", re.MULTILINE)


class _PlainDumper(_Dumper):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def dump_yaml(data: Any, *, flow: bool = False) -> str:
    """Return YAML with keys in their given order, and no anchors or folded lines."""
    text: str = yaml.dump(
        data,
        Dumper=_PlainDumper,
        allow_unicode=True,
        sort_keys=False,
        width=_NO_FOLDING,
        default_flow_style=flow,
    )
    return text


class YamlLimitError(yaml.MarkedYAMLError):
    """The text is valid YAML, but too deep, or too large once its aliases are written out."""


def check_limits(text: str | bytes) -> None:
    """Raise YamlLimitError before a loader meets text that would exhaust the stack or memory."""
    # The values in each anchored node, and its height.
    anchors: dict[str | None, tuple[int, int]] = {}
    # For each open list or map: its anchor, the values before it, the deepest level outside it.
    nodes: list[tuple[str | None, int, int]] = []
    values = aliased = deepest = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = size, _ = 1 + len(event.value) // 100, 0
            values += size
            continue
        if isinstance(event, yaml.CollectionStartEvent):
            # An alias inside its own anchor nests without end.
            anchors[event.anchor] = 0, MAX_DEPTH
            nodes.append((event.anchor, values, deepest))
            values, deepest = values + 1, len(nodes)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, outside = nodes.pop()
            anchors[anchor] = values - before, deepest - len(nodes)
            deepest = max(deepest, outside)
        elif isinstance(event, yaml.AliasEvent):
            size, height = anchors.get(event.anchor, (0, 0))
            values, aliased = values + size, aliased + size
            deepest = max(deepest, len(nodes) + height)
        if deepest > MAX_DEPTH or aliased > MAX_ALIASED_VALUES:
            too_many = f"its aliases stand for more than {MAX_ALIASED_VALUES:,} values"
            mark: Any = event.start_mark
            raise YamlLimitError(None, None, TOO_DEEP if deepest > MAX_DEPTH else too_many, mark)


def parse_yaml(content: bytes) -> Any:
    """Parse a file that tcx wrote. Raise ValueError if it is not YAML."""
    try:
        check_limits(content)
        return yaml.load(content, _Loader)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from error


class _TextLoader(_Loader):  # type: ignore[misc]
    """A safe loader that keeps numbers, dates and `no` as text, and refuses a repeated key."""

    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    problem = f"the key {key.value!r} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        mapping: dict[Hashable, Any] = super().construct_mapping(node, deep)
        return mapping


def _add_resolver(loader: Any, tag: str, pattern: str, first: Sequence[str]) -> None:
    loader.add_implicit_resolver(_TAG + tag, re.compile(f"(?:{pattern})$"), list(first))


_add_resolver(_TextLoader, "null", "~|null|Null|NULL|", ["~", "n", "N", ""])
_add_resolver(_TextLoader, "bool", "true|True|TRUE|false|False|FALSE", "tTfF")
_add_resolver(_TextLoader, "merge", "<<", "<")


class _NumberLoader(_TextLoader):
    """The same, but decimal numbers become numbers."""


_add_resolver(_NumberLoader, "int", "[-+]?(?:0|[1-9][0-9]*)", "-+0123456789")
_add_resolver(_NumberLoader, "float", r"[-+]?[0-9]*\.[0-9]+(?:[eE][-+][0-9]+)?", "-+.0123456789")


def load_yaml(text: str, numbers_as_text: bool) -> Any:
    """Parse a file that a person wrote. A repeated key or a second document raises YAMLError."""
    loader: Any = _TextLoader if numbers_as_text else _NumberLoader
    text = _with_plain_indents(text)
    check_limits(text)
    documents = [found for found in yaml.load_all(text, loader) if found is not None]
    if len(documents) > 1:
        second = list(yaml.compose_all(text, loader))[1]
        problem = "a second document starts here, after ---"
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=second.start_mark)
    return documents[0] if documents else None


def compose(text: str) -> Any:
    """Return the first document's tree of nodes, which know their places in the text."""
    return next(yaml.compose_all(_with_plain_indents(text), _Loader), None)


def find_line(text: str, keys: Sequence[str | int]) -> int | None:
    """Return the line of the value at `keys`, or of its nearest parent that the text has."""
    try:
        node = compose(text)
    except yaml.YAMLError:
        return None
    line = None
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            pairs = [pair for pair in node.value if pair[0].value == str(key)]
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            pairs = [(child, child) for child in node.value[key : key + 1]]
        else:
            break
        if pairs:
            start, node = pairs[0]
            line = start.start_mark.line + 1
    return line


def _with_plain_indents(text: str) -> str:
    if "\u00a0" not in text and "\u3000" not in text:
        return text
    return _ODD_INDENT.sub(lambda indent: " " * len(indent[0]), text)
