"""Keep Python's cycle collector out of the way while a round is made."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# A round builds millions of objects that live to its end. At the usual thresholds, walking them
# again and again takes a sixth of the run.
THRESHOLDS = (200_000, 50, 100)


@contextmanager
def rare_garbage_collection() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(*THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
