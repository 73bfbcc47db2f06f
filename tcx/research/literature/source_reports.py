"""What each source of papers gave, and how the Markdown reports show that and a paper."""

from collections.abc import Sequence
from typing import Literal
from urllib.parse import quote

from tcx.model.record import Record
from tcx.text.markup import escape_markdown


class SourceReport(Record):
    name: str
    status: Literal["ok", "partial", "failed", "off"]
    requests: int = 0
    cached: int = 0
    papers: int = 0
    problem: str | None = None
    """The cause and the fix, or why the source is off."""


def link(title: str, url: str | None) -> str:
    text = escape_markdown(title)
    return f"[{text}]({quote(url, safe=':/?=&%#+@,;~')})" if url else text


def source_lines(reports: Sequence[SourceReport]) -> list[str]:
    rows = [
        f"| {r.name} | {r.status} | {r.papers} | {r.requests} | {r.cached} "
        f"| {escape_markdown(r.problem or '')} |"
        for r in reports
    ]
    if not rows:
        return ["No source was asked."]
    return ["| Source | Status | Papers | Requests | From cache | Note |", "|---" * 6 + "|", *rows]


def source_warnings(reports: Sequence[SourceReport]) -> list[str]:
    words = {"failed": "failed", "partial": "answered only in part"}
    return [f"{r.name} {words[r.status]}: {r.problem}." for r in reports if r.status in words]
