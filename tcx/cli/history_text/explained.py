"""An item's routing and score, and a signal's test."""

from collections.abc import Iterator

from tcx.app.history.documents import Document
from tcx.cli.history_text.rounds import round_lines
from tcx.cli.history_text.streams import chart_lines, one_line
from tcx.cli.output import counted

_STATUS = {
    "confirmed": "It passed the test.",
    "unconfirmed": "It is on the watch list: it may be rising, but did not pass the test.",
    "most_covered": "It is on the watch list for being much covered; no change is claimed.",
}


def shown_lines(document: Document) -> Iterator[str]:
    return {"round": round_lines, "item": _item, "signal": _signal}[document["kind"]](document)


def _item(document: Document) -> Iterator[str]:
    item, domains = document["item"], document["domain_names"]
    source = f"{item['source_channel_name']} ({item['source_channel_id']}), {item['date']}"
    yield f"{document['round_id']}  {item['id']}"
    head = (item["title"], item.get("title_translated"), source, item["url"], item["summary"])
    yield from map(one_line, filter(None, (document["note"], *head)))
    if item["why_important"]:
        yield f"\nWhy it matters\n  {one_line(item['why_important'])}"
    yield f"\nRouting\n  {_named(domains, [item['domain_id']])}"
    if "intrinsic" not in item:
        return
    if item["provenance"] == "imported":
        yield "  The imported file put it there."
    if item["routing_terms"]:
        yield f"  matched: {one_line(', '.join(item['routing_terms']))}"
    if item["other_domain_ids"]:
        yield f"  also fits: {_named(domains, item['other_domain_ids'])}"
    if item["repeat"]:
        yield f"  a repeat that fills a gap; first listed in {item['first_listed_round']}"
    yield "\nAxes"
    for axis, value in item["intrinsic"].items():
        first, *others = item["intrinsic_reasons"].get(axis) or [""]
        yield f"  {axis:<11}  {value:.2f}  {one_line(first)}".rstrip()
        yield from (f"{'':21}{one_line(reason)}" for reason in others)
    yield from _score(item, document["personas"])
    yield "\nOther coverage"
    yield from _cited(item["other_coverage"], document["channel_names"])
    cited = {other["channel_id"] for other in item["other_coverage"]}
    if uncited := [id for id in item["also_reported_by"] if id not in cited]:
        yield f"  also: {_named(document['channel_names'], uncited)}"
    elif not cited:
        yield "  None."


def _score(item: Document, personas: list[Document]) -> Iterator[str]:
    yield "\nScore (each persona's bias x the axis)"
    names = [f"{persona['id']} {one_line(persona['name'])}" for persona in personas]
    width = max(map(len, names), default=0)
    if personas:
        axes = "   ".join(f"{axis:<11}" for axis in personas[0]["bias"])
        yield f"  {'':{width}}  {axes}".rstrip()
    for name, persona in zip(names, personas, strict=True):
        terms = (f"{b:<4g} x {item['intrinsic'][axis]:.2f}" for axis, b in persona["bias"].items())
        picked = "  picked it" * (persona["id"] == item["picked_by"])
        yield f"  {name:{width}}  {' + '.join(terms)} = {persona['score']:.3f}{picked}"
    yield f"  Final score, their mean: {item['final_score']:.3f}"
    if tension := item["tension"]:
        yield (
            f"  Tension: {tension['low']} scores it {tension['spread']:.0%} lower than "
            f"{tension['high']}, mostly on {tension['axis']}."
        )
    else:
        yield "  No tension."


def _signal(document: Document) -> Iterator[str]:
    signal, basis = document["signal"], document["basis"]
    yield f"{document['round_id']}  {signal['id']}"
    if document["note"]:
        yield one_line(document["note"])
    yield f"{one_line(signal['label'])}: {signal['stage']}"
    yield f"  domains: {_named(document['domain_names'], signal['domain_ids']) or 'none'}"
    yield f"  terms: {one_line(', '.join(signal['terms']))}"
    recent = f"last {basis['recent_days']} days" if basis else "recent"
    baseline = f"{basis['baseline_days']} days before" if basis else "baseline"
    yield "\nCounts"
    yield (
        f"  {recent}: {counted(signal['recent_stories'], 'story', 'stories')} in "
        f"{counted(signal['recent_channels'], 'channel')}; {signal['expected_stories']:g} expected"
    )
    yield f"  {baseline}: {counted(signal['baseline_stories'], 'story', 'stories')}"
    yield f"\nTest\n  {_STATUS[signal['status']]}"
    if signal["p_value"] is not None:
        figures = [f"p = {signal['p_value']:g}"]
        if signal["tested_days"]:
            figures[0] += f" on the last {counted(signal['tested_days'], 'day')}"
        if signal["q_value"] is not None:
            figures.append(f"q = {signal['q_value']:g}")
        among = f" among {counted(basis['topics_tested'], 'topic')}" if basis else ""
        yield f"  {', '.join(figures)}{among}"
    if basis:
        yield f"  {basis['note']}"
    yield "\nStories a day"
    days = signal["series"]
    yield from chart_lines([(d["date"], d["stories"] if d["observed"] else None) for d in days])
    yield "\nEvidence"
    yield from _cited(signal["evidence"], document["channel_names"])


def _cited(evidence: list[Document], channel_names: dict[str, str]) -> Iterator[str]:
    for cited in evidence:
        channel = channel_names[cited["channel_id"]]
        yield f"  {cited['date']}  {one_line(cited['title'])} ({one_line(channel)})"
        if cited["url"]:
            yield f"{'':14}{one_line(cited['url'])}"


def _named(names: dict[str, str], ids: list[str]) -> str:
    return one_line(", ".join(f"{id} {names[id]}" for id in ids))
