"""A task of a study, and what solving it gives.

Prose here holds no computed number and no text of the user's. It names them in braces instead:
"{horizon} steps of {column}" takes `horizon` from `metrics` and `column` from `labels`. A metric
may have a format: {share:.1%}, {count:,.0f}, {change:+}, {p_value:p}. The paper fills them in, and
escapes the rest.
"""

from typing import Annotated, Any, Literal

from pydantic import Field

from tcx.model.record import Record

CODE, SENSITIVITY = "code", "sensitivity"


class Task(Record):
    id: Annotated[int, Field(ge=1)]
    kind: str
    """A method's key, or "code" for a task that a script solves."""
    title: str
    dataset: str | None = None
    column: str | None = None
    options: dict[str, Any] = {}
    depends_on: tuple[int, ...] = ()
    addresses: tuple[str, ...] = ()
    """The ids of the problem's parts that it answers."""
    purpose: str = ""
    """What it is to compute, in its planner's words."""


class Series(Record):
    label: str
    style: Literal["line", "dashed", "points", "bars", "band", "ranges"]
    x: tuple[float | str, ...]
    """Numbers, ISO dates or names, as the chart's `x_kind` says."""
    y: tuple[float | None, ...]
    y_high: tuple[float | None, ...] = ()
    """The upper edge of a band, whose lower edge is `y`; or the upper ends of ranges."""
    y_low: tuple[float | None, ...] = ()
    """The lower ends of ranges, which lie sideways with a dot at `y`."""


class Chart(Record):
    name: Annotated[str, Field(pattern=r"^[a-z0-9_]+$")]
    """Unique within the task."""
    caption: str
    """Prose."""
    x_label: str
    y_label: str
    series: tuple[Series, ...]
    x_kind: Literal["number", "date", "name"] = "number"
    tornado_base: float | None = None
    """Makes bars lie sideways and start at this value. With ranges, a line marks it."""
    log_y: bool = False


class Metric(Record):
    """A cell of a table that shows one of the task's metrics."""

    metric: str
    format: str = ""


class Table(Record):
    caption: str
    """Prose."""
    header: tuple[str, ...]
    rows: tuple[tuple[Metric | str, ...], ...]
    """Text cells are plain text, not prose."""


class UsedValue(Record):
    """A number that was taken from an earlier task."""

    task: int
    metric: str
    value: float


class Solution(Record):
    metrics: dict[str, float]
    """Finite. Names are lower-case letters, digits and underscores. The same name on the same
    column means the same quantity, in every method."""
    labels: dict[str, str] = {}
    headline: str
    """Prose: the result in a sentence or two, for the abstract."""
    answers: dict[str, str] = {}
    """Prose: the headline in pieces, for a task that answers several questions."""
    caveat: str = ""
    """Prose: what must be assumed to read the result as a cause. The abstract repeats it."""
    approach: tuple[str, ...] = ()
    """Prose: what was done with these data."""
    findings: tuple[str, ...] = ()
    """Prose."""
    limits: tuple[str, ...] = ()
    """Prose."""
    tables: tuple[Table, ...] = ()
    charts: tuple[Chart, ...] = ()
    inputs: tuple[UsedValue, ...] = ()
    details: dict[str, Any] = {}
    """JSON values that verification and sensitivity need, such as a whole forecast."""


class Check(Record):
    name: str
    passed: bool
    severity: Literal["major", "minor"]
    """A failed major check means that the result is wrong; a minor one, that it is weak."""
    detail: str
    """Plain text, with the numbers that were compared."""
    task: int | None = None
    """In a review: the task that it is about."""
