"""Putting the band in the field. Nobody requires lances of it, but every one earns a haul."""

from collections.abc import Callable
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.packs.atb.company.deployment import arrange_by_default
from kitgen.packs.atb.company.lances import deployed, size_range
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.lances import LINE_UNITS, has_officer
from kitgen.packs.pirates.state import running_raid
from kitgen.rules.rulebook import Rules


def lances_in_reach(rules: Rules, company: Company) -> int:
    """How many of its lances the band could field today, if they were rearranged."""
    units = [
        u for u in company.units.values() if u.kind in LINE_UNITS and is_fit(rules, company, u)
    ]
    leaders = sum(has_officer(company, unit) for unit in units)
    has_leader = any(person.is_officer for person in company.people.values())
    by_size = len(units) // size_range(rules, None).start
    return min(max(leaders, has_leader), by_size, max(1, len(company.lances)))


def arrange_band(
    arrange: Callable[[Turn, Company, Any], None],
    turn: Turn,
    company: Company,
    arguments: object = "",
) -> None:
    raid = running_raid(turn.campaign, company)
    if raid:
        raid.required_lances = lances_in_reach(turn.rules, company)
    arrange(turn, company, arguments)
    if raid:
        raid.required_lances = 0


def take_the_field(turn: Turn, company: Company, raid: Contract) -> None:
    """Roles that the players have given stand."""
    if turn.unattended or not deployed(turn.rules, company, raid):
        arrange_band(arrange_by_default, turn, company)


def regroup(turn: Turn, company: Company) -> None:
    raid = running_raid(turn.campaign, company)
    if raid and len(deployed(turn.rules, company, raid)) < lances_in_reach(turn.rules, company):
        arrange_band(arrange_by_default, turn, company)
