"""Prepared models in the cache folder: their files, and how they are written and checked.

A prepared model is a folder that appears by one rename. Its record lists the size and checksum of
each file, so that damage is found and the model is prepared again.
"""

import errno
import hashlib
import re
import shutil
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import filelock
import platformdirs
from pydantic import BaseModel

from tcx.errors import TcxError

# Raise this when a change to the code changes the prepared files or the vectors.
FORMAT = 2
MAX_TOKENS = 48
LOCK_WAIT_SEC = 1800

GRAPH = "graph.onnx"
WORDS = "words.npy"
SENTENCEPIECE = "tokenizer.spm"
TOKENIZER = "tokenizer.json"
RECORD = "record.json"

OTHER_MODEL_FIX = (
    "set analysis.sentence_model to a BERT sentence-transformers model with mean pooling "
    "(a hub id or a folder), or to none"
)


class SentenceModelError(TcxError):
    """The sentence model could not be downloaded, prepared or run."""


# "wait" means that another process is preparing the same model.
Step = Literal["wait", "download", "prepare"]
# Called with a step of the first use and, for a download, the bytes done and in all.
OnProgress = Callable[[Step, int, int], None]


class Layout(BaseModel, frozen=True):
    """What is needed beside the prepared files to run a model."""

    width: int
    max_tokens: int
    lower_case: bool
    # The tokens that open and close every text.
    first_token: int
    last_token: int


class Record(BaseModel, frozen=True):
    name: str
    # Changes when the files of a user's own model folder do.
    stamp: str
    layout: Layout
    sizes: dict[str, int]
    checksums: dict[str, int]


# Fills the folder that it is given, and returns the model's name and layout.
Build = Callable[[Path], tuple[str, Layout]]


def folder_for(source: str, environ: Mapping[str, str]) -> Path:
    """Return the folder that holds the prepared form of a hub model or a model folder."""
    cache = Path(environ.get("TCX_CACHE_DIR") or platformdirs.user_cache_dir("tcx", False))
    label = re.sub(r"[^\w-]", "-", Path(source.partition("@")[0]).name)[:48]
    digest = hashlib.sha256(ascii((FORMAT, MAX_TOKENS, source)).encode()).hexdigest()
    return cache.expanduser().absolute() / "models" / f"{label}-{digest[:12]}"


def find_or_build(folder: Path, stamp: str, build: Build, on_wait: Callable[[], None]) -> Record:
    """Return the record of the model in `folder`, building the model if it is not there whole."""
    if record := find(folder, stamp):
        return record
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder.with_suffix(".lock"))
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            on_wait()
            lock.acquire(timeout=LOCK_WAIT_SEC)
        try:
            return find(folder, stamp) or _build(folder, stamp, build)
        finally:
            lock.release()
    except filelock.Timeout:
        raise SentenceModelError(
            "another process is still preparing the sentence model",
            "let it finish or stop it, then run `tcx download`",
        ) from None
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise disk_full(folder.parent) from error
        raise SentenceModelError(
            f"cannot write the sentence model to {folder.parent}: {error.strerror or error}",
            "make that folder writable, or set TCX_CACHE_DIR to one that is",
        ) from error


def disk_full(folder: Path) -> SentenceModelError:
    return SentenceModelError(
        f"the disk of {folder} has no room for the sentence model",
        "free some space (the default model needs 650 MB at first, then 125 MB), "
        "or set TCX_CACHE_DIR to a folder on another disk",
    )


def verify(folder: Path, record: Record) -> None:
    """Check every file's checksum. After a mismatch, the next opening prepares the model again."""
    for name, expected in record.checksums.items():
        with suppress(OSError):
            if _checksum(folder / name) == expected:
                continue
        with suppress(OSError):
            (folder / RECORD).unlink()
        raise SentenceModelError(
            f"the sentence model's file {folder / name} is damaged",
            "run `tcx download` with a writable cache, or let the next run prepare it again",
        )


def find(folder: Path, stamp: str) -> Record | None:
    """Return the record of the model in `folder`, if its files are there and of the right size."""
    try:
        record = Record.model_validate_json((folder / RECORD).read_bytes())
        whole = all((folder / name).stat().st_size == size for name, size in record.sizes.items())
    except (OSError, ValueError):
        return None
    return record if whole and record.stamp == stamp else None


def _build(folder: Path, stamp: str, build: Build) -> Record:
    staging = folder.with_suffix(".partial")
    # A process that was killed leaves this folder behind.
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir()
        name, layout = build(staging)
        files = sorted(staging.iterdir())
        record = Record(
            name=name,
            stamp=stamp,
            layout=layout,
            sizes={file.name: file.stat().st_size for file in files},
            checksums={file.name: _checksum(file) for file in files},
        )
        (staging / RECORD).write_text(record.model_dump_json(indent=1), encoding="utf-8")
        shutil.rmtree(folder, ignore_errors=True)
        staging.rename(folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return record


def _checksum(file: Path) -> int:
    """Return a CRC, which finds damage and is quick enough to take on every run."""
    checksum = 0
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
