"""Describe rounds, items and signals as plain data, for `tcx rounds` and `tcx show`.

These documents are what --json prints, what the MCP server returns and what the terminal shows.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from tcx.app.browse import OpenRound, RoundInfo, StoredRounds
from tcx.app.search import domains_named
from tcx.errors import InputError
from tcx.model.domains import AXES
from tcx.model.round import Item, RoundData, Signal
from tcx.report.csv_files import items_csv
from tcx.store.history.indexing import OlderItem
from tcx.text.search_query import search_words

# A JSON object.
Document = dict[str, Any]

_BRIEF_ITEM = (
    *("id", "domain_id", "title", "url", "date", "source_channel_id", "source_channel_name"),
    *("final_score", "tension_flag", "repeat", "lead", "update", "gloss", "title_translated"),
)
_LEADING_DEVELOPMENTS = 5


def rounds_document(stored: StoredRounds, limit: int | None) -> Document:
    """Return the list of rounds, newest first."""
    ids = stored.require_rounds().ids
    rounds = [_info_document(stored.info(round_id)) for round_id in ids[:limit]]
    return {"latest_round_id": stored.latest_id, "total": len(ids), "rounds": rounds}


def round_document(opened: OpenRound, domain_ids: list[str] | None = None) -> Document:
    """Return a round in outline; with `domain_ids`, only what concerns those domains."""
    data, shown = opened.data, set(domain_ids or opened.domains)
    counts = Counter(item.domain_id for item in opened.items)

    def briefly(signals: list[Signal]) -> list[Document]:
        return [brief_signal(s) for s in signals if not domain_ids or shown & {*s.domain_ids}]

    return {
        "kind": "round",
        "round_id": opened.info.id,
        "round": _info_document(opened.info),
        "note": opened.note,
        "gates": {name: gate.model_dump() for name, gate in data.gates.items()} if data else {},
        "warnings": data.warnings if data else [],
        "domains": [
            {"id": id, "name": name, "item_count": counts[id]}
            for id, name in opened.domains.items()
            if id in shown
        ],
        "developments": [
            found.model_dump(include={"id", "title", "status", "domain_ids", "publishers"})
            for found in (data.developments if data else ())
            if shown & {*found.domain_ids}
        ][:_LEADING_DEVELOPMENTS],
        "signal_note": data.signal_basis.note if data and data.signal_basis else None,
        "signals": briefly(data.signals) if data else [],
        "watch": briefly(data.watch) if data else [],
        "items": [brief_item(item) for item in opened.items if item.domain_id in shown],
    }


def brief_item(item: Item | OlderItem) -> Document:
    """Return the fields of an item that a list shows."""
    return {name: getattr(item, name, None) for name in _BRIEF_ITEM}


def brief_signal(signal: Signal) -> Document:
    """Return a signal without its series and evidence."""
    return signal.model_dump(exclude={"series", "evidence"})


def explain(opened: OpenRound, name: str) -> Document:
    """Describe what `name` means: an item's id, a signal's id or label, or a domain."""
    if item := find_item(opened, name):
        return item_document(opened, item)
    if opened.data and name not in opened.domains and (signal := find_signal(opened, name)):
        return signal_document(opened, opened.data, signal)
    with suppress(InputError):
        return round_document(opened, domains_named(name, opened.domains))
    problem = f"{opened.info.id} has no item, signal or domain {name!r}."
    raise InputError(problem, f"`tcx show {opened.info.id}` lists them")


def find_item(opened: OpenRound, name: str) -> Item | OlderItem | None:
    wanted = name.strip().casefold()
    return next((item for item in opened.items if item.id.casefold() == wanted), None)


def find_signal(opened: OpenRound, name: str) -> Signal | None:
    """Find a signal or watched topic by id, else by label, else by one of its terms."""
    signals = [*opened.data.signals, *opened.data.watch] if opened.data else []
    named = [(text, signal) for signal in signals for text in (signal.id, signal.label)]
    named += [(term, signal) for signal in signals for term in signal.terms]
    wanted = search_words(name)
    return next((signal for text, signal in named if wanted and search_words(text) == wanted), None)


def item_document(opened: OpenRound, item: Item | OlderItem) -> Document:
    """Return an item with its routing, its scores and its other coverage."""
    document: Document = {
        "kind": "item",
        "round_id": opened.info.id,
        "note": opened.note,
        "item": _item_fields(item),
        "domain_names": {item.domain_id: opened.domains.get(item.domain_id, item.domain_id)},
        "channel_names": {},
        "personas": [],
    }
    if opened.data and isinstance(item, Item):
        cited = [*item.also_reported_by, *(other.channel_id for other in item.other_coverage)]
        document["domain_names"] |= _names(opened.domains, item.other_domain_ids)
        document["channel_names"] = _names(opened.data.channel_names, cited)
        document["personas"] = _persona_sums(opened, opened.data, item)
    return document


def signal_document(opened: OpenRound, data: RoundData, signal: Signal) -> Document:
    """Return a signal with its test, its series and its evidence."""
    return {
        "kind": "signal",
        "round_id": opened.info.id,
        "note": opened.note,
        "signal": signal.model_dump(),
        "basis": data.signal_basis.model_dump() if data.signal_basis else None,
        "domain_names": _names(opened.domains, signal.domain_ids),
        "channel_names": _names(data.channel_names, [e.channel_id for e in signal.evidence]),
    }


def export_items(opened: OpenRound, shown: Document) -> bytes:
    """Return as CSV the items of `shown`, which describes a round, a domain or one item."""
    if shown["kind"] == "signal":
        fix = "use --json for the signal, or `tcx trend TERM --csv` for a daily series"
        raise InputError("--csv exports items, and that is a signal.", fix)
    ids = {item["id"] for item in (shown["items"] if shown["kind"] == "round" else [shown["item"]])}
    items = (_item_fields(item) for item in opened.items if item.id in ids)
    return items_csv(opened.info.id, opened.domains, items)


def _persona_sums(opened: OpenRound, data: RoundData, item: Item) -> list[Document]:
    """Work out each persona's score term by term, under the settings that made the round."""
    axes = opened.folder.fact("policy", "scoring", "bias_axes") or AXES
    uses_bias = opened.folder.fact("policy", "scoring", "use_persona_evaluation_bias") is not False
    sums = []
    for persona in data.personas:
        if persona.id in item.persona_scores:
            bias = {a: persona.evaluation_bias.get(a, 0.0) if uses_bias else 1.0 for a in axes}
            products = {a: round(bias[a] * getattr(item.intrinsic, a), 6) for a in axes}
            score = item.persona_scores[persona.id]
            row = {"id": persona.id, "name": persona.name, "score": score}
            sums.append(row | {"bias": bias, "products": products})
    return sorted(sums, key=lambda row: row["id"] != item.persona_id)


def _names(names: dict[str, str], ids: list[str]) -> dict[str, str]:
    return {id: names.get(id, id) for id in ids}


def _info_document(info: RoundInfo) -> Document:
    return asdict(info) | {"path": info.path.as_posix()}


def _item_fields(item: Item | OlderItem) -> Document:
    return item.model_dump() if isinstance(item, Item) else asdict(item)
