"""What every kind of list is read into, before its values are checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    # By our own names: url, feed_url, name, language, geographic, domains and so on.
    values: Mapping[str, str] = field(default_factory=dict)
    # Folders and categories, which may or may not name a domain, region, format or language.
    folders: tuple[str, ...] = ()
    # Written by `tcx channels export`, so its values are a catalog's and need no interpreting.
    exported: bool = False


@dataclass(frozen=True, slots=True, order=True)
class Remark:
    line: int
    text: str
    # False when only a detail of the line was left out.
    lost: bool = True
