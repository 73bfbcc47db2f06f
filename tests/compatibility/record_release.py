"""Write released.tar.xz and released_surface.yaml with the code of release 0.1.0.

They record what was released, so a failing test is no reason to run this. With a checkout of
commit 9233f78 in ../released, from the top of this repository:

    PYTHONPATH=../released:. python tests/compatibility/record_release.py
"""

import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import yaml

from tests.compatibility import scenario, surface

RELEASE = "9233f78"
HEADER = f"""\
# The public surface of tcx 0.1.0 (commit {RELEASE}), written by record_release.py.
# Add to tcx, but never rename or remove: when a test fails, mend the code and not this file.
# `[]` is a list's element, and `*` a key that is data, such as a domain id.
"""


def _anonymous(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return None if member.name.endswith((".sample", "__pycache__")) else member


def write_archive(folder):
    folder.mkdir()
    with scenario.inside(folder):
        scenario.make_store()
        scenario.make_workspace("workspace")
        with tarfile.open(scenario.ARCHIVE, "w:xz") as archive:
            for name in ("tcx.yaml", "catalog", ".tcx", "workspace"):
                archive.add(name, filter=_anonymous)


def write_surface(folder):
    described = {}
    for part in surface.PARTS:
        with scenario.inside(scenario.unpack(folder / part.__name__)):
            described[part.__name__] = part()
    text = yaml.safe_dump(described, sort_keys=False, default_flow_style=None, width=100)
    surface.PINNED.write_text(HEADER + text, "utf-8")


if __name__ == "__main__":
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=surface.PROJECT, text=True)
    if not head.startswith(RELEASE) or scenario.HERE.parent.parent == surface.PROJECT:
        sys.exit(f"{surface.PROJECT} is not a separate checkout of {RELEASE}; see this file's top.")
    with tempfile.TemporaryDirectory() as scratch:
        write_archive(Path(scratch, "made"))
        write_surface(Path(scratch))
