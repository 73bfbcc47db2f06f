"""Order the questions so that a budget of any size is shared among tasks and domains."""

from collections.abc import Sequence

from tcx.app.refine.axes import axis_jobs
from tcx.app.refine.jobs import Job, fit_to_send, in_turns
from tcx.app.refine.prose import dimension_jobs, synthesis_jobs
from tcx.app.refine.readings import reading_jobs
from tcx.app.refine.titles import title_jobs
from tcx.model.round import RoundData


def schedule(data: RoundData, tasks: Sequence[str], language: str) -> list[tuple[str, Job]]:
    """Tasks take turns, and within each task the domains do."""
    items = {item.id: item for item in fit_to_send(data.items)}
    listed = [(d, [i for i in items.values() if i.domain_id == d.id]) for d in data.domains]
    by_domain = {
        "translate": [title_jobs(own, language) for _, own in listed],
        "axes": [axis_jobs(own) for _, own in listed],
        "readings": [reading_jobs(data, domain, own) for domain, own in listed],
        "prose": [
            *(dimension_jobs(data, domain.id, items) for domain in data.domains),
            synthesis_jobs(data, items),
        ],
    }
    queues = []
    for number, task in enumerate(tasks):
        # Each task starts at another domain, so a small budget does not all go to the first few.
        start = number * len(data.domains) // len(tasks)
        jobs = in_turns(by_domain[task][start:] + by_domain[task][:start])
        queues.append([(task, job) for job in jobs])
    return in_turns(queues)
