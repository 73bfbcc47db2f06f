"""Whether a model beat its baseline, in the same words for every method."""

from collections.abc import Mapping

from tcx.research.study.task import Check

_SIGNIFICANCE = 0.05


def has_beaten(skill: str, metrics: Mapping[str, float], p_value: str | None = None) -> bool:
    """`skill` names the share by which the model's error is smaller."""
    return metrics[skill] > 0 and (p_value is None or metrics[p_value] < _SIGNIFICANCE)


def verdict(skill: str, metrics: Mapping[str, float], p_value: str | None = None) -> str:
    """Prose, which names the label `baseline`."""
    gain = f"errors were {{{skill}:.0%}} smaller than those of {{baseline}}"
    if has_beaten(skill, metrics, p_value):
        return f"On data that it had not seen, the model's {gain}."
    if metrics[skill] >= 0.005:
        return f"Nothing beat the baseline by more than chance could: the model's {gain}."
    return (
        "Nothing beat the baseline: on data that it had not seen, the model did no better than "
        "{baseline}."
    )


def baseline_check(skill: str, metrics: Mapping[str, float], p_value: str | None = None) -> Check:
    detail = (
        f"its error is {abs(metrics[skill]):.0%} {'smaller' if metrics[skill] > 0 else 'larger'}"
    )
    return Check(
        name="The model beats its baseline",
        passed=has_beaten(skill, metrics, p_value),
        severity="minor",
        detail=f"{detail} (p = {metrics[p_value]:.2g})" if p_value else detail,
    )
