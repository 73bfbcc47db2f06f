"""Links that are safe to store and show, and keys that tell when two are the same page."""

import re
from functools import lru_cache
from urllib.parse import quote, unquote, urljoin, urlsplit

MAX_URL = 4096

_ALREADY_CLEAN = re.compile(
    r"https?://[a-z0-9][a-z0-9.-]*(?::[1-5]?\d{1,4})?/[\w/.,:;=+%~@-]*", re.ASCII
)
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:")
_PARTS = re.compile(r"(https?)://([^/?#]*)([^?#]*)(?:\?([^#]*))?(?:#(.*))?", re.I | re.S | re.A)
_AUTHORITY = re.compile(r"(\w[\w.-]*|\[[0-9A-Fa-f:.]+\])(?::([0-9]{0,5}))?")
_DROPPED = re.compile(r"[\t\r\n\ud800-\udfff]")
_UNSAFE = re.compile(
    r"""[\s\x00-\x1f\x7f-\x9f"'<>`\\\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"""
    r"\ufffe\uffff]"
)
_TRACKING = re.compile(
    r"""(?:amp;)?(?:
        (?:utm|mtm|pk|hsa|itm|oly|vero)_\w*
      | at_(?:medium|campaign\w*|custom\d|link_\w+|format|ptr_name|bbc_team)
      | ns_(?:campaign|mchannel|source|linkname|fee) | wt[._](?:mc\w*|z\w+|rss\w*)
      | (?:fb|g|d|ms|y|tw|tt|ys)clid | [gw]braid | gclsrc | srsltid | igshid | _ga | _gl
      | mc_[ce]id | mkt_tok | _hsenc | _hsmi | __hs\w+ | _openstat | xtor | ncid | ocid | cmpid
      | smid | smtyp | sc_cid | s_cid | spm | ref_src | guccounter | guce_referrer\w*
      | traffic_source | hpt | iref | intcmp | icid | __twitter_impression
    )(?:=|$)
    | (?:amp;)?(?:ref|src|source|from|via|cmp|partner|mod|maca|feature|track)
      =(?:[\w-]*[_-])?(?:rss|atom|feed)(?![a-z])
    """,
    re.I | re.X,
)
_QUERY_NOISE = re.compile(
    r"(?:phpsessid|jsessionid|sessionid|aspsessionid\w*|cfid|cftoken)="
    r"|(?:_?amp(?:=(?:1|true)?)?|(?:output(?:type)?|format|view)=amp)$",
    re.I,
)
_PATH_NOISE = re.compile(r";jsessionid=[^/]*|/(?:index|default)\.(?:html?|php|aspx?)$", re.I)
_HOST_NOISE = re.compile(r"^(?:www\d?|m|amp)\.(?=.+\.)")
_SHARED_SECOND_LEVEL = re.compile(r"com?|org?|net?|gov?|go[bu]v?|ac|edu|re")
_AMP_PATH = re.compile(r"(?<=[^/])/amp(?:/\d)?/?$|/amp(?=/.)|[._-]amp(?=\.html?$)|\.amp$")
_AMP_CACHE = re.compile(r"https?://[^/]+/(?:amp|c|v)/s/([\w-]+(?:\.[\w-]+)+/.+)")
# A page that only forwards is named for that, and so is the parameter that says where to.
_REDIRECT = re.compile(
    r"""[^?]*/(?:url|redir\w*|r|l|link|out|away|exit|go|goto|\w*click|track)?(?:\.\w+|/)?
    \?(?:[^#]*&)?(?:url|u|q|r|to|link|target|dest\w*|redirect\w*)=(https?(?::|%3A)[^&]+)""",
    re.I | re.X,
)
# Most addresses need nothing taken out but the scheme, "www." and a last slash.
_OWN_KEY = re.compile(
    r"https?://(?:www\.)?(?!www|m\.|amp\.)([a-z0-9][a-z0-9-]*+(?:\.[a-z0-9-]++)++"
    r"(?:/(?!amp|index|default)[\w-]++)++(?:(?<!amp)\.html)?)/?",
    re.ASCII,
)
# Routes and numbered anchors name an item of their own; "#comments" names a part of one.
_ITEM_FRAGMENT = re.compile(r"[!/]|(?!more-|comment|:~:).*\d")


