"""`tcx doctor`: check each job's inputs, store and schedule, then the model and notifications."""

import os
from collections.abc import Iterator
from dataclasses import replace

from tcx.app.doctor import (
    Diagnosis,
    check_config,
    check_disk,
    check_run,
    check_sentence_model,
    check_store,
)
from tcx.app.refine.checkup import check_model
from tcx.app.request import RunRequest, World
from tcx.daemon.jobs import Flags, Job, fallback_settings, plan_jobs
from tcx.daemon.notify.delivery import (
    Target,
    UndeliveredError,
    check_heartbeat,
    deliver,
    heartbeat_target,
    message_targets,
    open_service,
)
from tcx.daemon.notify.message import Block, Message
from tcx.daemon.schedule import timetable_of
from tcx.errors import InputError
from tcx.inputs.config import load_config
from tcx.model.settings import NotifySettings

_TEST_MESSAGE = Message(
    "test message",
    "tcx: test message",
    (Block("`tcx doctor --notify` sent this. Digests and alerts will arrive here."),),
)


def check_up(request: RunRequest, world: World, offline: bool, send: bool) -> Iterator[Diagnosis]:
    """Yield the result of every check. With `send`, a test message goes to each target."""
    try:
        loaded = load_config(request.config)
    except InputError as error:
        yield Diagnosis.of("config", error)
        root = fallback_settings(request)[0]
        yield from (check_disk(root), check_store(root, world.clock()))
        for check in ("catalog", "network", "vectors", "model", "notify"):
            yield Diagnosis(check, "skipped", "It needs a valid config.")
        return
    yield check_config(loaded)
    try:
        jobs = plan_jobs(Flags(request), loaded)
    except InputError as error:
        yield Diagnosis.of("schedule", error)
        yield from check_run(request, loaded, world, offline)
    else:
        for job in jobs:
            prefix = f"Job {job.name}: " if loaded.config.schedule.jobs else ""
            for diagnosis in _check_job(job, world, offline):
                yield replace(diagnosis, detail=prefix + diagnosis.detail)
    yield check_sentence_model(loaded)
    if offline and loaded.config.llm.is_set:
        yield Diagnosis("model", "skipped", "--offline.")
    else:
        yield check_model(loaded.config.llm, world)
    yield from _check_notifications(loaded.config.notify, world, send)


def _check_job(job: Job, world: World, offline: bool) -> Iterator[Diagnosis]:
    yield from check_run(job.request, job.loaded, world, offline)
    timetable = timetable_of(job.schedule)
    first = timetable.after(world.clock()).astimezone(timetable.zone)
    yield Diagnosis("schedule", "ok", f"{job.schedule}; next at {first:%Y-%m-%d %H:%M %z}.")


def _check_notifications(settings: NotifySettings, world: World, send: bool) -> Iterator[Diagnosis]:
    variables = os.environ if world.environ is None else world.environ
    targets, heartbeat = message_targets(settings, variables), heartbeat_target(settings, variables)
    if not (targets or heartbeat):
        fix = "set TCX_NOTIFY_URLS or notify.urls, and TCX_HEARTBEAT_URL or notify.heartbeat_url"
        detail = "No URL is set, so nobody hears of a failed run."
        yield Diagnosis("notify", "fault" if send else "warning", detail, fix)
    elif send:
        messages = {target: [_TEST_MESSAGE] for target in targets}
        for sent in deliver(messages, heartbeat, settings, world.environ):
            if sent.error:
                yield _fault(f"The {sent.name} did not reach {sent.label}", sent.error)
            else:
                yield Diagnosis("notify", "ok", str(sent))
    else:
        yield from (_check_target(target, is_heartbeat=False) for target in targets)
        yield from [_check_target(heartbeat, is_heartbeat=True)] if heartbeat else []


def _check_target(target: Target, is_heartbeat: bool) -> Diagnosis:
    try:
        (check_heartbeat if is_heartbeat else open_service)(target)
    except UndeliveredError as error:
        return _fault(target.label, str(error))
    return Diagnosis("notify", "ok", f"{target.label} is well formed; --notify tries it.")


def _fault(subject: str, error: str) -> Diagnosis:
    problem, _, fix = error.partition("; ")
    return Diagnosis("notify", "fault", f"{subject}: {problem}.", fix or "check the URL")
