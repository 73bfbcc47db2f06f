"""Compare two rounds, for `tcx diff`: their stories, signals, gates and channels."""

from collections.abc import Callable, Iterator, Sequence

from tcx.app.browse import OpenRound, StoredRounds
from tcx.app.explain import Document, brief_item, brief_signal
from tcx.errors import InputError
from tcx.model.round import Item, RoundData
from tcx.model.sampling_log import Sampling
from tcx.store.disk import failing_as
from tcx.store.history.database import story_resolver
from tcx.store.history.indexing import OlderItem
from tcx.store.history.reading import read_history
from tcx.store.round_folder import RoundFolder
from tcx.text.search_query import search_words


def diff_rounds(
    stored: StoredRounds, first: str | None, second: str, update: bool = True
) -> Document:
    """Return what changed from `first` to `second`. A part that either round lacks is None.

    `first` defaults to the round before `second` that has the same domain set.
    """
    after = stored.open(second)
    with failing_as(f"Cannot read {stored.root}"):
        before = stored.open(first) if first else _previous_round(stored, after)
        logs = [r.folder.sampling() for r in (before, after) if r.data]
    with read_history(stored.layout, update) as database:
        current_story_id = story_resolver(database)
    analysed = [r.data for r in (before, after) if r.data and r.data.mode != "collect"]
    return {
        "from": before.info.id,
        "to": after.info.id,
        "same_domain_set": _same_domains(before, after),
        "verdict": {"from": before.info.verdict, "to": after.info.verdict},
        "stories": _stories(before.items, after.items, current_story_id),
        "signals": _signals(*analysed) if len(analysed) == 2 else None,
        "gates": _gates(*analysed) if len(analysed) == 2 else None,
        "channels": _channels(*logs) if len(logs) == 2 else None,
    }


def _previous_round(stored: StoredRounds, after: OpenRound) -> OpenRound:
    """Return the previous round with the same domain set.

    An analysed round is preferred, since only that has signals and gates to compare.
    """
    earlier = [stored.info(id) for id in stored.ids[stored.ids.index(after.info.id) + 1 :]]
    if after.info.mode != "collect":
        earlier.sort(key=lambda info: info.mode == "collect")
    for info in earlier:
        has_keys = after.data and not info.is_legacy
        if has_keys and _domain_set_key(RoundFolder(info.path)) != _domain_set_key(after.folder):
            continue
        if _same_domains(before := stored.open(info.id), after):
            return before
    problem = f"No round before {after.info.id} has the same domain set."
    fix = "name any two with `tcx diff A B`" if earlier else "make another round first"
    raise InputError(problem, fix)


def _same_domains(before: OpenRound, after: OpenRound) -> bool:
    if before.data and after.data:
        return _domain_set_key(before.folder) == _domain_set_key(after.folder)
    return before.domains.keys() == after.domains.keys()


def _domain_set_key(folder: RoundFolder) -> str:
    return str(folder.fact("inputs", "domain_set", "key"))


def _stories(
    before: Sequence[Item | OlderItem],
    after: Sequence[Item | OlderItem],
    current_story_id: Callable[[str], str],
) -> Document:
    """Sort the items into new, dropped and kept, by story id or else by URL or title."""
    # Items that were not collected here have no lasting story id.
    by_text = not all(isinstance(i, Item) and i.provenance == "observed" for i in [*before, *after])

    def keys(item: Item | OlderItem) -> Iterator[str]:
        if isinstance(item, Item):
            yield f"story {current_story_id(item.story_id)}"
        if by_text and item.url:
            yield f"url {item.url}"
        if by_text:
            yield f"title {' '.join(search_words(item.title)) or item.title}"

    earlier = {key: item for item in reversed(before) for key in keys(item)}
    later = {key for item in after for key in keys(item)}
    new, kept = [], []
    for item in after:
        if was := next((earlier[key] for key in keys(item) if key in earlier), None):
            kept.append(brief_item(item) | {"was": was.id})
        else:
            new.append(brief_item(item))
    dropped = [brief_item(item) for item in before if later.isdisjoint(keys(item))]
    return {"new": new, "dropped": dropped, "kept": kept}


def _signals(before: RoundData, after: RoundData) -> Document:
    earlier, later = ({signal.id: signal for signal in r.signals} for r in (before, after))
    kept = [
        brief_signal(signal)
        | {"was_stage": earlier[id].stage, "was_recent_stories": earlier[id].recent_stories}
        for id, signal in later.items()
        if id in earlier
    ]
    return {
        "new": [brief_signal(signal) for id, signal in later.items() if id not in earlier],
        "ended": [brief_signal(signal) for id, signal in earlier.items() if id not in later],
        "changed": [signal for signal in kept if signal["stage"] != signal["was_stage"]],
        "kept": [signal for signal in kept if signal["stage"] == signal["was_stage"]],
    }


def _gates(before: RoundData, after: RoundData) -> list[Document]:
    """Return the gates whose outcome changed."""
    return [
        {"id": id} | gate.model_dump()
        for id, gate in after.gates.items()
        if id in before.gates and before.gates[id].passed != gate.passed
    ]


def _channels(before: Sampling, after: Sampling) -> Document:
    failed = {visit.id: visit.outcome == "failed" for visit in before.visits}
    earlier, later = ({visit.id for visit in log.channels} for log in (before, after))
    groups = {
        "failing": [v for v in after.visits if v.outcome == "failed" and not failed.get(v.id)],
        "recovered": [v for v in after.visits if v.outcome != "failed" and failed.get(v.id)],
        "added": [v for v in after.channels if v.id not in earlier],
        "dropped": [v for v in before.channels if v.id not in later],
    }
    return {
        group: [{"id": v.id, "name": v.name, "error": v.error} for v in visits]
        for group, visits in groups.items()
    }
