"""Ask a program that takes a prompt on stdin and prints its reply."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from tcx.llm.question import NoReplyError, Question
from tcx.text.decoding import decode
from tcx.text.paths import home_expanded

_MOST_BYTES = 4_000_000
_POLL_SEC = 0.1
# Waits for its stdin to close, which it does however tcx ends, and then kills the program's group.
_GUARD = "import os, sys; sys.stdin.read(); os.killpg(int(sys.argv[1]), 9)"


@dataclass(slots=True)
class Command:
    """The program of llm.command. Its methods raise NoReplyError, naming the fix."""

    # Only the first is ever written out: the others may hold a key.
    arguments: Sequence[str] = field(repr=False)
    model: str | None
    timeout_sec: float
    environ: Mapping[str, str] | None = field(default=None, repr=False)
    calls: int = 0
    warning: None = None

    def __post_init__(self) -> None:
        self.model = self.model or self.origin

    @property
    def origin(self) -> str:
        return Path(self.arguments[0]).name

    def request_for(self, question: Question[Any]) -> object:
        """Return everything that decides the reply."""
        return [list(self.arguments), self.model, question.prompt()]

    def prepare(self) -> None:
        self._program()

    def reply(self, question: Question[Any], max_calls: int) -> str:
        self.calls += 1
        system, user = question.prompt()
        # Files, because a pipe would hang on a program that does not read or a child that lingers.
        with tempfile.TemporaryFile() as prompt, tempfile.TemporaryFile() as output:
            prompt.write(f"{system}\n\nThe user's message:\n{user}\n".encode(errors="replace"))
            prompt.seek(0)
            if status := self._run(prompt, output):
                how = f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
                raise self._failure(f"{how}; run it by hand to see its message", lasting=False)
            output.seek(0)
            return decode(output.read(_MOST_BYTES), "text/plain; charset=utf-8")

    def _program(self) -> str:
        path = (os.environ if self.environ is None else self.environ).get("PATH")
        if program := shutil.which(home_expanded(self.arguments[0]), path=path):
            return str(program)
        raise self._failure("is no program that can be run; give its full path", lasting=True)

    def _run(self, prompt: IO[bytes], output: IO[bytes]) -> int:
        """Return the program's exit status. No process of it outlives the call."""
        try:
            process = subprocess.Popen(
                [self._program(), *self.arguments[1:]],
                stdin=prompt,
                stdout=output,
                stderr=subprocess.DEVNULL,
                env=self.environ,
                start_new_session=True,
            )
        except OSError as error:
            problem = f"cannot be started ({error.strerror}); run it by hand"
            raise self._failure(problem, lasting=True) from None
        deadline = time.monotonic() + self.timeout_sec
        with _ended_with_us(process):
            while time.monotonic() < deadline:
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(_POLL_SEC)
                if os.fstat(output.fileno()).st_size > _MOST_BYTES:
                    problem = "printed over 4 MB; have it print only the reply"
                    raise self._failure(problem, lasting=True)
            fix = "check that it waits for no terminal, or raise llm.timeout_sec"
            raise self._failure(f"did not answer in {self.timeout_sec:g} s; {fix}", lasting=True)

    def _failure(self, problem: str, *, lasting: bool) -> NoReplyError:
        return NoReplyError(f"llm.command ({self.origin}) {problem}", lasting=lasting)


@contextmanager
def _ended_with_us(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    """Kill the program and its children after the block, or if tcx is killed within it."""
    with ExitStack() as stack:
        stack.callback(_kill, process)
        if sys.platform != "win32":
            arguments = [sys.executable, "-I", "-S", "-c", _GUARD, str(process.pid)]
            guard = subprocess.Popen(
                arguments, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
            )
            stack.callback(stack.enter_context(guard).kill)
        yield


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
            subprocess.run(tree, capture_output=True, check=False)
    process.wait()
