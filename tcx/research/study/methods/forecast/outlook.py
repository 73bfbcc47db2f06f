"""Where a series has been going and where it is heading, in prose. Each adds its own metrics."""

import numpy as np
from scipy import stats

from tcx.research.study.methods.forecast.prediction import Prediction
from tcx.research.study.methods.forecast.request import Request
from tcx.research.study.methods.numbers import Numbers

_MOST_COMPARED, _STEADY = 1000, 0.01


def remarks(request: Request, made: Prediction, numbers: Numbers) -> str:
    """What belongs in the headline, after the forecast."""
    said = ""
    if request.total:
        numbers.add(forecast_total=made.values.sum())
        said += " From {next} to {target}, the forecasts add up to {forecast_total}."
    if request.is_percentage and numbers["forecast_upper_95"] > 100:
        said += " The model knows no ceiling, so it overshoots if this is a share of a whole."
    if not request.is_dated:
        said += " No time column was found, so the rows were taken in order, oldest first."
    return f"{said} {_past(made.history, numbers)}"


def _past(history: np.ndarray, numbers: Numbers) -> str:
    """By the median of all pairs' slopes, which a few spikes do not sway."""
    places = np.arange(len(history))[:: -(-len(history) // _MOST_COMPARED)]
    slope = stats.theilslopes(history[places], places).slope
    if not slope or not stats.kendalltau(places, history[places]).pvalue < _STEADY:
        return "Since {first} it has shown no steady rise or fall."
    numbers.add(past_change=abs(slope))
    return (
        f"Since {{first}} it has {'risen' if slope > 0 else 'fallen'} by about "
        f"{{past_change}} per {{period}}."
    )


def heading(request: Request, made: Prediction, numbers: Numbers) -> str:
    """A seasonal forecast is set against the same point of the last season."""
    back = -request.horizon % request.season if made.is_seasonal else 0
    numbers.add(comparable_value=made.history[-1 - back])
    earlier = "the last season's value at that point, {comparable_value}" if back else "it"
    if numbers["comparable_value"] < numbers["forecast_lower_80"]:
        return f"The whole 80% interval for {{target}} lies above {earlier}."
    if numbers["comparable_value"] > numbers["forecast_upper_80"]:
        return f"The whole 80% interval for {{target}} lies below {earlier}."
    return (
        f"The 80% interval for {{target}} includes {earlier}, so the forecast allows a "
        f"move either way."
    )
