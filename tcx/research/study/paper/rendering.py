"""A paper as the text of main.tex."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from tcx.research.study.paper.content import Paper
from tcx.research.study.paper.tex import Tex, tex, with_maths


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
    return templates.get_template(f"{paper.study.template}.tex.j2").render(paper=paper)
