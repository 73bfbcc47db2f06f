"""Tell whether two records are one paper, and join them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from tcx.research.language.words import stem
from tcx.research.literature.identifiers import family_name, is_preprint_doi, title_key
from tcx.research.literature.paper import Paper
from tcx.text.words import STOP_WORDS

_NUMBERING = re.compile(r"\d[\d.]*|[ivx]{1,4}")
_ABOUT_ANOTHER = re.compile(
    r"(?:(?:author s |authors? |publisher )?(?:correction|erratum|corrigendum|addendum|retraction"
    r"|reply|response to|comments? on|commentary|letter|expression of concern)|re)\b"
)
_SUBTITLE = re.compile(r"[:?.] | [-–—] |…|\.\.\.")
# Fewer words than this, as in "Editorial" or "Deep learning", do not identify a paper.
_TELLING_WORDS = 4
_SPELLING_SIMILARITY = 80
_YEARS_APART, _YEARS_FROM_PREPRINT = 1, 6
_RARE_WORDS = 3


def same_paper(one: Paper, other: Paper, similarity: float) -> bool:
    return not _ids(one).isdisjoint(_ids(other)) or _alike(one, other, similarity)


def describes(record: Paper, paper: Paper, similarity: float) -> bool:
    """Whether a looked-up record is this paper's. A mistyped DOI leads to another title."""
    if _ids(record).isdisjoint(_ids(paper)):
        return _alike(record, paper, similarity)
    return fuzz.token_set_ratio(title_key(record.title), title_key(paper.title)) >= 70


def could_be_one(one: Paper, other: Paper) -> bool:
    """A looser test, for a pair that a model has named."""
    is_close = fuzz.token_set_ratio(title_key(one.title), title_key(other.title)) >= 70
    shares_author = {*map(family_name, one.authors)} & {*map(family_name, other.authors)}
    return is_close and bool(shares_author) and not _two_publications(one, other)


def groups(papers: Sequence[Paper], similarity: float) -> list[list[int]]:
    """The positions of each paper's records, in order of first appearance."""
    titles = [set(title_key(paper.title).split()) for paper in papers]
    counts = Counter(word for title in titles for word in title)
    holders: dict[str, list[int]] = defaultdict(list)
    group_of: dict[int, list[int]] = {}
    for number, (paper, title) in enumerate(zip(papers, titles, strict=True)):
        shared = sorted((counts[word], word) for word in title if counts[word] > 1)
        keys = [*sorted(_ids(paper)), *(word for _, word in shared[:_RARE_WORDS])]
        own = group_of[number] = [number]
        for earlier in dict.fromkeys(n for key in keys for n in holders[key]):
            theirs = group_of[earlier]
            near = 2 * len(title & titles[earlier]) >= min(len(title), len(titles[earlier]))
            by_id = not _ids(paper).isdisjoint(_ids(papers[earlier]))
            if theirs is own or not (
                by_id or (near and _may_join(papers, own, theirs, earlier, similarity))
            ):
                continue
            theirs += own
            group_of.update(dict.fromkeys(own, theirs))
            own = theirs
        for key in (*_ids(paper), *title):
            holders[key].append(number)
    return [sorted(group) for number, group in group_of.items() if number == min(group)]


def deduplicate(papers: Sequence[Paper], similarity: float) -> list[Paper]:
    return [merge([papers[n] for n in group]) for group in groups(papers, similarity)]


def merge(records: Sequence[Paper]) -> Paper:
    """A published version speaks before a preprint, and a search engine's snippet last."""
    if len(set(records)) == 1:
        return records[0]
    ranked = sorted(records, key=lambda r: (r.is_preprint, not r.doi, r.sources == ("serper",)))
    fields = {
        name: next((value for r in ranked if (value := getattr(r, name))), getattr(ranked[0], name))
        for name in Paper.model_fields
    }
    for name in ("keywords", "mesh_terms", "types", "sources"):
        fields[name] = tuple(dict.fromkeys(one for r in ranked for one in getattr(r, name)))
    if not ranked[0].is_preprint:
        fields["types"] = tuple(kind for kind in fields["types"] if kind != "preprint")
    counts = [r.citation_count for r in ranked if r.citation_count is not None]
    fields["citation_count"] = max(counts, default=None)
    fields["abstract"] = max((r.abstract for r in ranked), key=len)
    fields["authors"] = max((r.authors for r in ranked), key=len)
    return Paper(**fields)


