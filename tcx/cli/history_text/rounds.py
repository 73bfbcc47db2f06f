"""The list of rounds, and one round in outline."""

from collections.abc import Iterator

from tcx.app.history.documents import Document
from tcx.cli.history_text.streams import one_line
from tcx.cli.output import counted

_MARKS = {"is_latest": "latest", "is_archived": "archived", "is_legacy": "older tools"}


def rounds_lines(document: Document) -> Iterator[str]:
    rows = [["ROUND", "MODE", "VERDICT", "DOMAIN SET", ""]]
    for info in document["rounds"]:
        facts = [one_line(info[key] or "-") for key in ("id", "mode", "verdict", "domain_set")]
        rows.append([*facts, ", ".join(mark for key, mark in _MARKS.items() if info[key])])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
    if older := document["total"] - len(document["rounds"]):
        yield f"and {counted(older, 'older round')}"


def round_lines(document: Document) -> Iterator[str]:
    info = document["round"]
    yield "  ".join(filter(None, (info["id"], info["mode"], info["verdict"], info["path"])))
    if document["note"]:
        yield one_line(document["note"])
    for name, gate in document["gates"].items():
        if not gate["passed"]:
            yield f"{name} failed. {one_line(gate['detail'])}"
    if document["signals"] or document["signal_note"]:
        yield "\nSignals"
        yield from (f"  {signal_line(signal)}" for signal in document["signals"])
        if not document["signals"]:
            yield f"  None. {document['signal_note']}"
    for domain in document["domains"]:
        yield f"\n{domain['id']}  {one_line(domain['name'])}"
        items = [item for item in document["items"] if item["domain_id"] == domain["id"]]
        yield from (f"  {item_line(item)}" for item in items)
        if not items:
            yield "  No items."
        watched = [s["label"] for s in document["watch"] if s["domain_ids"][:1] == [domain["id"]]]
        if watched:
            yield f"  Watch: {one_line(', '.join(watched))}"
    if document["items"]:
        yield f"\nTo explain one: tcx show {info['id']} {document['items'][0]['id']}"


def item_line(item: Document) -> str:
    score = "" if item["final_score"] is None else f"{item['final_score']:.2f}  "
    marks = [item["source_channel_name"], item["date"]]
    marks += ["tension"] * bool(item["tension_flag"]) + ["repeat"] * bool(item["repeat"])
    return f"{item['id']}  {score}{one_line(item['title'])} ({one_line(', '.join(marks))})"


def signal_line(signal: Document) -> str:
    domains = f" ({', '.join(signal['domain_ids'])})" * bool(signal["domain_ids"])
    stories = counted(signal["recent_stories"], "story", "stories")
    return (
        f"{signal['id']}  {signal['stage']:<8}  {one_line(signal['label'])}{domains}: "
        f"{stories}, {counted(signal['recent_channels'], 'channel')}"
    )
