"""Is there room for rounds, and are the stored ones whole?"""

import shutil
import tempfile
from pathlib import Path

from tcx.app.doctor.finding import Finding
from tcx.errors import StoreError
from tcx.store.disk import failing_as
from tcx.store.lock import RUN_LOCK
from tcx.store.store import Store
from tcx.store.verify import find_damage

_MB = 1_000_000
_LEAST_FREE, _AMPLE_FREE = 100 * _MB, 1000 * _MB


def check_disk(root: Path) -> Finding:
    try:
        folder = next(path for path in (root, *root.absolute().parents) if path.exists())
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(b"tcx")
            probe.flush()
        free = shutil.disk_usage(folder).free
    except OSError as error:
        fix = "name a folder that you may write to, with --root or storage.root"
        return Finding("disk", "fault", f"Cannot write to {root}: {error.strerror}.", fix)
    detail = f"{free / _MB:,.0f} MB free for {root}."
    if free >= _AMPLE_FREE:
        return Finding("disk", "ok", detail)
    fix = "free some space, or move the store to another disk"
    return Finding("disk", "fault" if free < _LEAST_FREE else "warning", detail, fix)


def check_store(root: Path) -> Finding:
    """Without the lock, which would turn away a run that starts meanwhile."""
    try:
        with failing_as(f"Cannot read {root}"):
            store = Store(root, 0)
            damage = find_damage(store)
    except StoreError as error:
        return Finding.of("store", error)
    if not damage:
        count = len(store.folders)
        whole = f"{count} round{'s' * (count > 1)} in {root}, with no damage."
        return Finding("store", "ok", whole if count else f"No round in {root} yet.")
    more = f", and {len(damage) - 1} more faults" * (len(damage) > 1)
    detail = f"{root / damage[0].path}: {damage[0].problem}{more}."
    if not all(fault.repairable for fault in damage):
        fix = "`tcx verify` lists the damage; restore those rounds from a backup, or move them away"
        return Finding("store", "fault", detail, fix)
    if (root / f"{RUN_LOCK}.holder").exists():
        fix = "a run seems to be at work, so look again later with `tcx verify --wait`"
        return Finding("store", "warning", detail, fix)
    return Finding("store", "fault", detail, "run `tcx verify --repair`")
