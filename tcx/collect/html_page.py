"""Parse an HTML page, and answer questions about it.

These are: what text it shows, which parts are boilerplate (menus, footers, adverts), whether it is
an error or consent page or needs JavaScript, and what its site's feeds and name are.
"""

import json
import re
from collections.abc import Container, Iterator
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from lxml import etree

from tcx.collect.document import Document
from tcx.collect.xml_tree import Element
from tcx.text.markup import one_line
from tcx.text.urls import clean_url, site_of, url_key

ARTICLE_TYPE = re.compile(r"Article|Posting|Report|PressRelease")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = ("script", "style", "template", "svg", "select", "textarea", "iframe", "rt")
_IN_WORD = frozenset({"a", "b", "i", "u", "em", "strong", "sub", "sup", "mark", "font", "wbr"})
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-?reader", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\ufffe\uffff]")
# The parser drops whatever follows these, and browsers don't.
_EARLY_END = re.compile(r"</(?:html|body)\s*>", re.I)
_SPAN_GAP = re.compile(r"\n{1,4}(?=[,.:;!?)”’，。：])|(?<=[(“‘])\n")
_NO_SPACES = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_WORD = re.compile(r"[^\W\d_]\S*")

_ROLES = frozenset({"navigation", "menu", "menubar", "banner", "contentinfo", "search", "dialog"})
_BOILERPLATE_NAME = re.compile(
    r"(?<![a-z])(?:(?:main|top|sub|side|site|mega|global|g|l)?(?:nav|navi|navbar|navigation|menu)"
    r"|footer|foot|breadcrumbs?|pagination|pager|cookies?|consent|share|sharing|tagcloud|blogroll"
    r"|ads?|advert\w*|sponsor(?:ed)?|promoted|advertorial|anzeige|outbrain|taboola)(?![a-z])"
)
# A class such as "has-ads" or "tag-cookies" describes its element without naming it.
_DESCRIPTION = re.compile(
    r"(?<!\S)(?:(?:tag|category|topic|is)-\S*"
    r"|\S*(?<![a-z])(?:has|with|without|no)[-_]\S*|\S*[:\[]\S*)"
)
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
# These always mark a paid post. The other words for an advert may also name a topic.
PAID_LABEL = (
    r"advertisement|advertorials?|sponsor(?:ed)?(?:[ -](?:content|posts?|articles?|feature|story))?"
    r"|(?:sponsored|paid for) by .{1,30}|promoted(?: content)?|publi-?reporta[gj]e"
    r"|(?:paid|partner|branded)[ -](?:posts?|content)|(?:verlags)?anzeige|gesponsert"
    r"|(?:cont\w+ )?(?:patrocinado|sponsoris[eé]|sponsorizzato)|на правах рекламы|記事広告|협찬"
)
ADVERT_LABEL = re.compile(
    rf"\W*(?:{PAID_LABEL}|ad|werbung|publicit[eé]|publicidade?|реклама|广告|広告|광고|إعلان)\W*",
    re.I,
)
GENERIC_LABEL = re.compile(
    r"""\W*+(?:(?:read|learn|see|view|show|find\ out)\ (?:more|all|(?:the\ )?(?:full\ )?\w+)
    |continue\ reading|full\ (?:story|article|text)|more|details|click\ here|download|pdf|html
    |permalink|\d*\ ?(?:comments?|kommentare?)|weiterlesen|mehr(?:\ \w+)?|zum\ artikel
    |lire\ (?:la\ suite|plus|l.article)|en\ savoir\ plus|(?:leer|ver)\ más|(?:leia|saiba)\ mais
    |leggi\ (?:tutto|di\ più)|подробнее|читать\ \w+|(?:اقرأ\ )?المزيد
    |(?:查看|阅读)(?:详情|全文|更多)|更多|详情
    |続きを読む|詳しく見る|詳細|더\ ?보기|자세히\ 보기|)[\d\W]*+""",
    re.I | re.X,
)
ERROR_TITLE = re.compile(
    r"""(?:oops\W+|sorry\W+|(?:http\ )?error\W*)?(?:[45]\d\d\W*(?:error\W*)?)?
    (?:error|(?:(?:the\ |this\ |that\ )?page\ |file\ )?(?:was\ )?not\ found(?:\W+404\W*)?
      |(?:the\ |this\ |that\ )page\ (?:can.?t|cannot|could\ not|does.?n.?t).{1,20}
      |forbidden|access\ denied|unauthorized|bad\ gateway|(?:internal\ )?server\ error
      |service\ (?:temporarily\ )?unavailable|something\ went\ wrong|too\ many\ requests
      |(?:site\ )?(?:under|down\ for)\ (?:maintenance|construction)|account\ suspended
      |just\ a\ moment|attention\ required|are\ you\ a\ robot
      |(?:please\ )?(?:log|sign)\ ?in(?:\ required|\ to\ (?:continue|read|view|your).{0,30})?
      |.{0,60}\bdomain(?:\ name)?\ (?:is|may\ be)\ (?:for\ sale|parked)|buy\ this\ domain
      |\S+\.\w+\ (?:is|may\ be)\ for\ sale|parked\ domain|domain\ (?:parked|expired|for\ sale)
      |seite\ nicht\ gefunden|page\ (?:introuvable|non\ trouvée)|pagina\ non\ trovata
      |página\ (?:no|não)\ encontrada|страница\ не\ найдена|الصفحة\ غير\ موجودة
      |页面(?:不存在|未找到)|ページが見つかりません\w*|페이지를\ 찾을\ 수\ 없습니다
      |anmelden|connexion|iniciar\ sesión|вход|登录|ログイン|로그인|(?<=\d)
    )\W*""",
    re.I | re.X,
)
# A site speaking of its own cookies, as a story about cookies does not.
CONSENT_TEXT = re.compile(
    r"""\b(?:we|our\ partners|this\ (?:web)?site|wir|nous|ce\ site|questo\ sito|мы)\b.{0,60}
      \b(?:us[ea]s?|using|store|verwenden|nutzen|utili[sz]\w+|используем)\b.{0,40}cookie
    |(?:usamos|utilizamos|utilizziamo)\b.{0,20}cookie|cookie.{0,12}(?:使用して|사용합니다)
    |before\ you\ continue|bevor\ sie\b.{0,30}(?:weiter|fortfahren)|avant\ de\ continuer
    |antes\ de\ continuar|we\ (?:value|respect|care\ about)\ your\ privacy
    |your\ (?:privacy|cookie)\ (?:choices|settings)|cookie[-\ ](?:consent|zustimmung)\W*$""",
    re.I | re.X,
)
_AGREE = re.compile(
    r"accept|acept|aceit|accett|agree|allow|akzeptier|zustimm|einverstanden|прин[яи]|соглас|同意|동의",
    re.I,
)

