"""Run a script in a child process: limited, without secrets, and shut in by bubblewrap."""

import math
import os
import pickle
import shutil
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO

from tcx.errors import TcxError
from tcx.model.settings import StudySettings
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.methods.common.interface import RefusedError

UNCONFINED = "bubblewrap is not installed, so a script can read your files and use the network."

_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives")
_ENVIRONMENT = {
    "PATH": os.defpath,
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}
_ERROR_TAIL = 1500


def is_confined() -> bool:
    return shutil.which("bwrap") is not None


def run_code(
    code: str,
    datasets: Mapping[str, Dataset],
    earlier: Mapping[int, Mapping[str, float]],
    settings: StudySettings,
) -> bytes:
    """What the harness wrote. RefusedError holds the end of the code's error output."""
    if os.name != "posix":
        raise TcxError("A script cannot be limited on this system.", "run the study under WSL")
    seconds = math.ceil(settings.task_time_limit_sec)
    with (
        tempfile.TemporaryDirectory() as name,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as errors,
    ):
        folder = Path(name)
        (folder / "model.py").write_bytes(code.encode(errors="replace"))
        (folder / "data.pickle").write_bytes(
            pickle.dumps(({n: one.frame for n, one in datasets.items()}, earlier))
        )
        shutil.copy(Path(__file__).with_name("harness.py"), folder)
        command = [
            *_confinement(folder),
            sys.executable,
            "harness.py",
            str(settings.task_memory_mb),
            str(seconds + 1),
        ]
        status = _finished(command, folder, out, errors, settings.task_time_limit_sec)
        if status is None:
            raise RefusedError(f"The script did not finish in {seconds} s.")
        if status:
            errors.seek(max(errors.seek(0, os.SEEK_END) - _ERROR_TAIL, 0))
            said = errors.read().decode(errors="replace").replace(name, "").strip()
            raise RefusedError(said or f"The script ended with status {status}.")
        out.seek(0)
        return out.read()


def _finished(
    command: list[str], folder: Path, out: IO[bytes], errors: IO[bytes], seconds: float
) -> int | None:
    environment = _ENVIRONMENT | {"HOME": str(folder), "PYTHONUSERBASE": site.getuserbase()}
    child = subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=out,
        stderr=errors,
        start_new_session=True,
    )
    try:
        return child.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


def _confinement(folder: Path) -> list[str]:
    """It sees the system's programs, this Python and its own folder, and has no network."""
    if (bwrap := shutil.which("bwrap")) is None:
        return []
    command = [bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--dev", "/dev"]
    command += ["--tmpfs", "/tmp"]
    for path in (*_SYSTEM, sys.base_prefix, sys.prefix, site.getusersitepackages()):
        command += ["--ro-bind-try", path, path]
    command += ["--bind", str(folder), str(folder), "--chdir", str(folder), "--"]
    trial = subprocess.run(
        [*command, sys.executable, "-c", ""], capture_output=True, text=True, env={}, check=False
    )
    if trial.returncode:
        raise TcxError(
            f"bubblewrap cannot start here ({trial.stderr.strip()}), so no code was run.",
            "allow unprivileged user namespaces, or plan without code",
        )
    return command
