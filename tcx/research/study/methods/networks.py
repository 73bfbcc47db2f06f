"""Shortest path, greatest flow and cheapest flow."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, pairwise
from typing import Annotated

import networkx as nx
import numpy as np
from pydantic import Field
from scipy import optimize, sparse

from tcx.research.study.data.cells import shown
from tcx.research.study.methods.common.inputs import (
    choices,
    complete_column,
    dataset_of,
    options_of,
    require_column,
)
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
    Names,
    Options,
    RefusedError,
    Response,
)
from tcx.research.study.methods.common.results import Numbers, agreement, by_name, holds
from tcx.research.study.task import Check, Solution, Table

_MOST_SHOWN, _TOLERANCE = 25, 1e-7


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

    @property
    def described(self) -> str:
        ways = "one way" if self.is_directed else "both ways"
        return f"The network has {{nodes}} nodes and {{links}} links, which run {ways}."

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


def _graph(network: Network) -> nx.DiGraph:
    """Of several links between two nodes, the shortest stands."""
    graph = nx.DiGraph()
    arcs = sorted(network.arcs, key=lambda one: -one.value)
    graph.add_weighted_edges_from((one.start, one.end, one.value) for one in arcs)
    return graph


def _length(network: Network) -> float:
    return float(nx.dijkstra_path_length(_graph(network), network.source, network.target))


def _solve_path(job: Job) -> Solution:
    network, numbers = network_of(job), Numbers()
    graph = _graph(network)
    route = nx.dijkstra_path(graph, network.source, network.target)
    legs = [graph.edges[pair]["weight"] for pair in pairwise(route)]
    numbers.add(path_length=sum(legs), legs=len(legs), nodes=len(graph), links=len(network.links))
    rows = tuple(
        (*pair, numbers.cell(f"leg_{n + 1}", legs[n])) for n, pair in enumerate(pairwise(route))
    )
    caption, header = "The shortest path, leg by leg.", ("From", "To", "Length")
    chart = by_name(
        "path", caption, ("Node", "Length so far"), route, [0, *accumulate(legs)], "line"
    )
    return Solution(
        metrics=numbers,
        labels={"source": network.source, "target": network.target, "route": ", ".join(route)},
        headline="The shortest path from {source} to {target} has length {path_length}.",
        approach=(network.described,),
        findings=("The path is {route}.",),
        limits=("Another path from {source} to {target} may be equally short.",),
        tables=(Table(caption=caption, header=header, rows=rows),),
        charts=(chart,),
        details={"used": list(pairwise(route))},
    )


def _verify_path(job: Job, solution: Solution) -> list[Check]:
    network = network_of(job)
    graph = _graph(network)
    walked = sum(graph.edges[start, end]["weight"] for start, end in solution.details["used"])
    least = nx.bellman_ford_path_length(graph, network.source, network.target)
    return [
        agreement("The path's legs add up to its length", solution, {"path_length": walked}),
        agreement(
            "The Bellman-Ford algorithm finds none shorter", solution, {"path_length": least}
        ),
    ]


def _capacities(network: Network) -> np.ndarray:
    return np.array([one.capacity if network.amount else one.value for one in network.arcs])


def _balance(network: Network) -> tuple[sparse.csr_array, np.ndarray]:
    """What each arc adds to each node's outflow, and each node's outflow when 1 is sent."""
    place = {node: n for n, node in enumerate(network.nodes)}
    arcs = network.arcs
    nodes = [place[one.start] for one in arcs] + [place[one.end] for one in arcs]
    signs, columns = np.repeat([1.0, -1.0], len(arcs)), np.tile(np.arange(len(arcs)), 2)
    unit = np.zeros(len(place))
    unit[[place[network.source], place[network.target]]] = 1, -1
    return sparse.csr_array((signs, (nodes, columns))), unit


def optimum(network: Network) -> tuple[float, np.ndarray]:
    """With an amount to send, the least cost; else the greatest flow. And each arc's flow."""
    (matrix, unit), limits = _balance(network), _capacities(network)
    bounds, zeros = [(0, limit) for limit in limits], np.zeros(len(unit))
    amount, costs = network.amount, np.array([one.value for one in network.arcs])
    if not amount:
        widened = sparse.hstack([matrix, -unit[:, None]])
        goal = np.r_[np.zeros(len(limits)), -1]
        amount = -optimize.linprog(goal, A_eq=widened, b_eq=zeros, bounds=[*bounds, (0, None)]).fun
        # Among the greatest flows, the one that goes round no loop.
        costs = np.ones(len(limits))
    found = optimize.linprog(costs, A_eq=matrix, b_eq=amount * unit, bounds=bounds)
    if not found.success:
        raise RefusedError(f"The network cannot carry {amount:g}; send less, or add capacity.")
    return float(found.fun if network.amount else amount) + 0.0, found.x


