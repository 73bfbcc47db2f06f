"""Render report.html, a round as one self-contained page, and work out what its sections show."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from tcx.inputs.shipped_words import load_vocabulary
from tcx.model.formats import round_day
from tcx.model.round import Item, PersonaSummary, RoundData, Signal
from tcx.report.plain_words import PlainWords
from tcx.report.templating import anchor, render
from tcx.report.view import RoundView
from tcx.report.visits import sample_grid, summarize_visits
from tcx.text.spellings import DIFFERENCES
from tcx.text.term_matching import TermMatcher

_CARDS = 6
# Rounds of release 0.1 marked no leads, so this many of a domain's best scored stand in.
_STAND_IN_LEADS = 3


@dataclass(frozen=True, slots=True)
class Link:
    address: str
    text: str


@dataclass(frozen=True, slots=True)
class SiteLinks:
    """Where a round's page leads when it is part of a site. Addresses are relative to the page."""

    earlier: Link | None = None
    later: Link | None = None
    week: str | None = None
    # The pages of whole lives: by id, and for the signals that have ended by label.
    developments: Mapping[str, str] = field(default_factory=dict)
    signals: Mapping[str, str] = field(default_factory=dict)
    ended: Mapping[str, str] = field(default_factory=dict)


def render_page(view: RoundView, site: SiteLinks | None = None) -> str:
    """Return the page's HTML. The values passed here are visible in every section's template."""
    data = view.data
    signals, new_items = signals_by_news(data), new_item_ids(data)
    new_steps = (data.changes.new_step_ids if data.changes else None) or ()
    return render(
        "page/report.html.jinja",
        view=view,
        data=data,
        site=site,
        day=round_day(data.round_id),
        words=PlainWords(view),
        imported=any(item.provenance == "imported" for item in data.items),
        domain_names={domain.id: domain.name for domain in data.domains},
        brief=view.brief,
        lists={id: leads_and_rest(items) for id, items in view.items_by_domain.items()},
        anchors=_item_anchors(data),
        former_ids=_former_ids(data),
        workings={item.id: _workings(item, data.personas) for item in data.items},
        development_ids={development.id for development in data.developments},
        new_items=new_items,
        new_stories={*new_steps, *(item.story_id for item in data.items if item.id in new_items)},
        new_signals=new_signal_ids(data),
        recent_days=data.signal_basis.recent_days if data.signal_basis else 0,
        signals=signals,
        cards=signals[:_CARDS] or leading_topics(data, _CARDS),
        spellings=_spellings(data),
        british_and_american=DIFFERENCES,
        failed_gates={name: gate for name, gate in data.gates.items() if not gate.passed},
        grid=sample_grid(view.sampling),
        health=summarize_visits(view.sampling),
    )


def leads_and_rest(items: list[Item]) -> tuple[list[Item], list[Item]]:
    """Split a domain's items into those shown and those folded, the most important first.

    A domain without a lead shows its best item.
    """
    if not any(item.importance for item in items):
        return items[:_STAND_IN_LEADS], items[_STAND_IN_LEADS:]
    ranked = sorted(items, key=lambda i: (not i.lead, i.repeat and not i.update, -i.importance))
    shown = sum(item.lead for item in items) or 1
    return ranked[:shown], ranked[shown:]


def new_item_ids(data: RoundData) -> frozenset[str]:
    """Return the items that are new since the last round."""
    if not data.changes:
        return frozenset()
    # Older rounds called any story new that had not been listed, however old it was.
    earliest = str(round_day(data.changes.previous_round) - timedelta(days=1))
    return frozenset(data.changes.new_item_ids) & {i.id for i in data.items if i.date >= earliest}


def _item_anchors(data: RoundData) -> dict[str, str]:
    """Name each item after its story, whose id lasts. An imported file may list a story twice."""
    first = {item.story_id: item for item in reversed(data.items)}
    return {
        item.id: anchor(f"i-{item.story_id}" + f"-{item.id}" * (first[item.story_id] is not item))
        for item in data.items
    }


def _former_ids(data: RoundData) -> dict[str, list[str]]:
    """Map the id of each story and development to those that were merged into it."""
    former = defaultdict(list)
    for old, standing in (data.story_merges | data.development_merges).items():
        former[standing].append(old)
    return dict(former)


def _workings(item: Item, personas: list[PersonaSummary]) -> dict[str, str]:
    """Spell out each persona's score as weights times axes, if the recorded weights give it."""
    axes, sums = dict(item.intrinsic), {}
    for persona in personas:
        if persona.id in item.persona_scores:
            weights = persona.weights or persona.evaluation_bias
            terms = [(weights[axis], value) for axis, value in axes.items() if axis in weights]
            total = sum(weight * value for weight, value in terms)
            if abs(total - item.persona_scores[persona.id]) < 0.001:
                sums[persona.id] = " + ".join(f"{w:g}\xa0×\xa0{value:.2f}" for w, value in terms)
    return sums


def _spellings(data: RoundData) -> str:
    """Return for the text filter a line for each name or topic, with tabs between its spellings."""
    names = defaultdict(list)
    steps = [
        *(step for development in data.developments for step in development.timeline),
        *(step for followed in data.followed for step in followed.stories),
    ]
    texts = [
        *(text for item in data.items for text in (item.title, item.summary)),
        *(link.title for item in data.items for link in item.other_coverage),
        *(text for step in steps for text in (step.title, step.excerpt or "")),
    ]
    known = data.spellings | dict(load_vocabulary().names)
    # Only the names in the round's news, so that a muted one is not in the page's source either.
    matcher = TermMatcher(
        ((spelling, None, name) for spelling, name in known.items()), literal=True
    )
    in_news = {hit.payload for hit in matcher.find_all("  ".join(texts))}
    for spelling, name in known.items():
        if name in in_news:
            names[name].append(spelling)
    topics = [topic for topic in (*data.signals, *data.watch) if topic.kind == "topic"]
    groups = [
        *([name, *spellings] for name, spellings in names.items()),
        *([topic.label, *topic.terms] for topic in topics),
        *([followed.name, *followed.matched_on] for followed in data.followed),
    ]
    return "\n".join("\t".join(dict.fromkeys(group)) for group in groups if len(set(group)) > 1)


def new_signal_ids(data: RoundData) -> frozenset[str]:
    return frozenset(data.changes.new_signal_ids if data.changes else ())


def signals_by_news(data: RoundData) -> list[Signal]:
    """Sort the signals: scheduled ones last, growing before fading, then new before known."""
    new = new_signal_ids(data)
    return sorted(
        data.signals, key=lambda s: (bool(s.scheduled), s.stage == "fading", s.id not in new)
    )


def leading_topics(data: RoundData, count: int) -> list[Signal]:
    """Return the best of the watch list, for a round without signals."""
    ranked = sorted(
        data.watch, key=lambda t: (t.status != "unconfirmed", -t.recent_channels, -t.recent_stories)
    )
    distinct: dict[str, Signal] = {}
    for topic in ranked:
        if topic.recent_stories > 1:
            distinct.setdefault(topic.id, topic)
    # Every domain has one place before any has two.
    taken: Counter[str] = Counter()
    turns = {}
    for topic in distinct.values():
        home = "".join(topic.domain_ids[:1])
        taken[home] += 1
        turns[topic.id] = taken[home]
    return sorted(distinct.values(), key=lambda topic: turns[topic.id])[:count]
