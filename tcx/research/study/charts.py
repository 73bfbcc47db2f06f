"""A chart as PNG or PDF. The same chart gives the same bytes."""

import io
import math
import textwrap
import threading
import warnings
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, Literal

import matplotlib as mpl
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter, date2num
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from tcx.research.study.prose import number_text
from tcx.research.study.task import Chart, Series
from tcx.text.words import has_cjk, one_line

_OWN = "DejaVu Sans"
_CJK = (
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans",
    "Apple SD Gothic Neo",
    "Microsoft YaHei",
    "Malgun Gothic",
    "Yu Gothic",
    "WenQuanYi Zen Hei",
)
# Okabe and Ito's, which readers with colour blindness can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#555555")
_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    # A dollar sign in a column's name is a dollar sign.
    "text.parse_math": False,
    "text.usetex": False,
}
_UNDATED: dict[str, dict[str, Any]] = {"pdf": {"CreationDate": None}, "png": {}}
_WIDTH, _HEIGHT, _LOW_HEIGHT, _FEW_NAMES = 6.4, 2.9, 2.3, 7
_STEPS = (1, 2, 5, 10)
# matplotlib's settings belong to the whole process.
_ONE_AT_A_TIME = threading.Lock()


def families_for(text: str) -> list[str]:
    return [_OWN, *_installed_cjk()] if has_cjk(text) else [_OWN]


@cache
def _installed_cjk() -> list[str]:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [name for name in _CJK if name in installed]


def draw_chart(chart: Chart, suffix: Literal["png", "pdf"]) -> bytes:
    style: dict[Any, Any] = _STYLE | {"font.family": families_for(chart.model_dump_json())}
    with _ONE_AT_A_TIME, mpl.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = _figure(chart)
        picture = io.BytesIO()
        figure.savefig(picture, format=suffix, dpi=160, metadata=_UNDATED[suffix])
    return picture.getvalue()


def _figure(chart: Chart) -> Figure:
    names = list(dict.fromkeys(str(x) for series in chart.series for x in series.x))
    is_sideways = chart.tornado_base is not None or chart.series[0].style == "ranges"
    height = (
        max(1.4, 0.7 + 0.28 * len(names) + 0.4 * (len(chart.series) > 1))
        if is_sideways
        else _HEIGHT
    )
    if not is_sideways and chart.x_kind == "name" and len(names) < _FEW_NAMES:
        height = _LOW_HEIGHT
    figure = Figure(figsize=(_WIDTH, height), layout="constrained")
    axes = figure.add_subplot()
    if is_sideways:
        drawn = _sideways(axes, chart, names, chart.tornado_base)
    else:
        drawn = [_series(axes, chart, series, names) for series in chart.series]
        _mark_x(axes, chart, names)
        if chart.log_y:
            axes.set_yscale("log")
            axes.yaxis.set_minor_formatter(FuncFormatter(lambda value, _: ""))
        axes.yaxis.set_major_formatter(FuncFormatter(_tick))
    axes.set_xlabel(_short(chart.x_label, 80))
    axes.set_ylabel(textwrap.fill(_short(chart.y_label, 80), 42))
    if len(drawn) > 1:
        labels = [_short(series.label, 34) for series in chart.series]
        across = max(1, 90 // (max(map(len, labels)) + 7))
        figure.legend(drawn, labels, loc="outside upper center", ncols=min(across, len(labels)))
    return figure


def _series(axes: Axes, chart: Chart, series: Series, names: list[str]) -> Any:
    x, y = _positions(chart, series, names), _values(series.y)
    colour = _colour(chart, series)
    if series.style == "band":
        high = _values(series.y_high)
        strength = 0.25 / (1 + [one for one in chart.series if one.style == "band"].index(series))
        return axes.fill_between(x, y, high, color=colour, alpha=strength, linewidth=0)
    if series.style == "bars":
        bars = [one for one in chart.series if one.style == "bars"]
        share = 0.85 if len(x) >= _FEW_NAMES else 0.5
        width = share * min(np.diff(np.unique(x)), default=1) / len(bars)
        shift = (bars.index(series) - (len(bars) - 1) / 2) * width
        return axes.bar(x + shift, y, width, color=colour)
    if series.style == "points":
        size = 18 if len(x) < 60 else 7
        return axes.scatter(x, y, s=size, color=colour, alpha=0.75, linewidths=0, zorder=3)
    dashes = "--" if series.style == "dashed" else "-"
    # A point between two gaps has no line to show it.
    marker = "." if len(x) == 1 or np.isnan(y).any() else ""
    return axes.plot(x, y, dashes, color=colour, linewidth=1.3, marker=marker, markersize=3)[0]


def _colour(chart: Chart, series: Series) -> str:
    """A band takes the colour of the line that lies within it."""
    solid = [one for one in chart.series if one.style != "band"]
    if series.style == "band":
        lines = [one for one in solid if one.style in ("line", "dashed")]
        within = [one for one in lines if one.x == series.x] or lines[-1:]
        return _colour(chart, within[0]) if within else _COLOURS[0]
    return _COLOURS[solid.index(series) % len(_COLOURS)]


def _sideways(axes: Axes, chart: Chart, names: list[str], base: float | None) -> list[Any]:
    drawn: list[Any] = []
    for number, series in enumerate(chart.series):
        rows = [names.index(str(name)) for name in series.x]
        if series.style == "ranges":
            axes.hlines(rows, _values(series.y_low), _values(series.y_high), color=_COLOURS[number])
            drawn.append(axes.scatter(_values(series.y), rows, color=_COLOURS[number], zorder=3))
            axes.set_ylim(-0.6, len(names) - 0.4)
            continue
        lengths = _values(series.y) - (base or 0)
        # Thinner each time, so that two bars on one side both show.
        thickness = 0.66 - 0.16 * number
        drawn.append(axes.barh(rows, lengths, thickness, left=base, color=_COLOURS[number]))
    if base is not None:
        axes.axvline(base, color="#333333", linewidth=0.8)
    axes.set_yticks(range(len(names)), [_short(name, 38) for name in names])
    axes.invert_yaxis()
    axes.use_sticky_edges = False
    axes.grid(axis="y", visible=False)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=_STEPS))
    axes.xaxis.set_major_formatter(FuncFormatter(_tick))
    return drawn


