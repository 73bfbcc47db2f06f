"""Render the Markdown templates, escaping all fetched text, and define their filters."""

import operator
import re
from collections.abc import Iterable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from tcx.model.record import Evidence
from tcx.model.round import DIMENSIONS
from tcx.report import brief_wording
from tcx.report.wording import expectation
from tcx.text.english import counted
from tcx.text.markup import escape_markdown
from tcx.text.urls import clean_url
from tcx.version import __version__

# A downstream tool searches the quality report for this word to learn the verdict.
_VERDICT_WORD = re.compile("passed_with_warnings", re.IGNORECASE)


class _Markdown(str):
    """Text that is already safe to print."""

    __slots__ = ()


def render_markdown(name: str, **values: object) -> str:
    """Render templates/<name>.jinja."""
    return _environment().get_template(f"{name}.jinja").render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tcx.report"),
        undefined=StrictUndefined,
        optimized=False,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # Every value is escaped unless a template says that it is ours.
        finalize=_escaped,
    )
    environment.filters |= {
        "ours": _Markdown,
        "autolink": _autolink,
        "link": _link,
        "code": _code,
        "spaced": _spaced,
        "with_links": _with_links,
        "counted": counted,
        "expectation": expectation,
    }
    environment.tests["contains"] = operator.contains
    environment.globals |= {"version": __version__, "dimensions": DIMENSIONS, "tell": brief_wording}
    return environment


def _escaped(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    return _without_verdict_word(escape_markdown(str(value)))


def _without_verdict_word(text: str) -> str:
    return _VERDICT_WORD.sub(lambda word: word[0].replace("_", " "), text)


def _code(text: str) -> str:
    """Return the text as a code span, which can be pasted as it stands."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    pad = " " * ("`" in text)
    return _Markdown(f"{fence}{pad}{_without_verdict_word(' '.join(text.split()))}{pad}{fence}")


def _autolink(url: str) -> str:
    return _Markdown(f"<{safe}>") if (safe := clean_url(url)) else url


def _link(title: str, url: str | None) -> str:
    safe = clean_url(url or "")
    return _Markdown(f"[{_escaped(title)}](<{safe}>)") if safe else title


def _with_links(text: str, links: Iterable[Evidence]) -> str:
    """Return the text with each headline that it quotes made a link."""
    urls = {f"“{link.title}”": link.url for link in links}
    parts = re.split(f"({'|'.join(map(re.escape, urls))})", text) if urls else [text]
    return _Markdown(
        "".join(
            _escaped(_link(part[1:-1], urls[part])) if part in urls else _spaced(part)
            for part in parts
        )
    )


def _spaced(text: str) -> str:
    """Escape the text, and put back the spaces at its ends, which escaping trims."""
    return _Markdown(" " * text.startswith(" ") + _escaped(text) + " " * text.endswith(" "))
