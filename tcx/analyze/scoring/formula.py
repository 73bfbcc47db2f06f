"""Turn an item's four axes into persona scores, a final score and a tension flag.

A persona's score is the sum of its bias times each axis, and the final score is the personas' mean.
There is tension when (max - min) / max of their scores exceeds the threshold.
"""

from bisect import bisect
from collections.abc import Mapping, Sequence
from statistics import fmean

from tcx.model.domains import Persona, PersonaSet
from tcx.model.round import Intrinsic, Item, Tension
from tcx.model.settings import ScoringSettings

_SCORE_DECIMALS = 6
# An axis in words when it is low, middling and high.
_LEVELS = (0.42, 0.58)
_VERDICTS = {
    "novelty": ("nothing new", "partly new", "new"),
    "feasibility": ("only a plan or a study", "of unproven use", "real today"),
    "impact": ("of little reach", "of some reach", "far-reaching"),
    "integrity": ("thinly sourced", "fairly sourced", "well sourced"),
}


def weights_of(persona: Persona, settings: ScoringSettings) -> dict[str, float]:
    """Return the persona's weight for each axis in use, or 1 for each if biases are turned off."""
    return {
        axis: persona.bias.get(axis, 0.0) if settings.use_persona_evaluation_bias else 1.0
        for axis in settings.bias_axes
    }


def weighted_sum(weights: Mapping[str, float], intrinsic: Intrinsic) -> float:
    return float(sum(weight * getattr(intrinsic, axis) for axis, weight in weights.items()))


def rescore(
    item: Item, intrinsic: Intrinsic, personas: PersonaSet, settings: ScoringSettings
) -> Item:
    """Return the item with these axes, and with the scores and tension that follow from them."""
    weights = {
        persona_id: weights_of(personas.personas[persona_id], settings)
        for persona_id in (item.persona_id, *item.cross_check_personas)
    }
    scores = {
        persona_id: round(weighted_sum(own, intrinsic), _SCORE_DECIMALS)
        for persona_id, own in weights.items()
    }
    tension = _tension(scores, weights, intrinsic, settings)
    return item.model_copy(
        update={
            "intrinsic": intrinsic,
            "persona_scores": scores,
            "final_score": round(fmean(scores.values()), _SCORE_DECIMALS),
            "tension_flag": tension is not None,
            "tension": tension,
        }
    )


def _tension(
    scores: Mapping[str, float],
    weights: Mapping[str, Mapping[str, float]],
    intrinsic: Intrinsic,
    settings: ScoringSettings,
) -> Tension | None:
    high = max(scores, key=scores.__getitem__)
    low = min(scores, key=scores.__getitem__)
    if not settings.surface_disagreement or scores[high] <= 0:
        return None
    spread = (scores[high] - scores[low]) / scores[high]
    if spread <= settings.tension_variance_threshold:
        return None
    axis = _widest_axis(settings.bias_axes, weights[high], weights[low], intrinsic)
    # What the cooler persona misses is the axis that it weighs most above the other.
    lacking = max(
        (other for other in settings.bias_axes if other != axis),
        key=lambda other: (
            (weights[low][other] - weights[high][other]) * (1 - getattr(intrinsic, other))
        ),
        default=axis,
    )
    about = _VERDICTS[axis][_level(intrinsic, axis)]
    if _level(intrinsic, lacking) < _level(intrinsic, axis):
        about += f", but {_VERDICTS[lacking][_level(intrinsic, lacking)]}"
    else:
        about += ", which matters more to one than to the other"
    return Tension(
        high=high, low=low, axis=axis, spread=round(spread, _SCORE_DECIMALS), about=about
    )


def _level(intrinsic: Intrinsic, axis: str) -> int:
    return bisect(_LEVELS, getattr(intrinsic, axis))


def _widest_axis(
    axes: Sequence[str], high: Mapping[str, float], low: Mapping[str, float], intrinsic: Intrinsic
) -> str:
    """Return the axis that accounts for most of the gap between two personas' scores."""
    return max(axes, key=lambda axis: (high[axis] - low[axis]) * getattr(intrinsic, axis))
