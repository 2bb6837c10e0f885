"""`pirates.base-defence`: the run for the ships after a lost base."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, Fate, Method, Part, UnitResult
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.names import find
from kitgen.packs.atb.battles.schedule import BASE_ATTACK, book_standard
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.atb.records import Encounter
from kitgen.packs.base.battles.accounts import company_of, on_the_report, remark, result_of
from kitgen.packs.base.battles.opening import open_battle
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.healing import is_spared
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.base.roster.ships import lose_ship
from kitgen.packs.pirates.state import (
    PACK,
    Affected,
    Fight,
    effects_on,
    fight_of,
    raid_of,
    running_raid,
)


def _is_lost_base(battle: Battle) -> bool:
    is_defence = battle.scenario == BASE_ATTACK and not battle.attacking
    return is_defence and battle.result is not None and not battle.result.victory


def _lost_base(turn: Turn, company: Company) -> tuple[Contract, Battle] | None:
    """Unless the band has run already."""
    contract = running_raid(turn.campaign, company)
    raid = raid_of(contract)
    if contract is None or raid is None or not contract.ends_early or raid.fled:
        return None
    battles = (b for b in turn.campaign.battles_of(company) if b.contract == contract.id)
    return next(((contract, battle) for battle in battles if _is_lost_base(battle)), None)


def settle_dropships(usual: Callable[[Turn, Battle], None], turn: Turn, battle: Battle) -> None:
    has_bolted = effects_on(company_of(turn, battle), Affected.ESCAPE, battle.date)
    if has_bolted and fight_of(battle) and _is_lost_base(battle):
        remark(turn, battle, "The DropShip has lifted early, and is safe.")
    else:
        usual(turn, battle)


def flee_if_stranded(turn: Turn, company: Company) -> None:
    if lost := _lost_base(turn, company):
        contract, battle = lost
        ships = filter(None, [battle.support_ship, battle.drop.ship if battle.drop else None])
        has_lost_one = any(key not in company.holdings.ships for key in ships)
        if has_lost_one or effects_on(company, Affected.ESCAPE, battle.date):
            _flee(turn, company, contract, battle)


def _flee(turn: Turn, company: Company, contract: Contract, base: Battle) -> None:
    raid = raid_of(contract)
    assert raid
    raid.fled = True
    beaten = [
        key
        for key in base.friends_of(Part.OWN)
        if key in company.units and is_fit(turn.rules, company, company.units[key])
    ]
    if not beaten or base.lance not in company.lances:
        turn.report("None of the base’s defenders is left fit to run for the ships.", company)
        return
    turn.report("With no ship at hand, the base’s defenders must run for it.", company)
    lance = muster(turn.rules, company, base.lance, contract)
    chase = book_standard(turn, company, contract, Encounter(lance, "chase", True), turn.today)
    chase.picked, chase.lance_weight = beaten, base.lance_weight
    chase.ext[PACK] = Fight(escape=True)
    for other in company.lances.values():  # nobody comes to help
        other.committed = turn.today
    # A contract that is ending sets up no battle.
    verdict, contract.ends_early = contract.ends_early, None
    open_battle(turn, company, chase)
    contract.ends_early = verdict


class Escape(Arguments):
    ship: Annotated[str | None, Shown("SHIP")] = Field(
        default=None, description="The band’s own DropShip, to strike off. Default: a hired one."
    )


def declare_ship_lost(turn: Turn, company: Company, arguments: Escape) -> None:
    """Say that today's lost Base Attack cost a DropShip, so that its survivors run a Chase."""
    if (lost := _lost_base(turn, company)) is None:
        raise KitgenError(
            "The band has no lost base to run from (pirates.base-defence).",
            "Report the Base Attack as a defeat first, and give this before you advance.",
        )
    if arguments.ship:
        ships = {key: [ship.name] for key, ship in company.holdings.dropships.items()}
        key = find(arguments.ship, ships, "DropShip")
        turn.report(f"The {company.holdings.ships[key].name} is lost.", company)
        lose_ship(turn, company, key)
    _flee(turn, company, *lost)


def lose_the_caught(turn: Turn, battle: Battle) -> None:
    fight, result = fight_of(battle), result_of(battle)
    if not (fight and fight.escape) or result.victory:
        return
    company = company_of(turn, battle)
    for key, unit in battle.friends_of(Part.OWN).items():
        if result.method is Method.RESOLVED and is_spared(turn.rules, company, unit.pilot):
            remark(turn, battle, f"{unit.pilot_name} slips through to the ships.")
            continue
        result.unit_results.setdefault(
            key, UnitResult(state=unit.state, hits=unit.hits)
        ).fate = Fate.LOST
        company.units.pop(key, None)
        if unit.pilot and unit.pilot in company.people:
            remark(turn, battle, f"{unit.pilot_name} is taken, with the {unit.name}.")
            with on_the_report(turn, battle):
                strike_off(turn, company, unit.pilot)
