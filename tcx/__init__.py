"""A nightly trend radar that shows its evidence.

The names in `__all__` are the API; every submodule is internal. They load on first use, so that
the command line starts quickly.
"""

from typing import TYPE_CHECKING

from tcx.errors import InputError, LockedError, NothingCollectedError, StoreError, TcxError
from tcx.version import __version__

__all__ = [
    "Brief",
    "Chronicle",
    "DayCount",
    "Development",
    "Evidence",
    "Gate",
    "Hit",
    "InputError",
    "Item",
    "LockedError",
    "NothingCollectedError",
    "Round",
    "RoundInfo",
    "Signal",
    "Store",
    "StoreError",
    "StoryHit",
    "TcxError",
    "__version__",
    "download",
    "open_store",
    "run",
]

if TYPE_CHECKING:
    from tcx.app.api import (
        Brief,
        Chronicle,
        DayCount,
        Development,
        Evidence,
        Gate,
        Hit,
        Item,
        Round,
        RoundInfo,
        Signal,
        Store,
        StoryHit,
        download,
        open_store,
        run,
    )
else:
    # Hidden from type checkers, which would otherwise accept any name.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'tcx' has no attribute {name!r}")
        from tcx.app import api

        return getattr(api, name)

    def __dir__():
        return __all__
