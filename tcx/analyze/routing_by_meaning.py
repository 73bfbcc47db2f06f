"""Settle a window's routes with the sentence model, and let each story's reports vote.

Words, meaning and the channel add up to the log-odds that an entry is about a domain. A domain's
meaning is a few example headlines. Entries with much the same words then vote for each other, which
teaches the window's own jargon and names to a lexicon that lacks them.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from tcx.analyze.arrays import Floats, Ints, Mask, blocks_of, number
from tcx.analyze.meaning import unit_rows
from tcx.analyze.routing import MAX_ROUTES, PRIOR_LIFT, THRESHOLD, Router
from tcx.analyze.stories.vectors import weigh_terms
from tcx.model.domains import DEFAULT_DOMAIN_IDS, Domain
from tcx.model.entries import Route, RouteBasis
from tcx.model.word_lists import Match

Vectors = NDArray[np.int8]


class Weights(NamedTuple):
    """What each piece of evidence adds to the log-odds."""

    root_of_score: float
    title_score: float
    channel_prior: float
    nearness: float
    off_topic_nearness: float
    constant: float


# From `bench/measure_routing.py --fit`.
WEIGHTS = Weights(3.44, 1.42, 2.43, 1.7, -0.54, -7.31)
# Nearness is counted in standard deviations from that of unrelated headlines, because each model
# has its own range of cosines. Examples within about this much of the nearest one add to it.
_SOFTNESS = 0.6
# An industry is narrow and has few examples, so the model confuses it with its neighbours. What
# its words say, for or against, adds this much to the log-odds.
_INDUSTRY_WORDS = 1.2
# The log-odds by which a cross-cutting domain must lead another to come before it.
_CROSS_CUTTING_LEAD = 3.0
# A story has the domains whose mean probability over its reports is one half. Its likeliest domain
# needs less, because a headline more often leaves its subject out than suggests a wrong one.
_LIKELIEST_NEEDS = 0.38
# That falls with this power of its reports: the bigger the story, the worse it is to lose it.
_FOR_SIZE = -0.2
# Off-topic terms count again in the log-odds: to the model, a player's injury is medical news.
_OFF_TOPIC_TERMS = 3.0
# What a story loses for being nearer to an off-topic subject than to the domain. One headline often
# is so by chance, but several are when they report an air raid and not the diplomacy around it.
_OFF_TOPIC_STORY = 2.0
# One report that is far off must not outweigh several that are sure.
_LEAST_LOG_ODDS = -1.5
# A story of no domain can have a side that touches one, as when an earthquake halts chip factories.
# So many reports that are this sure by themselves keep their domain.
_REPORTS_OF_A_SIDE, _SURE_LOG_ODDS = 2, 1.5
_ROWS_AT_ONCE = 1024
# The weight of the share of an entry's neighbours that are about a domain, beyond the usual share.
_NEIGHBOURS, _USUAL_SHARE = 7.5, 0.2
# A term that more entries have ties none together, which also keeps the work linear.
_MOST_USES = 100
# A neighbour counts by the fourth power of its cosine, and a single one this faint counts half.
_FAINT = 0.08
# The most that a term weighs, so that one word in common stays fainter than that.
_ONE_WORD = 0.2


class Report(NamedTuple):
    """One entry, and what its words and its channel say about it."""

    title: str
    summary: str
    match: Match
    # From `channel_prior`.
    prior: Mapping[str, float]
    story_id: str


class Evidence(NamedTuple):
    """A row for each report and a column for each domain."""

    score: Floats
    title_score: Floats
    prior: Floats
    nearness: Floats
    off_topic_nearness: Floats
    penalty: Floats

    def routed_by_words(self) -> Mask:
        return self.score + PRIOR_LIFT * self.prior >= THRESHOLD

    def features(self) -> tuple[Floats, ...]:
        """Return what each of the Weights multiplies."""
        root, ones = np.sqrt(np.maximum(self.score, 0)), np.ones_like(self.score)
        return root, self.title_score, self.prior, self.nearness, self.off_topic_nearness, ones


def example_texts(router: Router) -> list[str]:
    """Return the texts whose vectors `settle_routes` needs beside those of the titles."""
    return [text for group in _example_groups(router) for text in group]


def settle_routes(
    router: Router, reports: Sequence[Report], titles: Vectors, examples: Vectors
) -> list[tuple[Route, ...]]:
    """Return each report's routes, best first, given the vectors of its title and the examples."""
    if not (reports and (domains := _domains(router))):
        return [()] * len(reports)
    evidence = gather_evidence(router, reports, titles, examples)
    # A user's keyword routes its entry, whatever the title means or the story's other reports say.
    pinned = (evidence.score >= THRESHOLD) & [bool(domain.keywords) for domain in domains]
    stories, _ = number(report.story_id for report in reports)
    astray = np.maximum(_story_means(evidence.off_topic_nearness - evidence.nearness, stories), 0)
    sizes = np.bincount(stories)[stories, None]
    astray *= 1 - 1 / sizes
    own = _log_odds(router, evidence, pinned, astray)
    own += _vote_of_neighbours(reports, expit(own))
    probability, floored = expit(own), np.maximum(own, _LEAST_LOG_ODDS)
    votes = _story_means(probability, stories)
    is_likeliest = votes == votes.max(axis=1, keepdims=True)
    # In a mean of squares, a few sure reports outweigh many that leave the subject out.
    by_the_surest = np.sqrt(_story_means(probability**2, stories))
    votes = np.where(is_likeliest & (astray == 0), by_the_surest, votes)
    needed = np.where(is_likeliest, _LIKELIEST_NEEDS * sizes**_FOR_SIZE, 0.5)
    chosen = ((votes >= needed) & np.isfinite(own)) | pinned
    aside = _side_of_a_story(own + _OFF_TOPIC_STORY * astray, stories)
    aside &= ~chosen.any(axis=1, keepdims=True)
    chosen |= aside
    floored[aside] = _SURE_LOG_ODDS
    shared = _story_means(floored, stories)

    gives_way = np.array([router.lexicon_of[d.id].cross_cutting for d in domains])
    order = np.argsort(_CROSS_CUTTING_LEAD * gives_way - shared, axis=1, kind="stable")
    rows, ranks = np.nonzero(np.take_along_axis(_at_most_three(chosen, pinned, order), order, 1))
    places = rows, order[rows, ranks]
    confidence = _confidence((floored[places] + shared[places]) / 2)
    by_words = evidence.routed_by_words()[places]
    by_meaning = (probability >= needed)[places]

    routes: list[tuple[Route, ...]] = [()] * len(reports)
    columns = (column.tolist() for column in (*places, confidence, by_words, by_meaning))
    for row, column, sureness, words, meaning in zip(*columns, strict=True):
        domain_id = domains[column].id
        matched = (found[3:5] for found in reports[row].match if found[0] == domain_id)
        terms, concepts = next(matched, ((), ()))
        basis: RouteBasis = "words" if words else "meaning" if meaning else "story"
        routes[row] += (Route(domain_id, sureness, terms, concepts, basis),)
    return routes


