"""`tcx show`: why an item is where it is, and what a signal rests on."""

from contextlib import suppress

from tcx.app.browse import Document, OpenRound, item_fields, round_document
from tcx.app.search import domains_named
from tcx.errors import InputError
from tcx.model.domains import AXES
from tcx.model.round import Item, RoundData, Signal
from tcx.store.history.indexing import OlderItem
from tcx.text.search_query import search_words


def explain(opened: OpenRound, name: str) -> Document:
    """`name` is an item's id, a signal's id or label, or a domain's id or name."""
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
    """By id, else by label, else by one of its terms."""
    signals = [*opened.data.signals, *opened.data.watch] if opened.data else []
    named = [(text, signal) for signal in signals for text in (signal.id, signal.label)]
    named += [(term, signal) for signal in signals for term in signal.terms]
    wanted = search_words(name)
    return next((signal for text, signal in named if wanted and search_words(text) == wanted), None)


def item_document(opened: OpenRound, item: Item | OlderItem) -> Document:
    document: Document = {
        "kind": "item",
        "round_id": opened.info.id,
        "note": opened.note,
        "item": item_fields(item),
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
    return {
        "kind": "signal",
        "round_id": opened.info.id,
        "note": opened.note,
        "signal": signal.model_dump(),
        "basis": data.signal_basis.model_dump() if data.signal_basis else None,
        "domain_names": _names(opened.domains, signal.domain_ids),
        "channel_names": _names(data.channel_names, [e.channel_id for e in signal.evidence]),
    }


def _persona_sums(opened: OpenRound, data: RoundData, item: Item) -> list[Document]:
    """Under the settings that the round was made with, which need not be today's."""
    axes = opened.folder.fact("policy", "scoring", "bias_axes") or AXES
    uses_bias = opened.folder.fact("policy", "scoring", "use_persona_evaluation_bias") is not False
    sums = []
    for persona in data.personas:
        if persona.id in item.persona_scores:
            bias = {a: persona.evaluation_bias.get(a, 0.0) if uses_bias else 1.0 for a in axes}
            products = {a: round(bias[a] * getattr(item.intrinsic, a), 6) for a in axes}
            score = item.persona_scores[persona.id]
            own = {"id": persona.id, "name": persona.name, "score": score}
            sums.append(own | {"bias": bias, "products": products})
    return sorted(sums, key=lambda own: own["id"] != item.persona_id)


def _names(names: dict[str, str], ids: list[str]) -> dict[str, str]:
    return {id: names.get(id, id) for id in ids}