_FEED_TYPE = re.compile(r"(?:rss|atom|rdf)\+xml|feed\+json|/rss")
_VAGUE_TYPE = re.compile(r"(?:text|application)/(?:xml|json)")
_FEED_URL = re.compile(
    r"(?:[/._-](?:rss2?|atom|feeds?)(?:\.(?:xml|php|json|aspx?))?|/index\.(?:xml|rdf)|\.rdf)/?$"
    r"|/(?:rss|feeds?)\b.*\.xml$|[?&](?:feed|format|type|output)=(?:rss|atom|feed)"
    r"|//feeds?\d?\.[^/]+/.",
    re.I,
)
_FEED_LABEL = re.compile(r"(?<![a-z])(?:rss|atom feed|news ?feed)(?![a-z])|^(?:atom|feed)$", re.I)
_COMMENTS_URL = re.compile(
    r"[/=_.-]comments(?:[/_.&?-]|$)|comment-?(?:feed|rss)|/wp-json/|oembed|sitemap", re.I
)
_COMMENTS_TITLE = re.compile(
    r"\bcomments\b|comment feed|kommentar(?:e\b|-feed)|commentaires|coment[aá]rios|\bcommenti\b"
    r"|комментари|コメント|댓글|评论 ?feed|التعليقات",
    re.I,
)
_SIDE_FEED = re.compile(r"podcast|video|/(?:tags?|authors?|category|jobs|events)/", re.I)
_HOME = re.compile(r"home(?: ?page)?|welcome|index|news|startseite|accueil|inicio|首页|홈|главная")
_MOST_FEEDS = 20
_LONGEST_NAME = 80