def clean_url(url: str, base: str | None = None) -> str | None:
    """Return an absolute http(s) URL with no credentials or tracking, or None if there is none."""
    url = url.strip()
    if not url or len(url) > MAX_URL:
        return None
    if _ALREADY_CLEAN.fullmatch(url):
        return url
    parts = _PARTS.fullmatch(_absolute(_DROPPED.sub("", url).strip(), base))
    if not parts:
        return None
    scheme, authority, path, query, fragment = parts.groups("")
    address = _AUTHORITY.fullmatch(authority.rpartition("@")[2])
    if not address or int(address[2] or 0) > 65535:
        return None
    host = address[1].lower() if address[1].isascii() else address[1]
    port = f":{address[2]}" if address[2] else ""
    query, fragment = (part and _without_tracking(_escaped(part)) for part in (query, fragment))
    tail = _escaped(path) + (query and f"?{query}") + (fragment and f"#{fragment}")
    cleaned = f"{scheme.lower()}://{host}{port}{tail}"
    is_plain = host.isascii() and "[" not in host
    return cleaned if len(cleaned) <= MAX_URL and (is_plain or _splits(cleaned)) else None


def without_redirect(url: str) -> str:
    """Return the page that a clean URL forwards to, if it spells that out, or else `url` itself."""
    if "=http" in url and (found := _REDIRECT.match(url)):
        target = clean_url(unquote(found[1], errors="backslashreplace"))
    elif "/s/" in url and (found := _AMP_CACHE.match(url)):
        target = clean_url(f"https://{found[1]}")
    else:
        return url
    return without_redirect(target) if target else url


# A round asks three times: for the entry's id, its channel's usual host, and its copies.
@lru_cache(maxsize=1 << 16)
def url_key(url: str) -> str:
    """Return a key that the spellings of one page share. Entry ids depend on it."""
    if plain := _OWN_KEY.fullmatch(url):
        return plain[1]
    parts = _PARTS.fullmatch(clean_url(url) or "")
    if not parts:
        return url.strip()
    _, authority, path, query, fragment = parts.groups("")
    host = authority.lower().removesuffix(":80").removesuffix(":443").rstrip(".")
    if "amp" in path:
        path = _AMP_PATH.sub("", path)
    key = _HOST_NOISE.sub("", host) + _unescaped(_PATH_NOISE.sub("", path)).rstrip("/")
    pairs = sorted(_unescaped(p) for p in query.split("&") if p and not _QUERY_NOISE.match(p))
    if pairs:
        key += "?" + "&".join(pairs)
    return f"{key}#{fragment}" if _ITEM_FRAGMENT.match(fragment) else key


def site_of(url: str) -> str:
    """Return roughly the registered domain: example.co.uk for news.example.co.uk."""
    return _site_of("/".join(url.split("/", 3)[:3]))


@lru_cache(maxsize=1024)
def _site_of(origin: str) -> str:
    host = urlsplit(clean_url(origin) or "").hostname or ""
    labels = host.split(".")
    if labels[-1].isdigit():
        return host
    shared = len(labels) > 2 and len(labels[-1]) == 2 and _SHARED_SECOND_LEVEL.fullmatch(labels[-2])
    return ".".join(labels[-3 if shared else -2 :])


def host_key(url: str) -> str:
    """Return the host and any port, as the spellings of one site share them."""
    return re.split("[/?#]", url_key(url), maxsplit=1)[0]


def _absolute(url: str, base: str | None) -> str:
    # Browsers read a backslash before the query as a slash, which can change the host.
    head, mark, query = url.partition("?")
    url = head.replace("\\", "/") + mark + query
    if not url or not base or _SCHEME.match(url):
        return url
    try:
        return urljoin(_DROPPED.sub("", base), url)
    except ValueError:
        return ""


def _splits(url: str) -> bool:
    try:
        urlsplit(url)
    except ValueError:
        return False
    return True


def _escaped(part: str) -> str:
    return _UNSAFE.sub(lambda found: quote(found[0], safe=""), part)


def _unescaped(part: str) -> str:
    # Escapes in a legacy encoding stay distinct instead of all becoming U+FFFD.
    return unquote(part, errors="backslashreplace")


def _without_tracking(query: str) -> str:
    return "&".join(pair for pair in query.split("&") if not _TRACKING.match(pair))
