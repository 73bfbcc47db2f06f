"""Ask a model or an agent for one cell, and check its value against its quote."""

import math
import re
from collections.abc import Sequence
from typing import Any

from tcx.llm.checks import addresses_a_model, citation_faults
from tcx.llm.client import ModelClient
from tcx.llm.question import Fault, Question, RejectedError, check, object_of
from tcx.model.settings import ExtractSettings
from tcx.research.evidence.passages import Chunk
from tcx.research.texts import Text
from tcx.text.figures import number_not_in
from tcx.text.quotes import Located, QuoteFinder
from tcx.text.words import one_line

# Some of a cell's fields.
Fields = dict[str, Any]

_INSTRUCTIONS = (
    "Answer the question from these passages of one paper, and from nothing else. value is a short "
    "answer. source_quote is the sentence that shows it, copied word for word, with every number "
    "of the value. source_page is that passage's page. confidence is from 0 to 1. If the passages "
    'do not say, give the value "N/A", an empty quote and confidence 0.'
)
_SCHEMA = object_of(
    value={"type": "string"},
    source_quote={"type": "string"},
    source_page={"type": "integer"},
    confidence={"type": "number"},
)
_OVERHEAD_TOKENS = 400
# How servers refuse a prompt that is longer than their context.
_TOO_LONG = re.compile(r"HTTP (?:400|413)")
_NO_ANSWER = re.compile(
    r"\W*(?:n/a|na|null|unknown|not (?:available|applicable|found|stated|specified|mentioned"
    r"|reported|provided))?\W*",
    re.IGNORECASE,
)
_LONGEST_CLAIM = 2000


class Asker:
    def __init__(self, client: ModelClient, settings: ExtractSettings) -> None:
        self.client, self._settings = client, settings
        self._room = settings.context_tokens - settings.max_tokens - _OVERHEAD_TOKENS

    def ask(self, prompt: str, ranked: Sequence[Chunk], source: str, text: Text) -> Fields | None:
        """Return None while an agent has given no answer. A failure costs only this cell."""
        usable = [chunk for chunk in ranked if not addresses_a_model(chunk.text)]
        room = self._room
        while True:
            chunks = _fitting(usable[: self._settings.chunks], room - _tokens(prompt))
            self.client.resume()
            answer = self.client.ask(self._question(prompt, chunks, source, text))
            who = {"model_id": answer.by or self.client.model, "made_by": self.client.author}
            if answer.kept is not None:
                self._room = room
                return answer.kept | who
            if self.client.author == "agent":
                return None
            if answer.faults:
                return {"status": "error", "note": answer.faults[0].message} | who
            problem = self.client.last_error or "the server gave no answer"
            if len(chunks) <= 1 or not _TOO_LONG.search(problem):
                note = problem.replace("llm.timeout_sec", "llm.extract.timeout_sec")
                return {"status": "error", "note": f"{note}."} | who
            room = _tokens(prompt) + sum(_tokens(chunk.text) for chunk in chunks) // 2

    def _question(
        self, prompt: str, chunks: Sequence[Chunk], source: str, text: Text
    ) -> Question[Fields]:
        ordered = sorted(chunks, key=lambda chunk: (chunk.page, chunk.start))
        passages = [{"page": chunk.page, "text": chunk.text} for chunk in ordered]
        material = {"source": source, "passages": passages, "question": prompt}
        limit, temperature = self._settings.max_tokens, self._settings.temperature
        pages, files = text.document.pages, [text.file]
        return Question(cell, _INSTRUCTIONS, material, pages, limit, temperature, _SCHEMA, files)


@check("cell")
def cell(reply: dict[str, Any], pages: Sequence[str]) -> Fields:
    if "value" not in reply:
        raise RejectedError(Fault("schema", "The reply holds no value."))
    value, quote = _text(reply["value"]), _text(reply.get("source_quote"))
    if _NO_ANSWER.fullmatch(value):
        return {"status": "not_found", "confidence": 0.0}
    page, confidence = _number(reply.get("source_page")), _number(reply.get("confidence"))
    found = QuoteFinder(pages).find(quote, None if page is None else int(page))
    claim: Fields = {"status": "unverified", "claimed_value": value[:_LONGEST_CLAIM]}
    if found is None:
        note = "The quote is not in the source." if quote else "The reply holds no quote."
        fault = Fault("quote", f"{note} Copy one unbroken stretch of a passage, word for word.")
        claim |= {"claimed_quote": quote[:_LONGEST_CLAIM], "note": note}
        raise RejectedError(fault, kept=claim)
    if number_not_in(value, found.quote):
        note = "A number in the value is not in the quote."
        fault = Fault("number", f"{note} Quote more, or keep to its numbers; compute nothing.")
        raise RejectedError(fault, kept=claim | anchored(found) | {"note": note})
    if faults := citation_faults(value, pages):
        note = "The value cites a paper that the source does not."
        raise RejectedError(*faults, kept=claim | anchored(found) | {"note": note})
    return anchored(found) | {
        "status": "verified",
        "value": value,
        "confidence": _share(confidence),
        "note": None if page in (None, found.page) else f"The answer had named page {page:g}.",
    }


def anchored(found: Located) -> Fields:
    return {
        "source_quote": found.quote,
        "source_page": found.page,
        "context_before": found.before,
        "context_after": found.after,
    }


def _fitting(chunks: Sequence[Chunk], room: int) -> list[Chunk]:
    """Return the best that fit, and at least one."""
    kept: list[Chunk] = []
    for chunk in chunks:
        room -= _tokens(chunk.text)
        if kept and room < 0:
            break
        kept.append(chunk)
    return kept


def _tokens(text: str) -> int:
    """Guess on the high side: papers are full of numbers, and other scripts take more."""
    return len(text.encode(errors="replace")) // 3 + 10


def _text(value: object) -> str:
    """A server that ignores the schema may give a number or a list."""
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_text(part)}" for name, part in value.items())
    return one_line(("" if value is None else str(value)).encode(errors="replace").decode())


def _number(value: object) -> float | None:
    try:
        number = float(str(value).strip(" %"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _share(confidence: float | None) -> float | None:
    if confidence is None or not 0 <= confidence <= 100:
        return None
    return confidence if confidence <= 1 else confidence / 100
