"""Stories that later turned out to be one."""

import sqlite3
from collections.abc import Callable


def story_resolver(database: sqlite3.Connection, before_round: str = "~") -> Callable[[str], str]:
    """Gives the id under which a story stands after the merges of the rounds so far."""
    merges: dict[str, str] = {}

    def standing(story_id: str) -> str:
        while story_id in merges:
            story_id = merges[story_id]
        return story_id

    query = "SELECT dropped, kept FROM merges WHERE round < ? ORDER BY round, dropped"
    for pair in database.execute(query, (before_round,)):
        # A round made with --as-of may have merged the same pair the other way round.
        dropped, kept = map(standing, pair)
        if dropped != kept:
            merges[dropped] = kept
    return standing
