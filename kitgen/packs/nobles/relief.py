"""`nobles.admins`: units that come from other regions to a battle."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, Combatant
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.people import AdminFunction
from kitgen.model.wording import counted
from kitgen.packs.atb.battles.tactics import call_all_reinforcements
from kitgen.packs.base.battles.forces import own_force
from kitgen.packs.base.battles.opening import check_weather
from kitgen.packs.base.battles.reporting import Which, find_waiting
from kitgen.packs.base.battles.victory import in_good_time
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.nobles import land
from kitgen.packs.nobles.state import PACK, Defence, defence_of, house_of
from kitgen.rules.rulebook import Rules


def allowance(rules: Rules, company: Company) -> int:
    return land.admin_row(rules, company, AdminFunction.TRANSPORT).integer("units")


def by_road(rules: Rules, company: Company, sources: Iterable[str]) -> int:
    """How many of the units from these regions count against the admin's allowance."""
    regions, flown = house_of(company).regions, land.effect(rules, "starport-units")
    return sum(
        max(0, units - flown * (key in regions and land.STARPORT in regions[key].facilities))
        for key, units in Counter(sources).items()
    )


def within_reach(rules: Rules, company: Company, battle: Battle) -> dict[str, str]:
    """The units that could come next, the strongest first, each with its region."""
    regions, called = house_of(company).regions, (defence_of(battle) or Defence()).called
    room = allowance(rules, company)
    open_roads = {
        key
        for key in regions
        if key != battle.lance and by_road(rules, company, [*called.values(), key]) <= room
    }
    return {
        key: unit.lance
        for key, unit in sorted(company.units.items(), key=lambda item: -item[1].bv)
        if unit.lance and unit.lance in open_roads and key not in called
        if is_fit(rules, company, unit)
    }


def can_be_relieved(rules: Rules, company: Company, battle: Battle) -> bool:
    return bool(within_reach(rules, company, battle))


def _busy_at(turn: Turn, company: Company, key: str) -> Battle | None:
    lance = company.units[key].lance
    waiting = (battle for battle in turn.campaign.battles_of(company) if battle.is_waiting)
    return next((b for b in waiting if key in (*b.also, *b.picked) or b.lance == lance), None)


class Reinforce(Arguments):
    battle: Which = Field(default=None, description="Default: the one that is waiting.")
    unit: Annotated[list[str], Shown("UNIT")] = Field(
        default_factory=list, description="One that comes. Default: the best allowed."
    )


def reinforce(turn: Turn, company: Company, arguments: Reinforce) -> None:
    """Send units from other regions to a region's battle. It needs no roll."""
    battle = find_waiting(turn, company, arguments.battle)
    defence = defence_of(battle)
    if defence is None or defence.region is None:
        raise KitgenError(f"{battle.name} is not a region’s battle, so no garrison can join it.")
    for typed in arguments.unit:
        _send(turn, company, battle, company.find_unit(typed))
    if not arguments.unit and not _send_the_best(turn, company, battle):
        raise KitgenError(
            f"No unit can come. The Transport admin allows "
            f"{counted(allowance(turn.rules, company), 'unit')} (nobles.admins).",
            "Only fit units from other garrisons reinforce.",
        )


def _send(turn: Turn, company: Company, battle: Battle, key: str) -> None:
    rules, unit, called = turn.rules, company.units[key], battle.kept_by(PACK, Defence).called
    if busy := _busy_at(turn, company, key):
        raise KitgenError(f"The {unit.name} is fighting at {busy.name} already.")
    if not is_fit(rules, company, unit):
        raise KitgenError(f"The {unit.name} is not fit to fight.", "It needs repairs or a pilot.")
    if unit.lance not in house_of(company).regions:
        turn.forbid(
            company, f"The {unit.name} is in no garrison, so cannot fight (nobles.garrison)."
        )
    called[key] = unit.lance or "reserve"
    if (coming := by_road(rules, company, called.values())) > (room := allowance(rules, company)):
        turn.forbid(
            company,
            f"The Transport admin can move {counted(room, 'unit')} to a battle, and that makes "
            f"{coming} (nobles.admins).",
        )
    battle.also.append(key)
    arrives = own_force(rules, company, battle)[key].turn
    turn.report(f"The {unit.name} joins the battle on turn {arrives}.", company)
    check_weather(turn, battle)


def _send_the_best(turn: Turn, company: Company, battle: Battle) -> int:
    sent = 0
    while free := [
        key for key in within_reach(turn.rules, company, battle) if not _busy_at(turn, company, key)
    ]:
        _send(turn, company, battle, free[0])
        sent += 1
    return sent


def call_all(turn: Turn, company: Company, battle: Battle) -> None:
    defence = defence_of(battle)
    if defence is None:
        call_all_reinforcements(turn, company, battle)
    elif defence.region:
        _send_the_best(turn, company, battle)


def reinforce_by_lance(
    usual: Callable[..., None], turn: Turn, company: Company, arguments: Any
) -> None:
    """At home, `battle reinforce --lance` sends a garrison's fit units."""
    battle, lance = (
        find_waiting(turn, company, arguments.battle),
        company.find_lance(arguments.lance),
    )
    if defence_of(battle) is None:
        usual(turn, company, arguments)
        return
    fit = [key for key, u in company.units_in(lance).items() if is_fit(turn.rules, company, u)]
    if not fit:
        raise KitgenError(f"{company.lances[lance].title} has no unit fit to fight.")
    reinforce(turn, company, Reinforce(battle=battle.id, unit=fit))


def arrival(rules: Rules, walk: int) -> int:
    return in_good_time(rules, max(1, rules.integer("battle.entry-turn", "reinforcement") - walk))


def delay_latecomers(rules: Rules, battle: Battle, force: dict[str, Combatant]) -> None:
    """Those from one region come together, at the pace of the slowest."""
    defence = defence_of(battle)
    late = (
        {key: source for key, source in defence.called.items() if key in force} if defence else {}
    )
    for key, source in late.items():
        slowest = min(force[other].walk for other in late if late[other] == source)
        unit = force[key]
        unit.turn, unit.reinforcement = max(unit.turn, arrival(rules, slowest)), True
        unit.zone = battle.field.own_reinforcements if battle.field else unit.zone
