"""`tcx show --csv`."""

from tcx.app.history.documents import Document, item_fields
from tcx.app.history.shelf import OpenRound
from tcx.errors import InputError
from tcx.report.csv_items import items_csv


def export_items(opened: OpenRound, shown: Document) -> bytes:
    """The items that `shown`, a round, a domain or one item, names."""
    if shown["kind"] == "signal":
        fix = "use --json for the signal, or `tcx trend TERM --csv` for a daily series"
        raise InputError("--csv exports items, and that is a signal.", fix)
    ids = {item["id"] for item in (shown["items"] if shown["kind"] == "round" else [shown["item"]])}
    items = (item_fields(item) for item in opened.items if item.id in ids)
    return items_csv(opened.info.id, opened.domains, items)
