"""Turn HTML into one line of plain text, and escape plain text for Markdown."""

import html
import re
from html.entities import html5

_BLOCKS = (
    "address|article|aside|audio|blockquote|body|br|button|caption|center|dd|details|div|dl|dt"
    "|embed|figcaption|figure|footer|form|head|header|hr|html|iframe|img|input|li|link|main"
    "|meta|nav|object|ol|option|p|param|picture|pre|section|select|source|summary|table|tbody|td"
    "|h1|h2|h3|h4|h5|h6|tfoot|th|thead|title|tr|ul|video"
)
_INLINE = "a|abbr|b|big|cite|code|del|em|font|i|ins|mark|q|s|small|span|strong|sub|sup|time|u|wbr"
_HIDDEN = "script|style|template|svg|noscript|iframe|xml|rt"
# Bounded and possessive, so that no input makes matching quadratic.
_ATTRIBUTES = r"""(?:[\s/](?:[^<>=]++|=\s*+"[^"]{0,4000}+"|=\s*+'[^']{0,4000}+'|=){0,120}+)?"""

_TAG = re.compile(rf"</?([A-Za-z][\w:-]{{0,40}}){_ATTRIBUTES}>|<[!?][^<>]*+>")
_TEXT_FOR_TAG = dict.fromkeys(_BLOCKS.split("|"), " ") | dict.fromkeys(
    ["", *_INLINE.split("|")], ""
)
# A lone <script> or <T> is something that the text talks about; these are signs of real markup.
_MARKUP_SIGN = re.compile(
    r"</[A-Za-z][\w:-]{0,40}\s*>|<br\s*/?>|^\s*<p>|<!--|<!\[CDATA\["
    r"|<[A-Za-z][\w:-]{0,40}(?:\s{1,20}[\w:-]{1,40}=|\s?/>)",
    re.I,
)
_ESCAPED_MARKUP_SIGN = re.compile(
    r"</(?:p|a|b|i|em|strong|div|span|font|sub|sup|li)>|<br\s*/?>|<img\s[^<>=]{1,80}=", re.I
)
_HIDDEN_START = re.compile(rf"<!--|<({_HIDDEN})(?:\s[^<>]*+)?(?<!/)>", re.I | re.A)
_CUT_TAG = re.compile(rf"</?(?:{_BLOCKS}|{_INLINE})(?:\s[^<>]*+)?$|</?$", re.I)
_ENTITY = re.compile(r"&(?:#[0-9]{1,8};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};|nbsp)")
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff"
    r"\ufeff\ufffc\ufffe\uffff\U000e0000-\U000e007f]"
)
# Windows punctuation that went through Latin-1 on its way to the publisher's UTF-8.
_MISPLACED = dict(zip("\x80\x85\x91\x92\x93\x94\x95\x96\x97\x99", "€ ‘’“”•–—™", strict=True))
_LONGEST_SOURCE = 300_000

_MARKDOWN_SIGN = re.compile(
    r"""[\\`*\[\]<|~]
      | (?<![^\W_])_ | _(?![^\W_])   # inside a word, an underscore is plain
      | &(?=\#?\w+;)                 # an entity
      | /(?=/) | (?<=www)\. | @     # what viewers turn into links by themselves
      | ^[\#>+=-] | \#$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")
_MARKDOWN_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


def plain_text(markup: str, limit: int | None = None) -> str:
    """Return the text of what may be HTML, cut to `limit` characters. Escape it to show it."""
    if "<" in markup and _MARKUP_SIGN.search(markup):
        return one_line(_visible_text(markup, limit), limit)
    if "&" in markup:
        markup = _unescape(markup)
        if "<" in markup and _ESCAPED_MARKUP_SIGN.search(markup):
            markup = _visible_text(markup, limit)
    return one_line(markup, limit)


def one_line(text: str, limit: int | None = None) -> str:
    """Clean what is known not to be HTML: entities and invisible characters go, brackets stay."""
    if "&" in text:
        text = _unescape(text)
    if not text.isprintable() or "\ufffc" in text:
        text = " ".join(_INVISIBLE.sub(lambda found: _MISPLACED.get(found[0], ""), text).split())
    else:  # The only printable white space is the plain one.
        text = " ".join(text.split()) if "  " in text else text.strip()
    return text if limit is None or len(text) <= limit else _shorten(text, limit)


def escape_markdown(text: str) -> str:
    """Return one line that renders as exactly this text, wherever in a line it is put."""
    line = _MARKDOWN_SIGN.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIST_NUMBER.sub(r"\1\\\2", line)


def unescape_markdown(text: str) -> str:
    """Undo `escape_markdown`."""
    return _MARKDOWN_ESCAPE.sub(r"\1", text)


def _shorten(text: str, limit: int) -> str:
    if limit < 1:
        return ""
    last_space = text.rfind(" ", max(limit - 30, limit // 2), limit)
    return text[: last_space if last_space > 0 else limit - 1].rstrip(" ,;:") + "…"


def _unescape(text: str) -> str:
    for _ in range(3):
        text, before = _ENTITY.sub(_character, text), text
        if text == before or "&" not in text:
            break
    return text


def _character(entity: re.Match[str]) -> str:
    # html.unescape alone would read "&notable;" as "¬able;".
    name = entity[0][1:]
    return html.unescape(entity[0]) if name[0] == "#" else html5.get(name, entity[0])


def _visible_text(markup: str, limit: int | None) -> str:
    markup = _without_hidden(markup.replace("<![CDATA[", "").replace("]]>", ""))
    if limit is None:
        return _without_tags(markup, len(markup))
    # A whole article is rarely needed to find its first few sentences.
    if len(markup) > 8 * limit:
        opening = _without_tags(markup, markup.rfind(">", 0, 8 * limit) + 1)
        if len(one_line(opening)) > limit:
            return opening
    return _without_tags(markup, max(_LONGEST_SOURCE, 8 * limit))


def _without_hidden(markup: str) -> str:
    """Drop comments, scripts and the other elements whose text a browser does not show."""
    kept, position = [], 0
    unclosed = set()
    while start := _HIDDEN_START.search(markup, position):
        kept.append(markup[position : start.start()])
        name = (start[1] or "").lower()
        closing = re.compile(rf"</{name}\s*>" if name else "-->", re.I)
        end = None if name in unclosed else closing.search(markup, start.end())
        if not end and name in ("", "script", "style"):
            return "".join(kept)
        if not end:
            unclosed.add(name)
        position = (end or start).end()
    return "".join(kept) + markup[position:]


def _without_tags(markup: str, end: int) -> str:
    def replace(tag: re.Match[str]) -> str:
        name = tag[1] or ""
        if (text := _TEXT_FOR_TAG.get(name.lower())) is not None:
            return text
        if name not in closed:
            closed[name] = len(closed) > 50 or f"</{name}" in markup
        # What is left is either a custom element or text, such as Vec<T>.
        return "" if closed[name] or "=" in tag[0] or tag[0].endswith("/>") else tag[0]

    closed: dict[str, bool] = {}
    text = _TAG.sub(replace, markup[:end])
    return _CUT_TAG.sub("", text) if "<" in text else text
