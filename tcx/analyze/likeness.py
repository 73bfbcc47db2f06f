"""Give each story vectors whose products say how alike two stories are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack

from tcx.analyze.arrays import Floats, Ints, number, row_lengths, shortened
from tcx.analyze.coverage import Story
from tcx.analyze.meaning import Directions, unit_rows
from tcx.analyze.names import NameReader
from tcx.analyze.stories.vectors import weigh_terms
from tcx.analyze.tags import TagReader
from tcx.model.entries import Observation, Window


class Mix(NamedTuple):
    """How much each kind of evidence counts."""

    meaning: float
    concepts: float
    words: float
    names: float
    # Without a sentence model, words take its share, and everything counts this many times.
    without_meaning: float


# One event has one cast, while a subject goes on with others.
EVENT = Mix(meaning=0.35, concepts=0.1, words=0.7, names=0.4, without_meaning=1.0)
SUBJECT = Mix(meaning=0.27, concepts=0.25, words=0.7, names=0.2, without_meaning=1.4)
# From this likeness on, by EVENT, two stories tell the same thing.
RETOLD = 0.52

# Among few stories nothing looks rare, so frequencies are taken as if there were more.
_UNSEEN_STORIES = 1000
# Every story is taken to have further names and concepts of this squared weight, so that sharing
# a single common one counts little.
_UNSEEN_NAMES, _UNSEEN_CONCEPTS = 100.0, 30.0
# A name is much used if so many stories, and this share of all, have it.
_MUCH_USED_STORIES, _MUCH_USED_SHARE = 15, 0.003
# A direction shrinks once stories vary along it this many times more than along most.
_SOFTNESS = 16
_SUMMARY_CHARACTERS = 250


class Rows(NamedTuple):
    """Some stories' vectors, weighed by a Mix."""

    meaning: Directions
    terms: csr_array
    names: csr_array


@dataclass(frozen=True, slots=True)
class StoryVectors:
    """A row for each story. `words` lacks the stems of known names."""

    # These two are None without a sentence model.
    meaning: Directions | None
    # Half its meaning, and half that of the other stories with its words, concepts and names. That
    # gives jargon and new names a meaning.
    subject: Directions | None
    concepts: csr_array
    # 1 for a theme that half its reports name, and less for one that only a few do.
    themes: csr_array
    # Common news words and kinds of event, in English.
    tags: csr_array
    words: csr_array
    # Large sums too.
    names: csr_array
    # With the names of the summaries too.
    cast: csr_array
    _by_mix: dict[Mix, Rows] = field(default_factory=dict)

    def rows(self, positions: Ints, mix: Mix) -> Rows:
        if mix not in self._by_mix:
            self._by_mix[mix] = self._all_rows(mix)
        return Rows(*(part[positions] for part in self._by_mix[mix]))

    def _all_rows(self, mix: Mix) -> Rows:
        if self.meaning is None:
            meaning = np.zeros((self.words.shape[0], 0), np.float32)
            shares = 0, mix.concepts, mix.words + mix.meaning, mix.names, 1
            mix = Mix(*(share * mix.without_meaning for share in shares))
        else:
            meaning = self.meaning * np.float32(mix.meaning**0.5)
        terms = self.concepts * mix.concepts**0.5, self.words * mix.words**0.5
        names = (self.names * mix.names**0.5).astype(np.float32)
        return Rows(meaning, hstack(terms, format="csr", dtype=np.float32), names)


def likeness_of(these: Rows, those: Rows) -> Floats:
    """Return how alike each of these stories is to each of those, up to about 1."""
    likeness: Floats = (these.terms @ those.terms.T).toarray()
    if these.meaning.size:
        likeness += these.meaning @ those.meaning.T
    names = (these.names @ those.names.T).tocoo()
    # One company has many subjects, so shared names at most double what the rest gives.
    likeness[names.row, names.col] += np.clip(likeness[names.row, names.col], 0, names.data)
    return likeness