_MOUNT_ID = re.compile(r"_{0,3}(?:app|root|next|nuxt|gatsby|svelte|q-app|(?:react|app)-?\w+)")
_ASKS_FOR_SCRIPTS = re.compile(
    r"(?:enable|requires?|needs?|turn on|activ\w+|aktivier\w+|habilit\w+|включите|启用|开启)"
    r".{0,30}javascript|javascript.{0,30}(?:required|disabled|enabled|aktivier|有効|활성화)",
    re.I,
)
_NEARLY_EMPTY = 200
_SHORT = 600


class HtmlPage:
    """A document's element tree. Anything parses, if only to an empty page."""

    def __init__(self, document: Document) -> None:
        parser = etree.HTMLParser(
            encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
        )
        markup = _EARLY_END.sub("", _CONTROL.sub("", document.text)).encode(errors="replace")
        try:
            root: Element | None = etree.fromstring(markup, parser)
        except etree.XMLSyntaxError:
            root = None
        self.root = etree.Element("html") if root is None else root
        bases = (base.get("href") for base in self.root.iter("base"))
        self.base = clean_url(next(filter(None, bases), ""), document.url) or document.url
        self.language = self.root.get("lang")
        self.title = one_line(self.root.findtext("head/title") or "")
        self.metadata: dict[str, str] = {}
        for meta in self.root.iter("meta"):
            for name in filter(None, map(meta.get, ("property", "name", "itemprop"))):
                if content := meta.get("content", "").strip():
                    self.metadata.setdefault(name.lower(), content)

    def link(self, element: Element) -> str | None:
        """Return the absolute, clean URL that an element links to."""
        return clean_url(element.get("href", ""), self.base)

    def linked_data(self) -> Iterator[dict[str, Any]]:
        """Yield the page's JSON-LD objects. Call it before `drop_unseen`."""
        for script in self.root.iter("script"):
            if "ld+json" not in script.get("type", "").lower():
                continue
            try:
                pending = [json.loads(script.text or "", strict=False)]
            except (ValueError, RecursionError):
                continue
            while pending:
                value = pending.pop()
                if isinstance(value, list):
                    pending += reversed(value)
                elif isinstance(value, dict):
                    yield value
                    pending += [value.get("mainEntity"), value.get("@graph")]

    def drop_unseen(self) -> None:
        """Remove scripts, styles and other elements whose text is not shown."""
        etree.strip_elements(self.root, *_UNSEEN, with_tail=False)


def text_of(element: Element, limit: int | None = None, skip: Container[Element] = ()) -> str:
    """Return the text that a visitor sees, leaving out the elements in `skip`."""
    pieces = []
    walk = etree.iterwalk(element, events=("start", "end"))
    for event, node in walk:
        # Spans are as often separate lines as parts of one.
        gap = "" if node.tag in _IN_WORD else "\n" if node.tag == "span" else " "
        if event == "end":
            pieces += [gap, "" if node is element else node.tail or ""]
        elif node in skip or (node is not element and _is_for_screen_readers(node)):
            walk.skip_subtree()
        else:
            pieces += [gap, node.text or ""]
    return one_line(_SPAN_GAP.sub("", "".join(pieces)), limit)


