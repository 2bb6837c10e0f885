"""Worlds, who holds them, and how many jumps lie between them."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property
from math import ceil, dist, hypot
from typing import TYPE_CHECKING, NamedTuple

from kitgen.model.names import slug

if TYPE_CHECKING:
    from rustworkx import PyGraph

JUMP = 30  # light years
INDEPENDENT = "independent"
_HEADWAY = 23.4  # light years gained by the average jump, since stars do not lie in a line
_KNOWN_SPACE = 750  # light years from Terra
_CLAIM_YEARS = (0, 4, -10, 10, -25)

Link = tuple[int, int]


class World(NamedTuple):
    name: str
    x: float  # light years from Terra, with spinward and coreward positive
    y: float
    changes: Sequence[int]  # the days, as ordinals, on which it changed hands
    holders: Sequence[str]  # from each of those days: faction ids with spaces between
    contracts_from: int = 0  # the first day on which a roll can put a contract there

    @property
    def position(self) -> tuple[float, float]:
        return self.x, self.y

    def owners(self, day: date) -> list[str]:
        """None if nobody lives there, and several if it is shared or fought over."""
        past = bisect_right(self.changes, day.toordinal())
        return self.holders[past - 1].split() if past else []


class StarMap:
    """With `links`, the pairs of worlds a jump apart, routes are real. Without, they are estimates.

    A world is known by its place in `worlds`.
    """

    def __init__(
        self,
        worlds: Sequence[World] = (),
        realms: Mapping[str, str] = {},
        *,
        spellings: Callable[[], Mapping[str, int]] | None = None,
        links: Callable[[], Iterable[Link]] | None = None,
    ) -> None:
        self.worlds = worlds
        self.realms = realms  # the names of the factions, by id
        self._load_spellings, self._load_links = spellings, links
        self._reach: dict[int, dict[int, int]] = {}
        self._eras: dict[int, dict[str, list[int]]] = {}

    def find(self, name: str) -> int | None:
        """By any name that it has had, ignoring case and punctuation."""
        exact = self._names.get(name)
        return self._spellings.get(slug(name)) if exact is None else exact

    def held(self, day: date) -> Mapping[str, Sequence[int]]:
        """Each faction's worlds, short of the Deep Periphery and the Clans' homeworlds."""
        era = bisect_right(self._changes, day.toordinal())
        if era not in self._eras:
            held = self._eras[era] = {}
            today = day.toordinal()
            for number, (_, x, y, changes, holders, since) in enumerate(self.worlds):
                past = bisect_right(changes, today)
                if past and since <= today and hypot(x, y) < _KNOWN_SPACE:
                    for owner in holders[past - 1].split():
                        held.setdefault(owner, []).append(number)
        return self._eras[era]

    def claimed(self, faction: str, day: date) -> Sequence[int]:
        """Its worlds, or if it has none, those that it is about to take or has lost."""
        days = (day + timedelta(days=365 * years) for years in _CLAIM_YEARS)
        realms = (self.held(when).get(faction) for when in days if faction in self.realms)
        return next(filter(None, realms), ())

    def jumps(self, start: int, end: int) -> int:
        if (real := self._jumps_from(start).get(end)) is not None:
            return real
        distance = self.light_years(start, end)
        return ceil(distance / _HEADWAY) if distance > JUMP else int(start != end)

    def light_years(self, start: int, end: int) -> float:
        return dist(self.worlds[start].position, self.worlds[end].position)

    def chain(self, start: int, end: int) -> list[int] | None:
        """Both ends and each world between: the fewest jumps, and of those the shortest."""
        if start == end or end not in self._jumps_from(start):
            return None
        from rustworkx import dijkstra_shortest_paths

        graph, reach = self._graph.copy(), self._jumps_from(start)
        graph.clear_edges()
        # Only a step onward can be part of a chain with the fewest jumps.
        graph.add_edges_from(
            [
                (one, other, 1 + self.light_years(one, other) / 100_000)
                for one, other in self._graph.edge_list()
                if one in reach and reach[end] >= reach[one] != reach[other]
            ]
        )
        return list(dijkstra_shortest_paths(graph, start, end, lambda cost: cost or 0)[end])

    def is_interior(self, world: int, day: date) -> bool:
        """No other faction's world is within a jump. Only a map with every star can tell."""
        near = self._graph.neighbors(world) if self._load_links else ()
        owners = {owner for n in (world, *near) for owner in self.worlds[n].owners(day)}
        return bool(near) and len(owners) <= 1

    def _jumps_from(self, start: int) -> Mapping[int, int]:
        if self._load_links and start not in self._reach:
            from rustworkx import graph_bfs_layers

            layers = enumerate(graph_bfs_layers(self._graph, [start]))
            self._reach[start] = {world: jumps for jumps, layer in layers for world in layer}
        return self._reach.get(start, {})

    @cached_property
    def _graph(self) -> "PyGraph[int, float | None]":
        from rustworkx import PyGraph

        assert self._load_links
        graph: PyGraph[int, float | None] = PyGraph()
        graph.add_nodes_from(range(len(self.worlds)))
        graph.add_edges_from_no_data(list(self._load_links()))
        return graph

    @cached_property
    def _changes(self) -> list[int]:
        return sorted({day for w in self.worlds for day in (*w.changes, w.contracts_from)})

    @cached_property
    def _names(self) -> dict[str, int]:
        return {world.name: number for number, world in enumerate(self.worlds)}

    @cached_property
    def _spellings(self) -> Mapping[str, int]:
        if self._load_spellings:
            return self._load_spellings()
        return {slug(name.replace("’", "")): number for name, number in self._names.items()}
