"""Render the pages that span rounds, and the feed. Each renderer returns texts by their path."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import groupby
from typing import TypeVar

from tcx.model.formats import round_order
from tcx.model.round import RoundData
from tcx.report.brief import build_brief, round_brief
from tcx.report.page import Link, SiteLinks
from tcx.report.site.addresses import (
    DEVELOPMENT_INDEX,
    FEED,
    INDEX,
    SIGNAL_INDEX,
    development_path,
    signal_path,
    week_path,
)
from tcx.report.site.lives import DevelopmentLife, SignalLife, signal_lives
from tcx.report.site.summary import RoundSet, RoundSummary
from tcx.report.templating import render
from tcx.report.wording import short_day

_Member = TypeVar("_Member")

_FEED_ENTRIES = 50
# The front page names the other domain sets that have run so lately.
_OTHER_SETS_FOR = timedelta(days=30)


def week_name(day: date) -> str:
    """Return "3 Aug to 9 Aug 2026" for any day of that week."""
    monday = day - timedelta(day.weekday())
    sunday = monday + timedelta(6)
    return f"{short_day(monday, sunday.year)} to {short_day(sunday, 0)}"


_render = partial(
    render,
    development_path=development_path,
    signal_path=signal_path,
    week_path=week_path,
    week_name=week_name,
)


def round_links(own: RoundSet, home: str = "../") -> Iterator[tuple[RoundSummary, SiteLinks]]:
    """Yield each of a set's rounds with its links. `home` is the way to the site's top."""
    by_id = {one.id: one for one in own.rounds}
    for place, one in enumerate(own.rounds):
        earlier, later = (
            Link(home + other.path, other.name(one.day.year)) if other else None
            for other in _neighbours(own.rounds, place)
        )
        previous = by_id.get(one.previous_round or "")
        ended = [s for s in (previous.signals if previous else ()) if s.label in one.ended]
        links = SiteLinks(
            earlier=earlier,
            later=later,
            week=home + week_path(own.key, one.day) if one.brief else None,
            developments={id: home + development_path(own.key, id) for id in one.developments},
            signals={s.id: home + signal_path(own.key, s.id) for s in one.signals},
            ended={s.label: home + signal_path(own.key, s.id) for s in ended},
        )
        yield one, links


def week_links(own: RoundSet, place: int) -> SiteLinks:
    earlier, later = (
        Link(f"../{week_path(own.key, week[0].day)}", f"Week of {short_day(week[0].monday)}")
        if week
        else None
        for week in _neighbours(own.weeks, place)
    )
    return SiteLinks(earlier=earlier, later=later)


def render_week(own: RoundSet, place: int, data: Iterable[RoundData]) -> dict[str, str]:
    """Render a set's week from the `data` of its rounds."""
    rounds = own.weeks[place]
    brief = build_brief(data, rounds[0].monday)
    lives = {id: f"../{development_path(own.key, id)}" for one in rounds for id in one.developments}
    values = {"brief": brief, "lives": lives, "rounds": rounds, "signals": signal_lives(rounds)}
    page = _render("site/week.html.jinja", site=week_links(own, place), **values)
    return {week_path(own.key, rounds[0].day): page}


def render_signal(life: SignalLife) -> dict[str, str]:
    return {life.path: _render("site/signal.html.jinja", life=life)}


def render_development(life: DevelopmentLife) -> dict[str, str]:
    """Render its page, and one that leads there for each development that became part of it."""
    former = (development_path(life.last.set_key, id) for id in life.chronicle.former_ids)
    page = _render("site/development.html.jinja", life=life)
    return {life.path: page} | {at: _render("site/merged.html.jinja", life=life) for at in former}


def render_indexes(
    developments: Sequence[tuple[RoundSet, list[DevelopmentLife]]],
    signals: Sequence[tuple[RoundSet, list[SignalLife]]],
    notice: str | None,
) -> dict[str, str]:
    def rank(life: DevelopmentLife) -> tuple[int, int]:
        listed = list(life.last.developments)
        return -life.last.day.toordinal(), listed.index(life.chronicle.id)

    ranked = [(own, sorted(lives, key=rank)) for own, lives in developments]
    page = partial(_render, "site/lives.html.jinja", notice=notice)
    return {
        DEVELOPMENT_INDEX: page(kind="development", sets=[pair for pair in ranked if pair[1]]),
        SIGNAL_INDEX: page(kind="signal", sets=[pair for pair in signals if pair[1]]),
    }


def render_front(sets: Sequence[RoundSet], data: RoundData | None) -> dict[str, str]:
    """Render the front page. `data` is the first set's latest round, unless it has none."""
    rounds, latest = _newest_first(sets), sets[0].latest
    since = rounds[0].day - _OTHER_SETS_FOR
    page = _render(
        "site/index.html.jinja",
        latest=latest,
        links=next(links for one, links in round_links(sets[0], "") if one is latest),
        data=data,
        brief=round_brief(data) if data else None,
        others=[own for own in sets[1:] if own.key is not None and own.latest.day >= since],
        rounds=rounds,
        weeks=[list(week) for _, week in groupby(rounds, key=lambda one: one.monday)],
    )
    return {INDEX: page}


def render_feed(sets: Sequence[RoundSet], feed_id: str, base_url: str) -> dict[str, str]:
    rounds = _newest_first(sets)[:_FEED_ENTRIES]
    links = {one.id: found for own in sets for one, found in round_links(own, base_url)}
    entry = partial(_render, "site/entry.html.jinja", base=base_url)
    feed = _render(
        "site/feed.xml.jinja",
        entries=[(one, entry(round=one, links=links[one.id])) for one in rounds],
        id=feed_id,
        base=base_url,
        updated=max(one.at for one in rounds),
        front_key=sets[0].key,
    )
    return {FEED: feed}


def _newest_first(sets: Sequence[RoundSet]) -> list[RoundSummary]:
    rounds = (one for own in sets for one in own.rounds)
    return sorted(rounds, key=lambda one: round_order(one.id), reverse=True)


def _neighbours(row: Sequence[_Member], place: int) -> tuple[_Member | None, _Member | None]:
    return row[place - 1] if place else None, row[place + 1] if place + 1 < len(row) else None
