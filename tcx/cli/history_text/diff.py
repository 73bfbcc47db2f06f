"""What changed between two rounds."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from tcx.app.history.documents import Document
from tcx.cli.history_text.rounds import item_line, signal_line
from tcx.cli.history_text.streams import one_line

_MOST_LINES = 14


def diff_lines(diff: Document, everything: bool) -> Iterator[str]:
    most = None if everything else _MOST_LINES
    before, after = (verdict or "not recorded" for verdict in diff["verdict"].values())
    yield f"{diff['from']} -> {diff['to']}"
    yield f"Verdict: {after}" + (", as before" if before == after else f", was {before}")
    if not diff["same_domain_set"]:
        yield "The two rounds have different domain sets."
    for gate in diff["gates"] or ():
        outcome = "passes" if gate["passed"] else "fails"
        yield f"  {gate['id']} now {outcome}. {one_line(gate['detail'])}"

    yield _heading("Signals", diff["signals"])
    if signals := diff["signals"]:
        yield from _listed("+", map(signal_line, signals["new"]), most)
        changed = (f"{signal_line(s)}; was {s['was_stage']}" for s in signals["changed"])
        yield from _listed("~", changed, most)
        yield from _listed("-", map(signal_line, signals["ended"]), most)

    yield _heading("Stories", diff["stories"])
    for sign, group in (("+", "new"), ("-", "dropped")):
        items = diff["stories"][group]
        yield from _listed(sign, map(item_line, items if everything else _tops_first(items)), most)

    yield _heading("Channels", diff["channels"])
    if channels := diff["channels"]:
        for group in channels if everything else ("failing", "recovered"):
            yield from _listed(f"{group}:", map(_channel_line, channels[group]), most)


def _heading(title: str, groups: Document | None) -> str:
    if groups is None:
        return f"\n{title}: not recorded in both rounds"
    return f"\n{title}: {', '.join(f'{len(rows):,} {name}' for name, rows in groups.items())}"


def _tops_first(items: list[Document]) -> list[Document]:
    """Each domain's first, then each one's second, so that a shortened list shows them all."""
    by_domain: dict[str, list[Document]] = {}
    for item in items:
        by_domain.setdefault(item["domain_id"], []).append(item)
    return [item for rank in zip_longest(*by_domain.values()) for item in rank if item]


def _channel_line(channel: Document) -> str:
    error = f": {channel['error']}" * bool(channel["error"])
    return one_line(f"{channel['id']} {channel['name']}{error}")


def _listed(sign: str, lines: Iterable[str], most: int | None) -> Iterator[str]:
    lines = list(lines)
    yield from (f"  {sign} {line}" for line in lines[:most])
    if most and len(lines) > most:
        yield f"  {sign} and {len(lines) - most:,} more (--all lists them)"
