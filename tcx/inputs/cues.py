"""Load the cue words that ship in defaults/cues."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from tcx.defaults import DEFAULTS_DIR
from tcx.inputs.files import read_text
from tcx.model.cues import AmountWords, CueGroup, Cues, FormatTraits, Terms, Unit

_FAMILY_FILES = {
    "maturity": "maturity",
    "claim": "claims",
    "non_news": "non_news",
    "D1": "technology",
    "D2": "market",
    "D3": "policy",
    "D4": "risk",
}
_NOT_LANGUAGES = ("label", "one", "with_money")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def load_cues() -> Cues:
    personas = _read("personas")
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
            for family, file in _FAMILY_FILES.items()
            for name, fields in _read(file).items()
        ),
        ignored=_by_language(_read("ignore")["phrases"]),
        amounts=_amount_words(_read("magnitudes")),
        formats={shard: FormatTraits(**fields) for shard, fields in _read("formats").items()},
        keyword_terms={
            keyword: _split(terms)
            for keywords, terms in personas["keywords"].items()
            for keyword in _split(keywords)
        },
        lens_terms={lens: _split(terms) for lens, terms in personas["lenses"].items()},
    )


def _read(name: str) -> Any:
    return yaml.load(read_text(DEFAULTS_DIR / "cues" / f"{name}.yaml"), _LOADER)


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
