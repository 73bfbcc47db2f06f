"""Have the model write a task's code, and repair it until it runs."""

import re
from collections.abc import Callable, Mapping

from tcx.research.consultant import Consultant, Reply
from tcx.research.study.methods.common.interface import RefusedError
from tcx.research.study.task import Solution

_REPAIRS = 3
_FENCE = re.compile(r"\A\s*```\w*\n|\n```\s*\Z")
_INSTRUCTIONS = (
    "Write a Python module for this task. It defines PARAMETERS, a dict of 1 to 8 floats, and "
    "solve(data, parameters), which returns a dict of numbers by name, the main result first. "
    "`data` maps each table's name to a pandas DataFrame. Compute every result from the data and "
    "the parameters. You may import numpy, pandas, scipy, sklearn, statsmodels and networkx. There "
    "is no network, and there are no files. If `last_error` is given, repair `last_code`."
)


class _Code(Reply):
    code: str


def write_code(
    consultant: Consultant,
    material: Mapping[str, object],
    run: Callable[[str], Solution],
    keep: Callable[[str], object],
) -> Solution:
    """`keep` is given each version before it runs."""
    last: dict[str, object] = {}
    failure = "The model gave no code."
    for repair in range(_REPAIRS + 1):
        asked = {**material, **last, "repair": repair}
        code = consultant.ask("code", _INSTRUCTIONS, asked, _Code, lambda reply: reply.code, 3000)
        if code is None:
            continue
        keep(code := _FENCE.sub("", code))
        try:
            if (solution := run(code)).details["responds"]:
                return solution
            failure = "The result does not depend on the data or the parameters."
        except RefusedError as error:
            failure = str(error)
        last = {"last_code": code, "last_error": failure}
    raise RefusedError(f"After {_REPAIRS} repairs, the code fails: {failure.splitlines()[-1]}")
