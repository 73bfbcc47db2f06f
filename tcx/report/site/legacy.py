"""Convert the Markdown of a round of the older tools to a page of the site."""

from collections.abc import Mapping
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from tcx.report.page import SiteLinks
from tcx.report.site.summary import RoundSummary
from tcx.report.templating import direction_of, render
from tcx.text.urls import clean_url

LEGACY_FILES = {
    "news.md": "News",
    "industry_trend.md": "Industry trends",
    "quality_report.md": "Quality",
}


class _WebLinksOnly(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return clean_url(url) is not None

    def normalizeLink(self, url: str) -> str:
        return clean_url(url) or ""


def render_legacy_page(summary: RoundSummary, texts: Mapping[str, str], site: SiteLinks) -> str:
    """Render a round of the older tools from its Markdown `texts`, given by file name."""
    documents = {LEGACY_FILES[name]: _as_html(text) for name, text in texts.items()}
    return render("site/legacy.html.jinja", round=summary, documents=documents, site=site)


@cache
def _parser() -> MarkdownIt:
    """Return a parser that leaves raw HTML as text and turns images into links, not requests."""
    options = {"html": False, "breaks": True}
    return _WebLinksOnly("commonmark", options).enable("table").disable("image")


def _as_html(text: str) -> Markup:
    parser = _parser()
    tokens = parser.parse(text)
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        _adapt_token(token, following)
    return Markup(parser.renderer.render(tokens, parser.options, {}))


def _adapt_token(token: Token, following: Token | None) -> None:
    if token.type in ("heading_open", "heading_close"):
        token.tag = f"h{min(6, int(token.tag[1]) + 1)}"
    # A table's alignment is an inline style, which the page's policy forbids.
    token.attrs.pop("style", None)
    # A tight list hides its paragraphs, and with them the place for a direction.
    token.hidden = False
    if token.nesting == 1 and following and following.type == "inline":
        token.attrSet("dir", direction_of(following.content.partition("[Source")[0]))
