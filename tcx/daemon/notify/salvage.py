"""Find out where to send an alert when the config itself is the trouble."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from tcx.app.request import RunRequest
from tcx.daemon.notify.incidents import read_alerts
from tcx.errors import InputError
from tcx.inputs.config import CONFIG_NAME, default_config, load_config
from tcx.inputs.files import read_text
from tcx.inputs.yaml_dialect import load_yaml
from tcx.model.config import NotifySettings
from tcx.text.paths import home_expanded


def salvage_settings(request: RunRequest) -> tuple[Path, NotifySettings]:
    """The root and settings: from the config, else what is readable of it, else the last run's."""
    with suppress(InputError):
        loaded = load_config(request.config)
        return loaded.root(request.root), loaded.config.notify
    path, defaults = request.config or Path(CONFIG_NAME), default_config()
    named = _section(path, "storage").get("root")
    root = Path(defaults.storage.root)
    if isinstance(named, str) and named != defaults.storage.root:
        root = path.parent / home_expanded(named)
    root = request.root or root
    written = _section(path, "notify")
    settings = read_alerts(root).settings or defaults.notify
    # One by one, so that a bad value elsewhere in the section does not cost us the URLs.
    for key in NotifySettings.model_fields:
        with suppress(ValueError, KeyError):
            settings = NotifySettings.model_validate(dict(settings) | {key: written[key]})
    return root, settings


def _section(path: Path, name: str) -> dict[str, Any]:
    """A top-level section, read apart from the rest of the file."""
    with suppress(Exception):
        lines = read_text(path).split("\n")
        start = next(place for place, line in enumerate(lines) if line.startswith(f"{name}:"))
        others = (p for p in range(start + 1, len(lines)) if lines[p][:1] not in ("", " ", "#"))
        return dict(load_yaml("\n".join(lines[start : next(others, len(lines))]), True)[name])
    return {}
