"""The greatest flow and the cheapest, solved as linear programs and checked on the graph."""

import networkx as nx
import numpy as np
from scipy import optimize, sparse

from tcx.research.study.methods.checks import agreement, holds
from tcx.research.study.methods.method import Job, RefusedError
from tcx.research.study.methods.networks.network import Network, network_of
from tcx.research.study.methods.numbers import Numbers
from tcx.research.study.task import Chart, Check, Series, Solution, Table

_MOST_SHOWN, _TOLERANCE = 25, 1e-7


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


def solve(job: Job) -> Solution:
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
    drawn = used[:12]
    bars = Series(label="Flow", style="bars", x=[names[n] for n in drawn], y=flows[drawn].tolist())
    ways = "one way" if network.is_directed else "both ways"
    return Solution(
        metrics=numbers,
        labels={"source": network.source, "target": network.target, "full": "; ".join(full[:8])},
        headline="Sending {sent} from {source} to {target} costs at least {flow_cost}."
        if network.amount
        else "At most {max_flow} can flow from {source} to {target}.",
        approach=(f"The network has {{nodes}} nodes and {{links}} links, which run {ways}.",),
        findings=("Links that run full include {full}." if full else "No link runs full.",),
        limits=("Other routings from {source} to {target} may do equally well.",),
        tables=(
            Table(caption="The busiest links.", header=("Link", "Flow", "Capacity"), rows=rows),
        ),
        charts=(
            Chart(
                name="flows",
                caption="Flow on the busiest links.",
                x_label="Link",
                y_label="Flow",
                series=(bars,),
                x_kind="name",
            ),
        ),
        details={"flows": flows.tolist(), "used": [(arcs[n].start, arcs[n].end) for n in used]},
    )


def verify(job: Job, solution: Solution) -> list[Check]:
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
