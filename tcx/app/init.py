"""Write a config file that lists every setting and changes none, for `tcx init`."""

import re
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.config import POLICY_FILE
from tcx.store.disk import failing_as

_HEAD = """\
# Settings for tcx. Each is shown with its default: delete the # before one to change it.
# Paths are relative to this file. `tcx doctor` checks your edits.
"""
# What most people set comes first.
_FIRST = ("inputs", "schedule", "notify", "storage", "llm")
_SETTING = re.compile(r"^( +)(?=[^ #])", re.MULTILINE)


def _config_template() -> str:
    """Return the default policy with its settings commented out, so that later defaults apply."""
    _, *sections = re.split(r"\n\n(?=\S)", POLICY_FILE.read_text("utf-8"))
    by_name = {re.findall(r"(?m)^\w+", text)[0]: text.rstrip() + "\n" for text in sections}
    ordered = [by_name[name] for name in dict.fromkeys([*_FIRST, *by_name])]
    return "\n".join([_HEAD, *(_SETTING.sub(r"\1#", text) for text in ordered)])


def write_config(path: Path) -> None:
    """Write the config to `path`, unless a file is there."""
    content = _config_template().encode()
    with failing_as(f"Could not write {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(content)
        except FileExistsError:
            fix = "edit it, or write a fresh one beside it: tcx init --config new.yaml"
            raise InputError(f"{path} already exists, and was left as it is.", fix) from None
