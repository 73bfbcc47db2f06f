"""Ask for a sentence or two on some news, and check them against the sources that they cite."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from tcx.llm.checks import addresses_a_model, foreign_news_faults, news_faults
from tcx.llm.question import (
    Fault,
    Question,
    Reply,
    ReplyCheck,
    check,
    list_of,
    object_of,
    one_of,
    schema_faults,
    unless_faulty,
)
from tcx.model.round import Item
from tcx.text.languages import language_of
from tcx.text.quotes import comparable, quote_occurs
from tcx.text.words import one_line

Row = TypeVar("Row", bound=Reply)

# The model sees this much of a summary, and is checked against no more than it saw.
_SUMMARY_CHARACTERS = 400

# What the model is shown of each source, by the id that cites it.
Sources = Mapping[str, Mapping[str, str]]

_MOST_SENTENCES = 2
_MOST_CITES = 4
_LONGEST_QUOTE = 200
# A report's share of content words that its sources must have. A reading interprets, so has none.
_LEAST_SUPPORT = 1 / 3
_RULES = (
    "Write one or two plain English sentences in your own words, one to a row. With each, list the "
    f"ids of up to {_MOST_CITES} sources that it rests on. Use only names, numbers and quotations "
    "that stand in those sources. `quote` is empty, unless the sentence rests on a source in "
    "another language: then it is the few words that it rests on, copied exactly in that language."
)
_ID = r"[A-Z][\w-]*-\d{3}|L\d+"
_IDS_IN_TEXT = re.compile(rf" ?[\[(](?:(?:{_ID})[,; ]*)+[\])]")


class _SentenceRow(Reply):
    cites: list[str]
    text: str
    quote: str = ""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    cites: list[str]


@dataclass(frozen=True, slots=True)
class ShownNews:
    sources: Sources
    # What the report says already.
    said: str = ""
    # They are all on one subject, so a name in any of them may be used.
    are_related: bool = False


def source_of(title: str, summary: str = "", language: str | None = None) -> dict[str, str]:
    """Return what the model sees of a headline and its summary."""
    if len(summary) > _SUMMARY_CHARACTERS:
        # A cut through a word or a number would make another.
        summary = summary[:_SUMMARY_CHARACTERS].rstrip("0123456789.,")
        summary = summary.rpartition(" ")[0] if " " in summary[-30:] else summary
    return {"language": language_of(title, language), "title": title, "summary": summary}


def item_source(item: Item) -> dict[str, str]:
    return {"source": item.source_channel_name} | source_of(item.title, item.summary, item.language)


def is_safe_to_send(source: Mapping[str, str]) -> bool:
    return not any(map(addresses_a_model, source.values()))


def rows_of(
    answer: Mapping[str, Any], key: str, shape: type[Row], faults: list[Fault]
) -> Iterator[tuple[str, Row]]:
    """Yield an answer's well-formed rows with their places, and add a fault for each other."""
    if not isinstance(listed := answer.get(key), list):
        faults.append(Fault("schema", f"The answer needs a list under {key!r}."))
        return
    for number, row in enumerate(listed):
        try:
            yield f"{key}.{number}", shape.model_validate(row, strict=True)
        except ValidationError as error:
            faults.append(schema_faults(error)[0].at(f"{key}.{number}"))


def sentence_question(
    kind: ReplyCheck[list[Sentence]], task: str, brief: Mapping[str, object], shown: ShownNews
) -> Question[list[Sentence]]:
    cites = {**list_of(one_of(list(shown.sources)), _MOST_CITES), "minItems": 1}
    row = object_of(cites=cites, text={"type": "string"}, quote={"type": "string"})
    sources = [{"id": id, **source} for id, source in shown.sources.items()]
    return Question(
        kind,
        f"{task} {_RULES}",
        {**brief, "sources": sources},
        shown,
        max_tokens=400,
        exact_schema=object_of(sentences=list_of(row, _MOST_SENTENCES)),
    )


