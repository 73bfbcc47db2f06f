"""A network, from a table with a row for each link or from the plan."""

from dataclasses import dataclass, replace
from typing import Annotated

import networkx as nx
import numpy as np
from pydantic import Field

from tcx.research.study.data.cells import shown
from tcx.research.study.methods.inputs import (
    choices,
    complete_column,
    dataset_of,
    options_of,
    require_column,
)
from tcx.research.study.methods.method import Job, Names, Options, RefusedError


class NetworkOptions(Options):
    source: str
    """The node to start from."""
    target: str
    """The node to reach."""
    edges: tuple[tuple[str, str, float] | tuple[str, str, float, float], ...] = ()
    """In place of a table: [from, to, length or capacity], or [from, to, cost, capacity]."""
    ends: Names = ()
    """The table's two columns of nodes. By default, the first two."""
    directed: bool | None = None
    """Whether links are one-way. By default they are for a flow, and not for a path."""


class CostOptions(NetworkOptions):
    amount: Annotated[float, Field(gt=0)]
    """How much to send."""
    capacity: str = "capacity"
    """The table's column of capacities. The task's column is the cost of a unit."""


@dataclass(frozen=True, slots=True)
class Link:
    start: str
    end: str
    # What the task's column holds: a length, a capacity or a cost.
    value: float
    # Only where `value` is a cost.
    capacity: float = np.inf


@dataclass(frozen=True, slots=True)
class Network:
    links: list[Link]
    source: str
    target: str
    is_directed: bool
    amount: float = 0

    @property
    def arcs(self) -> list[Link]:
        """The links, and after them their reverses if they run both ways."""
        back = [replace(one, start=one.end, end=one.start) for one in self.links]
        return self.links if self.is_directed else self.links + back

    @property
    def nodes(self) -> list[str]:
        return list(dict.fromkeys(node for one in self.links for node in (one.start, one.end)))

    def name(self, link: Link) -> str:
        return f"{link.start} {'to' if self.is_directed else '–'} {link.end}"


def network_of(job: Job) -> Network:
    kind = job.task.kind
    options = options_of(job, CostOptions if kind == "min_cost_flow" else NetworkOptions)
    links = [Link(*edge) for edge in options.edges] or _from_table(job, options)
    is_directed = kind != "shortest_path" if options.directed is None else options.directed
    network = Network(
        links, options.source, options.target, is_directed, getattr(options, "amount", 0)
    )
    for node in (network.source, network.target):
        if node not in network.nodes:
            raise RefusedError(f"There is no node {node!r}; {choices(node, network.nodes[:50])}.")
    if wrong := [one for one in links if min(one.value, one.capacity) < 0]:
        raise RefusedError(f"The link {network.name(wrong[0])} has a negative value; correct it.")
    graph = nx.DiGraph((one.start, one.end) for one in network.arcs)
    if network.source == network.target or not nx.has_path(graph, network.source, network.target):
        raise RefusedError(
            f"No route leads from {network.source} to {network.target}; check the nodes and links"
            + ", or set directed=false." * is_directed
            + "." * (not is_directed)
        )
    return network


def _from_table(job: Job, options: NetworkOptions) -> list[Link]:
    dataset = dataset_of(job)
    frame = dataset.frame
    ends = [require_column(dataset, name) for name in options.ends] or list(frame.columns[:2])
    limits = [options.capacity] if isinstance(options, CostOptions) else []
    others = [name for name in dataset.numeric_columns if name not in (*ends, *limits)]
    column = job.task.column or (others[0] if len(others) == 1 else None)
    if len(ends) != 2 or column is None or frame[ends].isna().any(axis=None):
        raise RefusedError(
            f"{job.task.kind} needs a row for each link, with both its ends; name the column of "
            f"values as in --task {job.task.kind}:COLUMN."
        )
    values = [complete_column(dataset, name).tolist() for name in (column, *limits)]
    nodes = [frame[name].map(shown) for name in ends]
    return [Link(*row) for row in zip(*nodes, *values, strict=True)]
