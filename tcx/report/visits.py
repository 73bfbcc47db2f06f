"""Sum up a round's visits to its channels, for the page's Sample and Channels."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tcx.model.sampling_log import Sampling, Visit

_MOST_GRID_LABELS = 14
_OTHER = "(other)"
_SHADES = 4


@dataclass(frozen=True, slots=True)
class GridCell:
    sampled: int
    answered: int
    # 0 for none, up to _SHADES for the fullest cell.
    shade: int


@dataclass(frozen=True, slots=True)
class SampleGrid:
    """The sampled channels, with a row for each region and a column for each format."""

    formats: list[str]
    rows: dict[str, list[GridCell]]


@dataclass(frozen=True, slots=True)
class VisitSummary:
    """How the round's channels answered."""

    answered: int
    empty: int
    entries: int
    causes: list[tuple[str, int]]
    # Failed channels first, then empty ones, then those with warnings.
    with_problems: list[Visit]
    # The busiest first.
    healthy: list[Visit]


def sample_grid(sampling: Sampling) -> SampleGrid:
    """Count the visits by region and format. Those that the sample missed show as empty."""
    visits = sampling.channels
    places = [(v.axis.get("geographic") or "(none)", v.shard) for v in visits]
    regions = _grid_labels((region for region, _ in places), sampling.pool_regions)
    formats = _grid_labels((shard for _, shard in places), sampling.by_shard)
    folded = [(r if r in regions else _OTHER, f if f in formats else _OTHER) for r, f in places]
    sampled = Counter(folded)
    answered = Counter(at for at, v in zip(folded, visits, strict=True) if v.outcome != "failed")
    fullest = max(answered.values(), default=1)

    def cell(at: tuple[str, str]) -> GridCell:
        shade = math.ceil(_SHADES * math.sqrt(answered[at] / max(fullest, _SHADES)))
        return GridCell(sampled[at], answered[at], shade)

    return SampleGrid(formats, {r: [cell((r, f)) for f in formats] for r in regions})


def summarize_visits(sampling: Sampling) -> VisitSummary:
    visits = sampling.visits
    failed = [visit for visit in visits if visit.outcome == "failed"]
    empty = [visit for visit in visits if visit.outcome == "empty"]
    fine = [visit for visit in visits if visit.outcome == "ok"]
    return VisitSummary(
        answered=len(visits) - len(failed),
        empty=len(empty),
        entries=sum(visit.entries for visit in visits),
        causes=Counter(visit.error_kind or "other" for visit in failed).most_common(),
        with_problems=[*failed, *empty, *(visit for visit in fine if visit.warnings)],
        healthy=sorted((v for v in fine if not v.warnings), key=lambda visit: -visit.entries),
    )


def _grid_labels(used: Iterable[str], known: Iterable[str]) -> list[str]:
    """Return the names, most used first, folding the rarest into one if there are too many."""
    counts = Counter(dict.fromkeys(known, 0))
    counts.update(used)
    names = sorted(counts, key=lambda name: (-counts[name], name))
    return names if len(names) <= _MOST_GRID_LABELS else [*names[: _MOST_GRID_LABELS - 1], _OTHER]
