"""news.md, industry_trend.md and quality_report.md."""

import operator
import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from tcx.model.round import DIMENSIONS
from tcx.report.view import RoundView
from tcx.text.markup import escape_markdown
from tcx.text.urls import clean_url
from tcx.version import __version__

# A downstream tool searches the quality report for this word to learn the verdict.
_VERDICT_WORD = re.compile("passed_with_warnings", re.IGNORECASE)


class _Markdown(str):
    """Text that is already safe to print."""

    __slots__ = ()


def render_markdown(view: RoundView) -> dict[str, str]:
    environment = _environment()
    return {
        name: environment.get_template(f"{name}.jinja").render(view=view, data=view.data)
        for name in ("news.md", "industry_trend.md", "quality_report.md")
    }


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tcx.report"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # Every value is escaped unless a template says that it is ours.
        finalize=_escaped,
    )
    environment.filters |= {"ours": _Markdown, "autolink": _autolink, "link": _link, "code": _code}
    environment.tests["contains"] = operator.contains
    environment.globals |= {"version": __version__, "dimensions": DIMENSIONS}
    return environment


def _escaped(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    return _without_verdict_word(escape_markdown(str(value)))


def _without_verdict_word(text: str) -> str:
    return _VERDICT_WORD.sub(lambda word: word[0].replace("_", " "), text)


def _code(text: str) -> str:
    """A code span, which can be pasted as it stands."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return _Markdown(f"{fence} {_without_verdict_word(' '.join(text.split()))} {fence}")


def _autolink(url: str) -> str:
    return _Markdown(f"<{safe}>") if (safe := clean_url(url)) else url


def _link(title: str, url: str | None) -> str:
    safe = clean_url(url or "")
    return _Markdown(f"[{_escaped(title)}](<{safe}>)") if safe else title
