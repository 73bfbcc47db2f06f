"""Numbers that a formula takes from other tasks, by names such as `task1.forecast`."""

import re

from tcx.research.study.methods.inputs import choices
from tcx.research.study.methods.method import Job, RefusedError, UnsolvedError
from tcx.research.study.task import UsedValue

REFERENCE = re.compile(r"\btask(\d+)\.(\w+)")


class EarlierValues:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._used: dict[str, UsedValue] = {}

    @property
    def used(self) -> tuple[UsedValue, ...]:
        return tuple(self._used.values())

    def __call__(self, name: str) -> float:
        if not (found := REFERENCE.fullmatch(name)):
            raise RefusedError(f"{name!r} has no value; give it one, or write a number.")
        task, metric = int(found[1]), found[2]
        if task not in self._job.earlier:
            raise UnsolvedError(f"{name} needs the result of task {task}; mend that task.")
        metrics = self._job.earlier[task][1].metrics
        if metric not in metrics:
            raise RefusedError(f"Task {task} has no metric {metric!r}; {choices(metric, metrics)}.")
        self._used[name] = UsedValue(task=task, metric=metric, value=metrics[metric])
        return metrics[metric]