def _solve_flow(job: Job) -> Solution:
    network, numbers = network_of(job), Numbers()
    (value, flows), arcs, limits = optimum(network), network.arcs, _capacities(network)
    used = [int(n) for n in np.argsort(-flows, kind="stable") if flows[n] > _TOLERANCE] or [0]
    numbers.add(nodes=len(network.nodes), links=len(network.links))
    numbers.add(
        **({"flow_cost": value, "sent": network.amount} if network.amount else {"max_flow": value})
    )
    names = {n: f"{arcs[n].start} to {arcs[n].end}" for n in used}
    full = [names[n] for n in used if flows[n] >= limits[n] * (1 - _TOLERANCE)]
    rows = tuple(
        (
            names[n],
            numbers.cell(f"flow_{rank}", flows[n]),
            numbers.cell(f"capacity_{rank}", limits[n]),
        )
        for rank, n in enumerate(used[:_MOST_SHOWN], 1)
    )
    caption, header, drawn = "The busiest links.", ("Link", "Flow", "Capacity"), used[:12]
    return Solution(
        metrics=numbers,
        labels={"source": network.source, "target": network.target, "full": "; ".join(full[:8])},
        headline="Sending {sent} from {source} to {target} costs at least {flow_cost}."
        if network.amount
        else "At most {max_flow} can flow from {source} to {target}.",
        approach=(network.described,),
        findings=("Links that run full include {full}." if full else "No link runs full.",),
        limits=("Other routings from {source} to {target} may do equally well.",),
        tables=(Table(caption=caption, header=header, rows=rows),),
        charts=(by_name("flows", caption, header[:2], [names[n] for n in drawn], flows[drawn]),),
        details={"flows": flows.tolist(), "used": [(arcs[n].start, arcs[n].end) for n in used]},
    )


def _verify_flow(job: Job, solution: Solution) -> list[Check]:
    network, flows = network_of(job), np.array(solution.details["flows"])
    (matrix, unit), limits = _balance(network), _capacities(network)
    amount = network.amount or solution.metrics["max_flow"]
    slack = 10 * _TOLERANCE * max(amount, 1)
    worst = max(abs(matrix @ flows - amount * unit).max(), (flows - limits).max(), -flows.min())
    kept = holds(
        "Flow is conserved, and within capacity", worst <= slack, f"off by {worst:.2g} at most"
    )
    if not network.amount:
        graph = nx.DiGraph()
        for one in network.arcs:
            before = graph.get_edge_data(one.start, one.end, {"capacity": 0})["capacity"]
            graph.add_edge(one.start, one.end, capacity=before + one.value)
        cut = nx.minimum_cut_value(graph, network.source, network.target)
        return [kept, agreement("The flow equals the least cut", solution, {"max_flow": cut})]
    cost = sum(one.value * flow for one, flow in zip(network.arcs, flows, strict=True))
    spare, nudge = nx.MultiDiGraph(), _TOLERANCE * max(one.value for one in network.arcs)
    for one, flow in zip(network.arcs, flows, strict=True):
        if flow < one.capacity - slack:
            spare.add_edge(one.start, one.end, weight=one.value + nudge)
        if flow > slack:
            spare.add_edge(one.end, one.start, weight=nudge - one.value)
    is_least = not nx.negative_edge_cycle(spare)
    return [
        kept,
        agreement("The cost follows from the flows", solution, {"flow_cost": cost}),
        holds("No rerouting is cheaper", is_least, "by a search for loops of negative cost"),
    ]


def _response(
    metric: str, label: str, best: Callable[[Network], float], job: Job, solution: Solution
) -> Response:
    """The links in use are varied, the largest first, and the network is solved anew."""
    network, used = network_of(job), {frozenset(pair) for pair in solution.details["used"]}
    links = [one for one in network.links if {one.start, one.end} in used]
    names = [network.name(one) for one in sorted(links, key=lambda one: -one.value)]

    def evaluate(factors: Mapping[str, float]) -> float:
        changed = [
            replace(one, value=one.value * factors.get(network.name(one), 1))
            for one in network.links
        ]
        return best(replace(network, links=changed))

    return Response(metric, label, dict.fromkeys(names, 1.0), evaluate)


def _flow(network: Network) -> float:
    return optimum(network)[0]


_CONSERVATION = r"\sum_j f_{ij} = \sum_j f_{ji}, \quad 0 \le f_{ij} \le u_{ij}"
_PATH = Method(
    key="shortest_path",
    domain="Optimisation",
    subdomain="Networks",
    name="Shortest path",
    summary="The shortest route between two nodes is found by Dijkstra's algorithm.",
    keywords=("shortest route", "fastest route", "cheapest route", "dijkstra", "最短路"),
    assumptions=("The network's links have fixed values, whatever their use.",),
    equations=(
        Equation(
            r"d_j = \min_i \,(d_i + w_{ij})",
            "The distance $d_j$ to a node is the least over the links $w_{ij}$ that lead to it.",
        ),
    ),
    options=NetworkOptions,
    check=network_of,
    solve=_solve_path,
    verify=_verify_path,
    response=partial(_response, "path_length", "the path's length", _length),
)
_FLOW = replace(
    _PATH,
    key="max_flow",
    name="Maximum flow",
    summary="The most that a network can carry between two nodes is found.",
    keywords=("maximum flow", "throughput", "bottleneck", "minimum cut", "最大流"),
    equations=(
        Equation(
            r"\max \sum_j (f_{sj} - f_{js}) \quad \text{subject to} \quad " + _CONSERVATION,
            "Flow $f$ leaves the source $s$, is conserved on its way, and keeps within "
            "capacity $u$.",
        ),
    ),
    solve=_solve_flow,
    verify=_verify_flow,
    response=partial(_response, "max_flow", "the greatest flow", _flow),
)
METHODS = (
    _PATH,
    _FLOW,
    replace(
        _FLOW,
        key="min_cost_flow",
        name="Minimum-cost flow",
        summary="The cheapest way to send an amount through a network is found.",
        keywords=("minimum cost flow", "transportation", "shipping cost", "最小费用"),
        equations=(
            Equation(
                r"\min \sum c_{ij} f_{ij} \quad \text{subject to} \quad " + _CONSERVATION,
                "Flow $f$ costs $c$ a unit, is conserved on its way, and keeps within "
                "capacity $u$.",
            ),
        ),
        options=CostOptions,
        check=lambda job: optimum(network_of(job)),
        response=partial(_response, "flow_cost", "the least cost", _flow),
    ),
)
