"""Have a model or an agent write a task's script, and repair it until it runs."""

import ast
import re
from collections.abc import Callable, Mapping

from tcx.llm.question import Question, RejectedError, Reply, check
from tcx.research.consultant import Consultant
from tcx.research.study.asking import answered
from tcx.research.study.methods.common.interface import RefusedError

_REPAIRS = 3
_FENCE = re.compile(r"\A\s*```\w*\n|\n```\s*\Z")
_INSTRUCTIONS = """\
Write a Python module for this task. It defines solve(data, parameters), and may define \
PARAMETERS, a dict of up to 8 numbers that you assume; each is varied by a tenth. `data` maps \
each table's name to a pandas DataFrame. A third argument, if you take one, maps the id of each \
task that this one depends on to its metrics. You may import numpy, pandas, scipy, sklearn, \
statsmodels and networkx. There is no network, and there are no files. Compute every result, and \
seed anything random. solve returns a dict:
metrics: numbers by name (a-z, 0-9, _), the main result first, with the ends of its interval
headline: the result in a sentence or two
approach, findings, limits: lists of paragraphs
labels: texts by name, such as the best group's
tables: a few of {caption, header, rows}; give numbers as numbers, and optionally `formats`, one \
for each column
charts: one or two of {caption, x_label, y_label, series: [{label, style, x, y}]}; style is line, \
dashed, points, bars, band (with y_high) or ranges (names in x, with y_low and y_high)
Type no number in any text: write {name}, {name:.1%}, {name:,.0f} or {name:p} for a metric, and \
{name} for a label. If `last_error` is given, repair `last_code`."""


class _Script(Reply):
    code: str


def script_fault(code: str) -> str | None:
    """Say what is wrong with a script, as far as that shows without running it."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return f"It is not valid Python: {error}."
    names = {getattr(node, field, None) for node in ast.walk(tree) for field in ("name", "id")}
    return None if "solve" in names else "It defines no function solve(data, parameters)."


@check("script")
def _accepted(reply: _Script, _: None) -> str:
    if fault := script_fault(code := _FENCE.sub("", reply.code)):
        raise RejectedError(fault)
    return code


def write_script(
    consultant: Consultant, material: Mapping[str, object], failure_of: Callable[[str], str | None]
) -> tuple[str, str | None]:
    """Return the last version, and how it fails, if it does."""
    code, failure, last = None, None, dict[str, object]()
    for repair in range(_REPAIRS + 1):
        question = Question(_accepted, _INSTRUCTIONS, {**material, **last}, None, 6000)
        if (written := answered(consultant, question)) is None:
            break
        if (failure := failure_of(code := written)) is None:
            return code, None
        last = {"last_code": code, "last_error": failure, "repair": repair + 1}
    if code is None or failure is None:
        raise RefusedError(f"The {consultant.author} gave no script.")
    return code, f"Its repairs are used up, and the script fails: {failure.splitlines()[-1]}"
