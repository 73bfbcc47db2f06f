"""Lay out rounds, items, signals, diffs, search hits and trends as lines for the terminal.

The input is the same plain data that --json prints.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from tcx.cli.output import chart_lines, one_line
from tcx.text.english import counted, quoted

if TYPE_CHECKING:
    from tcx.app.search import Found, Series
    from tcx.app.story_search import FoundStories
    from tcx.store.history.full_text import DayCount

Document = dict[str, Any]

_MARKS = {"is_latest": "latest", "is_archived": "archived", "is_legacy": "older tools"}
_STATUS = {
    "confirmed": "It passed the test.",
    "unconfirmed": "It is on the watch list: it may be rising, but did not pass the test.",
    "most_covered": "It is on the watch list for being much covered; no change is claimed.",
}
_MOST_DIFF_LINES = 14
_ROUTING_BASES = {
    "meaning": "found by the meaning of its title",
    "story": "found by the other reports of its story",
    "correction": "put there by a correction; `tcx correct` lists them",
}
_MOST_LANGUAGES = 5
_WEEKS = 6
_SUMMARY_LENGTH = 160
_LISTED_DAYS = 7


def rounds_lines(document: Document) -> Iterator[str]:
    """Yield the table of `tcx rounds`."""
    rows = [["ROUND", "MODE", "VERDICT", "DOMAIN SET", ""]]
    for info in document["rounds"]:
        facts = [one_line(info[key] or "-") for key in ("id", "mode", "verdict", "domain_set")]
        rows.append([*facts, ", ".join(mark for key, mark in _MARKS.items() if info[key])])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
    if older := document["total"] - len(document["rounds"]):
        yield f"and {counted(older, 'older round')}"


def _round_outline(document: Document) -> Iterator[str]:
    info = document["round"]
    yield "  ".join(filter(None, (info["id"], info["mode"], info["verdict"], info["path"])))
    if document["note"]:
        yield one_line(document["note"])
    for name, gate in document["gates"].items():
        if not gate["passed"]:
            yield f"{name} failed. {one_line(gate['detail'])}"
            if gate["fix"]:
                yield f"  Fix: {one_line(gate['fix'])}"
    if document["developments"]:
        yield "\nLeading developments (`tcx story ID` gives a timeline)"
        for found in document["developments"]:
            yield f"  {found['id']}  {found['status']:<10}  {one_line(found['title'])}"
    if document["signals"] or document["signal_note"]:
        yield "\nSignals"
        yield from (f"  {_signal_line(signal)}" for signal in document["signals"])
        if not document["signals"]:
            yield f"  None. {document['signal_note']}"
    yield from _domain_outlines(document)
    if document["items"]:
        yield f"\nTo explain one: tcx show {info['id']} {document['items'][0]['id']}"


def _domain_outlines(document: Document) -> Iterator[str]:
    for domain in document["domains"]:
        yield f"\n{domain['id']}  {one_line(domain['name'])}"
        items = [item for item in document["items"] if item["domain_id"] == domain["id"]]
        yield from (f"  {_item_line(item)}" for item in items)
        if not items:
            yield "  No items."
        watched = [s["label"] for s in document["watch"] if s["domain_ids"][:1] == [domain["id"]]]
        if watched:
            yield f"  Watch: {one_line(', '.join(watched))}"


def _item_line(item: Document) -> str:
    score = "" if item["final_score"] is None else f"{item['final_score']:.2f}  "
    marks = [item["source_channel_name"], item["date"]]
    marks += ["lead"] * bool(item["lead"]) + ["tension"] * bool(item["tension_flag"])
    marks += ["update" if item["update"] else "repeat"] * bool(item["repeat"])
    meaning = item["title_translated"] or item["gloss"]
    title = f"{item['title']} [{meaning}]" if meaning else item["title"]
    return f"{item['id']}  {score}{one_line(title)} ({one_line(', '.join(marks))})"


def _signal_line(signal: Document) -> str:
    domains = f" ({', '.join(signal['domain_ids'])})" * bool(signal["domain_ids"])
    stories = counted(signal["recent_stories"], "story")
    title = signal["driver"]["title"] if signal["driver"] else signal["label"]
    event = f"; {quoted(one_line(title), 90)}" * (title != signal["label"])
    event += f"; only {signal['scheduled']}" * bool(signal["scheduled"])
    return (
        f"{signal['id']}  {signal['stage']:<8}  {one_line(signal['label'])}{domains}: "
        f"{stories}, {counted(signal['recent_channels'], 'channel')}{event}"
    )


def diff_lines(diff: Document, everything: bool) -> Iterator[str]:
    """Yield what `tcx diff` prints. Long lists are shortened unless `everything` is set."""
    most = None if everything else _MOST_DIFF_LINES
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
        yield from _shortened_list("+", map(_signal_line, signals["new"]), most)
        changed = (f"{_signal_line(s)}; was {s['was_stage']}" for s in signals["changed"])
        yield from _shortened_list("~", changed, most)
        yield from _shortened_list("-", map(_signal_line, signals["ended"]), most)

    yield _heading("Stories", diff["stories"])
    for sign, group in (("+", "new"), ("-", "dropped")):
        items = diff["stories"][group]
        yield from _shortened_list(
            sign, map(_item_line, items if everything else _interleave_domains(items)), most
        )

    yield _heading("Channels", diff["channels"])
    if channels := diff["channels"]:
        for group in channels if everything else ("failing", "recovered"):
            yield from _shortened_list(f"{group}:", map(_channel_line, channels[group]), most)


def _heading(title: str, groups: Document | None) -> str:
    if groups is None:
        return f"\n{title}: not recorded in both rounds"
    return f"\n{title}: {', '.join(f'{len(rows):,} {name}' for name, rows in groups.items())}"


def _interleave_domains(items: list[Document]) -> list[Document]:
    """Order the items by rank within their domain, so that a shortened list shows every domain."""
    by_domain: dict[str, list[Document]] = {}
    for item in items:
        by_domain.setdefault(item["domain_id"], []).append(item)
    return [item for rank in zip_longest(*by_domain.values()) for item in rank if item]


def _channel_line(channel: Document) -> str:
    error = f": {channel['error']}" * bool(channel["error"])
    return one_line(f"{channel['id']} {channel['name']}{error}")


def _shortened_list(sign: str, lines: Iterable[str], most: int | None) -> Iterator[str]:
    lines = list(lines)
    yield from (f"  {sign} {line}" for line in lines[:most])
    if most and len(lines) > most:
        yield f"  {sign} and {len(lines) - most:,} more (--all lists them)"


def shown_lines(document: Document) -> Iterator[str]:
    """Yield what `tcx show` prints for a round, an item or a signal."""
    return {"round": _round_outline, "item": _item_details, "signal": _signal_details}[
        document["kind"]
    ](document)


def _item_details(document: Document) -> Iterator[str]:
    item, domains = document["item"], document["domain_names"]
    source = f"{item['source_channel_name']} ({item['source_channel_id']}), {item['date']}"
    yield f"{document['round_id']}  {item['id']}"
    gloss = item.get("gloss") and f"Tags, not a translation: {item['gloss']}"
    meaning = item.get("title_translated") or gloss
    head = (item["title"], meaning, source, item["url"], item["summary"])
    yield from map(one_line, filter(None, (document["note"], *head)))
    if item["why_important"]:
        yield f"\nWhy it matters\n  {one_line(item['why_important'])}"
    if item.get("importance"):
        yield f"  Importance in its domain: {item['importance']:.2f}" + ", a lead" * item["lead"]
    if item.get("development_id"):
        yield f"  Its timeline: tcx story {item['development_id']}"
    yield f"\nRouting\n  {_named(domains, [item['domain_id']])}"
    if "intrinsic" not in item:
        return
    yield from _routing_lines(item, domains)
    yield "\nAxes"
    for axis, value in item["intrinsic"].items():
        first, *others = item["intrinsic_reasons"].get(axis) or [""]
        yield f"  {axis:<11}  {value:.2f}  {one_line(first)}".rstrip()
        yield from (f"{'':21}{one_line(reason)}" for reason in others)
    yield from _score_table(item, document["personas"])
    yield "\nOther coverage"
    yield from _evidence_lines(item["other_coverage"], document["channel_names"])
    cited = {other["channel_id"] for other in item["other_coverage"]}
    if uncited := [id for id in item["also_reported_by"] if id not in cited]:
        yield f"  also: {_named(document['channel_names'], uncited)}"
    elif not cited:
        yield "  None."


def _routing_lines(item: Document, domains: dict[str, str]) -> Iterator[str]:
    if item["provenance"] == "imported":
        yield "  The imported file put it there."
    if basis := _ROUTING_BASES.get(item["routing_basis"]):
        yield f"  {basis}"
    if item["routing_terms"]:
        yield f"  matched: {one_line(', '.join(item['routing_terms']))}"
    if item["other_domain_ids"]:
        yield f"  also fits: {_named(domains, item['other_domain_ids'])}"
    if item["repeat"]:
        why = (
            "back because its coverage has leapt" if item["update"] else "a repeat that fills a gap"
        )
        yield f"  {why}; first listed in {item['first_listed_round']}"


def _score_table(item: Document, personas: list[Document]) -> Iterator[str]:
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
    if item["persona_angle"]:
        yield f"  {item['picked_by']} picked it for its own lens: {one_line(item['persona_angle'])}"
    if tension := item["tension"]:
        about = f": {tension['about']}" if tension["about"] else f", mostly on {tension['axis']}"
        yield (
            f"  Tension: {tension['low']} scores it {tension['spread']:.0%} lower than "
            f"{tension['high']}{about}."
        )
    else:
        yield "  No tension."


def _signal_details(document: Document) -> Iterator[str]:
    signal, basis = document["signal"], document["basis"]
    yield f"{document['round_id']}  {signal['id']}"
    if document["note"]:
        yield one_line(document["note"])
    yield f"{one_line(signal['label'])}: {signal['stage']}"
    yield f"  domains: {_named(document['domain_names'], signal['domain_ids']) or 'none'}"
    yield f"  terms: {one_line(', '.join(signal['terms']))}"
    if driver := signal["driver"]:
        publishers = counted(driver["publishers"], "publisher")
        yield f"\nWhat drove it\n  {one_line(driver['title'])} ({publishers}, {driver['date']})"
    if signal["development_id"]:
        yield f"  Its timeline: tcx story {signal['development_id']}"
    if signal["scheduled"]:
        yield f"  That was only {signal['scheduled']}."
    counted_days = signal["counted_days"] or (basis and basis["recent_days"])
    recent = f"last {counted_days} days" if basis else "recent"
    baseline = f"{len(signal['series']) - counted_days} days before" if basis else "baseline"
    yield "\nCounts"
    yield (
        f"  {recent}: {counted(signal['recent_stories'], 'story')} in "
        f"{counted(signal['recent_channels'], 'channel')}; {signal['expected_stories']:g} expected"
    )
    yield f"  {baseline}: {counted(signal['baseline_stories'], 'story')}"
    yield f"\nTest\n  {_STATUS[signal['status']]}"
    if signal["unconfirmed_because"]:
        yield f"  Why not: {signal['unconfirmed_because']}."
    if signal["p_value"] is not None:
        figures = [f"p = {signal['p_value']:g}"]
        if signal["tested_days"]:
            figures[0] += f" on the last {counted(signal['tested_days'], 'day')}"
        if signal["q_value"] is not None:
            figures.append(f"q = {signal['q_value']:g}")
        is_topic = basis and signal["kind"] == "topic"
        among = f" among {counted(basis['topics_tested'], 'topic')}" if is_topic else ""
        yield f"  {', '.join(figures)}{among}"
    if basis:
        yield f"  {basis['note']}"
    yield "\nStories a day"
    days = signal["series"]
    yield from chart_lines([(d["date"], d["stories"] if d["observed"] else None) for d in days])
    yield "\nEvidence"
    yield from _evidence_lines(signal["evidence"], document["channel_names"])


def _evidence_lines(evidence: list[Document], channel_names: dict[str, str]) -> Iterator[str]:
    for cited in evidence:
        channel = channel_names[cited["channel_id"]]
        yield f"  {cited['date']}  {one_line(cited['title'])} ({one_line(channel)})"
        if cited["url"]:
            yield f"{'':14}{one_line(cited['url'])}"


def _named(names: dict[str, str], ids: list[str]) -> str:
    return one_line(", ".join(f"{id} {names[id]}" for id in ids))


def hit_lines(found: "Found") -> Iterator[str]:
    """Yield what `tcx search` prints."""
    if not found.hits:
        yield "No entry matches."
    for hit in found.hits:
        facts = [f"{hit.channel_name} ({hit.channel_id})", *hit.domain_ids, hit.round_id]
        if hit.date_source in ("first_seen", "backlog", "future"):
            facts.append("dated by its first sighting")
        summary = hit.summary[:_SUMMARY_LENGTH] + "..." * (len(hit.summary) > _SUMMARY_LENGTH)
        yield f"{hit.date}  {one_line(hit.title)}"
        for line in filter(None, (summary, ", ".join(facts), hit.url)):
            yield f"{'':12}{one_line(line)}"


def story_lines(found: "FoundStories") -> Iterator[str]:
    """Yield what `tcx search --stories` and `--about` print."""
    which = "nearest" if found.about else "best covered"
    order = "nearest first" if found.about else "newest first"
    shown = f"The {which} {len(found.stories):,} of " * found.more + counted(found.total, "story")
    yield f"{shown}, {order}." if found.stories else "No story matches."
    named = set()
    for story in found.stories:
        coverage = f"{counted(story.channels, 'channel')} in {', '.join(story.languages)}"
        until = [f"until {story.last_date}"] * (story.last_date != story.date)
        facts = [story.channel_name, coverage, *until, " ".join(story.domain_ids), story.story_id]
        lines = ["; ".join(filter(None, facts)), story.url]
        lines += [
            f"{report.language}: {report.title} ({report.channel_name})"
            for report in story.reports[1 : min(len(story.languages), _MOST_LANGUAGES)]
        ]
        if story.development_id:
            is_told = story.development_id in named or story.development_title == story.title
            title = "" if is_told else f": {story.development_title}"
            lines.append(f"Part of {story.development_id}{title}")
            named.add(story.development_id)
        yield f"\n{story.date}  {one_line(story.title)}"
        yield from (f"{'':12}{one_line(line)}" for line in lines if line)


def series_lines(series: "Series") -> Iterator[str]:
    """Yield the chart and the table of `tcx trend`."""
    yield (
        f"{one_line(series.term)}: {counted(series.stories, 'story')}; "
        f"{series.observed_days:,} of {counted(len(series.days), 'day')} observed"
    )
    days = series.days
    weeks = [days[end - 7 : end] for end in range(len(days), 6, -7)][:_WEEKS][::-1]
    if len(weeks) > 1:
        counts_by_week = ", ".join(map(_week_count, weeks))
        yield f"Stories by week, from {weeks[0][0].date} to {series.until}: {counts_by_week}"
    yield ""
    yield from chart_lines([(day.date, day.stories) for day in series.days])
    yield ""
    yield "  day         stories  channels  of those observed"
    for day in series.days[-_LISTED_DAYS:]:
        counts = f"{day.stories or 0:>7,}  {day.channels or 0:>8,}  {day.channels_observed:>17,}"
        yield f"  {day.date}  {counts if day.observed else 'not observed'}"


def _week_count(days: "Sequence[DayCount]") -> str:
    seen = sum(day.observed for day in days)
    stories = sum(day.stories or 0 for day in days)
    return f"{stories:,}" + f" ({seen} of 7 days observed)" * (seen < 7)
