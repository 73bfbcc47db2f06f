"""Pick the sentence of a summary that says most about why the news matters."""

import re
from collections.abc import Iterator

from tcx.analyze.scoring.wording import WordingReader
from tcx.text.tokens import has_cjk

_CHARACTERS_READ = 700
# A full stop after an initial or a short title ends nothing: "U.S. firms", "Dr. Okafor".
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<![A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z][a-z]{2}\.)\s+(?![a-z\d])|(?<=[。！？])"
)
# A byline, a dateline or a journal reference before the first sentence.
_CREDIT = re.compile(
    r"^(?:(?:[\[(【（][^\])】）]{0,40}[\])】）]\s*)+(?:[^=]{0,30}= )?|.{0,80}\bdoi:\S+\s+)"
)
_FIGURE = re.compile(r"\d ?(?:%|％|percent|per cent|times|-fold|倍|배)")
_LENGTHS, _CJK_LENGTHS = range(35, 221), range(15, 111)


def key_sentence(title: str, summary: str, language: str | None, reader: WordingReader) -> str:
    """A whole sentence with a figure, a first or a consequence; empty when there is none."""
    best, most = "", 0
    for sentence in whole_sentences(title, summary):
        claims = reader.read(sentence, language).get("claim", {})
        has_figure = bool(_FIGURE.search(sentence) or reader.amounts.find(sentence))
        worth = 3 * has_figure + 2 * ("consequence" in claims) + ("first" in claims)
        if worth > most:
            best, most = sentence, worth
    return best


def whole_sentences(title: str, summary: str) -> Iterator[str]:
    """Those that can be quoted alone and do not repeat the title, without their full stops."""
    text = _CREDIT.sub("", summary.removeprefix(title).strip()[:_CHARACTERS_READ])
    for sentence in _SENTENCE_END.split(text):
        is_whole = sentence.endswith((".", "。")) and not sentence.endswith("..")
        is_balanced = sentence.count("“") == sentence.count("”") and sentence.count('"') % 2 == 0
        lengths = _CJK_LENGTHS if has_cjk(sentence) else _LENGTHS
        if is_whole and is_balanced and len(sentence) in lengths and title[:20] not in sentence:
            yield sentence[:-1]