def _mark_x(axes: Axes, chart: Chart, names: list[str]) -> None:
    if chart.x_kind == "date":
        locator = AutoDateLocator(minticks=3, maxticks=9)  # type: ignore[no-untyped-call]
        axes.xaxis.set_major_locator(locator)
        axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))  # type: ignore[no-untyped-call]
    elif chart.x_kind == "name":
        step = math.ceil(len(names) / 40) or 1
        shown = [_short(name, 24) for name in names[::step]]
        is_crowded = len(shown) * max(map(len, shown), default=0) > 70
        slant: dict[str, Any] = {"rotation": 35, "ha": "right"} if is_crowded else {}
        axes.set_xticks(range(0, len(names), step), shown, **slant)
        axes.grid(axis="x", visible=False)
    else:
        places = [float(x) for series in chart.series for x in series.x]
        axes.xaxis.set_major_locator(
            MaxNLocator(8, steps=_STEPS, integer=all(x.is_integer() for x in places))
        )
        # Years are written without a comma.
        if max(map(abs, places), default=0) >= 10_000:
            axes.xaxis.set_major_formatter(FuncFormatter(_tick))


def _positions(chart: Chart, series: Series, names: list[str]) -> np.ndarray:
    if chart.x_kind == "name":
        return np.array([names.index(str(x)) for x in series.x], float)
    if chart.x_kind == "date":
        days = [datetime.fromisoformat(str(x)) for x in series.x]
        return np.asarray(date2num(days))  # type: ignore[no-untyped-call]
    return np.array([float(x) for x in series.x])


def _values(values: Sequence[float | None]) -> np.ndarray:
    return np.array([math.nan if value is None else value for value in values], float)


def _tick(value: float, _: object) -> str:
    value = round(value, 12)
    return number_text(value) if value.is_integer() else f"{value:,.10g}"


def _short(text: str, most: int) -> str:
    text = one_line(text)
    return text if len(text) <= most else f"{text[: most - 1]}…"
