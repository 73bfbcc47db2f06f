"""Install tcx outside the checkout, from a wheel and from a git URL, and run the demo there."""

import json
import os
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
SHIPPED = (
    "tcx/py.typed",
    "tcx/domain_sets/default.yaml",
    "tcx/schemas/round.schema.json",
    "tcx/research/study/paper/templates/base.tex.j2",
)


def run(folder: Path, *command: str | Path) -> str:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True, encoding="utf-8")
    return done.stdout


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        venv.create(folder / "env", with_pip=True)
        tools = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        pip = [str(tools / "python"), "-m", "pip", "--quiet"]
        run(folder, *pip, "wheel", "--no-deps", "--wheel-dir", folder, PROJECT)
        [wheel] = folder.glob("tcx-*.whl")
        with zipfile.ZipFile(wheel) as archive:
            if missing := set(SHIPPED) - set(archive.namelist()):
                sys.exit(f"The wheel lacks {', '.join(sorted(missing))}.")
        for source in (str(wheel), f"git+{PROJECT.as_uri()}"):
            run(folder, *pip, "install", "--constraint", PROJECT / "requirements.lock", source)
            result = json.loads(run(folder, tools / "tcx", "demo", "--json"))
            if not result["items"] or not (folder / result["report"]).is_file():
                sys.exit(f"The demo made no round when installed from {source}.")
            print(f"{source}: the demo listed {result['items']} items")
            run(folder, *pip, "uninstall", "--yes", "tcx")


if __name__ == "__main__":
    main()
