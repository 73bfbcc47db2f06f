"""Fictional papers and data, for the examples of the research commands."""

import json
import math
from pathlib import Path

_TRIAL = """# Heat pumps in old buildings: a field trial

We fitted heat pumps in 240 homes, and compared them with matched controls by regression analysis.
Energy bills fell by 17% in the first winter. Insulation was not measured.
"""
_DESCRIBED = [
    ("heat demand forecasting", "LSTM", "Random forests are left for future work."),
    ("heat demand forecasting", "linear regression", ""),
    ("power demand forecasting", "LSTM", ""),
    ("power demand forecasting", "random forest", ""),
]


def write_samples(folder: Path) -> None:
    files = {
        "heat/sources/trial.md": _TRIAL,
        "zotero.bib": "".join(map(_reference, range(2018, 2026))),
        "problem.md": "# Heat pump sales\n\nForecast the sales of the coming year.\n",
        "sales.csv": "month,sales\n" + "".join(map(_month, range(60))),
    }
    for number, (problem, method, blind_spot) in enumerate(_DESCRIBED):
        paper = {
            "task_definition": {"research_scenario": problem},
            "core_mechanism": {"foundation": method},
            "research_gap": {"unresolved_blind_spots": blind_spot},
        }
        files[f"heat/hypotheses/translated/{number}.json"] = json.dumps(paper)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")


def _reference(year: int) -> str:
    title = f"Heat pumps and energy bills in the winter of {year}"
    return f"@article{{heat{year}, title = {{{title}}}, year = {{{year}}}}}\n"


def _month(number: int) -> str:
    sales = 900 * math.exp(-(((number - 42) / 22) ** 2)) + 40 + 15 * math.sin(number * 2.3)
    return f"{2021 + number // 12}-{number % 12 + 1:02},{sales:.0f}\n"
