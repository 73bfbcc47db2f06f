"""Shortest path, greatest flow and cheapest flow."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from tcx.research.study.methods.method import Equation, Job, Method, Response
from tcx.research.study.methods.networks import flow, path
from tcx.research.study.methods.networks.network import (
    CostOptions,
    Network,
    NetworkOptions,
    network_of,
)
from tcx.research.study.task import Solution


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
    return flow.optimum(network)[0]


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
    solve=path.solve,
    verify=path.verify,
    response=partial(_response, "path_length", "the path's length", path.length),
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
    solve=flow.solve,
    verify=flow.verify,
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
        check=lambda job: flow.optimum(network_of(job)),
        response=partial(_response, "flow_cost", "the least cost", _flow),
    ),
)