def gather_evidence(
    router: Router, reports: Sequence[Report], titles: Vectors, examples: Vectors
) -> Evidence:
    """Lay the words' scores, the channels' priors and the titles' meaning side by side."""
    column_of = {domain.id: column for column, domain in enumerate(_domains(router))}
    # The domains without a lexicon share a last column, which is dropped.
    table = np.zeros((4, len(reports), len(column_of) + 1))
    score, title_score, prior, penalty = table
    for row, report in enumerate(reports):
        for domain_id, whole, in_title, _, _, taken in report.match:
            place = row, column_of.get(domain_id, -1)
            score[place], title_score[place], penalty[place] = whole, in_title, taken
        for domain_id, strength in report.prior.items():
            prior[row, column_of.get(domain_id, -1)] = strength
    score, title_score, prior, penalty = table[..., :-1]
    nearness, by_subject = np.hsplit(_nearness(router, titles, examples), [len(column_of)])
    off_topic = np.empty_like(nearness)
    for domain_id, column in column_of.items():
        tolerated = router.lexicon_of[domain_id].tolerates
        against = [subject not in tolerated for subject in router.lexicons.off_topic_examples]
        off_topic[:, column] = by_subject[:, against].max(axis=1)
    return Evidence(score, title_score, prior, nearness, off_topic, penalty)


def _domains(router: Router) -> list[Domain]:
    """Return the domains that have a lexicon, and so examples. `subjects` routes to the rest."""
    return [domain for domain in router.domains if domain.lexicon]


def _example_groups(router: Router) -> list[tuple[str, ...]]:
    """Return the examples of each domain, and then of each off-topic subject."""
    own = [router.lexicon_of[domain.id].examples for domain in _domains(router)]
    return [*own, *router.lexicons.off_topic_examples.values()]


