"""What a run tells its caller as it goes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Note:
    """Something that the user should know now, such as a warning about an input."""

    text: str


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
class StageStarted:
    name: str


Event = Note | RoundStarted | WaveStarted | ChannelRead | WaveFinished | StageStarted
