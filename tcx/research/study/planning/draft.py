"""A plan in the making."""

from dataclasses import dataclass, field

from tcx.research.study.task import Task

NO_METHOD = "No method in the library does this."


@dataclass(slots=True)
class Draft:
    tasks: list[Task] = field(default_factory=list)
    # By a part's id: why no task addresses it.
    reasons: dict[str, str] = field(default_factory=dict)

    def add(self, task: Task) -> None:
        same = {"kind", "column", "options"}
        for number, one in enumerate(self.tasks):
            if one.model_dump(include=same) == task.model_dump(include=same):
                parts = tuple(dict.fromkeys(one.addresses + task.addresses))
                self.tasks[number] = one.model_copy(update={"addresses": parts})
                return
        self.tasks.append(task.model_copy(update={"id": len(self.tasks) + 1}))
