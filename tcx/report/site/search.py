"""The site's search index: static files, of which site/search.js loads the few that a query needs.

Each month stands alone, so a night rewrites only the current one. Its `texts` files hold the
articles in order of date, and its `words` files give the articles' numbers for each word. The
files are scripts, since a page opened from disk may load nothing else.

search.js must fold, split and place words just as this module does, so these rules are simpler
than those of `tcx.text.search_query`, and the page hands it their tables.
"""

import hashlib
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tcx.model.formats import round_day
from tcx.model.record import Evidence, Record
from tcx.model.round import RoundData, Step
from tcx.report.site.addresses import development_path, round_path, signal_path
from tcx.report.templating import anchor, direction_of, language_of, render
from tcx.text.han_variants import SIMPLIFIED
from tcx.text.urls import clean_url
from tcx.text.words import CJK, THAI, stem

_ARTICLES_PER_FILE = 32
_BYTES_PER_WORDS_FILE = 10_000
# A query's word finds those that start with it, from this length on.
_PREFIX = 3
# A search pauses once it has loaded so much, however many months there are.
_MOST_BYTES = 800_000

# For use inside a character class: scripts without spaces, and accents and vowel signs.
_UNSPACED = f"{CJK}{THAI}\u0e81-\u0edf\u1000-\u1049\u1780-\u17d3"
_SILENT = "\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u00ad\u200c\u200d"
_SAME_LETTER = {**SIMPLIFIED, **dict(zip("øłđıςىة", "oldiσيه", strict=True)), "ß": "ss"}

_SILENT_SIGN = re.compile(f"[{_SILENT}]")
_RESPELLING = str.maketrans(_SAME_LETTER)
_WORD = re.compile(f"([{_UNSPACED}]+)|[^\\W_{_UNSPACED}]+")


class Article(NamedTuple):
    """A search result. A `texts` file holds these as lists."""

    date: str
    title: str
    url: str | None
    source: str
    # Addresses within the site: where a round shows it, and the life that it is part of.
    place: str
    life: str | None = None
    language: str | None = None
    gloss: str | None = None
    translation: str | None = None
    summary: str = ""

    @property
    def key(self) -> str:
        return self.url or self.title


class Month(Record):
    """What search.js must know to find a month's files."""

    name: str
    articles: int
    words_files: int
    version: str
    """It keeps a browser from using last night's files."""


def articles_of(data: RoundData, set_key: str | None) -> Iterator[Article]:
    """Yield all that a round's page links to, the more important first, and its signals."""
    page, listed = round_path(data.round_id), {found.id for found in data.developments}

    def cited(link: Evidence | Step, at: str, life: str | None = None) -> Article:
        source = data.channel_names.get(link.channel_id, "")
        article = Article(link.date, link.title, link.url, source, f"{page}#{anchor(at)}", life)
        if isinstance(link, Step):
            return article._replace(language=link.language, gloss=link.gloss)
        return article

    for signal in data.signals:
        if signal.kind == "topic":
            day, life = str(round_day(data.round_id)), signal_path(set_key, signal.id)
            at, terms = f"{page}#s-{anchor(signal.id)}", ", ".join(signal.terms)
            yield Article(day, signal.label, None, "", at, life, summary=terms)
    for found in data.developments:
        life = development_path(set_key, found.id)
        yield from (cited(step, f"v-{found.id}", life) for step in found.timeline)
    for item in sorted(data.items, key=lambda item: -item.importance):
        at, id = f"i-{item.story_id}", item.development_id
        part_of = development_path(set_key, id) if id and id in listed else None
        yield Article(
            *(item.date, item.title, item.url, item.credit, f"{page}#{anchor(at)}", part_of),
            *(item.language, item.gloss, item.title_translated, item.summary),
        )
        yield from (cited(link, at, part_of) for link in item.other_coverage)
    for signal in data.signals:
        life = signal_path(set_key, signal.id)
        yield from (cited(link, f"s-{signal.id}", life) for link in signal.evidence)
    for at, links in _other_citations(data):
        yield from (cited(link, at) for link in links)


