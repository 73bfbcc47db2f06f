"""What stdout can take, and CSV that reaches it unchanged."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from tcx.cli.output import tell, writing_results
from tcx.errors import InputError
from tcx.report.terminal_chart import draw_chart

_WIDEST_CHART = 120


def send_csv(content: bytes, file: Path | None) -> None:
    if file is None:
        # As bytes: the text layer would use the console's code page, and double each CR on Windows.
        with writing_results():
            sys.stdout.flush()
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()
        return
    try:
        file.write_bytes(content)
    except OSError as error:
        fix = "name a file in a folder that exists, and close it if Excel has it open"
        raise InputError(f"--output {file}: {error.strerror}.", fix) from error
    tell(f"Wrote {file}.")


def chart_lines(days: Sequence[tuple[str, int | None]]) -> list[str]:
    # CP949 and its kin have the block characters too, but draw them at double width.
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    width = min(shutil.get_terminal_size((100, 24)).columns, _WIDEST_CHART)
    return [f"  {line}" for line in draw_chart(days, width - 2, blocks=is_utf8)]


def one_line(text: str) -> str:
    """A line break in fetched text could pass for a line of ours."""
    return " ".join(text.split())
