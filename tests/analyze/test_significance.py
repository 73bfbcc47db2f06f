from itertools import combinations, product

import numpy as np
import pytest

from tcx.analyze.signals import significance as exact


def test_the_null_distribution_equals_a_count_of_all_arrangements():
    strata = [(6, 2, 3), (5, 4, 2)]
    by_channel = [
        [sum(story < recent for story in chosen) for chosen in combinations(range(total), on_topic)]
        for total, recent, on_topic in strata
    ]
    counts = np.bincount([sum(pair) for pair in product(*by_channel)], minlength=6)
    assert exact.null_distribution(strata) == pytest.approx(counts / counts.sum())


def test_q_values_are_those_of_benjamini_and_hochberg():
    found = exact.q_values(np.array([0.04, 0.001, 0.03]), tests=10)
    assert found == pytest.approx([0.4 / 3, 0.01, 0.4 / 3])


def test_tests_that_could_never_pass_cost_the_others_nothing():
    p_values = np.array([0.01] + [1.0] * 50)
    attainable = [np.array([1.0, 0.01])] + [np.array([1.0, 0.2])] * 50
    assert exact.discrete_q_values(p_values, attainable)[0] == pytest.approx(0.01)


def test_tests_that_could_pass_are_paid_for():
    p_values = np.array([0.01] + [1.0] * 50)
    attainable = [np.array([1.0, 0.01])] * 51
    assert exact.discrete_q_values(p_values, attainable)[0] == pytest.approx(0.51)
