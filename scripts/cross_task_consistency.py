"""Compare a study's task with the others, and print the warnings as a `known_issues` array.

    python scripts/cross_task_consistency.py WORKSPACE --current-task N

It warns of a missing field, of one metric name for values over 10 times apart, and of a value
taken from another task that is over 5% off. Warnings do not change the exit code.
"""

import argparse
import json
from pathlib import Path

from tcx.research.study.files import task_file
from tcx.research.study.review.consistency import cross_task_issues


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--current-task", type=int, required=True, metavar="N")
    arguments = parser.parse_args()
    if not (path := arguments.workspace / task_file(arguments.current_task)).is_file():
        parser.error(f"there is no {path}; name a study's folder and a task that has been solved")
    issues = cross_task_issues(arguments.workspace, arguments.current_task)
    print(json.dumps([issue.model_dump() for issue in issues], indent=2))


if __name__ == "__main__":
    main()
