"""The shared operations on integer columns."""

import numpy as np
import pytest

from tcx.analyze.arrays import stable_order


@pytest.mark.parametrize("length", [0, 1, 256, 1000])
@pytest.mark.parametrize("scale", [1, 1 << 50, 1 << 60])
def test_stable_order_keeps_ties_in_order_for_values_of_any_size(length: int, scale: int) -> None:
    values = np.random.default_rng(0).integers(-7, 8, length) * scale
    assert stable_order(values).tolist() == sorted(range(length), key=values.__getitem__)
