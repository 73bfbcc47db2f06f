"""Bass, logistic and Gompertz diffusion, alone or compared."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from tcx.research.study.methods.checks import agreement
from tcx.research.study.methods.diffusion.adoption import Adoption, DiffusionOptions, adoption_of
from tcx.research.study.methods.diffusion.curves import Curve
from tcx.research.study.methods.diffusion.solving import solve
from tcx.research.study.methods.method import Equation, Job, Method, Response
from tcx.research.study.methods.verdict import baseline_check
from tcx.research.study.task import Check, Solution


def _parameters(curve: Curve, solution: Solution) -> tuple[float, ...]:
    return tuple(solution.metrics[name] for name in curve.parameters)


def _chosen(seen: Adoption, solution: Solution) -> Curve:
    return next(curve for curve in seen.curves if curve.name == solution.labels["curve"])


def _rmse(seen: Adoption, curve: Curve, parameters: tuple[float, ...]) -> float:
    """From the slope of the share, so that a wrong formula for the rate would show."""
    later, earlier = (curve.values(seen.t + step, parameters, True) for step in (1e-4, -1e-4))
    fitted = (later + earlier) / 2 if seen.is_total else (later - earlier) / 2e-4
    return float(np.sqrt(np.mean((fitted - seen.values) ** 2)))


def _verify(job: Job, solution: Solution) -> list[Check]:
    seen = adoption_of(job)
    errors = {
        f"{curve.name.lower()}_rmse": _rmse(seen, curve, _parameters(curve, solution))
        for curve in seen.curves
    }
    curve = _chosen(seen, solution)
    own = _parameters(curve, solution)
    nudged = min(
        _rmse(seen, curve, tuple(own * (1 + step * direction)))
        for direction in np.eye(3)
        for step in (-0.02, 0.02)
    )
    slack = 1e-5 * seen.values.max()
    return [
        agreement("The curves' errors follow from the data", solution, errors, 1e-4, slack),
        agreement("The market size is the best curve's", solution, {"saturation": own[0]}),
        Check(
            name="No nearby parameters fit better",
            passed=nudged >= _rmse(seen, curve, own) - slack,
            severity="minor",
            detail=f"the least error within 2% is {nudged:,.6g}",
        ),
        baseline_check("curve_skill", solution.metrics),
    ]


def _response(job: Job, solution: Solution) -> Response:
    seen = adoption_of(job)
    curve, end = _chosen(seen, solution), seen.t[-1:] + seen.horizon

    def evaluate(values: Mapping[str, float]) -> float:
        parameters = tuple(values[label] for label in curve.parameters.values())
        return float(curve.values(end, parameters, True)[0])

    fitted = {label: solution.metrics[name] for name, label in curve.parameters.items()}
    return Response(
        "projected_total", f"the total adopted by {solution.labels['target']}", fitted, evaluate
    )


_BASS = Equation(
    r"F(t) = \frac{1 - e^{-(p+q)t}}{1 + \frac{q}{p} e^{-(p+q)t}}",
    "In the Bass model, $F$ is the share of a market of size $m$ that has adopted, by innovation "
    "$p$ and by imitation $q$. A running total is $m F(t)$, and new adoption is $m F'(t)$.",
)
_LOGISTIC = Equation(
    r"F(t) = \frac{1}{1 + e^{-r (t - t_0)}}",
    "The logistic curve grows at the rate $r$, and is symmetric about its peak at $t_0$.",
)
_GOMPERTZ = Equation(
    r"F(t) = \exp\bigl(-e^{-r (t - t_0)}\bigr)",
    "The Gompertz curve peaks at $t_0$, and slows more gradually than it rose.",
)
_COMPARED = Method(
    key="diffusion",
    domain="Prediction",
    subdomain="Diffusion",
    name="Diffusion",
    summary="The Bass, logistic and Gompertz curves are fitted to adoption. Each has three "
    "parameters, so the one with the least error is chosen.",
    keywords=(
        *("adoption", "saturation", "saturate", "level off", "market size", "market potential"),
        *("s-shaped curve", "growth curve", "扩散", "饱和"),
    ),
    assumptions=("Adoption runs through one market, whose size does not change.",),
    equations=(_BASS, _LOGISTIC, _GOMPERTZ),
    options=DiffusionOptions,
    check=adoption_of,
    solve=solve,
    verify=_verify,
    response=_response,
)


def _alone(key: str, name: str, equation: Equation, *keywords: str) -> Method:
    summary = f"The {name} curve alone is fitted to adoption, and tested on the last values."
    title = f"{name.capitalize()} diffusion"
    return replace(
        _COMPARED, key=key, name=title, summary=summary, keywords=keywords, equations=(equation,)
    )


METHODS = (
    _COMPARED,
    _alone("bass", "Bass", _BASS, "bass model", "bass diffusion"),
    _alone("logistic", "logistic", _LOGISTIC, "logistic curve", "logistic growth"),
    _alone("gompertz", "Gompertz", _GOMPERTZ, "gompertz curve"),
)