def _is_for_screen_readers(element: Element) -> bool:
    return bool(_FOR_SCREEN_READERS.search(element.get("class", "")))


def word_count(text: str) -> float:
    """Count words. In scripts without spaces, two characters count as one word."""
    if text.isascii():
        return len(_WORD.findall(text))
    spaced, unspaced = _NO_SPACES.subn(" ", text)
    return len(_WORD.findall(spaced)) + unspaced / 2


def title_parts(title: str) -> list[str]:
    """Split "Headline | Section - Site" at its separators."""
    return [part for part in re.split(r" [-–—·•»/:]{1,2} | ?[|｜] ?|(?<![ -~])[_-]", title) if part]


def is_marked_boilerplate(element: Element) -> bool:
    """Return whether the tag or role says that this is a menu, footer or advert."""
    if element.tag == "footer":
        return next(element.iterancestors("article"), None) is None
    if element.tag == "a" and "sponsored" in element.get("rel", ""):
        return True
    return element.tag in ("nav", "dialog") or element.get("role") in _ROLES


def is_named_boilerplate(element: Element) -> bool:
    """Return whether the class, id or position suggests boilerplate.

    A wrapper around the whole page may look the same.
    """
    if element.tag in ("html", "body", "main"):
        return False
    if element.tag == "header":
        parent = element.getparent()
        if parent is not None and parent.tag == "body":
            return True
    written = f"{element.get('class', '')} {element.get('id', '')}"
    names = _CAMEL_CASE.sub("-", written).lower()[:500]
    return bool(
        _BOILERPLATE_NAME.search(names) and _BOILERPLATE_NAME.search(_DESCRIPTION.sub("", names))
    )


def is_error_page(page: HtmlPage) -> bool:
    """Return whether this is an error, login, consent or parked page, whose links are no news."""
    if is_consent_wall(page):
        return True
    if any(ERROR_TITLE.fullmatch(part.strip()) for part in title_parts(page.title[:300])):
        return True
    # A news page may hold a login box with a heading of its own.
    headings = list(page.root.iter("h1"))
    if len(headings) != 1 or any(map(_is_box, headings[0].iterancestors())):
        return False
    return bool(ERROR_TITLE.fullmatch(text_of(headings[0], 120)))


def is_consent_wall(page: HtmlPage) -> bool:
    """Return whether asking for consent is what the page is for, and not just a banner on it."""
    controls = (e for e in page.root.iter("button", "input", "a") if e.tag != "a" or _is_button(e))
    agree = next((e for e in controls if _AGREE.search(e.get("value", "") + text_of(e))), None)
    if agree is None:
        return False
    opening = [page.title, page.metadata.get("description", "")]
    if not any(_is_box(box) or is_named_boilerplate(box) for box in agree.iterancestors()):
        opening += map(text_of, page.root.xpath("(//h1)[1] | (//h1)[1]/following::p[1]"))
    return any(map(CONSENT_TEXT.search, opening))


def _is_button(anchor: Element) -> bool:
    return anchor.get("role") == "button" or bool(re.search("btn|button", anchor.get("class", "")))


def stated_time(element: Element) -> str:
    """Return the moment that an element gives for programs, beside the words that it shows."""
    tooltip = element.get("title", "") if element.tag in ("abbr", "time") else ""
    return element.get("datetime") or element.get("content") or tooltip


def _is_box(element: Element) -> bool:
    names = element.get("class", "").lower()
    return is_marked_boilerplate(element) or element.tag == "aside" or "modal" in names


