"""Load the word lists in tcx/defaults: routing lexicons, cue words and the vocabulary."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, compress
from pathlib import Path
from typing import Any

import yaml

from tcx.defaults import DEFAULTS_DIR
from tcx.errors import InputError
from tcx.inputs.files import read_data, read_text
from tcx.model.domains import Domain
from tcx.model.word_lists import (
    AMBIGUOUS,
    DECISIVE,
    SUGGESTIVE,
    AmountWords,
    Concept,
    CueGroup,
    Cues,
    FormatTraits,
    Lexicon,
    Lexicons,
    Terms,
    Unit,
    Vocabulary,
)
from tcx.text.spellings import Spellings, british_and_american, spelling_key
from tcx.text.words import fold, has_cjk
from tcx.text.yaml_text import parse_yaml

LEXICON_FOLDER = DEFAULTS_DIR / "lexicons"
LANGUAGES = ("en", "zh", "ko", "ja", "es", "pt", "fr", "de", "ru", "ar", "vi", "th")

_SHARED_STEM = "_shared"
_WEIGHTS = {str(weight): weight for weight in (AMBIGUOUS, SUGGESTIVE, DECISIVE)}
_CONCEPT_KEYS = frozenset(("weight", "generic", "theme", *LANGUAGES))
_CONCEPTS_SECTION = re.compile(r"(?m)^concepts:\n((?:[ #].*\n|\n)*)")
_BEFORE_CONCEPT = re.compile(r"\n(?=  [^ #])")

_CUE_FILES = {
    "maturity": "maturity",
    "claim": "claims",
    "non_news": "non_news",
    "calendar": "calendar",
    "D1": "technology",
    "D2": "market",
    "D3": "policy",
    "D4": "risk",
}
_NOT_LANGUAGES = ("label", "one", "with_money")

_VOCABULARY_FOLDER = DEFAULTS_DIR / "vocabulary"
_NAMES_FILE = _VOCABULARY_FOLDER / "names.yaml"


def load_lexicons(domains: Sequence[Domain], *, folder: Path = LEXICON_FOLDER) -> Lexicons:
    """Load the lexicons that these domains name, and the lists that all of them share."""
    paths = {path.stem: path for path in folder.glob("*.yaml")}
    stems = sorted({domain.lexicon for domain in domains if domain.lexicon})
    for stem in stems:
        if stem not in paths or stem == _SHARED_STEM:
            known = ", ".join(sorted(paths.keys() - {_SHARED_STEM}))
            raise InputError(f"there is no lexicon named {stem!r}", f"use one of: {known}")
    texts = {stem: read_text(paths[stem]) for stem in (*stems, _SHARED_STEM) if stem in paths}
    documents = {stem: _parse_lexicon(text, paths[stem]) for stem, text in texts.items()}
    shared, shared_path = documents.get(_SHARED_STEM, {}), folder / f"{_SHARED_STEM}.yaml"
    return Lexicons(
        by_stem={stem: _lexicon(documents[stem], paths[stem]) for stem in stems},
        off_topic=_concepts(shared, "off_topic", shared_path),
        neutral=_concepts(shared, "neutral", shared_path),
        digest=hashlib.sha256(repr(texts).encode()).hexdigest(),
        off_topic_examples={
            subject: _terms(headlines, shared_path, f"examples.{subject}")
            for subject, headlines in shared.get("examples", {}).items()
        },
    )


def _parse_lexicon(text: str, path: Path) -> dict[str, Any]:
    try:
        # This loader makes only strings, lists and maps: it is quick, and "no" stays a word.
        document = yaml.load(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        fix = "quote any list of terms that starts with * or holds a colon"
        raise InputError.at(path, "", f"is not valid YAML ({error})", fix) from None
    if not isinstance(document, dict):
        raise InputError.at(path, "", "is not a map", "start it with `concepts:`")
    return document


def _lexicon(document: dict[str, Any], path: Path) -> Lexicon:
    concepts = _concepts(document, "concepts", path)
    if not concepts:
        raise InputError.at(path, "concepts", "is missing or empty", "add a concept")
    tolerates = _terms(document.get("tolerates", ""), path, "tolerates")
    cross_cutting = _flag(document.get("cross_cutting", "false"), path, "cross_cutting")
    examples = _terms(document.get("examples", []), path, "examples")
    return Lexicon(concepts, tolerates, cross_cutting, examples)


def _concepts(document: dict[str, Any], section: str, path: Path) -> tuple[Concept, ...]:
    by_label = document.get(section) or {}
    if not isinstance(by_label, dict):
        raise InputError.at(path, section, "is not a map", "write `label:` above each concept")
    return tuple(
        _concept(label, fields, path, f"{section}.{label}") for label, fields in by_label.items()
    )


def _concept(label: str, fields: object, path: Path, place: str) -> Concept:
    if not isinstance(fields, dict):
        raise InputError.at(path, place, "is not a map", "list its terms under `en:`")
    if unknown := sorted(fields.keys() - _CONCEPT_KEYS):
        fix = f"use weight, generic, theme or a language: {', '.join(LANGUAGES)}"
        raise InputError.at(path, place, f"has the unknown key {unknown[0]!r}", fix)
    weight = _WEIGHTS.get(str(fields.get("weight", DECISIVE)))
    if weight is None:
        raise InputError.at(path, f"{place}.weight", "is not a weight", "use 1, 2 or 3")
    generic = _flag(fields.get("generic", "false"), path, f"{place}.generic")
    theme = _flag(fields.get("theme", "false"), path, f"{place}.theme")
    forms = {
        language: _terms(terms, path, f"{place}.{language}")
        for language, terms in fields.items()
        if language in LANGUAGES
    }
    return Concept(label, weight, not generic, forms, theme)


def _flag(value: object, path: Path, place: str) -> bool:
    if value not in ("true", "false"):
        raise InputError.at(path, place, "is not a flag", "use true or false")
    return value == "true"


def _terms(value: object, path: Path, place: str) -> tuple[str, ...]:
    terms = value.split(",") if isinstance(value, str) else value
    if not isinstance(terms, list) or not all(isinstance(term, str) for term in terms):
        raise InputError.at(path, place, "is not a list of terms", "separate terms with commas")
    return tuple(filter(None, map(str.strip, terms)))


@cache
def load_cues() -> Cues:
    """Load the words that show a text's kind of event, maturity, claims and amounts."""
    personas = _read_cue_file("personas")
    return Cues(
        groups=tuple(
            CueGroup(
                family,
                name,
                label=fields.get("label", name),
                one=fields.get("one") or fields.get("label", name),
                terms=_by_language(fields),
                with_money=_by_language(fields.get("with_money", {})),
            )
            for family, file in _CUE_FILES.items()
            for name, fields in _read_cue_file(file).items()
        ),
        ignored=_by_language(_read_cue_file("ignore")["phrases"]),
        amounts=_amount_words(_read_cue_file("magnitudes")),
        formats={
            shard: FormatTraits(**fields) for shard, fields in _read_cue_file("formats").items()
        },
        keyword_terms={
            keyword: _split(terms)
            for keywords, terms in personas["keywords"].items()
            for keyword in _split(keywords)
        },
        lens_terms={lens: _split(terms) for lens, terms in personas["lenses"].items()},
    )