@check("prose")
def prose(answer: dict[str, Any], shown: ShownNews) -> list[Sentence]:
    return _checked(answer, shown, _LEAST_SUPPORT)


@check("summaries")
def summary(answer: dict[str, Any], shown: ShownNews) -> list[Sentence]:
    return _checked(answer, shown, _LEAST_SUPPORT)


@check("readings")
def reading(answer: dict[str, Any], shown: ShownNews) -> list[Sentence]:
    return _checked(answer, shown, 0)


def joined(sentences: Sequence[Sentence]) -> tuple[str, list[str]]:
    """Return the text of the sentences, and all that they cite."""
    cited = dict.fromkeys(cite for sentence in sentences for cite in sentence.cites)
    return " ".join(sentence.text for sentence in sentences), list(cited)


def _checked(answer: dict[str, Any], shown: ShownNews, least_support: float) -> list[Sentence]:
    kept: list[Sentence] = []
    faults: list[Fault] = []
    for place, row in rows_of(answer, "sentences", _SentenceRow, faults):
        inline = re.findall(_ID, " ".join(_IDS_IN_TEXT.findall(row.text)))
        cites = list(dict.fromkeys([*row.cites, *inline]))
        sentence = Sentence(one_line(_IDS_IN_TEXT.sub("", row.text)), cites)
        quote = one_line(row.quote)
        if own := _faults(sentence, quote, shown, kept, least_support):
            faults += [fault.at(place) for fault in own]
        elif _is_foreign(sentence, quote, shown.sources):
            # The reader can see what it rests on, since we cannot check its words.
            kept.append(Sentence(f"{sentence.text.removesuffix('.')} (“{quote}”).", cites))
        else:
            kept.append(sentence)
    return unless_faulty(kept, faults)


def _is_foreign(sentence: Sentence, quote: str, shown: Sources) -> bool:
    """Tell whether it rests on another language: all its sources are in one, or its quote is."""
    foreign = [cite for cite in sentence.cites if shown[cite]["language"] != "en"]
    is_quoted = any(quote_occurs(quote, text) for text in _texts(foreign, shown))
    return is_quoted or foreign == sentence.cites


def _texts(ids: Iterable[str], shown: Sources) -> list[str]:
    return [part for id in ids for name, part in shown[id].items() if name != "language"]


def _faults(
    sentence: Sentence,
    quote: str,
    shown: ShownNews,
    earlier: Sequence[Sentence],
    least_support: float,
) -> list[Fault]:
    text, cites, sources = sentence.text, sentence.cites, shown.sources
    if not 0 < len(cites) <= _MOST_CITES or not all(cite in sources for cite in cites):
        return [Fault("citation", f"Cite 1 to {_MOST_CITES} of: {', '.join(sources)}.")]
    if len(earlier) == _MOST_SENTENCES or len(quote) > _LONGEST_QUOTE:
        return [Fault("length", f"Give at most {_MOST_SENTENCES} sentences, and a short quote.")]
    if text and comparable(text) in comparable(f"{shown.said} {joined(earlier)[0]}"):
        return [Fault("duplicate", "That has been said already.")]
    texts = _texts(cites, sources)
    if _is_foreign(sentence, quote, sources):
        return foreign_news_faults(text, quote, texts)
    if quote and not any(quote_occurs(quote, part) for part in texts):
        return [Fault("quote", "`quote` is not in the cited sources. Copy it, or leave it empty.")]
    related = _texts(sources, sources) if shown.are_related else []
    faults = news_faults(text, texts, least_support, related)
    if any(sources[cite]["language"] != "en" for cite in cites):
        hint = " If it rests on the source in another language, give its words in `quote`."
        by_words = ("name", "unsupported")
        return [Fault(kind, said + hint * (kind in by_words)) for kind, said in faults]
    return faults