def _nearness(router: Router, titles: Vectors, examples: Vectors) -> Floats:
    """Return how near each title is to each group of examples."""
    sizes = np.array([len(group) for group in _example_groups(router)])
    starts = np.cumsum(sizes) - sizes
    directions = unit_rows(examples)
    unrelated = directions[starts[len(_domains(router))] :]
    cosines = (unrelated @ unrelated.T)[np.triu_indices(len(unrelated), 1)]
    usual, unit = cosines.mean(), max(cosines.std(), 0.02) * _SOFTNESS
    sums = np.empty((len(titles), len(sizes)))
    for block in blocks_of(len(titles), _ROWS_AT_ONCE):
        closeness = unit_rows(titles[block]) @ (directions.T / unit)
        closeness -= usual / unit
        sums[block] = np.add.reduceat(np.exp(closeness, out=closeness), starts, axis=1)
    # Many examples cover more ground, but are also near to more by chance.
    nearness: Floats = _SOFTNESS * np.log(np.maximum(sums, 1e-30) / np.sqrt(sizes))
    return nearness


def _log_odds(router: Router, evidence: Evidence, pinned: Mask, astray: Floats) -> Floats:
    """Return each report's log-odds, which are minus infinity where a term excludes it."""
    score, title, prior, *meaning = (
        weight * feature for weight, feature in zip(WEIGHTS, evidence.features(), strict=True)
    )
    by_meaning = sum(meaning) - _OFF_TOPIC_STORY * astray
    is_industry = [domain.lexicon not in DEFAULT_DOMAIN_IDS for domain in _domains(router)]
    by_meaning += np.where(evidence.routed_by_words(), 1, -1) * _INDUSTRY_WORDS * is_industry
    by_meaning -= _OFF_TOPIC_TERMS * evidence.penalty
    # A keyword in the summary alone then makes the odds even.
    by_meaning[pinned] = np.maximum(by_meaning[pinned], -WEIGHTS.root_of_score)
    return np.where(evidence.score < 0, -np.inf, score + title + prior + by_meaning)


def _vote_of_neighbours(reports: Sequence[Report], probability: Floats) -> Floats:
    """Return what each report's log-odds gain or lose from those that share its rare words."""
    titles, summaries = [own.title for own in reports], [own.summary for own in reports]
    words = weigh_terms(titles, summaries, np.zeros(len(reports), np.int64)).whole
    words = words[:, np.flatnonzero(np.bincount(words.indices) <= _MOST_USES)].astype(np.float32)
    words.data = np.minimum(words.data, _ONE_WORD)
    by_term, leaning = words.T.tocsr(), probability - _USUAL_SHARE
    votes = np.empty_like(probability)
    for block in blocks_of(len(reports), _ROWS_AT_ONCE):
        weights = words[block] @ by_term
        weights.data *= weights.data
        weights.data *= weights.data
        own = weights.diagonal(block.start)[:, None]
        total = weights.sum(axis=1)[:, None] - own + _FAINT**4
        votes[block] = (weights @ leaning - own * leaning[block]) / total
    return _NEIGHBOURS * votes


def _side_of_a_story(log_odds: Floats, stories: Ints) -> Mask:
    """Mark the reports that are sure of a domain, where others of their story are too."""
    is_sure = log_odds >= _SURE_LOG_ODDS
    counts = np.stack([np.bincount(stories, column) for column in is_sure.T], axis=1)
    enough: Mask = counts[stories] >= _REPORTS_OF_A_SIDE
    return is_sure & enough


def _story_means(values: Floats, stories: Ints) -> Floats:
    """Give each row the mean of its story's rows."""
    sums = np.stack([np.bincount(stories, column) for column in values.T], axis=1)
    means: Floats = sums / np.bincount(stories)[:, None]
    return means[stories]


def _at_most_three(chosen: Mask, pinned: Mask, order: Ints) -> Mask:
    """Keep the best of each row's chosen domains, those with a user's keyword before the rest."""
    kept = chosen.copy()
    for row in np.flatnonzero(chosen.sum(axis=1) > MAX_ROUTES):
        ranked = sorted(order[row], key=lambda column: (~pinned[row, column], ~chosen[row, column]))
        kept[row, ranked[MAX_ROUTES:]] = False
    return kept


def _confidence(log_odds: Floats) -> Floats:
    """Return 0.4 at even odds, rising towards 1: the scale of routes by words alone."""
    return np.round(1 - 0.6 * np.exp(-log_odds / 4), 3)
