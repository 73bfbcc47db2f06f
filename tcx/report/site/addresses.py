"""Where each file is within a site. People link to these addresses, so they must not change."""

import hashlib
from datetime import date

INDEX = "index.html"
FEED = "feed.xml"
DEVELOPMENT_INDEX = "developments/index.html"
SIGNAL_INDEX = "signals/index.html"
SEARCH = "search/index.html"

FOLDERS = ("rounds", "weeks", "developments", "signals", "search")


def round_path(round_id: str) -> str:
    return f"rounds/{round_id}.html"


def week_path(set_key: str | None, day: date) -> str:
    year, week, _ = day.isocalendar()
    return f"weeks/{year}-W{week:02}-{_name(set_key, '')[:8]}.html"


def development_path(set_key: str | None, development_id: str) -> str:
    return f"developments/{_name(set_key, development_id)}.html"


def signal_path(set_key: str | None, signal_id: str) -> str:
    return f"signals/{_name(set_key, signal_id)}.html"


def _name(set_key: str | None, id: str) -> str:
    return hashlib.sha256(f"{set_key}\n{id}".encode()).hexdigest()[:16]
