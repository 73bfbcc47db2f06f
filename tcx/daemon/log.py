"""The daemon's log: one line for each event, plain or JSON."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, Self

from tcx.model.formats import stamp

Level = Literal["info", "warning", "error"]


@dataclass(frozen=True, slots=True)
class Log:
    write: Callable[[str], None]
    clock: Callable[[], datetime]
    as_json: bool = False
    job: str | None = None
    round_id: str | None = None

    def about(self, job: str, round_id: str | None = None) -> Self:
        return replace(self, job=job, round_id=round_id)

    def __call__(self, level: Level, event: str, message: str, **facts: object) -> None:
        time, message = stamp(self.clock()), " ".join(message.split())
        if self.as_json:
            record = {"time": time, "level": level, "event": event, "job": self.job}
            line = json.dumps(record | {"round_id": self.round_id, "message": message} | facts)
        else:
            subject = " ".join(filter(None, (self.job, self.round_id)))
            line = f"{time} {level.upper():<7} {f'[{subject}] ' if subject else ''}{message}"
        # A full disk or a closed pipe under the log is no reason to miss a round.
        with suppress(OSError):
            self.write(line)
