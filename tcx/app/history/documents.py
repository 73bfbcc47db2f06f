"""Rounds as plain data: what --json prints, what MCP returns, and what the terminal shows."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from tcx.app.history.shelf import OpenRound, RoundInfo, Shelf
from tcx.model.items import Item
from tcx.model.signals import Signal
from tcx.store.history.older import OlderItem

Document = dict[str, Any]

_BRIEF_ITEM = (
    *("id", "domain_id", "title", "url", "date", "source_channel_id", "source_channel_name"),
    *("final_score", "tension_flag", "repeat"),
)


def rounds_document(shelf: Shelf, limit: int | None) -> Document:
    ids = shelf.require_rounds().ids
    rounds = [info_document(shelf.info(round_id)) for round_id in ids[:limit]]
    return {"latest_round_id": shelf.latest_id, "total": len(ids), "rounds": rounds}


def info_document(info: RoundInfo) -> Document:
    return asdict(info) | {"path": info.path.as_posix()}


def round_document(opened: OpenRound, domain_ids: list[str] | None = None) -> Document:
    """The round in outline; with `domain_ids`, only what concerns those domains."""
    data, shown = opened.data, set(domain_ids or opened.domains)
    counts = Counter(item.domain_id for item in opened.items)

    def briefly(signals: list[Signal]) -> list[Document]:
        return [brief_signal(s) for s in signals if not domain_ids or shown & {*s.domain_ids}]

    return {
        "kind": "round",
        "round_id": opened.info.id,
        "round": info_document(opened.info),
        "note": opened.note,
        "gates": {name: gate.model_dump() for name, gate in data.gates.items()} if data else {},
        "warnings": data.warnings if data else [],
        "domains": [
            {"id": id, "name": name, "item_count": counts[id]}
            for id, name in opened.domains.items()
            if id in shown
        ],
        "signal_note": data.signal_basis.note if data and data.signal_basis else None,
        "signals": briefly(data.signals) if data else [],
        "watch": briefly(data.watch) if data else [],
        "items": [brief_item(item) for item in opened.items if item.domain_id in shown],
    }


def item_fields(item: Item | OlderItem) -> Document:
    return item.model_dump() if isinstance(item, Item) else asdict(item)


def brief_item(item: Item | OlderItem) -> Document:
    return {name: getattr(item, name, None) for name in _BRIEF_ITEM}


def brief_signal(signal: Signal) -> Document:
    return signal.model_dump(exclude={"series", "evidence"})
