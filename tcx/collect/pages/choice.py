"""Decide which links are articles.

A link earns points for looking like one, and is judged together with the links that the page
lays out in the same way: one short headline among articles is an article, and one long label in
a menu is not.
"""

from collections import Counter, defaultdict
from itertools import islice
from statistics import fmean, median

from tcx.collect.pages.candidates import Candidate
from tcx.collect.pages.rows import RowReader
from tcx.text.dates import date_from_url

_ENOUGH = 3.0
# A link with no others like it has only its own looks to go by.
_ENOUGH_ALONE = 4.5
_LAYOUT_DEPTH = 4
_MANY = 10

_Scored = tuple[Candidate, float, bool]


def choose_articles(links: list[Candidate], rows: RowReader, sites: set[str]) -> list[Candidate]:
    """`sites` are the domains that the page belongs to."""
    groups: dict[tuple[str, ...], list[_Scored]] = defaultdict(list)
    for link in links:
        row = rows.row(link)
        if not row.is_advert:
            dated = row.published is not None
            groups[_layout(link)].append((link, _points(link, dated), dated))
    chosen = []
    for group in groups.values():
        usual = fmean(points for _, points, _ in group)
        needed = _ENOUGH - _likeness([s[0] for s in group]) if len(group) > 1 else _ENOUGH_ALONE
        chosen += [s for s in group if s[1] >= 1.5 and (s[1] + usual) / 2 >= needed]
    kept = {link.url for link, _, _ in _in_house_style(_on_site(chosen, sites))}
    return [link for link in links if link.url in kept]


def _likeness(group: list[Candidate]) -> float:
    """A run of sentences that lead into one folder is a list of articles, whatever their URLs."""
    words = median(link.words for link in group)
    folder, count = Counter(link.address.folder for link in group).most_common(1)[0]
    if folder and count >= max(2, 0.8 * len(group)):
        return 1.5 if words >= 4 else 0
    return 1 if words >= 5 and len(group) > 2 else 0


def _points(link: Candidate, dated: bool) -> float:
    address = link.address
    points = 2.0 if link.words >= 5 else 1.5 if link.words >= 4 else 0.5 if link.words >= 3 else 0
    points += 2 + dated if date_from_url(link.url) else 1.5 if address.is_numbered else 0
    points += 1 if address.slug_words >= 4 else 0.5 if address.slug_words == 3 else 0
    points += 1.5 * dated + link.is_heading
    return points - 2 * _is_in_prose(link)


def _is_in_prose(link: Candidate) -> bool:
    parent = link.anchor.getparent()
    if parent is None or parent.tag != "p":
        return False
    return len((parent.text or "").strip()) + len((link.anchor.tail or "").strip()) > 40


def _layout(link: Candidate) -> tuple[str, ...]:
    above = [str(element.tag) for element in islice(link.anchor.iterancestors(), _LAYOUT_DEPTH)]
    first_class = next(iter(link.anchor.get("class", "").split()), "")
    return (first_class.rstrip("0123456789"), *above)


def _on_site(chosen: list[_Scored], sites: set[str]) -> list[_Scored]:
    """Links to other sites are promotions, unless linking out is what the page does."""
    by_site = Counter(link.address.site for link, _, _ in chosen)
    own = sum(by_site[site] for site in sites)
    if own < len(chosen) / 4:
        main, count = by_site.most_common(1)[0]
        if count < 0.7 * len(chosen):
            return chosen if len(chosen) > 2 else []
        sites = sites | {main}
    return [scored for scored in chosen if scored[0].address.site in sites]


def _in_house_style(chosen: list[_Scored]) -> list[_Scored]:
    """Where nearly all articles have a date or number in their URL, undated others are services."""
    numbered = sum(link.address.is_numbered for link, _, _ in chosen)
    if numbered < max(_MANY, 0.7 * len(chosen)):
        return chosen
    return [(link, p, dated) for link, p, dated in chosen if dated or link.address.is_numbered]
