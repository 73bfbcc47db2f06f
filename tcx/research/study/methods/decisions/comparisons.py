"""Pairwise comparisons, and the weights that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tcx.research.study.data.cells import number_in
from tcx.research.study.methods.method import RefusedError

# Saaty's mean consistency index of random matrices, from 3 things on.
_RANDOM_INDEX = (0.58, 0.90, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.48, 1.56, 1.57, 1.59)
# 0.14 may stand for 1/7.
_ROUNDING = 0.12


@dataclass(frozen=True, slots=True)
class Comparisons:
    names: list[str]
    # How many times the row's thing outweighs the column's.
    matrix: np.ndarray

    @property
    def weights(self) -> np.ndarray:
        values, vectors = np.linalg.eig(self.matrix)
        principal = vectors[:, values.real.argmax()].real
        return np.asarray(principal / principal.sum())

    @property
    def consistency_ratio(self) -> float:
        if (size := len(self.names)) < 3:
            return 0.0
        largest = np.linalg.eigvals(self.matrix).real.max()
        return max(round(float(largest - size), 12), 0) / (size - 1) / _RANDOM_INDEX[size - 3]


def from_pairs(pairs: Mapping[str, float | str]) -> Comparisons:
    """Each key is "a/b"."""
    sides = [[name.strip() for name in key.split("/")] for key in pairs]
    if wrong := [key for key, names in zip(pairs, sides, strict=True) if len(names) != 2]:
        raise RefusedError(f"{wrong[0]!r} compares no two things; write it like cost/quality: 3.")
    names = list(dict.fromkeys(name for pair in sides for name in pair))
    matrix = np.full((len(names), len(names)), np.nan)
    for (one, other), value in zip(sides, pairs.values(), strict=True):
        read = number_in(value, ".") if isinstance(value, str) else (value, "")
        matrix[names.index(one), names.index(other)] = read[0] if read else 0
    return completed(names, matrix)


def completed(names: list[str], matrix: np.ndarray) -> Comparisons:
    """A blank is the reciprocal of its mirror image."""
    if not 2 <= len(names) <= len(_RANDOM_INDEX) + 2 or (matrix <= 0).any():
        raise RefusedError("ahp compares 2 to 15 things, by numbers above 0 such as 3 or 1/3.")
    matrix = np.where(np.isnan(matrix), 1 / matrix.T, matrix)
    np.fill_diagonal(matrix, 1)
    for fault, places in (
        ("are not compared; add that", np.isnan(matrix)),
        ("are compared in two ways; keep one", abs(matrix * matrix.T - 1) > _ROUNDING),
    ):
        if places.any():
            row, column = np.argwhere(places)[0]
            raise RefusedError(f"{names[row]} and {names[column]} {fault}.")
    return Comparisons(names, np.where(matrix < matrix.T, 1 / matrix.T, matrix))
