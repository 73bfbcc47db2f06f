"""What a run hands back."""

from dataclasses import dataclass
from pathlib import Path

from tcx.model.manifest import Manifest
from tcx.model.round import RoundData
from tcx.model.sampling import Sampling


@dataclass(frozen=True, slots=True)
class RoundResult:
    path: Path
    root: Path
    data: RoundData
    manifest: Manifest
    sampling: Sampling
    # About the store rather than the round: why latest/ stayed, what could not be archived.
    notes: tuple[str, ...] = ()
