"""The sample by region and format, and the channels' health, at a size that a page can hold."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tcx.model.sampling import Sampling, Visit

_MOST_CELLS = 14
_OTHER = "(other)"
_SHADES = 4


@dataclass(frozen=True, slots=True)
class Cell:
    sampled: int
    answered: int
    # 0 for none, up to _SHADES for the fullest cell.
    shade: int


@dataclass(frozen=True, slots=True)
class Coverage:
    formats: list[str]
    rows: dict[str, list[Cell]]


@dataclass(frozen=True, slots=True)
class Health:
    answered: int
    empty: int
    entries: int
    causes: list[tuple[str, int]]
    # Failed channels first, then empty ones, then those with warnings.
    troubled: list[Visit]
    # The busiest first.
    healthy: list[Visit]


def coverage_of(sampling: Sampling) -> Coverage:
    """Regions and formats that the catalog has and the sample missed keep their row or column."""
    visits = sampling.channels
    places = [(v.axis.get("geographic") or "(none)", v.shard) for v in visits]
    regions = _cells((region for region, _ in places), sampling.pool_regions)
    formats = _cells((shard for _, shard in places), sampling.by_shard)
    folded = [(r if r in regions else _OTHER, f if f in formats else _OTHER) for r, f in places]
    sampled = Counter(folded)
    answered = Counter(at for at, v in zip(folded, visits, strict=True) if v.outcome != "failed")
    fullest = max(answered.values(), default=1)

    def cell(at: tuple[str, str]) -> Cell:
        shade = math.ceil(_SHADES * math.sqrt(answered[at] / max(fullest, _SHADES)))
        return Cell(sampled[at], answered[at], shade)

    return Coverage(formats, {r: [cell((r, f)) for f in formats] for r in regions})


def health_of(sampling: Sampling) -> Health:
    visits = sampling.channels
    failed = [visit for visit in visits if visit.outcome == "failed"]
    empty = [visit for visit in visits if visit.outcome == "empty"]
    fine = [visit for visit in visits if visit.outcome == "ok"]
    return Health(
        answered=len(visits) - len(failed),
        empty=len(empty),
        entries=sum(visit.entries for visit in visits),
        causes=Counter(visit.error_kind or "other" for visit in failed).most_common(),
        troubled=[*failed, *empty, *(visit for visit in fine if visit.warnings)],
        healthy=sorted((v for v in fine if not v.warnings), key=lambda visit: -visit.entries),
    )


def _cells(used: Iterable[str], known: Iterable[str]) -> list[str]:
    counts = Counter(dict.fromkeys(known, 0))
    counts.update(used)
    names = sorted(counts, key=lambda name: (-counts[name], name))
    return names if len(names) <= _MOST_CELLS else [*names[: _MOST_CELLS - 1], _OTHER]
