"""`special.type` and `big.type`: putting a special mission or a big battle in the calendar."""

from datetime import date

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Force, Morale
from kitgen.model.dates import short_date
from kitgen.model.names import new_id
from kitgen.packs.atb.points import Battles
from kitgen.packs.base.battles.scenario import table_of


def roll_scenario(turn: Turn, contract: Contract, table: str, subject: str) -> str:
    """Roll in the contract's column: a raid's, its own mission's, or the one for all others."""
    columns = [column.key for column in turn.rules.table(table).columns]
    is_raid = turn.rules.row("contract.missions", contract.mission).text("kind") == "raid"
    column = "raid" if is_raid else contract.mission if contract.mission in columns else "other"
    return turn.roll(table, subject, {"contract": column}).result


def book_event(
    turn: Turn, contract: Contract, day: date, kind: BattleKind, scenario: str, who: str
) -> Battle | None:
    """A special mission or big battle. A house result with no table of terms is the GM's to run."""
    scenario = Battles.of(turn.rules).scenario(turn.rules, contract, scenario) or scenario
    table = table_of(kind, scenario)
    if table not in turn.rules.tables:
        turn.report(
            f"There is no table {table} for the battle of {short_date(day)}. Run it by hand."
        )
        return None
    key = new_id(f"battle-{day}-{scenario}", turn.campaign.battles)
    battle = turn.campaign.battles[key] = Battle(
        id=key,
        company=contract.company,
        contract=contract.id,
        date=day,
        kind=kind,
        scenario=scenario,
        scenario_title=turn.rules.table(table).spec.title,
        attacking=True,
        lance_name=who,
    )
    turn.report(f"{who} will meet the enemy on {short_date(day)}: {battle.summary}.")
    return battle


def schedule_special(
    turn: Turn,
    company: Company,
    contract: Contract,
    subject: str,
    day: date,
    *,
    mission: str | None = None,
    unit: str | None = None,
    enemy: Force | None = None,
) -> Battle | None:
    """`unit` goes in place of one drawn by lot, and `enemy` in place of the contract's."""
    mission = mission or roll_scenario(turn, contract, "special.type", subject)
    who = company.units[unit].name if unit else "One MechWarrior"
    battle = book_event(turn, contract, day, BattleKind.SPECIAL, mission, who)
    if battle:
        battle.picked, battle.raiders = [unit] if unit else [], enemy
    return battle


def schedule_big(
    turn: Turn,
    company: Company,
    contract: Contract,
    subject: str,
    day: date,
    *,
    scenario: str | None = None,
) -> Battle | None:
    if contract.secret.morale is Morale.ROUT:
        turn.report(f"The enemy is routed, so {company.name} has no big battle to fight.")
        return None
    scenario = scenario or roll_scenario(turn, contract, "big.type", subject)
    return book_event(turn, contract, day, BattleKind.BIG, scenario, "Task Force")
