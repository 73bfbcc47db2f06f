"""The shortest path."""

from itertools import accumulate, pairwise

import networkx as nx

from tcx.research.study.methods.checks import agreement
from tcx.research.study.methods.method import Job
from tcx.research.study.methods.networks.network import Network, network_of
from tcx.research.study.methods.numbers import Numbers
from tcx.research.study.task import Chart, Check, Series, Solution, Table


def _graph(network: Network) -> nx.DiGraph:
    """Of several links between two nodes, the shortest stands."""
    graph = nx.DiGraph()
    arcs = sorted(network.arcs, key=lambda one: -one.value)
    graph.add_weighted_edges_from((one.start, one.end, one.value) for one in arcs)
    return graph


def length(network: Network) -> float:
    return float(nx.dijkstra_path_length(_graph(network), network.source, network.target))


def solve(job: Job) -> Solution:
    network, numbers = network_of(job), Numbers()
    graph = _graph(network)
    route = nx.dijkstra_path(graph, network.source, network.target)
    legs = [graph.edges[pair]["weight"] for pair in pairwise(route)]
    numbers.add(path_length=sum(legs), legs=len(legs), nodes=len(graph), links=len(network.links))
    rows = tuple(
        (*pair, numbers.cell(f"leg_{n + 1}", legs[n])) for n, pair in enumerate(pairwise(route))
    )
    line = Series(label="Length", style="line", x=route, y=(0, *accumulate(legs)))
    ways = "one way" if network.is_directed else "both ways"
    return Solution(
        metrics=numbers,
        labels={"source": network.source, "target": network.target, "route": ", ".join(route)},
        headline="The shortest path from {source} to {target} has length {path_length}.",
        approach=(f"The network has {{nodes}} nodes and {{links}} links, which run {ways}.",),
        findings=("The path is {route}.",),
        limits=("Another path from {source} to {target} may be equally short.",),
        tables=(
            Table(
                caption="The shortest path, leg by leg.", header=("From", "To", "Length"), rows=rows
            ),
        ),
        charts=(
            Chart(
                name="path",
                caption="Length covered along the path.",
                x_label="Node",
                y_label="Length so far",
                series=(line,),
                x_kind="name",
            ),
        ),
        details={"used": list(pairwise(route))},
    )


def verify(job: Job, solution: Solution) -> list[Check]:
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
