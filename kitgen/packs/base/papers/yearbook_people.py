"""The yearbook's kill board and roll of honour."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from kitgen.model.battle import Battle, Part
from kitgen.model.company import Company
from kitgen.model.people import FATAL_HITS, Role
from kitgen.packs.base.roster.skills import job_title, ranked_name
from kitgen.rules.rulebook import Rules


class Ace(NamedTuple):
    name: str
    unit: str  # the last that they took into battle
    battles: int
    kills: int
    xp: int
    has_fallen: bool
    place: int = 0  # equal kills share one


class Fallen(NamedTuple):
    name: str
    day: date
    how: str


class Member(NamedTuple):
    name: str
    job: str


def kill_board(battles: Sequence[Battle]) -> tuple[Ace, ...]:
    """Everyone who fought, the most kills first."""
    aces: dict[str, Ace] = {}
    dead: list[Ace] = []  # kept apart, since their ids may be given out again
    for battle in battles:
        for key, unit in battle.friends_of(Part.OWN).items():
            if unit.pilot and battle.result and (toll := battle.result.tolls.get(key)):
                so_far = aces.get(unit.pilot, Ace("", "", 0, 0, 0, has_fallen=False))
                aces[unit.pilot] = Ace(
                    unit.pilot_name,
                    unit.name,
                    so_far.battles + 1,
                    so_far.kills + toll.kills,
                    so_far.xp + toll.xp,
                    has_fallen=toll.hits >= FATAL_HITS,
                )
                if toll.hits >= FATAL_HITS:
                    dead.append(aces.pop(unit.pilot))
    ranked = sorted([*aces.values(), *dead], key=lambda ace: (-ace.kills, ace.battles, ace.name))
    kills = [ace.kills for ace in ranked]
    return tuple(ace._replace(place=kills.index(ace.kills) + 1) for ace in ranked)


def fallen(company: Company, battles: Sequence[Battle], year: int) -> Iterator[Fallen]:
    fought = {battle.id: battle for battle in battles}
    for casualty in sorted(company.fallen, key=lambda casualty: casualty.died):
        if casualty.died.year != year:
            continue
        how = "Died in the company’s service"
        if battle := fought.get(casualty.battle or ""):
            rides = (u.name for u in battle.friends.values() if u.pilot_name == casualty.name)
            how = f"Fell at {battle.name or battle.scenario_name}"
            how += f" on {battle.world}" * bool(battle.world)
            how += f", with the {ride}" if (ride := next(rides, "")) else ""
        yield Fallen(casualty.name, casualty.died, how)


def muster_roll(rules: Rules, company: Company) -> tuple[Member, ...]:
    people = [person for person in company.people.values() if person.role is not Role.DEPENDENT]
    people.sort(key=lambda person: (-person.rank, person.role.step, person.name))
    return tuple(Member(ranked_name(rules, person), job_title(rules, person)) for person in people)


def departed(states: Sequence[Company]) -> tuple[str, ...]:
    """Those on an earlier month's roster who are neither on the last nor among the dead."""
    last = states[-1]
    names = (
        person.name
        for state in states
        for key, person in state.people.items()
        if key not in last.people and person.role is not Role.DEPENDENT
        if not any(dead.name.endswith(person.name) for dead in last.fallen)  # after any rank
    )
    return tuple(dict.fromkeys(names))
