"""A `tcx full` from cron tells the user what a daemon's run would."""

from collections.abc import Iterable

from tcx.app.events import Note
from tcx.app.pipeline import make_rounds
from tcx.app.request import RunRequest, World
from tcx.app.result import RoundResult
from tcx.app.setup import load_setup
from tcx.daemon.jobs import DEFAULT_JOB
from tcx.daemon.notify.announcer import Announcer, Outcome
from tcx.daemon.notify.delivery import Delivery
from tcx.daemon.notify.salvage import salvage_settings
from tcx.daemon.reloading import as_tcx_error
from tcx.errors import LockedError


def make_and_announce(request: RunRequest, world: World) -> list[RoundResult]:
    announcer = Announcer(world.environ)
    try:
        setup = load_setup(request)
        results = list(make_rounds("full", request, world, setup))
    except LockedError:
        # The run that holds the store will speak for itself.
        raise
    except Exception as error:
        root, settings = salvage_settings(request)
        failure = Outcome(DEFAULT_JOB, root, error=as_tcx_error(error))
        _tell(announcer.announce(failure, settings), world)
        raise
    round_id, channels = results[-1].data.round_id, setup.catalog.channels
    outcome = Outcome(DEFAULT_JOB, setup.root, round_id, channels=channels)
    _tell(announcer.announce(outcome, setup.config.notify), world)
    return results


def _tell(deliveries: Iterable[Delivery], world: World) -> None:
    for delivery in deliveries:
        world.on_event(Note(str(delivery)))