def _may_join(
    papers: Sequence[Paper], own: list[int], theirs: list[int], earlier: int, similarity: float
) -> bool:
    """A record without a DOI must not become the bridge between two different papers."""
    if not _alike(papers[max(own)], papers[earlier], similarity):
        return False
    return not any(_two_publications(papers[a], papers[b]) for a in own for b in theirs)


def _ids(paper: Paper) -> set[str]:
    ids = (paper.doi, paper.arxiv_id, paper.openalex_id, paper.semantic_scholar_id)
    return {f"id:{one}" for one in ids if one}


def _two_publications(one: Paper, other: Paper) -> bool:
    if one.arxiv_id and other.arxiv_id and one.arxiv_id != other.arxiv_id:
        return True
    dois = {p.doi for p in (one, other) if p.doi and not (p.is_preprint or is_preprint_doi(p.doi))}
    return len(dois) == 2


def _alike(one: Paper, other: Paper, similarity: float) -> bool:
    """Titles at the threshold, and nothing in the records that tells them apart."""
    pair = next((p for p in _title_pairs(one, other) if fuzz.ratio(*p) >= 100 * similarity), None)
    if pair is None or _two_publications(one, other):
        return False
    if bool(_ABOUT_ANOTHER.match(pair[0])) != bool(_ABOUT_ANOTHER.match(pair[1])):
        return False
    families = [set(map(family_name, paper.authors)) for paper in (one, other)]
    same_authors = bool(families[0] & families[1])
    if all(families) and not same_authors:
        return False
    is_version = one.is_preprint != other.is_preprint
    most_years = _YEARS_FROM_PREPRINT if is_version else _YEARS_APART
    if one.year and other.year and abs(one.year - other.year) > most_years:
        return False
    first, second = (title.split() for title in pair)
    if _numbering(first) != _numbering(second):
        return False
    if same_authors and is_version:
        return True
    if _lacks(first, second) and _lacks(second, first):
        return False
    return same_authors or _abstracts_allow(one, other, min(len(first), len(second)))


def _title_pairs(one: Paper, other: Paper) -> Iterator[tuple[str, str]]:
    """Then without the subtitle that only one has, and cut where a search engine cut one."""
    first, second = title_key(one.title), title_key(other.title)
    yield first, second
    for whole, short in ((one, other), (other, one)):
        key = title_key(short.title)
        if len(key.split()) < _TELLING_WORDS:
            continue
        if short.title.endswith(("…", "...")):
            yield title_key(whole.title)[: len(key)], key
        elif not _SUBTITLE.search(short.title) and whole.authors and short.authors:
            yield title_key(_SUBTITLE.split(whole.title)[0]), key


def _numbering(title: list[str]) -> set[str]:
    return set(filter(_NUMBERING.fullmatch, title))


def _lacks(title: list[str], other: list[str]) -> bool:
    """Whether `other` has a word that `title` has in no spelling."""
    joined, stems = "".join(title), set(map(stem, title))
    return any(
        word not in joined
        and stem(word) not in stems
        and not any(_is_misspelling(word, own) for own in title)
        for word in other
        if word not in STOP_WORDS
    )


def _is_misspelling(word: str, other: str) -> bool:
    # Hyper- and hypo-, in- and de-: opposites tend to differ at the start.
    return word[:4] == other[:4] and fuzz.ratio(word, other) >= _SPELLING_SIMILARITY


def _abstracts_allow(one: Paper, other: Paper, title_words: int) -> bool:
    if min(len(one.abstract), len(other.abstract)) > 300:
        first, second = (set(title_key(paper.abstract).split()) for paper in (one, other))
        return 2 * len(first & second) >= min(len(first), len(second))
    return title_words >= _TELLING_WORDS
