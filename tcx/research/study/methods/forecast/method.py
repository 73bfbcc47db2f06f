"""Forecasting, with backtests and intervals."""

from collections.abc import Mapping

from tcx.research.study.methods.forecast.model import Dials, forecast
from tcx.research.study.methods.forecast.prediction import Prediction, predict
from tcx.research.study.methods.forecast.report import solution
from tcx.research.study.methods.forecast.request import ForecastOptions, Request, request_of
from tcx.research.study.methods.forecast.verification import verify
from tcx.research.study.methods.method import Equation, Job, Method, Response
from tcx.research.study.task import Solution

_DIALS = {
    "current level": "level",
    "trend": "trend",
    "smoothing weight": "responsiveness",
    "seasonal swing": "season",
}


def _predicted(job: Job) -> tuple[Request, Prediction]:
    asked = request_of(job)
    return asked, predict(asked.series.values, asked.horizon, asked.season, asked.keep_spikes)


def _response(job: Job, solved: Solution) -> Response:
    asked, made = _predicted(job)

    def evaluate(factors: Mapping[str, float]) -> float:
        dials = Dials(**{_DIALS[name]: factor for name, factor in factors.items()})
        path = forecast(made.history, asked.horizon, asked.season, made.in_logs, dials)
        return float(path.values[-1])

    names = [name for name, dial in _DIALS.items() if made.is_seasonal or dial != "season"]
    label = f"the forecast for {solved.labels['target']}"
    return Response("forecast", label, dict.fromkeys(names, 1.0), evaluate)


METHOD = Method(
    key="forecast",
    domain="Prediction",
    subdomain="Time series",
    name="Forecast",
    summary="A series is forecast by the Theta method and a damped trend, after seasonal "
    "adjustment, "
    "and is backtested against simple baselines.",
    keywords=(
        *("predict", "prediction", "projection", "extrapolate", "future", "time series", "outlook"),
        *("trend going", "prediction interval", "预测", "时间序列"),
    ),
    assumptions=("The level, trend and season of a forecast series change no faster than before.",),
    equations=(
        Equation(
            r"\hat z_{n+h} = \tfrac23 \Bigl(\ell_n + \tfrac{b}{2} \bigl(h - 1 + "
            r"\tfrac{1-(1-\alpha)^n}{\alpha}\bigr)\Bigr) + "
            r"\tfrac13 \Bigl(\ell'_n + b'_n \sum_{i=1}^{h} \phi^i\Bigr) + s_{n+h}",
            r"Here $z$ is the series or its logarithm, and $s$ its seasonal effect. The Theta part "
            r"has a level $\ell_n$, smoothed with weight $\alpha$, and the long-run slope $b$. The "
            r"other part has its own level and slope, damped by $\phi$.",
        ),
    ),
    options=ForecastOptions,
    check=request_of,
    solve=lambda job: solution(*_predicted(job)),
    verify=verify,
    response=_response,
)
