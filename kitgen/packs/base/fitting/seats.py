"""How large a battle may be, and who runs what in it. A seat never adds a miniature."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from math import floor

from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.company import Company
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.battles.system import BattleRules
from kitgen.rules.rulebook import Rules


def is_fitting(rules: Rules) -> bool:
    return rules.is_on("opfor-limit") or rules.option("mini-limit") != "0"


def mini_limit(rules: Rules, battle: Battle) -> int:
    """0 is no limit."""
    return (battle.fit and battle.fit.minis) or int(rules.option("mini-limit"))


def share_of(rules: Rules, term: str, number: int) -> int:
    return floor(number * read_fraction(rules.row("fit.terms", term)))


def full_places(rules: Rules) -> int:
    return BattleRules.of(rules).places(rules)


def places(rules: Rules, battle: Battle) -> int:
    """For the company in a big battle. Each player has one, as far as half the table goes."""
    printed, limit = full_places(rules), mini_limit(rules, battle)
    if not limit:
        return printed
    seats = min(int(rules.option("players")), limit // 2)
    least = Scenario.of(rules, battle).integer("least-units", 1)
    return min(printed, max(share_of(rules, "task-force", limit), seats, least))


_FIGHTERS = (Part.OWN, Part.ATTACHED, Part.ALLY)  # in the order in which they are given out


@dataclass
class Seat:
    player: str
    characters: list[str] = field(default_factory=list)  # ids, if the roster names the player
    units: list[Combatant] = field(default_factory=list)
    is_enemy: bool = False
    shares_with: str = ""  # the player whose units these are too


def seats_at(rules: Rules, company: Company, battle: Battle, *, has_rivals: bool) -> list[Seat]:
    """For a mustered battle. It reads only those enemies that the players' form lists."""
    seats = _players(company, 0 if has_rivals else int(rules.option("players")))
    spare: list[Combatant] = []
    for unit in _fighters(battle):
        owner = next((seat for seat in seats if unit.pilot in seat.characters), None)
        (owner.units if owner else spare).append(unit)

    waiting = [seat for seat in seats if not seat.units]
    if len(waiting) > len(spare):  # the lesser seats go round, from battle to battle
        first = max(battle.number - 1, 0) % len(waiting)
        turn = waiting[first:] + waiting[:first]
        waiting = sorted(turn[: len(spare)], key=seats.index) + turn[len(spare) :]
    while waiting and spare:
        waiting.pop(0).units.append(spare.pop(0))
    seated = [seat for seat in seats if seat.units]
    for unit in spare if seated else ():
        if unit.player_runs:
            min(seated, key=lambda seat: len(seat.units)).units.append(unit)

    _seat_with_the_enemy(waiting, battle)
    charges = _charges(battle)
    _seat_the_rest(seats, charges)
    ours = [seat for seat in seats if seat.units and not (seat.is_enemy or seat.shares_with)]
    if ours and is_fitting(rules):  # the GM cannot both hunt them and hide them
        for group in charges:
            min(reversed(ours), key=lambda seat: len(seat.units)).units += group
    return seats if any(seat.units for seat in seats) else []


def runners(seats: list[Seat]) -> dict[str, str]:
    """The player of each unit that has one, by its tag."""
    return {u.tag: seat.player for seat in seats if not seat.shares_with for u in seat.units}


def _players(company: Company, at_the_table: int) -> list[Seat]:
    named: dict[str, Seat] = {}
    for key, person in company.people.items():
        if person.player:
            named.setdefault(person.player.casefold(), Seat(person.player)).characters.append(key)
    numbers = range(len(named) + 1, at_the_table + 1)
    return [*named.values(), *(Seat(f"Player {number}") for number in numbers)]


def _fighters(battle: Battle) -> list[Combatant]:
    """The best seats first. Whoever starts the battle is better than any who join it."""
    units = battle.friends_of(*_FIGHTERS).values()
    return sorted(units, key=lambda unit: (unit.reinforcement, _FIGHTERS.index(unit.part)))


def _seat_with_the_enemy(waiting: list[Seat], battle: Battle) -> None:
    """The GM counts as one more player, who goes without only if there are too few units."""
    enemies = [unit for unit in battle.enemies.values() if unit.counts_for_victory]
    each = max(1, len(enemies) // (len(waiting) + 1))
    left = enemies[max(0, len(enemies) - each * len(waiting)) :]
    for seat in waiting:
        seat.units, left = left[:each], left[each:]
        seat.is_enemy = bool(seat.units)


def _seat_the_rest(seats: list[Seat], charges: Iterator[list[Combatant]]) -> None:
    """With no fighter left: what the company guards, and after that half of another's unit."""
    hosts = cycle(sorted((s for s in seats if s.units), key=lambda seat: seat.is_enemy))
    for seat in (seat for seat in seats if not seat.units):
        if group := next(charges, None):
            seat.units = group
        elif host := next(hosts, None):
            seat.units, seat.is_enemy, seat.shares_with = host.units, host.is_enemy, host.player


def _charges(battle: Battle) -> Iterator[list[Combatant]]:
    for part in (Part.DROPSHIP, Part.TURRET, Part.INFANTRY, Part.CIVILIAN):
        if units := battle.friends_of(part):
            yield list(units.values())
