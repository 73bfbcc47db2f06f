"""Turn a model's reply, or a passage, into the fields of a cell."""

import math
import re
from collections.abc import Mapping
from typing import Any

from tcx.research.evidence.numbers import number_not_in
from tcx.research.evidence.quotes import Located, QuoteFinder

Fields = dict[str, Any]

_NO_ANSWER = re.compile(
    r"\W*(?:n/a|na|null|unknown|not (?:available|applicable|found|stated|specified|mentioned"
    r"|reported|provided))?\W*",
    re.IGNORECASE,
)
_LONGEST_CLAIM = 2000


def checked_reply(reply: Mapping[str, Any], finder: QuoteFinder) -> Fields:
    if "value" not in reply:
        return {"status": "error", "note": "The reply holds no value."}
    value, quote = _text(reply["value"]), _text(reply.get("source_quote"))
    if _NO_ANSWER.fullmatch(value):
        return {"status": "not_found", "confidence": 0.0}
    page, confidence = _number(reply.get("source_page")), _number(reply.get("confidence"))
    found = finder.find(quote, None if page is None else int(page))
    fields: Fields = {"status": "unverified", "claimed_value": value[:_LONGEST_CLAIM]}
    if found is None:
        note = "The quote is not in the source." if quote else "The reply holds no quote."
        return fields | {"claimed_quote": quote[:_LONGEST_CLAIM], "note": note}
    if number_not_in(value, found.quote):
        return fields | anchored(found) | {"note": "A number in the value is not in the quote."}
    return anchored(found) | {
        "status": "verified",
        "value": value,
        "confidence": _share(confidence),
        "note": None if page in (None, found.page) else f"The model had named page {page:g}.",
    }


def anchored(found: Located) -> Fields:
    return {
        "source_quote": found.quote,
        "source_page": found.page,
        "context_before": found.before,
        "context_after": found.after,
    }


def _text(value: object) -> str:
    """A server that ignores the schema may give a number or a list."""
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_text(part)}" for name, part in value.items())
    said = "" if value is None else str(value)
    return " ".join(said.encode(errors="replace").decode().split())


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
