"""What history lacks because a round's files are damaged."""

import sqlite3
from collections import defaultdict
from datetime import date, datetime, timedelta

from tcx.model.formats import round_day


def damage_warning(database: sqlite3.Connection, since: date = date.min) -> str | None:
    """Return a warning if a round from `since` on could not be read whole."""
    rows = database.execute("SELECT round, lost_entries FROM damage ORDER BY round DESC")
    damaged = [(name, lost) for name, lost in rows if round_day(name) >= since]
    if not damaged:
        return None
    others = f" (as are {len(damaged) - 1} earlier ones)" * (len(damaged) > 1)
    effect = ", and its days count as unobserved" * any(lost for _, lost in damaged)
    return (
        f"The round {damaged[0][0]} is damaged{others}, so history is incomplete{effect}. "
        "`tcx verify` names the files to restore."
    )


def lost_days(database: sqlite3.Connection) -> dict[str, set[date]]:
    """Return, for each channel, the days whose entries only a damaged round held.

    Later visits may cover these days too, but they did not store the same entries again.
    """
    lost: dict[str, set[date]] = defaultdict(set)
    for (round_id,) in database.execute("SELECT round FROM damage WHERE lost_entries").fetchall():
        rows = database.execute(
            "SELECT channel_id, max(round = :id AND NOT failed), max(round = :id), min(first_day), "
            "max(CASE WHEN round < :id AND NOT failed THEN coalesce(at, rounds.day) END) "
            "FROM visits JOIN rounds ON rounds.id = round GROUP BY 1",
            {"id": round_id},
        ).fetchall()
        # Without the round's sampling log, any channel may have answered.
        has_log = any(row[2] for row in rows)
        for channel_id, answered, _, first_day, answered_before in rows:
            if first_day and (answered or not has_log):
                # The day of the answer before is lost too, unless most of it had passed by then.
                start = datetime.fromisoformat(answered_before or first_day) + timedelta(hours=12)
                days = range(start.toordinal(), round_day(round_id).toordinal() + 1)
                lost[channel_id].update(map(date.fromordinal, days or [days.stop - 1]))
    return lost
