"""Domains as the user wrote them, before their names are looked up."""

from dataclasses import dataclass

from tcx.errors import InputError
from tcx.inputs.domains.names import one_line

_MAX_TEXT_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Place:
    """A file or flag, and a line or key path in it."""

    source: str
    path: str = ""

    def key(self, name: object) -> "Place":
        shown = one_line(str(name))
        return Place(self.source, f"{self.path}.{shown}" if self.path else shown)

    def item(self, index: int) -> "Place":
        return Place(self.source, f"{self.path}[{index}]")

    def error(self, problem: str, fix: str) -> InputError:
        return InputError.at(self.source, self.path, problem, fix)

    def warning(self, problem: str, fix: str) -> str:
        return f"{self.error(problem, fix).problem}; {fix}"


@dataclass(frozen=True, slots=True)
class DomainRequest:
    place: Place
    name: str
    id: str | None = None
    keywords: tuple[str, ...] = ()
    # Terms that describe the domain (keywords_en, aliases, covers). Those that a shipped domain
    # lists itself are left to its lexicon; the rest count as keywords.
    described_by: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    lenses: tuple[str, ...] = ()
    expected_shards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SetRequest:
    domains: tuple[DomainRequest, ...]
    # The file that it was read from.
    source: str | None = None
    version: str | None = None
    personal_fields: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def checked_text(text: str, place: Place) -> str:
    """A name or term as one clean line."""
    clean = one_line(text)
    if not any(character.isalnum() for character in clean):
        raise place.error(f'"{clean}" has no letter or digit', "write a name or a search term")
    if len(clean) > _MAX_TEXT_LENGTH:
        problem = f'"{clean[:30]}..." is longer than {_MAX_TEXT_LENGTH} characters'
        raise place.error(problem, "use a few words, and separate domains with commas")
    return clean
