"""Put a round's stored sentences, which are full of ids and ISO dates, into a reader's words."""

import re

from markupsafe import Markup, escape

from tcx.model.formats import round_day
from tcx.model.record import Evidence
from tcx.model.round import DIMENSIONS, Finding, Item
from tcx.report import wording
from tcx.report.templating import anchor, linked, prose
from tcx.report.view import RoundView

# A quotation and a command stay as they are. So does a word within a path, a host or a setting.
_PIECE = re.compile(
    r"(“[^“”]+”)|`([^`]+)`|(?<![\w./-])(\d{4}-\d\d-\d\d|\w+(?:-\w+)*)(?![\w/-]|\.\w)"
)
# In a sentence about the news, only a date or a word in capitals can be a code.
_CODE = re.compile(r"“[^“”]+”|\b(?:\d{4}-\d\d-\d\d|TCX-\d{8}-\d+|[A-Z][A-Z\d_]+)\b")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_ROUND = re.compile(r"TCX-(\d{8})-\d+")
_SHARDS = re.compile(r"(?<=these shards: )[^.]+")


class PlainWords:
    """Marks up the sentences of one round."""

    def __init__(self, view: RoundView) -> None:
        self._view = view
        self._year = round_day(view.data.round_id).year
        self._domains = {domain.id: domain.name for domain in view.data.domains}
        channels = view.data.channel_names | {v.id: v.name for v in view.visit_by_id.values()}
        self._names = {
            # An id that is a word or a number may stand in a sentence as just that.
            **{id: name for id, name in channels.items() if not (id.isalpha() or id.isdigit())},
            **{persona.id: persona.name for persona in view.data.personas},
            **{id: gate.name for id, gate in view.data.gates.items() if gate.name},
            **DIMENSIONS,
            **wording.REGIONS,
            **wording.JARGON,
        }

    def sentence(self, text: str) -> Markup:
        """Mark up a sentence about the news, with "3 Aug" for a date and names for ids."""
        return prose(_CODE.sub(lambda found: self._name(found[0]), text))

    def finding(self, finding: Finding) -> Markup:
        """Mark up a finding, with each headline that it quotes as a link."""
        parts: list[str] = [finding.text]
        for report in self._view.cited_by(finding):
            for at, part in enumerate(parts):
                before, quotation, after = part.partition(f"“{report.title}”")
                if quotation and not isinstance(part, Markup):
                    link = linked(report.title, report.url, self._view.language(report))
                    parts[at : at + 1] = before, link, after
                    break
        return Markup("").join(p if isinstance(p, Markup) else self.sentence(p) for p in parts)

    def unquoted(self, finding: Finding) -> list[Item | Evidence]:
        """Return what a finding rests on and does not quote in full."""
        return [r for r in self._view.cited_by(finding) if f"“{r.title}”" not in finding.text]

    def message(self, text: str) -> Markup:
        """Mark up a gate's message or a warning, with names for codes and links to its domains."""
        text = _SHARDS.sub(lambda m: ", ".join(map(wording.format_name, m[0].split(", "))), text)
        parts, done = [], 0
        for piece in _PIECE.finditer(text):
            if (plain := self._plain(piece)) is not None:
                parts += [prose(text[done : piece.start()]), plain]
                done = piece.end()
        return Markup("").join([*parts, prose(text[done:])])

    def _plain(self, piece: re.Match[str]) -> Markup | None:
        _, command, word = piece.groups("")
        if command:
            return Markup("<code>{}</code>").format(command)
        if word in self._domains:
            return Markup('<a href="#d-{}">{}</a>').format(anchor(word), self._domains[word])
        if name := self._names.get(word):
            # "CH-0030 Kanto Wire" has its name already.
            return escape("" if piece.string.startswith(f" {name}", piece.end()) else name)
        return escape(self._day(word)) if _DAY.fullmatch(word) else None

    def _name(self, code: str) -> str:
        if _DAY.fullmatch(code):
            return self._day(code)
        if made := _ROUND.fullmatch(code):
            return f"the round of {self._day(made[1])}"
        return self._domains.get(code) or wording.REGIONS.get(code) or self._view.persona_name(code)

    def _day(self, day: str) -> str:
        return wording.short_day(day, self._year).replace(" ", "\xa0")