def _other_citations(data: RoundData) -> Iterator[tuple[str, Sequence[Evidence | Step]]]:
    """Yield the anchor of each further part of the page, with what it cites."""
    yield from (("followed", followed.stories) for followed in data.followed)
    yield from ((f"d-{id}", topic.evidence) for topic in data.watch for id in topic.domain_ids)
    for id, analysis in data.analysis.items():
        for dimension in analysis.dimensions.values():
            yield from ((f"d-{id}", finding.links) for finding in dimension.findings)
    across = data.synthesis
    for finding in across.recurring_patterns + across.cascading_effects + across.boundary_phenomena:
        yield "across", finding.links


def index_month(
    name: str, shown: Iterable[Article], shown_before: Iterable[Article]
) -> tuple[Month, dict[str, str]]:
    """Return a month's files by path. `shown_before` is from the last round of an earlier month."""
    articles = _distinct(shown, shown_before)
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, article in enumerate(articles):
        texts = article.title, article.source, article.gloss, article.translation, article.summary
        for word in index_words(" ".join(filter(None, texts))):
            numbers[word].append(number)
    # A word takes about 12 bytes, and a number 3.
    size = sum(12 + 3 * len(own) for own in numbers.values())
    shards: list[dict[str, list[int]]] = [{} for _ in range(size // _BYTES_PER_WORDS_FILE + 1)]
    for word in sorted(numbers):
        gaps = [after - before for before, after in pairwise([0, *numbers[word]])]
        shards[_hash_of(word) % len(shards)][word] = gaps
    files = {f"words-{n}-of-{len(shards)}": _script(shard) for n, shard in enumerate(shards)}
    for n, start in enumerate(range(0, len(articles), _ARTICLES_PER_FILE)):
        rows = list(map(_row, articles[start : start + _ARTICLES_PER_FILE]))
        files[f"texts-{n}"] = _script(rows)
    version = hashlib.sha256("".join(files.values()).encode()).hexdigest()[:8]
    month = Month(name=name, articles=len(articles), words_files=len(shards), version=version)
    return month, {f"search/{name}-{file}.js": text for file, text in files.items()}


def render_search_page(months: Sequence[Month], notice: str | None) -> str:
    """Render the page that searches these months, given oldest first."""
    index = {
        "months": [month.model_dump() for month in reversed(months)],
        "fields": [*Article._fields, "direction"],
        "perFile": _ARTICLES_PER_FILE,
        "prefix": _PREFIX,
        "mostBytes": _MOST_BYTES,
        "unspaced": _UNSPACED,
        "silent": _SILENT,
        "sameLetter": " ".join(map("".join, _SAME_LETTER.items())),
    }
    return render("site/search.html.jinja", index=_json(index), notice=notice)


def index_words(text: str) -> set[str]:
    """Return a text's folded words. Without spaces, each character starts a pair."""
    if not text.isascii():
        bare = _SILENT_SIGN.sub("", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", bare).lower().translate(_RESPELLING)
    found: set[str] = set()
    for word in _WORD.finditer(text.lower()):
        if run := word[1]:
            found.update(run[at : at + 2] for at in range(len(run)))
        else:
            found.add(word[0])
            if "\u0621" <= word[0][0] <= "\u064a":
                # Arabic joins its article to the word.
                found.add(stem(word[0]))
    return found


def _distinct(shown: Iterable[Article], shown_before: Iterable[Article]) -> list[Article]:
    """Return each article once, oldest first. A round that gives its summary is its place."""
    kept: dict[str, Article] = {}
    for article in shown:
        first = kept.get(article.key, article)
        best = article if article.summary and not first.summary else first
        kept[article.key] = best._replace(life=best.life or first.life or article.life)
    for article in shown_before:
        if article.key in kept and (article.summary or not kept[article.key].summary):
            del kept[article.key]
    # Results are read from the end, so a day's more important articles go last.
    dated = sorted(kept.values(), key=lambda one: (one.date[:1].isdigit(), one.date), reverse=True)
    return dated[::-1]


def _row(article: Article) -> list[object]:
    url, language = clean_url(article.url or ""), language_of(article.title, article.language)
    fields = (*article._replace(url=url, language=language), direction_of(article.title))
    return [value or "" for value in fields]


def _hash_of(word: str) -> int:
    """Hash a word's start, so that all the words that a query's word finds are in one file."""
    found = _WORD.match(word)
    value = 0
    for character in word[: 1 if found and found[1] else _PREFIX]:
        value = (value * 8191 + ord(character)) % 1_000_003
    return value


def _script(content: object) -> str:
    return f"document.currentScript.content={_json(content)};\n"


def _json(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":"))
