"""A chart of how values are spread."""

import numpy as np

from tcx.research.study.task import Chart, Series


def histogram(values: np.ndarray, caption: str, x_label: str, y_label: str) -> Chart:
    bins = int(np.clip(np.sqrt(len(values)), 5, 40))
    low, high = float(values.min()), float(values.max())
    margin = 0 if high - low > 1e-9 * abs(high) else abs(high) / 10 or 1
    counts, edges = np.histogram(values, bins, (low - margin, high + margin))
    middles = (edges[1:] + edges[:-1]) / 2
    bars = Series(label=y_label, style="bars", x=middles.tolist(), y=counts.tolist())
    return Chart(name="spread", caption=caption, x_label=x_label, y_label=y_label, series=(bars,))
