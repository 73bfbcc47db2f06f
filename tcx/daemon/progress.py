"""How far a job has got, and when it runs next. Pure: the time is an argument."""

from datetime import datetime, timedelta
from typing import Self

from pydantic import AwareDatetime

from tcx.daemon.timetable import Schedule, timetable_of
from tcx.model.base import Record
from tcx.model.config import ScheduleSettings

# A smaller step back is a correction, and must not repeat a run. A larger one shows that the
# clock was wrong before, and must not hold the job up until it gets there again.
_WRONG_CLOCK = timedelta(days=1)


class Progress(Record):
    schedule: Schedule
    served: AwareDatetime
    """Every scheduled time up to here has had its run."""
    retry_at: AwareDatetime | None = None
    """A run that is owed apart from the timetable."""
    failures: int = 0
    """Since the last scheduled time."""
    attempt: tuple[AwareDatetime, str] | None = None
    """The start and round id of an unfinished run. If that round exists, the run was good."""
    last_success: AwareDatetime | None = None
    last_error: str | None = None
    """Of the last run, if it failed."""

    @classmethod
    def begin(cls, schedule: Schedule, now: datetime, last_round: datetime | None) -> Self:
        """With no record of its own, a job goes by the last round in its store."""
        served = min(last_round, now) if last_round else timetable_of(schedule).origin(now)
        return cls(schedule=schedule, served=served)

    @property
    def next_slot(self) -> datetime:
        return timetable_of(self.schedule).after(self.served)

    @property
    def next_run(self) -> datetime:
        return min(self.next_slot, self.retry_at) if self.retry_at else self.next_slot

    def following(self, schedule: Schedule, now: datetime) -> Self:
        """A new schedule counts from now; a run that the old one owed is still made."""
        if schedule == self.schedule and self.served - now <= _WRONG_CLOCK:
            return self
        owed = now if self.retry_at or self.next_slot <= now else None
        return self.model_copy(update={"schedule": schedule, "served": now, "retry_at": owed})

    def succeeded(self, started: datetime) -> Self:
        changes = {"failures": 0, "last_success": started, "last_error": None}
        return self._served_by(started).model_copy(update=changes)

    def failed(
        self, started: datetime, now: datetime, error: str, settings: ScheduleSettings
    ) -> Self:
        after = self._served_by(started)
        wait = timedelta(seconds=settings.retry_wait_sec * 2 ** min(after.failures, 20))
        retries = after.failures < settings.retries and now + wait < after.next_slot
        return after.model_copy(
            update={
                "failures": after.failures + 1,
                "retry_at": now + wait if retries else None,
                "last_error": error,
            }
        )

    def _served_by(self, started: datetime) -> Self:
        changes: dict[str, object] = {"retry_at": None, "attempt": None}
        if self.next_slot <= started:
            served = timetable_of(self.schedule).caught_up(self.served, started)
            changes |= {"served": served, "failures": 0}
        return self.model_copy(update=changes)
