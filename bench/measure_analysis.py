"""Print every measure of the analysis: routing, stories and signals."""

import argparse
from pathlib import Path

import measure_routing
import measure_signals
import measure_stories


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    data = parser.parse_args().data
    for part, measure in (
        ("routing", measure_routing.measure),
        ("stories", measure_stories.measure),
        ("signals", measure_signals.measure),
    ):
        for name, value in measure(data).items():
            print(f"{part:<9}{name:<40}{round(value, 3):g}", flush=True)


if __name__ == "__main__":
    main()
