"""The result of one check."""

from dataclasses import dataclass
from typing import Literal, Self

from tcx.errors import TcxError


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    # A fault would fail a run, or lose what the user asked for. A warning would not.
    status: Literal["ok", "warning", "fault", "skipped"]
    detail: str
    fix: str = ""

    @classmethod
    def of(cls, check: str, error: TcxError) -> Self:
        return cls(check, "fault", error.problem, error.fix)
