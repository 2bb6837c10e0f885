"""Weighted assignment tables from a group's own MegaMek folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_MOST_YEARS_AWAY = 30
QUALITIES = "ABCDF"
_EARLY = 3  # a table from a year to come counts as this many times farther off


class Entry(NamedTuple):
    name: str  # of a unit, or of the table to roll on next
    weight: int
    year: int | None  # when the unit was first built; None for a table
    by_quality: Sequence[int] = ()  # in place of `weight`, in a table that serves every quality

    def weight_at(self, quality: str) -> int:
        return self.by_quality[QUALITIES.index(quality[0])] if self.by_quality else self.weight


class Service(NamedTuple):
    table: str
    era: int
    rank: int  # of two tables of one era, the lower is preferred
    handicap: int = 0  # years by which it counts as farther off

    def years_from(self, year: int) -> int:
        return max(year - self.era, (self.era - year) * _EARLY) + self.handicap


@dataclass(frozen=True)
class Assignments:
    """By default there are none."""

    services: Callable[[str, str, str], Sequence[Service]] = lambda family, weight, quality: ()
    entries: Callable[[str], Sequence[Entry]] = lambda table: ()

    def tables(self, family: str, weight: str, quality: str, year: int | None) -> list[str]:
        """Those that fit the year best. With no year, those of the earliest era."""
        if not (services := self.services(family, weight, quality)):
            return []
        fits = {
            service: (service.years_from(year), service.rank)
            if year
            else (service.era, service.rank)
            for service in services
            if not year or abs(service.era - year) <= _MOST_YEARS_AWAY
        }
        best = min(fits.values(), default=None)
        return sorted({service.table for service, fit in fits.items() if fit == best})
