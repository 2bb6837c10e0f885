"""Booking battles: Monday's rolls, special missions and big battles."""

from datetime import date, timedelta

from kitgen.engine.rolling import Rolled
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Force, Morale, Stage, Upshot
from kitgen.model.dates import short_date
from kitgen.model.names import new_id
from kitgen.model.units import LanceRole, Weight
from kitgen.packs.atb.company.lances import deployed
from kitgen.packs.atb.points import Battles
from kitgen.packs.atb.records import Encounter, Muster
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


BASE_ATTACK = "base-attack"


def roll_battles(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.ACTIVE):
        if contract.ends_early or contract.secret.morale.step <= Morale.VERY_LOW.step:
            continue
        if contract.secret.only_own_battles:
            continue
        lances = deployed(turn.rules, company, contract)
        rolled = Battles.of(turn.rules).encounters(turn, company, contract, lances)
        if rolled is None:
            rolled = [met for lance in lances if (met := roll_type(turn, company, contract, lance))]
        for encounter in _with_one_base_attack(turn, contract, lances, rolled):
            rolled_day = turn.roll("battle.day", _subject(contract, encounter.lance)).total
            day = turn.today + timedelta(days=min(max(rolled_day, 1), 7) - 1)
            book_standard(turn, company, contract, encounter, day)


def _subject(contract: Contract, lance: Muster) -> str:
    return f"{contract.id if contract.parent else contract.company}.{lance.lance}"


def roll_type(turn: Turn, company: Company, contract: Contract, lance: Muster) -> Encounter | None:
    facts = {"role": lance.role, "morale": contract.secret.morale}
    events = contract.effects_on(Upshot.BATTLES, turn.today)
    rolled = turn.roll("battle.type", _subject(contract, lance), facts, plus=events)
    return read_encounter(turn, company, lance, rolled)


def read_encounter(turn: Turn, company: Company, lance: Muster, rolled: Rolled) -> Encounter | None:
    if rolled.result == "no-battle":
        return None
    scenario, _, side = rolled.result.rpartition("-")
    if side not in ("att", "def") or f"battle.{scenario}" not in turn.rules.tables:
        title = company.lances[lance.lance].title
        turn.report(f"{title} rolled {rolled.describe()}. Run it by hand.")
        return None
    return Encounter(lance, scenario, attacking=side == "att")


def _with_one_base_attack(
    turn: Turn, contract: Contract, lances: list[Muster], rolled: list[Encounter]
) -> list[Encounter]:
    bases = [met for met in rolled if met.scenario == BASE_ATTACK]
    if attack := next((met for met in bases if met.attacking), None):
        return [attack]
    others = [met for met in rolled if met.scenario != BASE_ATTACK]
    if not bases and lances and contract.secret.morale is Morale.INVINCIBLE:
        defenders = [lance for lance in lances if lance.role is LanceRole.DEFEND] or lances
        lance = turn.pick("battle.week", contract.id, defenders)
        bases = [Encounter(lance, BASE_ATTACK, attacking=False)]
        others = [met for met in others if met.lance is not lance]
    return bases[:1] + others


def book_standard(
    turn: Turn, company: Company, contract: Contract | None, encounter: Encounter, day: date
) -> Battle:
    lance = encounter.lance
    key = new_id(f"battle-{day}-{lance.lance}", turn.campaign.battles)
    battle = turn.campaign.battles[key] = Battle(
        id=key,
        company=company.id,
        contract=contract.id if contract else "",
        date=day,
        scenario=encounter.scenario,
        attacking=encounter.attacking,
        lance=lance.lance,
        lance_name=company.lances[lance.lance].title,
        lance_role=lance.role,
        lance_weight=lance.weight or Weight.ASSAULT,
    )
    record = company.lances[lance.lance]
    record.committed = max(day, record.committed or day)
    turn.report(f"{battle.lance_name} will meet the enemy on {short_date(day)}: {battle.summary}.")
    return battle
