"""What a Scale lets a side field, and which of a company's units make the best of it."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from kitgen.model.company import Company
from kitgen.model.units import Damage, Machine, Unit
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.chaos.money import by_game
from kitgen.packs.chaos.state import is_named
from kitgen.packs.chaos.workshop import is_in_the_workshop
from kitgen.rules.rulebook import Rules

_SEARCHED = 12  # units, among which every choice is tried. More are taken strongest first.


class Limits(NamedTuple):
    points: int
    units: int
    support: int

    def allow(self, rules: Rules, units: Iterable[Machine]) -> bool:
        force = list(units)
        return len(force) <= self.units and points_of(rules, force) <= self.points


def limits_at(rules: Rules, scale: int) -> Limits:
    return Limits(*(int(scale * by_game(rules, "chaos.scale", key)) for key in Limits._fields))


def limits_on_the_table(rules: Rules, scale: int) -> Limits:
    """Each side may have half of the miniatures."""
    limits, minis = limits_at(rules, scale), int(rules.option("mini-limit"))
    return limits._replace(units=min(limits.units, max(1, minis // 2))) if minis else limits


def points_of(rules: Rules, units: Iterable[Machine]) -> int:
    """Printed, with no adjustment for skill."""
    return sum(map(Game.of(rules).strength, units))


def best_force(
    rules: Rules, company: Company, units: Mapping[str, Unit], limits: Limits
) -> list[str]:
    """Players' characters first, then named pilots, and then as many points as fit."""
    if limits.allow(rules, units.values()):
        return list(units)
    points = {key: Game.of(rules).strength(unit) for key, unit in units.items()}
    pilots = {key: pilot for key, unit in units.items() if (pilot := company.pilot_of(unit))}
    played = {key for key, pilot in pilots.items() if pilot.player}
    named = {key for key, pilot in pilots.items() if is_named(pilot)}

    def merit(keys: Iterable[str]) -> tuple[int, int, int]:
        chosen = set(keys)
        return len(chosen & played), len(chosen & named), sum(points[key] for key in chosen)

    def fits(keys: Iterable[str]) -> bool:
        return sum(points[key] for key in keys) <= limits.points

    ordered = sorted(units, key=lambda key: merit([key]), reverse=True)
    sizes = range(min(limits.units, _SEARCHED) + 1)
    choices = (each for size in sizes for each in combinations(ordered[:_SEARCHED], size))
    best = list(max(filter(fits, choices), key=merit))
    for key in ordered[_SEARCHED:]:
        if len(best) < limits.units and fits([*best, key]):
            best.append(key)
    return [key for key in units if key in best]


def ready_units(rules: Rules, company: Company) -> dict[str, Unit]:
    """Those in the workshop sit out, unless there is nobody else to send."""
    fit = {key: unit for key, unit in company.units.items() if is_fit(rules, company, unit)}
    return {key: unit for key, unit in fit.items() if not is_in_the_workshop(unit)} or fit


def fills(rules: Rules, company: Company, scale: int, *, on_the_table: bool = False) -> bool:
    """Whether it has the units for that Scale, counting those that are being repaired."""
    limits = (limits_on_the_table if on_the_table else limits_at)(rules, scale)
    owned = (u for u in company.active_units.values() if u.state is not Damage.DESTROYED)
    strongest = sorted(map(Game.of(rules).strength, owned), reverse=True)[: limits.units]
    return sum(strongest) >= limits.points * read_fraction(rules.row("chaos.month", "filled"))


def usual_scale(rules: Rules, company: Company) -> int:
    """The highest that the company fills, with no more miniatures than the table has room for."""
    scales = range(2, rules.integer("chaos.month", "highest-scale") + 1)
    return max((s for s in scales if fills(rules, company, s, on_the_table=True)), default=1)
