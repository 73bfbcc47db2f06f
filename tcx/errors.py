"""Errors meant for users. Each names its cause and its fix, and carries the exit code."""

from pathlib import Path


class TcxError(Exception):
    """The work failed. Every other failure here derives from this one."""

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


class TasksOpenError(Exception):
    """A command has stopped for an agent's answers. It has not failed, so this is no TcxError."""

    exit_code = 5

    def __init__(self, ids: list[str], home: Path, again: str) -> None:
        super().__init__(f"Open tasks in {home}: {len(ids)}.")
        self.ids = ids
        # The workspace or root folder that holds the tasks.
        self.home = home
        # The command that goes on once they are answered.
        self.again = again
