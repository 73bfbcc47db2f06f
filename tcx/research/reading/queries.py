"""Plan the searches: most from the question, and the rest from what those find."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tcx.research.language import cues
from tcx.research.language.words import terms
from tcx.research.literature.paper import Paper
from tcx.research.literature.search import PaperSearch
from tcx.research.reading.stored import QueryCategory
from tcx.research.reading.topic import ReadingTopic, WantedConcept
from tcx.text.words import STOP_WORDS

MOST_QUERIES = 20
RECENT_YEARS = 3
CLASSIC_AFTER_YEARS = 8

_MOST_CHOICES = 4


@dataclass(frozen=True, slots=True)
class Planned:
    category: QueryCategory
    search: PaperSearch


def first_queries(topic: ReadingTopic, year: int) -> list[Planned]:
    """Twelve to fourteen, in all categories but two."""
    subject, *others = map(_wanted, topic.main)
    core = " ".join([subject, *others[:1]])
    effect = "effect" if topic.asks_for_an_effect else "study"
    design = "trial OR experiment" if topic.asks_for_an_effect else "empirical OR evaluation"
    searches: list[tuple[QueryCategory, PaperSearch]] = [
        ("primary", PaperSearch(" ".join([subject, *others[:3]]))),
        ("primary", PaperSearch(f"{core} {effect}")),
        *(("primary", PaperSearch(f"{subject} {other}")) for other in others[1:3]),
        ("foundational", PaperSearch(f"{subject} theory OR framework")),
        ("review", PaperSearch(f'{core} "systematic review" OR meta-analysis')),
        ("review", PaperSearch(f"{subject} review", kind="review")),
        ("method", PaperSearch(f"{core} {design}")),
        ("method", PaperSearch(f"{core} methodology OR measurement")),
        ("date_range", PaperSearch(core, year_from=year - RECENT_YEARS + 1)),
        ("date_range", PaperSearch(core, year_to=year - CLASSIC_AFTER_YEARS)),
        ("grey", PaperSearch(f"{core} report", kind="report")),
        ("preprint", PaperSearch(core, kind="preprint")),
        ("opposing", PaperSearch(f'{core} "no effect" OR "null results" OR critique')),
    ]
    return [Planned(*pair) for pair in dict.fromkeys(searches)]


def later_queries(topic: ReadingTopic, best: Sequence[Paper]) -> list[Planned]:
    """Two to four, by author and in other words. `best` are the most relevant so far."""
    subject, *others = topic.main
    counts = Counter(author for paper in best for author in paper.authors[:8])
    names = [name.replace('"', "") for name, _ in counts.most_common(2)]
    by_author = [f'author:"{name}" {_wanted(subject)}' for name in names]
    # Bibliometric studies name a field's main authors, when the records found name none.
    by_author = by_author or [f"{_wanted(subject)} bibliometric"]
    reworded = [
        " ".join(_choice(c.synonyms[:_MOST_CHOICES]) or _wanted(c) for c in (subject, *others[:1]))
    ] * any(concept.synonyms for concept in (subject, *others[:1]))
    if keywords := _shared_keywords(topic, best):
        reworded.append(f"{_wanted(subject)} {_choice(keywords)}")
    unquoted = " ".join(word for c in topic.main[:2] for word in _words(c.names[0]))
    return [
        *(Planned("author", PaperSearch(text)) for text in by_author),
        *(
            Planned("synonym", PaperSearch(text))
            for text in reworded or [f"{unquoted} terminology"]
        ),
    ]


def _shared_keywords(topic: ReadingTopic, best: Sequence[Paper]) -> list[str]:
    """What the best papers' keywords, or else their titles, say that the question does not."""
    asked = set(terms(topic.question))
    counts: Counter[str] = Counter()
    for paper in best:
        title = _words(paper.title.lower())
        pairs = [f"{a} {b}" for a, b in pairwise(title)]
        said = paper.keywords or [pair for pair in pairs if pair in paper.title.lower()]
        counts.update(list(dict.fromkeys(one.lower() for one in said)))
    new = (word for word, n in counts.most_common() if n > 1 and asked.isdisjoint(terms(word)))
    return [word for word in new if not cues.STUDY.search(word)][:3]


def _wanted(concept: WantedConcept) -> str:
    return _choice(concept.names[:_MOST_CHOICES])


def _choice(names: Sequence[str]) -> str:
    """Long phrases are rarely repeated word for word, so only short ones are quoted."""
    if len(names) == 1 and len(names[0].split()) > 2:
        return " ".join(_words(names[0]))
    plain = (name.replace('"', "") for name in names)
    return " OR ".join(f'"{name}"' if " " in name else name for name in plain)


def _words(text: str) -> list[str]:
    return [word for word in text.replace('"', "").split() if word not in STOP_WORDS]
