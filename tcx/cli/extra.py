"""Turn a missing library of the research extra into the line that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from tcx.errors import InputError


@contextmanager
def research_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "tcx").partition(".")[0]
        if library == "tcx":
            raise
        problem = f"This command needs {library}, which is not installed."
        fix = 'run `pip install ".[research]"` in your clone of tcx'
        raise InputError(problem, fix) from error
