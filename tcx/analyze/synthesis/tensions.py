"""The items on which personas disagree: who, and on which axis."""

from collections import defaultdict
from collections.abc import Sequence

from tcx.analyze.synthesis.citing import HANDFUL, counted
from tcx.model.findings import Finding
from tcx.model.items import Item, Tension


def tensions(items: Sequence[Item]) -> list[Finding]:
    """One finding for each kind of disagreement, the widest first, citing all of its items."""
    tense = [(item, item.tension) for item in items if item.tension_flag and item.tension]
    groups: dict[tuple[str, str, str], list[tuple[Item, Tension]]] = defaultdict(list)
    for item, tension in sorted(tense, key=lambda pair: (-pair[1].spread, pair[0].id)):
        groups[tension.high, tension.low, tension.axis].append((item, tension))
    return [_finding(group) for group in list(groups.values())[:HANDFUL]]


def _finding(group: list[tuple[Item, Tension]]) -> Finding:
    item, tension = group[0]
    text = (
        f"{tension.high} and {tension.low} disagree on “{item.title}”, mostly over {tension.axis}"
    )
    high, low = (item.persona_scores.get(persona) for persona in (tension.high, tension.low))
    if high is not None and low is not None:
        text += f": {tension.high} scores it {high:.2f} and {tension.low} {low:.2f}"
    text += f", a gap of {tension.spread:.0%}."
    if len(group) > 1:
        text += f" They differ in the same way on {counted(len(group) - 1, 'more item')}."
    return Finding(
        text=text,
        item_ids=[member.id for member, _ in group],
        domain_ids=sorted({member.domain_id for member, _ in group}),
    )
