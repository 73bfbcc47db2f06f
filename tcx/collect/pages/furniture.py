"""Recognise what is not news: a site's menus, footers and adverts, and pages that are dead ends."""

import re

from tcx.collect.feeds.names import Element
from tcx.collect.pages.tree import Page, text_of, title_parts

_ROLES = frozenset({"navigation", "menu", "menubar", "banner", "contentinfo", "search", "dialog"})
_FURNITURE_NAME = re.compile(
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
ADVERT_LABEL = re.compile(
    r"\W*(?:advertisement|advertorial|sponsored(?: content| post| by .{1,30})?|promoted|ad"
    r"|paid (?:post|content)|partner content|(?:verlags)?anzeige|werbung|publicit[eé]|publicidade?"
    r"|patrocinado|sponsoris[eé]|реклама|广告|広告|광고|إعلان)\W*",
    re.I,
)
_DEAD_END = re.compile(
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


def is_marked_furniture(element: Element) -> bool:
    """The markup says so outright."""
    if element.tag == "footer":
        return next(element.iterancestors("article"), None) is None
    if element.tag == "a" and "sponsored" in element.get("rel", ""):
        return True
    return element.tag in ("nav", "dialog") or element.get("role") in _ROLES


def is_named_furniture(element: Element) -> bool:
    """Its class, id or place suggests so. A wrapper around the whole page may look the same."""
    if element.tag in ("html", "body", "main"):
        return False
    if element.tag == "header":
        parent = element.getparent()
        if parent is not None and parent.tag == "body":
            return True
    names = _CAMEL_CASE.sub("-", f"{element.get('class', '')} {element.get('id', '')}").lower()[
        :500
    ]
    return bool(
        _FURNITURE_NAME.search(names) and _FURNITURE_NAME.search(_DESCRIPTION.sub("", names))
    )


def is_dead_end(page: Page) -> bool:
    """An error, login or parked page. The articles that these suggest are not a listing."""
    if any(_DEAD_END.fullmatch(part.strip()) for part in title_parts(page.title[:300])):
        return True
    # A news page may hold a login box with a heading of its own.
    headings = list(page.root.iter("h1"))
    if len(headings) != 1 or any(map(_is_box, headings[0].iterancestors())):
        return False
    return bool(_DEAD_END.fullmatch(text_of(headings[0], 120)))


def _is_box(element: Element) -> bool:
    names = element.get("class", "").lower()
    return is_marked_furniture(element) or element.tag == "aside" or "modal" in names
