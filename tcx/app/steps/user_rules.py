"""Apply the user's mute rules and corrections to a round, and record what each one did."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.corrections import Moved, correct_routes
from tcx.analyze.meaning import centre
from tcx.analyze.muting import Muter, names_channel, names_of, without_muted
from tcx.app.muting import build_muter
from tcx.app.run import Run
from tcx.model.entries import Observation, Window
from tcx.model.round import Item, RoundData, RuleEffect
from tcx.model.settings import CorrectionSettings, MuteSettings
from tcx.text.english import counted, listed
from tcx.text.languages import language_of


def apply_corrections(
    run: Run, observations: list[Observation], titles: NDArray[np.int8] | None
) -> tuple[list[Observation], Moved]:
    """Return the observations with their corrected routes. `titles` are their vectors."""
    corrections = run.config.corrections
    if not corrections:
        return observations, []
    cosines = None
    own = run.vectors.of([correction.title for correction in corrections])
    if titles is not None and own is not None:
        texts = [*(o.entry.title for o in observations), *(c.title for c in corrections)]
        rows = centre(np.vstack([titles, own]), [language_of(text, None) for text in texts])
        cosines = rows[: len(titles)] @ rows[len(titles) :].T
    domain_ids = [domain.id for domain in run.setup.domain_set.domains]
    return correct_routes(observations, corrections, domain_ids, cosines)


def hide_muted(
    run: Run, window: Window, new_ids: Container[str]
) -> tuple[Window, list[RuleEffect]]:
    """Return the window without its muted entries, so that no analysis can see them."""
    if not run.config.mute:
        return window, []
    muter = _muter(run, window)
    hiding = [muter.rules_hiding(found.entry) for found in window.observations]
    is_new = [found.entry.entry_id in new_ids for found in window.observations]
    hidden = Counter(n for rules in hiding for n in rules)
    new = Counter(n for rules, fresh in zip(hiding, is_new, strict=True) if fresh for n in rules)
    effects = [
        RuleEffect(
            kind="mute",
            rule=str(rule),
            count=hidden[n],
            effect=f"hid {counted(hidden[n], 'entry')}, {new[n]:,} of them new"
            if hidden[n]
            else _why_none(run, rule, window),
        )
        for n, rule in enumerate(run.config.mute)
    ]
    kept = [row for row, rules in enumerate(hiding) if not rules]
    observations = _without_muted_concepts([window.observations[row] for row in kept], muter)
    directions = None if window.directions is None else window.directions[kept]
    return replace(window, observations=observations, directions=directions), effects


def record_rules(
    run: Run, window: Window, data: RoundData, hidden: Sequence[RuleEffect], moved: Moved = ()
) -> RoundData:
    """Return the finished round with the effect of every rule, and without any muted word."""
    muter = _muter(run, window)
    data = without_muted(data, muter)
    counts = {name.name: len(name.stories) + name.more for name in data.followed}
    followed = [
        RuleEffect(kind="follow", rule=name, count=count, effect=counted(count, "new story") + why)
        for name, count in counts.items()
        for why in [", since a mute rule hides the name" * (not count and muter.forbids(name))]
    ]
    corrected = [
        RuleEffect(
            kind="correct",
            rule=f"{rule.change}: {rule.story if muter.forbids(rule.title) else rule.title}",
            count=len(stories or ()),
            effect=_correction_effect(rule, stories, data.items, window),
        )
        for rule, stories in zip(run.config.corrections, moved, strict=False)
    ]
    return data.model_copy(update={"rules": [*followed, *hidden, *corrected]})


def _correction_effect(
    rule: CorrectionSettings, stories: set[str] | None, items: Sequence[Item], window: Window
) -> str:
    if stories is None:
        return "not applied, since this round has other domains"
    effect = f"moved {counted(len(stories), 'story')}"
    if ids := [item.id for item in items if item.story_id in stories]:
        effect += f", listed as {listed(ids, 3)}"
    elif stories and rule.domain_id:
        is_old = stories <= window.listed_before.keys()
        why = "an earlier round told it" if is_old else "others ranked higher"
        effect += f", not listed in {rule.domain}, since {why}"
    if window.directions is None:
        effect += "; without a sentence model, only shared words make a story similar"
    return effect


def _muter(run: Run, window: Window) -> Muter:
    return build_muter(run.config.mute, run.today, names_of(window.channels), window.spellings)


def _why_none(run: Run, rule: MuteSettings, window: Window) -> str:
    names, entries = names_of(window.channels), [found.entry for found in window.observations]
    if rule.has_ended(run.today):
        return "hid 0 entries, since it has ended"
    if rule.channel and not any(names_channel(rule.channel, id, names) for id in names):
        return "hid 0 entries, since no channel has that id or name"
    if rule.category and not any(entry.categories for entry in entries):
        return "hid 0 entries, since no channel gives categories"
    if rule.author and not any(entry.authors for entry in entries):
        return "hid 0 entries, since no channel names authors"
    return "hid 0 entries"


def _without_muted_concepts(observations: Sequence[Observation], muter: Muter) -> list[Observation]:
    """Drop the concepts that a muted word names, which would become topics and glosses."""
    forbids = cache(muter.forbids)

    def cleared(found: Observation) -> Observation:
        routes = tuple(
            replace(route, title_concepts=tuple(c for c in route.title_concepts if not forbids(c)))
            for route in found.routes
        )
        return replace(found, routes=routes)

    return [
        cleared(found) if any(forbids(c) for r in found.routes for c in r.title_concepts) else found
        for found in observations
    ]
