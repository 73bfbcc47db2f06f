"""What a run is asked to do, and the outside world that it does it in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from tcx.model.manifest import Manifest
from tcx.model.round import RoundData
from tcx.model.sampling_log import Sampling

# What a run tells its caller as it goes.


@dataclass(frozen=True, slots=True)
class Note:
    """Something that the user should know now, such as a warning about an input."""

    text: str


@dataclass(frozen=True, slots=True)
class Downloading:
    """How many bytes of the sentence model have arrived."""

    done: int
    total: int


@dataclass(frozen=True, slots=True)
class RoundStarted:
    round_id: str
    domains: int
    catalog_size: int


@dataclass(frozen=True, slots=True)
class WaveStarted:
    number: int
    personas: tuple[str, ...]
    channels: int


@dataclass(frozen=True, slots=True)
class ChannelRead:
    channel_id: str
    entries: int
    error: str | None


@dataclass(frozen=True, slots=True)
class WaveFinished:
    number: int
    answered: int
    failed: int
    entries: int
    seconds: float


@dataclass(frozen=True, slots=True)
class SweepFinished:
    answered: int
    failed: int
    entries: int


@dataclass(frozen=True, slots=True)
class StageStarted:
    name: str


Event = (
    Note
    | Downloading
    | RoundStarted
    | WaveStarted
    | ChannelRead
    | WaveFinished
    | SweepFinished
    | StageStarted
)


if TYPE_CHECKING:
    import httpx

    from tcx.embed.sentence_model import Embedder
    from tcx.llm.client import Agent


@dataclass(frozen=True, slots=True)
class RunRequest:
    """The flags of `tcx full`. What is left out comes from the config."""

    catalog: tuple[str | Path, ...] = ()
    domains: str | tuple[str, ...] | None = None
    personas: Path | None = None
    config: Path | None = None
    root: Path | None = None
    as_of: date | None = None
    seed: int | None = None
    all_channels: bool = False
    no_latest: bool = False
    output: Path | None = None
    rounds: int | None = None
    wait: bool = False
    # In place of llm.tasks.
    model_tasks: tuple[str, ...] = ()


def local_now() -> datetime:
    return datetime.now(UTC).astimezone()


@dataclass(frozen=True, slots=True)
class World:
    # An aware time. Its own date, not UTC's, names the round.
    clock: Callable[[], datetime] = local_now
    transport: "httpx.AsyncBaseTransport | None" = None
    # None: the process's own.
    environ: Mapping[str, str] | None = None
    on_event: Callable[[Event], None] = lambda event: None
    # Who is running, for whoever finds the lock taken. None: the command's name.
    holder: str | None = None
    # Shown at the top of every report.
    notice: str | None = None
    # Answers in place of any configured model.
    agent: "Agent | None" = None
    # None: the sentence model that the settings name.
    embedder: "Embedder | None" = None


# What a run hands back.


@dataclass(frozen=True, slots=True)
class RoundResult:
    path: Path
    root: Path
    data: RoundData
    manifest: Manifest
    sampling: Sampling
    # About the store rather than the round: why latest/ stayed, what could not be archived.
    notes: tuple[str, ...] = ()
