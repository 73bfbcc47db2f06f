"""The YAML that tcx writes, and reads back."""

from typing import Any

import yaml

_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Dumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NO_FOLDING = 1_000_000


class _PlainDumper(_Dumper):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def dump_yaml(data: Any) -> str:
    text: str = yaml.dump(
        data, Dumper=_PlainDumper, allow_unicode=True, sort_keys=False, width=_NO_FOLDING
    )
    return text


def parse_yaml(content: bytes) -> Any:
    """Raises ValueError when the content is not YAML."""
    try:
        return yaml.load(content, _Loader)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from error
