"""A table's cells as text, in columns that fit the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from tcx.research.study.paper.tex import Tex

_ROWS_ON_A_PAGE, _NARROW = 34, 36


@dataclass(frozen=True, slots=True)
class Grid:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    # For each column, whether it holds numbers.
    is_numeric: Sequence[bool]

    @property
    def columns(self) -> Tex:
        """Columns of long text wrap, and share what the others leave of the line."""
        widths = [max(map(len, cells)) for cells in zip(self.header, *self.rows, strict=False)]
        wide = sum(width > _NARROW for width in widths)
        left = max(0.94 - 0.012 * sum(width + 2 for width in widths if width <= _NARROW), 0.4)
        wrapped = rf">{{\raggedright\arraybackslash}}p{{{left / max(wide, 1):.2f}\linewidth}}"
        kinds = zip(widths, self.is_numeric, strict=False)
        return Tex(
            "".join(wrapped if w > _NARROW else "r" if is_number else "l" for w, is_number in kinds)
        )

    @property
    def pages(self) -> list[Sequence[Sequence[str]]]:
        return [
            self.rows[at : at + _ROWS_ON_A_PAGE] for at in range(0, len(self.rows), _ROWS_ON_A_PAGE)
        ]
