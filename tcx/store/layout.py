"""Where things are in a root folder."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from tcx.model.formats import is_round_id, round_day, round_order

# The file that marks a round as made with a wrong date. Nothing reads such a round.
MISDATED = "MISDATED.txt"


@dataclass(frozen=True, slots=True)
class Layout:
    root: Path

    @property
    def index(self) -> Path:
        return self.root / "index.yaml"

    @property
    def latest(self) -> Path:
        return self.root / "latest"

    @property
    def rounds(self) -> Path:
        return self.root / "rounds"

    @property
    def archive(self) -> Path:
        return self.root / "archive"

    @property
    def history(self) -> Path:
        return self.root / "history.db"

    @property
    def accepted(self) -> Path:
        return self.root / "accepted.json"

    @property
    def staging(self) -> Path:
        """The folder for unfinished work. Whoever holds the lock may empty it."""
        return self.root / ".staging"

    def archived(self, round_id: str) -> Path:
        """Return the round's place in the archive, under the quarter of its date."""
        day = round_day(round_id)
        return self.archive / f"{day.year}-Q{(day.month + 2) // 3}" / round_id

    def find_rounds(self, misdated: bool = False) -> dict[str, Path]:
        """Return every round's folder by id, oldest first; or else those marked as misdated."""
        found: dict[str, Path] = {}
        # rounds/ first: a round that is archived meanwhile is then met in one place or the other.
        for path in chain(self.rounds.glob("TCX-*"), self.archive.glob("*/TCX-*")):
            if is_round_id(path.name) and path.is_dir() and (path / MISDATED).exists() == misdated:
                found.setdefault(path.name, path)
        return {name: found[name] for name in sorted(found, key=round_order)}

    def relative(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()
