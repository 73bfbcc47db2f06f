"""Small problems with known answers."""

import numpy as np
import pandas as pd

from tcx.research.study.data.timing import in_time_order
from tcx.research.study.methods.common.interface import Job
from tcx.research.study.methods.registry import method
from tcx.research.study.task import Task


def monthly(values, name="sales"):
    months = pd.date_range("2020-01", periods=len(values), freq="MS")
    return pd.DataFrame({"month": months, name: np.array(values, float)})


def seasonal(count=48):
    t = np.arange(count)
    noise = np.random.default_rng(1).normal(0, 2, count)
    return monthly((100 + 2 * t + 15 * np.sin(2 * np.pi * t / 12) + noise).round(1))


def noise(seed=0, count=60):
    return monthly(np.random.default_rng(seed).normal(100, 10, count).round(1))


def bass(m=5000, p=0.02, q=0.4, count=16):
    decay = np.exp(-(p + q) * np.arange(1, count + 1))
    sales = m * (p + q) ** 2 / p * decay / (1 + q / p * decay) ** 2
    return pd.DataFrame({"year": np.arange(2001.0, 2001 + count), "sales": sales})


def houses(count=80):
    random = np.random.default_rng(2)
    area, age = random.uniform(40, 160, count).round(), random.uniform(0, 60, count).round()
    district = random.choice(["north", "south"], count).astype(object)
    price = 50 + 3 * area - age + 40 * (district == "south") + random.normal(0, 5, count)
    size = np.where(area > 100, "large", "small").astype(object)
    return pd.DataFrame(
        {"area": area, "age": age, "district": district, "price": price.round(1), "size": size}
    )


def blobs():
    centres = np.repeat([[0, 0], [10, 0], [5, 10]], 15, axis=0)
    return pd.DataFrame(centres + np.random.default_rng(3).normal(size=(45, 2)), columns=["x", "y"])


def table(header, *rows):
    frame = pd.DataFrame(rows, columns=header.split())
    return frame.astype(dict.fromkeys(frame.select_dtypes("number"), float))


ROADS = table(
    "from to km capacity",
    ("A", "B", 4, 3), ("A", "C", 2, 2), ("C", "B", 1, 5), ("B", "D", 5, 2), ("C", "D", 8, 4),
)  # fmt: skip
ITEMS = table("item worth weight", ("map", 60, 10), ("tent", 100, 20), ("stove", 120, 30))
PHONES = table("phone price battery", ("P", 200, 10), ("Q", 500, 12), ("R", 250, 20))
ENDS = {"source": "A", "target": "D"}

# For each kind: the data, the column, the options, and metrics that were worked out apart.
CASES = {
    "describe": (table("x y", (1, 9), (2, 7), (6, 1)), "x", {}, {"mean": 3, "median": 2}),
    "forecast": (
        monthly(np.tile([10, 20, 30, 40.0], 9)),
        "sales",
        {"season": 4, "horizon": 3},
        {"forecast": 30},
    ),
    "diffusion": (bass(), "sales", {}, {"m": 5000, "p": 0.02, "q": 0.4}),
    "bass": (bass(900, 0.05, 0.3), "sales", {}, {"saturation": 900}),
    "logistic": (
        monthly(80 / (1 + np.exp(-0.5 * (np.arange(1, 21) - 9))), "users"),
        "users",
        {},
        {"logistic_m": 80, "logistic_peak": 9},
    ),
    "gompertz": (
        monthly(70 * np.exp(-np.exp(0.3 * (6 - np.arange(1, 21)))), "users"),
        "users",
        {},
        {"gompertz_m": 70, "gompertz_rate": 0.3},
    ),
    "regression": (
        houses(),
        "price",
        {"features": "area, age, district", "at": {"area": "80", "age": "10", "district": "south"}},
        {"coefficient_of_area": 3, "prediction": 320},
    ),
    "classification": (
        houses(),
        "size",
        {"features": ["area"], "at": {"area": 90}},
        {"accuracy": 0.99},
    ),
    "effect": (houses(), None, {"formula": "price ~ area + age + district"}, {"effect": 3}),
    "compare": (
        table("g y", ("a", 1), ("a", 2), ("a", 3), ("b", 5), ("b", 9)),
        "y",
        {"by": "g"},
        {"difference": 5},
    ),
    "trend": (seasonal(), "sales", {}, {"slope": 2}),
    "change": (
        monthly([9, 11] * 5 + [3, 5] * 4),
        "sales",
        {},
        {"change": -6, "periods_before": 10},
    ),
    "clustering": (blobs(), None, {}, {"groups": 3, "group_1_size": 15}),
    "linear_program": (
        None,
        None,
        {"maximize": "3x + 5y", "subject_to": "x <= 4; 2y ≤ 12; 3x + 2y <= 18"},
        {"objective": 36, "amount_of_x": 2},
    ),
    "integer_program": (
        ITEMS,
        "worth",
        {"limits": {"weight": 50}, "at_most": 1},
        {"objective": 220},
    ),
    "shortest_path": (ROADS, "km", ENDS, {"path_length": 8, "legs": 3}),
    "max_flow": (ROADS, "capacity", ENDS, {"max_flow": 4}),
    "min_cost_flow": (ROADS, "km", ENDS | {"amount": 3}, {"flow_cost": 27}),
    "ahp": (
        None,
        None,
        {"comparisons": {"a/b": 2, "b/c": 2, "c/a": "1/4"}},
        {"top_weight": 4 / 7, "weight_of_c": 1 / 7},
    ),
    "topsis": (
        table("name x y", ("P", 3, 4), ("Q", 4, 3)),
        None,
        {"weights": {"x": 3, "y": 1}},
        {"top_closeness": 0.75},
    ),
    "monte_carlo": (
        None,
        None,
        {
            "formula": "2a + b",
            "inputs": {"a": "normal(10, 1.5)", "b": "uniform(0, 2)"},
            "threshold": 21,
        },
        {"simulated_mean": 21, "chance_below": 0.5},
    ),
}


def job(kind, frame=None, column=None, options=None, earlier=None, number=1):
    datasets = {} if frame is None else {"data": in_time_order("data", frame, [], None)}
    needs = tuple(earlier or ())
    task = Task(
        id=number, kind=kind, title=kind, column=column, options=options or {}, depends_on=needs
    )
    return Job(task, datasets, earlier or {})


def solve(kind, frame=None, column=None, **options):
    return method(kind).solve(job(kind, frame, column, options))
