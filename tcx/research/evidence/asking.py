"""Ask the model for one cell."""

import re
from collections.abc import Sequence

from tcx.llm.checks import addresses_a_model
from tcx.llm.model_client import ModelClient
from tcx.llm.server import Question, object_of
from tcx.model.settings import ExtractSettings
from tcx.research.evidence.answers import Fields, checked_reply
from tcx.research.evidence.chunks import Chunk
from tcx.research.evidence.quotes import QuoteFinder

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


class Asker:
    def __init__(self, client: ModelClient, settings: ExtractSettings) -> None:
        self.client, self._settings = client, settings
        self._room = settings.context_tokens - settings.max_tokens - _OVERHEAD_TOKENS

    def ask(self, prompt: str, ranked: Sequence[Chunk], finder: QuoteFinder) -> Fields:
        """No fault of the server's outlasts the cell."""
        usable = [chunk for chunk in ranked if not addresses_a_model(chunk.text)]
        room = self._room
        while True:
            chunks = _fitting(usable[: self._settings.chunks], room - _tokens(prompt))
            self.client.resume()
            answer = self.client.ask(self._question(prompt, chunks))
            if answer.value is not None:
                self._room = room
                return checked_reply(answer.value, finder)
            if answer.outcome == "not_json":
                return {"status": "error", "note": "The reply holds no JSON object."}
            problem = self.client.last_error or "the server gave no answer"
            if len(chunks) <= 1 or not _TOO_LONG.search(problem):
                note = problem.replace("llm.timeout_sec", "llm.extract.timeout_sec")
                return {"status": "error", "note": f"{note}."}
            room = _tokens(prompt) + sum(_tokens(chunk.text) for chunk in chunks) // 2

    def _question(self, prompt: str, chunks: Sequence[Chunk]) -> Question:
        ordered = sorted(chunks, key=lambda chunk: (chunk.page, chunk.start))
        passages = [{"page": chunk.page, "text": chunk.text} for chunk in ordered]
        material = {"passages": passages, "question": prompt}
        settings = self._settings
        return Question(_INSTRUCTIONS, material, _SCHEMA, settings.max_tokens, settings.temperature)


def _fitting(chunks: Sequence[Chunk], room: int) -> list[Chunk]:
    """The best that fit, and at least one."""
    kept: list[Chunk] = []
    for chunk in chunks:
        room -= _tokens(chunk.text)
        if kept and room < 0:
            break
        kept.append(chunk)
    return kept


def _tokens(text: str) -> int:
    """On the high side: papers are full of numbers, and other scripts take more."""
    return len(text.encode(errors="replace")) // 3 + 10