def feed_links(document: Document) -> list[str]:
    """Return the feeds that the page declares, then those it links to, but no comment feeds."""
    page = HtmlPage(document)
    section = urlsplit(clean_url(document.url) or "").path.strip("/")
    ranked: dict[str, tuple[tuple[bool, ...], str]] = {}
    for kind, url, label in _declared(page) + _linked(page, site_of(document.url)):
        if _COMMENTS_URL.search(url, url.find("/", 8)) or _COMMENTS_TITLE.search(label):
            continue
        # A section's page declares the whole site's feed as well as its own.
        elsewhere = not (section and f"/{section}" in url)
        rank = (kind == "linked", elsewhere, bool(_SIDE_FEED.search(f"{url} {label}")))
        ranked.setdefault(url_key(url), (rank, url))
    return [url for _, url in sorted(ranked.values(), key=lambda pair: pair[0])][:_MOST_FEEDS]


def site_name(document: Document) -> str | None:
    """Return the site's name from the page's metadata, or else from its title."""
    page = HtmlPage(document)
    stated = [page.metadata.get("og:site_name"), page.metadata.get("application-name")]
    stated += [thing.get("name") for thing in page.linked_data() if thing.get("@type") == "WebSite"]
    for name in stated:
        if isinstance(name, str) and (name := one_line(name, _LONGEST_NAME)):
            return name
    parts = [part for part in title_parts(page.title) if not _HOME.fullmatch(part.lower())]
    host = site_of(document.url).partition(".")[0]
    like_host = [part for part in parts if host and host in re.sub(r"\W", "", part.lower())]
    return one_line(min(like_host or parts, key=len, default=""), _LONGEST_NAME) or None


def _declared(page: HtmlPage) -> list[tuple[str, str, str]]:
    feeds = []
    for link in page.root.iter("link"):
        relations, kind = link.get("rel", "").lower().split(), link.get("type", "").lower()
        url, label = page.link(link), link.get("title", "")
        if not url or not {"alternate", "feed"}.intersection(relations):
            continue
        hinted = _FEED_URL.search(url) or _FEED_LABEL.search(label) or "feed" in relations
        if _FEED_TYPE.search(kind) or (hinted and (not kind or _VAGUE_TYPE.match(kind))):
            feeds.append(("declared", url, label))
    return feeds


def _linked(page: HtmlPage, site: str) -> list[tuple[str, str, str]]:
    by_address, by_label = [], []
    for anchor in page.root.iter("a"):
        href = re.sub(r"^feed:(?=http)", "", anchor.get("href", "")).replace("feed://", "http://")
        url = None if href.startswith("#") else clean_url(href, page.base)
        if not url:
            continue
        label = text_of(anchor) or anchor.get("title") or anchor.get("aria-label", "")
        labelled = len(label) < 30 and _FEED_LABEL.search(label)
        own = site_of(url) == site
        # Another site's feed is this site's only when the page offers it as such.
        if _FEED_URL.search(url) and (own or labelled or "feedburner.com/" in url):
            by_address.append(("linked", url, label))
        elif own and (labelled or _FEED_TYPE.search(anchor.get("type", ""))):
            by_label.append(("linked", url, label))
    return by_address + by_label


def needs_javascript(document: Document) -> bool:
    """Return whether the page is nearly empty until its scripts run."""
    root = HtmlPage(document).root
    scripts = [s for s in root.iter("script") if "ld+json" not in s.get("type", "")]
    etree.strip_elements(root, "script", "style", "template", "svg", "head", with_tail=False)
    notes = islice(root.iter("noscript"), 10)
    asks = any(_ASKS_FOR_SCRIPTS.search(text_of(note)) for note in notes)
    etree.strip_elements(root, "noscript", "nav", "header", "footer", with_tail=False)
    text = text_of(root)
    if len(text) > _SHORT:
        return False
    if _ASKS_FOR_SCRIPTS.search(text) or (scripts and not text):
        return True
    has_empty_mount = any(
        (_MOUNT_ID.fullmatch(element.get("id", "")) or element.tag == "app-root")
        and len(text_of(element)) < 30
        for element in root.iter("div", "main", "section", "app-root")
    )
    return has_empty_mount or (asks and len(text) < _NEARLY_EMPTY)