def _read_cue_file(name: str) -> Any:
    return parse_yaml((DEFAULTS_DIR / "cues" / f"{name}.yaml").read_bytes())


def _split(terms: str) -> tuple[str, ...]:
    return tuple(term.strip() for term in terms.split(","))


def _by_language(fields: Mapping[str, str]) -> Terms:
    return {key: _split(terms) for key, terms in fields.items() if key not in _NOT_LANGUAGES}


def _by_word(table: Mapping[float, str]) -> dict[str, float]:
    return {word: float(value) for value, words in table.items() for word in _split(words)}


def _amount_words(document: Mapping[str, Any]) -> AmountWords:
    kinds = document["kinds"]
    return AmountWords(
        scales=_by_word(document["scales"]),
        units={
            word: Unit(kind, multiple)
            for kind, fields in kinds.items()
            for word, multiple in _by_word(fields["units"]).items()
        },
        ranges={kind: (fields["range"][0], fields["range"][1]) for kind, fields in kinds.items()},
    )


@cache
def load_vocabulary() -> Vocabulary:
    """Load the stop words, other word classes and name spellings of all languages together."""
    languages = [read_data(path) for path in sorted(_VOCABULARY_FOLDER.glob("??.yaml"))]

    def words(list_name: str) -> frozenset[str]:
        return frozenset(
            word for language in languages for word in fold(language.get(list_name, "")).split()
        )

    def longest_first(list_name: str) -> tuple[str, ...]:
        return tuple(sorted(words(list_name), key=lambda word: (-len(word), word)))

    return Vocabulary(
        stop=words("stop"),
        units=words("units"),
        links=words("links"),
        verbs=words("verbs"),
        modifiers=words("modifiers"),
        generic=words("generic"),
        places=words("places"),
        outlets=frozenset(
            fold(name) for language in languages for name in language.get("outlets", ())
        ),
        edges=words("edges"),
        particles=longest_first("particles"),
        verb_endings=longest_first("verb_endings"),
        names={
            fold(spelling): label
            for label, spellings in read_data(_NAMES_FILE).items()
            for spelling in (label, *spellings)
        },
        terms={term: line[0][0] for line in _term_lines() for term in chain(*line)},
    )