def story_vectors(
    stories: Sequence[Story], window: Window, names: NameReader, tags: TagReader
) -> StoryVectors:
    reports = [observation for story in stories for observation in story.observations]
    sizes = np.array([len(story.rows) for story in stories])
    shares = np.repeat(1 / sizes, sizes).astype(np.float32)
    means = csr_array((shares, np.arange(len(reports)), np.append(0, np.cumsum(sizes))))
    titles = [report.entry.title for report in reports]
    summaries = [report.entry.summary[:_SUMMARY_CHARACTERS] for report in reports]
    channels, _ = number(report.entry.channel_id for report in reports)
    in_titles = [names.words(title).union(tags.sums(title)) for title in titles]
    named, name_words = _weigh(means, in_titles, _UNSEEN_NAMES)
    uses = np.bincount(named.indices, minlength=len(name_words))
    much_used = np.flatnonzero(uses >= max(_MUCH_USED_STORIES, _MUCH_USED_SHARE * len(stories)))
    # Headlines In Title Case make names of ordinary words, which others write in lower case.
    written = Counter(" ".join(titles).split())
    regulars = {name_words[at] for at in much_used if written[name_words[at]] < uses[at] / 4}
    words = weigh_terms(titles, summaries, channels, " ".join([*regulars, *names.spellings])).whole
    # A mean of varied reports is short, and is stretched to the length of one report.
    mean_words = csr_array(means @ words)
    stretch = means @ row_lengths(words) / np.maximum(row_lengths(mean_words), 1e-9)
    words = csr_array(diags_array(stretch) @ mean_words)
    labels = ([c for c in concepts_of(report) if c.lower() not in regulars] for report in reports)
    concepts, _ = _weigh(means, labels, _UNSEEN_CONCEPTS)
    themes, _ = _shares(means, (window.themes.intersection(concepts_of(own)) for own in reports))
    cast, _ = _weigh(means, map(set.union, in_titles, map(names.words, summaries)), _UNSEEN_NAMES)
    meaning = subject = None
    if window.directions is not None:
        rows = [row for story in stories for row in story.rows]
        meaning = _sharpened(unit_rows(means @ window.directions[rows]))
        context = _context(hstack([words, concepts, cast], format="csr"), meaning)
        subject = unit_rows(meaning + context)
    return StoryVectors(
        meaning=meaning,
        subject=subject,
        concepts=concepts,
        themes=(2 * themes).minimum(1),
        tags=_weigh(means, map(tags.read, titles), _UNSEEN_CONCEPTS)[0],
        words=words,
        names=named,
        cast=cast,
    )


def concepts_of(observation: Observation) -> list[str]:
    """Return the labels of the lexicon concepts in a title."""
    routes = observation.routes
    return list(dict.fromkeys(concept for route in routes for concept in route.title_concepts))


def _sharpened(rows: Directions) -> Directions:
    """Shrink the directions in which many stories agree, which are fields and not subjects."""
    variances, axes = np.linalg.eigh(rows.T @ rows)
    usual = _SOFTNESS * (np.median(variances) + 1)
    return unit_rows(rows @ (axes / np.sqrt(np.maximum(variances, 0) + usual)).astype(np.float32))


def _context(terms: csr_array, meaning: Directions) -> Directions:
    """Add up, over each story's terms, the mean meaning of the other stories that have the term."""
    uses = np.bincount(terms.indices)
    terms = terms[:, np.flatnonzero(uses > 1)]
    shares = csr_array(terms @ diags_array(1 / (uses[uses > 1] - 1)), dtype=np.float32)
    context = shares @ ((terms > 0).astype(np.float32).T @ meaning)
    context -= shares.sum(axis=1)[:, None] * meaning
    # A story that shares no term has only itself to go by.
    return unit_rows(context + np.float32(1e-3) * meaning)


def _shares(means: csr_array, tags: Iterable[Iterable[str]]) -> tuple[csr_array, list[str]]:
    """Return the share of each story's reports that have each tag, and the tags."""
    by_report = [sorted(own) for own in tags]
    columns, distinct = number(tag for own in by_report for tag in own)
    ends = np.cumsum([0, *map(len, by_report)])
    has = csr_array((np.ones(len(columns)), columns, ends), (len(by_report), len(distinct)))
    return means @ has, distinct


def _weigh(
    means: csr_array, tags: Iterable[Iterable[str]], unseen: float
) -> tuple[csr_array, list[str]]:
    """Weigh each story's tags by their rarity, and by the share of its reports that have them."""
    held, distinct = _shares(means, tags)
    rarity = np.log((held.shape[0] + _UNSEEN_STORIES) / np.bincount(held.indices))
    held.data = np.sqrt(held.data) * rarity[held.indices]
    return shortened(held, unseen), distinct
