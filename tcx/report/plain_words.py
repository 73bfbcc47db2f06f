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
_DAY = re.compile(r"(“[^“”]+”)|(?<![\w/-])(\d{4}-\d\d-\d\d|(?<=listed in )TCX-\d{8}-\d+)\b")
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
        """Mark up a sentence about the news, with its dates as "3 Aug"."""
        return prose(_DAY.sub(lambda found: found[1] or self._day(found[2]), text))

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

    def _day(self, day: str) -> str:
        if day.startswith("TCX-"):
            return f"the round of {self._day(str(round_day(day)))}"
        return wording.short_day(day, self._year).replace(" ", "\xa0")
