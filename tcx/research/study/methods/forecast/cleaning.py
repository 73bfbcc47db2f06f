"""Gaps, and single values that look like slips of the pen."""

import numpy as np
import pandas as pd

_FOLD, _DEVIATIONS = 4, 7
_MAD_TO_DEVIATION = 1.4826


def filled(values: np.ndarray) -> np.ndarray:
    known = np.flatnonzero(np.isfinite(values))
    return np.asarray(np.interp(np.arange(len(values)), known, values[known]))


def spikes(values: np.ndarray, season: int) -> list[int]:
    """Far from both neighbours, with no echo a season away. The last value may be a real turn."""
    if np.nanmin(values) <= 0:
        return []
    logs = pd.Series(np.log(filled(values)))
    offsets = (logs - logs.rolling(7, center=True, min_periods=3).median()).abs().to_numpy()
    scale = _MAD_TO_DEVIATION * logs.diff().abs().median() / np.sqrt(2)
    found = np.flatnonzero(offsets > max(np.log(_FOLD), _DEVIATIONS * scale))
    return [
        int(at)
        for at in found
        if 0 < at < len(values) - 1
        and all(
            offsets[other] < offsets[at] / 3
            for other in (at - 1, at + 1, at - season, at + season)
            if 0 <= other < len(values)
        )
    ]
