"""Find the user's own names and topics in a round: the domains without a lexicon, and `follow`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.coverage import language_in
from tcx.analyze.meaning import Directions, centre
from tcx.analyze.routing import MAX_ROUTES
from tcx.analyze.story_index import StoryIndex
from tcx.analyze.subjects.corpus import Corpus, Model
from tcx.analyze.subjects.finding import PASSING_MENTION, find_subject
from tcx.analyze.subjects.following import describe_followed
from tcx.app.matching import build_router
from tcx.app.run import Run
from tcx.app.steps.ranking import index_stories
from tcx.inputs.shipped_words import load_spellings, load_vocabulary
from tcx.model.channels import Channel
from tcx.model.domains import Subject
from tcx.model.entries import Observation, Route
from tcx.model.round import WORDS_ALONE, Development, Followed


def route_own_domains(
    run: Run,
    observations: list[Observation],
    channels: Mapping[str, Channel],
    directions: Directions | None,
    learned: Mapping[str, str],
) -> list[Observation]:
    """Route to the domains without a lexicon afresh. They are narrow, so they come first."""
    own = {d.id: d.as_subject() for d in run.setup.domain_set.domains if not d.lexicon}
    if not own:
        return observations
    corpus = _corpus(run, observations, channels, directions, learned)
    found = {id: find_subject(corpus, own[id], is_domain=True) for id in own}

    def routed(row: int, observation: Observation) -> Observation:
        added = [
            Route(id, mention.confidence, mention.terms, basis=mention.basis)
            for id, mentions in found.items()
            if (mention := mentions.get(row))
        ]
        added.sort(key=lambda route: -route.confidence)
        others = [route for route in observation.routes if route.domain_id not in own]
        sure = [route for route in added if route.confidence > PASSING_MENTION]
        routes = (*sure, *others[: max(0, MAX_ROUTES - len(added))], *added[len(sure) :])
        is_same = routes == observation.routes
        return observation if is_same else replace(observation, routes=routes[:MAX_ROUTES])

    return [routed(row, observation) for row, observation in enumerate(observations)]


def follow_names(
    run: Run, stories: StoryIndex, developments: Sequence[Development]
) -> list[Followed]:
    """Return what is new about each followed name. One that is new itself gets the recent days."""
    window, previous = stories.window, run.previous
    if not run.config.follow:
        return []
    corpus = _corpus(run, window.observations, window.channels, window.directions, window.spellings)
    followed = []
    for wanted in {wanted.name: wanted for wanted in run.config.follow}.values():
        since = window.now - timedelta(days=run.config.analysis.recent_days)
        if previous and any(old.name == wanted.name for old in previous.followed):
            since = datetime.fromisoformat(previous.evidence_until or previous.generated_at)
        subject = Subject(
            wanted.name, wanted.description, tuple(wanted.keywords), tuple(wanted.exclude)
        )
        mentions = find_subject(corpus, subject, is_domain=False)
        found = describe_followed(
            wanted.name, mentions, stories, partial(index_stories, run), developments, since
        )
        note = found.note if corpus.model else f"{found.note} {WORDS_ALONE}".strip()
        followed.append(found.model_copy(update={"note": note}))
    return followed


def _corpus(
    run: Run,
    observations: Sequence[Observation],
    channels: Mapping[str, Channel],
    directions: Directions | None,
    learned: Mapping[str, str],
) -> Corpus:
    def embed(texts: Sequence[str]) -> NDArray[np.int8]:
        vectors = run.vectors.of(texts)
        assert vectors is not None
        return vectors

    model = None
    if directions is not None:
        by_subject = build_router(run.setup.domain_set.domains).lexicons.off_topic_examples
        unrelated = [text for texts in by_subject.values() for text in texts]
        model = Model(directions, centre(embed(unrelated), ["en"] * len(unrelated)), embed)
    entries = [observation.entry for observation in observations]
    return Corpus(
        entries,
        [observation.story_id for observation in observations],
        [language_in(entry, channels) for entry in entries],
        load_vocabulary(),
        load_spellings(),
        learned,
        model,
    )
