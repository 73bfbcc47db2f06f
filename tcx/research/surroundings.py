"""What a research command takes from outside, so that tests can replace it."""

import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

import httpx

from tcx.llm.client import Agent
from tcx.model.settings import Config
from tcx.research.meaning import WORDS_ALONE, Meaning


@dataclass(frozen=True, slots=True)
class Surroundings:
    config: Config
    # Takes one line about the step in hand.
    progress: Callable[[str], None] = lambda line: None
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    sleep: Callable[[float], None] = time.sleep
    transport: httpx.AsyncBaseTransport | None = None
    environ: Mapping[str, str] = field(default_factory=lambda: os.environ, repr=False)
    meaning: Meaning = WORDS_ALONE
    # With --agent: who answers in place of any configured model.
    agent: Agent | None = None
