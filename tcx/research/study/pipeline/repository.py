"""The workspace's own git repository. No command here can reach one around it."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from tcx.errors import InputError, StoreError
from tcx.research.study.pipeline.state import Milestone, State
from tcx.research.workspace import Workspace

NO_GIT = "git is not installed, so the study's steps are not committed."

_IGNORED = (
    *("__pycache__/", "*.pyc", ".ipynb_checkpoints/", "*.aux", "*.log", "*.out", "*.bbl", "*.blg"),
    *("*.fls", "*.fdb_latexmk", "*.synctex.gz", "*.toc", ".*.tmp", ".tcx/", ".env", ".venv/"),
)
_SETTINGS = (
    *("user.name=tcx", "user.email=tcx@localhost", "init.defaultBranch=main", "gc.auto=0"),
    *("commit.gpgSign=false", "tag.gpgSign=false", "core.fsmonitor=false", "core.autocrlf=false"),
    *(f"core.hooksPath={os.devnull}", f"core.excludesFile={os.devnull}", "maintenance.auto=false"),
)
_LOCK_PATIENCE_SEC = 2


def has_git() -> bool:
    return shutil.which("git") is not None


def refuse_foreign_repository(folder: Path) -> None:
    """A study commits everything in its folder, which must not happen to somebody's project."""
    own = folder / ".git"
    is_foreign = own.is_file() or own.is_symlink()
    if has_git() and own.is_dir() and not is_foreign:
        roots = _git(folder, "log", "--max-parents=0", "--format=%s", check=False).splitlines()
        is_foreign = bool(roots) and State().milestone.message not in roots
    if is_foreign:
        raise InputError(
            f"{folder} is the top of a git repository that no study made.",
            "give --workspace a new folder, which may lie inside this one",
        )


def write_ignore_file(workspace: Workspace) -> None:
    path = workspace.path(".gitignore")
    lines = path.read_text("utf-8", "replace").splitlines() if path.exists() else []
    workspace.write(
        ".gitignore", "\n".join([*lines, *(one for one in _IGNORED if one not in lines), ""])
    )


def record(folder: Path, milestone: Milestone) -> None:
    """Commit and tag, unless that was done."""
    if not has_git():
        return
    _clear_stale_locks(folder)
    trailer = f"Milestone: {milestone.number}"
    search = ("log", "-1", "--format=%H", f"--grep=^{trailer}$")
    if not _git(folder, *search, check=False):
        if not _git(folder, "rev-parse", "--verify", "--quiet", "HEAD", check=False):
            _git(folder, "init", "--quiet", "--template=")
            if milestone.number > 1:
                _git(folder, "commit", "--allow-empty", "--message", State().milestone.message)
        _git(folder, "add", "--all")
        _git(folder, "commit", "--allow-empty", "--message", f"{milestone.message}\n\n{trailer}")
    if milestone.tag and not _git(folder, "tag", "--list", milestone.tag):
        _git(folder, "tag", milestone.tag, _git(folder, *search))


def _clear_stale_locks(folder: Path) -> None:
    """Those of a git that was killed with its run. One that is still at work gets time to end."""
    own, deadline = folder / ".git", time.monotonic() + _LOCK_PATIENCE_SEC
    while locks := [*own.glob("*.lock"), *own.glob("refs/**/*.lock")]:
        if time.monotonic() < deadline:
            time.sleep(0.05)
            continue
        for lock in locks:
            lock.unlink(missing_ok=True)


def _git(folder: Path, *arguments: str, check: bool = True) -> str:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    settings = (word for setting in _SETTINGS for word in ("-c", setting))
    # With no --work-tree, the working folder is the tree, and no path is stored in the repository.
    place = "--git-dir=.git"
    done = subprocess.run(
        ["git", *settings, place, *arguments],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode and check:
        problem = f"git {arguments[0]} failed in {folder}: {done.stderr.strip()}"
        raise StoreError(problem, "mend that, then go on with `tcx study run`")
    return "" if done.returncode else done.stdout.strip()