def _term_lines() -> list[list[tuple[str, ...]]]:
    """Return each line's synonyms, each as its spellings."""
    lines = read_data(_VOCABULARY_FOLDER / "terms.yaml")
    return [list(map(_split, line.split(";"))) for line in lines]


@cache
def load_spellings() -> Spellings:
    """Load the shipped spellings of names, and the translations that the lexicons hold."""
    return _spellings(read_text)


@lru_cache(maxsize=8)
def load_spellings_for(query: str) -> Spellings:
    """Load the spellings that may be those of the query's words, in a tenth of the time."""
    forms = {f for word in re.findall(r"\w+", query) for f in british_and_american(fold(word))}
    forms |= set(map(spelling_key, forms))
    starts = {form[: 2 if has_cjk(form) else 4] for form in forms}

    def likely_concepts(path: Path) -> str:
        section = _CONCEPTS_SECTION.search(path.read_text("utf-8"))
        blocks = _BEFORE_CONCEPT.split(section[1] if section else "")
        joined = (block.casefold().replace(" ", "").replace("-", "") for block in blocks)
        likely = (any(start in text for start in starts) for text in joined)
        return "\n".join(["concepts:", *compress(blocks, likely)])

    return _spellings(likely_concepts)


def _spellings(read: Callable[[Path], str]) -> Spellings:
    names = [(label, *spellings) for label, spellings in read_data(_NAMES_FILE).items()]
    concepts = (
        concept
        for path in sorted(LEXICON_FOLDER.glob("*.yaml"))
        for concept in _concepts(_parse_lexicon(read(path), path), "concepts", path)
    )
    terms = _term_lines()
    topics = [(own, concept) for concept in concepts if (own := _translations(concept))]
    return Spellings(
        [*names, *chain(*terms), *(own for own, _ in topics)],
        covering=((own[0], concept.forms) for own, concept in topics if concept.specific),
        synonyms=([group[0] for group in line] for line in terms if line[1:]),
    )


def _translations(concept: Concept) -> list[str]:
    """Return each language's first term, unless the label shows the concept to be a mere list."""
    english = [term for term in concept.forms.get("en", ()) if "*" not in term]
    if not english or not spelling_key(concept.label).startswith(spelling_key(english[0])):
        return []
    first, initials = english[0], "".join(word[0] for word in re.findall(r"\w+", english[0]))
    same = [t for t in english if spelling_key(t) == spelling_key(first) or t == initials.upper()]
    others = (terms[0] for language, terms in concept.forms.items() if language != "en" and terms)
    # The start of a Latin word, as in "Rechenzentr*", is no spelling.
    return [*same, *(t.strip("*") for t in others if not (t.isascii() and "*" in t))]
