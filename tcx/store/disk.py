"""Writes that survive a crash: data is synced before the rename that makes it visible."""

import codecs
import ctypes
import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from tcx.errors import StoreError

# Windows refuses to rename what a reader or a virus scanner has open; they let go soon.
_IN_USE_WAITS = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0)

# For `exchange`. _SWAP is RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS.
_AT_FDCWD = -100
_SWAP = 2
_UNSUPPORTED = (errno.ENOSYS, errno.EINVAL, errno.ENOTSUP, errno.EXDEV, errno.EBUSY, errno.EPERM)


def write_file(path: Path, content: bytes) -> None:
    """Write a file in place, and sync it."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write and sync a new folder, replacing any leftover of that name."""
    remove_folder(folder)
    make_folder(folder)
    for name, content in files.items():
        make_folder((folder / name).parent)
        write_file(folder / name, content)
    sync_folder(folder)


def read_folder(folder: Path) -> dict[str, bytes]:
    """Return the content of every file under `folder`, by relative path."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def replace_file(path: Path, content: bytes) -> None:
    """Replace a file so that readers see the old content or the new, never a part."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        write_file(draft, content)
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def replace_texts(steps: Sequence[tuple[Path, str, Path]]) -> None:
    """Replace files that people edit. All are drafted first, so a full disk changes nothing.

    Each step is a file, its text, and the file whose way of saving and permissions it takes.
    """
    targets = [path.resolve() for path, *_ in steps]
    drafts = [path.with_name(f".{path.name}.{n}.tmp") for n, path in enumerate(targets)]
    try:
        for draft, (_, text, template) in zip(drafts, steps, strict=True):
            make_folder(draft.parent)
            write_file(draft, _saved_like(text, template))
            if template.exists():
                shutil.copymode(template, draft)
        for draft, target in zip(drafts, targets, strict=True):
            rename(draft, target)
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)


def _saved_like(text: str, template: Path) -> bytes:
    """Encode with the template's line ends and byte order mark. Without a mark, as UTF-8."""
    old = template.read_bytes() if template.exists() else b""
    marks = {
        codecs.BOM_UTF8: "utf-8",
        codecs.BOM_UTF16_LE: "utf-16-le",
        codecs.BOM_UTF16_BE: "utf-16-be",
    }
    mark = next((mark for mark in marks if old.startswith(mark)), b"")
    encoding = marks.get(mark, "utf-8")
    crlf = "\r\n".encode(encoding) in old
    return mark + (text.replace("\n", "\r\n") if crlf else text).encode(encoding)


def place_folder(target: Path, files: Mapping[str, bytes], staging: Path) -> None:
    """Make `target` appear whole, or not at all."""
    make_folder(target.parent)
    # A rename cannot cross disks, and rounds/ or archive/ may be a link to another.
    elsewhere = target.parent.stat().st_dev != staging.parent.stat().st_dev
    draft = target.with_name(f".{target.name}.tmp") if elsewhere else staging / target.name
    try:
        write_folder(draft, files)
        rename(draft, target)
    finally:
        remove_folder(draft)


def rename(source: Path, target: Path) -> None:
    """Rename, retrying while the file is in use, and sync the target's folder."""
    for wait in (*_IN_USE_WAITS, None):
        try:
            source.replace(target)
            break
        except PermissionError:
            if wait is None:
                raise
            time.sleep(wait)
    sync_folder(target.parent)


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. Return False, with nothing changed, if the system cannot."""
    if sys.platform == "win32":
        return False
    libc = ctypes.CDLL(None, use_errno=True)
    one, other = os.fsencode(first), os.fsencode(second)
    if hasattr(libc, "renameat2"):
        failed = libc.renameat2(_AT_FDCWD, one, _AT_FDCWD, other, _SWAP)
    elif hasattr(libc, "renamex_np"):
        failed = libc.renamex_np(one, other, _SWAP)
    else:
        return False
    if failed and (code := ctypes.get_errno()) not in _UNSUPPORTED:
        raise OSError(code, os.strerror(code), str(second))
    return not failed


def make_folder(folder: Path) -> None:
    """Create a folder and its parents, syncing each new one."""
    if not folder.is_dir():
        if folder.is_symlink():
            raise OSError(errno.ENOENT, "a link leads to a folder that is not there", str(folder))
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def remove_folder(folder: Path) -> None:
    """Remove a leftover folder. Errors are ignored, because the next run tries again."""
    shutil.rmtree(folder, ignore_errors=True)


def sync_folder(folder: Path) -> None:
    if sys.platform == "win32":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        # Some network file systems cannot sync a folder.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)


@contextmanager
def failing_as(problem: str) -> Iterator[None]:
    """Report a system error as a StoreError that starts with `problem`."""
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        fix = "free some disk space" if full else "check the folder, its permissions and the disk"
        place = f" ({error.filename})" if error.filename else ""
        cause = f"{problem}: {error.strerror or error}{place}."
        raise StoreError(cause, f"{fix}, then run again") from error
