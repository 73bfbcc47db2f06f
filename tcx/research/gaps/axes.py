"""Group the many fine labels of an axis into the few that a person can read."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from pydantic import Field
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from tcx.llm.checks import question_faults
from tcx.llm.question import Fault, Question, RejectedError, Reply, check
from tcx.research.gaps.stored import OTHER, UNSTATED, Axis
from tcx.research.language.phrases import is_wording
from tcx.research.language.words import terms
from tcx.research.meaning import Meaning
from tcx.text.words import one_line

MOST_GROUPS = 8

# The group of each fine label.
Grouping = dict[str, str]

# How alike the labels of a group must be on average, from close to loose. Looser ones are tried
# only while there are too many groups, and what is still left over is not forced into any.
_LIKENESSES = (0.7, 0.6, 0.5, 0.45, 0.4)
_LONGEST_NAME_WORDS = 8


class _NamedGroup(Reply):
    name: str
    labels: list[str] = Field(min_length=1)


class _Groups(Reply):
    groups: list[_NamedGroup] = Field(min_length=1, max_length=MOST_GROUPS)


def group_labels(papers: Mapping[str, int], meaning: Meaning) -> Grouping:
    """Group labels by their words and meaning. `papers` counts the papers that have each."""
    labels = sorted(papers, key=lambda label: (-papers[label], len(label), label))
    if len(labels) <= MOST_GROUPS:
        return {label: label for label in labels}
    alike = _shared_words(labels)
    if (cosines := meaning.cosines(labels, labels)) is not None:
        alike = np.maximum(alike, (alike + 3 * cosines) / 4)
    tree = linkage(squareform(np.clip(1 - alike, 0, None), checks=False), "average")
    for likeness in _LIKENESSES:
        numbers = fcluster(tree, 1 - likeness + 1e-9, "distance")
        if numbers.max() <= MOST_GROUPS:
            break
    groups = [np.flatnonzero(numbers == number) for number in dict.fromkeys(numbers)]
    groups.sort(key=lambda group: -sum(papers[labels[at]] for at in group))
    grouping = dict.fromkeys(labels, OTHER)
    for group in groups[:MOST_GROUPS]:
        # Named after the commonest and shortest of the members that are typical of its papers.
        weights = np.array([papers[labels[at]] for at in group])
        typical = alike[np.ix_(group, group)] @ weights
        name = labels[group[int(np.argmax(typical >= 0.9 * typical.max()))]]
        grouping |= {labels[at]: name for at in group}
    return grouping


def _shared_words(labels: Sequence[str]) -> np.ndarray:
    """Return the cosine of each pair's words, without those that any research could use."""
    own = [
        {t for word in label.split() if not is_wording(word) for t in terms(word)} or {label}
        for label in labels
    ]
    return np.array([[len(a & b) / (len(a) * len(b)) ** 0.5 for b in own] for a in own])


def grouping_question(axis: Axis, papers: Mapping[str, int]) -> Question[Grouping]:
    task = (
        f"These labels name the {axis}s of some papers, each with its number of papers. Sort them "
        f"by meaning into at most {MOST_GROUPS} groups, for one axis of a matrix, and name each in "
        f"1 to 5 words. Copy the labels exactly. Leave out any that is no {axis} or fits nowhere."
    )
    labels = dict(sorted(papers.items()))
    return Question(_grouping, task, labels, list(labels), max_tokens=300 + 15 * len(labels))


@check("grouping")
def _grouping(reply: _Groups, labels: list[str]) -> Grouping:
    faults = []
    placed = Counter(label for group in reply.groups for label in group.labels)
    for label, count in placed.items():
        if label not in labels or count > 1:
            said = (
                "is in two groups" if count > 1 else "is not one of the labels; copy them exactly"
            )
            faults.append(Fault("citation", f"{label[:80]!r} {said}."))
    for name in (one_line(group.name) for group in reply.groups):
        faults += question_faults(name, labels)
        if not 0 < len(name.split()) <= _LONGEST_NAME_WORDS or name == UNSTATED:
            faults.append(Fault("length", f"Give a name of 1 to 5 words, not {name[:80]!r}."))
    if faults:
        raise RejectedError(*faults)
    named = {label: one_line(group.name) for group in reply.groups for label in group.labels}
    return dict.fromkeys(labels, OTHER) | named
