"""Render a paper as main.tex, and compile it in a scratch folder with shell escape off."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from tcx.research.study.paper.content import Paper
from tcx.research.study.paper.tex import Tex, needs_unicode_fonts, tex, with_maths

_INSTALL = (
    "TeX Live or MiKTeX (on Debian or Ubuntu: apt install texlive-latex-recommended lmodern), "
    "then run `tcx study paper`"
)
_UNICODE = "XeLaTeX and the Noto fonts (apt install texlive-xetex fonts-noto-cjk fonts-dejavu-core)"
# The contents and the count of pages settle in the third.
_PASSES, _TIME_LIMIT_SEC = 3, 180


def render(paper: Paper) -> str:
    # LaTeX has its own use for braces.
    templates = Environment(
        loader=PackageLoader(__package__),
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        finalize=tex,
    )
    templates.filters |= {"latex": Tex, "with_maths": with_maths}
    templates.tests["in_other_script"] = lambda text: "{[?]}" in tex(text)
    return templates.get_template(f"{paper.study.template}.tex.j2").render(paper=paper)


@dataclass(frozen=True, slots=True)
class Compiled:
    pdf: bytes | None = None
    log: bytes = b""
    warning: str | None = None


def compile_paper(source: str, figures: Mapping[str, bytes]) -> Compiled:
    is_unicode = needs_unicode_fonts(source)
    if (engine := _engine(is_unicode)) is None:
        return Compiled(warning=f"There is no PDF, since TeX is not installed. Install {_INSTALL}.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "figures").mkdir()
        for file, content in {"main.tex": source.encode(errors="replace"), **figures}.items():
            (folder / file).write_bytes(content)
        succeeded, log = _run(engine, folder)
        if not succeeded:
            error = re.search(rb"^! (.*)", log, re.MULTILINE)
            cause = error[1].decode(errors="replace") if error else "see main.log"
            return Compiled(
                None, log, f"There is no PDF, since {engine} failed: {cause} It needs {_INSTALL}."
            )
        is_short = is_unicode and (
            engine == "pdflatex" or re.search(rb"Missing character|tcx: no font", log)
        )
        lost = (
            f"Some letters are not in the PDF. Most scripts need {_UNICODE}; emoji are never set."
        )
        return Compiled((folder / "main.pdf").read_bytes(), log, lost if is_short else None)


def _engine(is_unicode: bool) -> str | None:
    names = ("xelatex", "pdflatex") if is_unicode else ("pdflatex", "xelatex")
    return next(filter(shutil.which, names), None)


def _run(engine: str, folder: Path) -> tuple[bool, bytes]:
    command = [engine, "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "main.tex"]
    environment = {**os.environ, "openin_any": "p", "openout_any": "p", "shell_escape": "f"}
    references = b""
    for _ in range(_PASSES):
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIME_LIMIT_SEC,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return False, f"! It did not finish in {_TIME_LIMIT_SEC} s.".encode()
        log = (folder / "main.log").read_bytes() if (folder / "main.log").exists() else done.stderr
        if done.returncode:
            return False, log
        if references == (references := (folder / "main.aux").read_bytes()):
            break
    return True, log
