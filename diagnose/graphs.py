"""Dependency order, for metrics built on metrics and rules built on rules."""

from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter


def dependency_order(needs: Mapping[str, Iterable[str]], on_cycle: Callable[[list[str]], None]) -> list[str]:
    """Each name after those that it needs. Every cycle is reported, then cut."""
    graph = {name: [other for other in others if other in needs] for name, others in needs.items()}
    while True:
        try:
            return list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            cycle = error.args[1][::-1]
            on_cycle(cycle)
            for name in cycle:
                graph[name] = []
