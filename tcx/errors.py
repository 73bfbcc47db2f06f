"""Errors meant for users. Each names its cause and its fix, and carries the exit code."""

from pathlib import Path


class TcxError(Exception):
    """The work failed. Every other error here derives from this one."""

    exit_code = 1

    def __init__(self, problem: str, fix: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.problem}\nFix: {self.fix}" if self.fix else self.problem


class InputError(TcxError):
    """A file, flag or setting is wrong."""

    exit_code = 2

    @classmethod
    def at(cls, file: Path | str, place: str, problem: str, fix: str) -> "InputError":
        """Build an error about `place` in `file`: a line, a key path, or "" for the whole file."""
        return cls(f"{file}: {place}: {problem}" if place else f"{file}: {problem}", fix)


class NothingCollectedError(TcxError):
    """No channel gave an item, so no round was written."""


class StoreError(TcxError):
    """The root folder could not be read or written."""


class LockedError(TcxError):
    """Another run holds the root folder."""

    exit_code = 4
