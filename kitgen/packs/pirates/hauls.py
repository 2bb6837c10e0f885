"""`pirates.extraction`, `pirates.looting` and `pirates.loot`: what a week brings in."""

from calendar import SUNDAY
from datetime import timedelta

from kitgen.engine.rolling import Rolled
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Method, Part
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Quality
from kitgen.model.names import slug
from kitgen.model.units import Weight
from kitgen.model.wording import cbills, counted, listed
from kitgen.packs.atb.company.lances import deployed
from kitgen.packs.atb.materiel.markets import roll_weight
from kitgen.packs.atb.people.recruits import roll_applicant
from kitgen.packs.base.battles.scenario import Scenario, weights_in
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.universe.machines import VEHICLES, roll_model
from kitgen.packs.pirates.state import Haul, Take, raid_of, running_raid
from kitgen.rules.rulebook import Rules

LOOT = "pirates.loot"
TABLES = {"captives": "pirates.extraction", "loot": LOOT}


def table_of(rules: Rules, kind: str) -> str | None:
    return TABLES.get(rules.row("pirates.job-kinds", kind).text("haul"))


def send_out(turn: Turn, company: Company) -> None:
    contract = running_raid(turn.campaign, company)
    if contract and (raid := raid_of(contract)) and not contract.ends_early:
        lances = deployed(turn.rules, company, contract) if table_of(turn.rules, raid.kind) else []
        raid.idle = [company.lances[lance.lance].title for lance in lances]


def end_the_week(turn: Turn, company: Company) -> None:
    if turn.today.weekday() == SUNDAY and (contract := running_raid(turn.campaign, company)):
        bring_in(turn, company, contract)


def bring_in(turn: Turn, company: Company, contract: Contract) -> None:
    raid = raid_of(contract)
    assert raid
    if (table := table_of(turn.rules, raid.kind)) is None:
        return
    fought = [
        battle
        for battle in turn.campaign.battles_of(company)
        if battle.contract == contract.id and battle.result and battle.id not in raid.counted
    ]
    busy = {lance for battle in fought for lance in _lances_in(battle)}
    idle, raid.idle = [lance for lance in raid.idle if lance not in busy], []
    for lance in idle:
        roll_haul(turn, company, contract, table, lance, "No battle", 1)
    for battle in fought:
        raid.counted.append(battle.id)
        bring_in_battle(turn, company, contract, battle)


def bring_in_battle(turn: Turn, company: Company, contract: Contract, battle: Battle) -> None:
    raid = raid_of(contract)
    table = table_of(turn.rules, raid.kind) if raid else None
    assert table
    count = civilians_taken(turn.rules, battle)
    why = f"{battle.name}: {counted(count, 'civilian') if count else 'no civilians taken'}"
    roll_haul(turn, company, contract, table, battle.lance_name, why, count)


def _lances_in(battle: Battle) -> set[str]:
    if battle.kind is BattleKind.SPECIAL:
        return set()
    return {battle.lance_name, *(unit.group for unit in battle.friends_of(Part.OWN).values())}


def civilians_taken(rules: Rules, battle: Battle) -> int:
    """Friendly ones that lived, and the enemy's that were destroyed."""
    result = battle.result
    assert result
    if result.method is Method.REFUSED:
        return 0
    theirs = [key for key, unit in battle.enemies.items() if unit.part is Part.CIVILIAN]
    destroyed = sum(
        key in result.unit_results and result.unit_results[key].state.is_out for key in theirs
    )
    if theirs and result.victory and not destroyed:  # none was listed, but the victory needed them
        scenario = Scenario.of(rules, battle)
        needed = scenario.share("destroy-civilians") or scenario.share("destroy-base")
        destroyed = needed.of(len(theirs)) if needed else 0
    return result.civilians_saved + destroyed


def roll_haul(
    turn: Turn, company: Company, contract: Contract, table: str, who: str, why: str, count: int
) -> None:
    raid = raid_of(contract)
    assert raid
    haul = Haul(date=turn.today, who=who, why=why)
    raid.hauls.append(haul)
    for number in range(1, count + 1):
        subject = f"{company.id}.{slug(who)}-{number}"
        haul.takes.append(_take(turn, company, contract, turn.roll(table, subject), subject, who))
    if count:
        words = listed(f"{t.what} ({cbills(t.cash)})" if t.cash else t.what for t in haul.takes)
        brings = "loots" if table == LOOT else f"takes {counted(count, 'captive')}, for"
        turn.report(f"{who} {brings} {words}.", company)


def _take(
    turn: Turn, company: Company, contract: Contract, rolled: Rolled, subject: str, who: str
) -> Take:
    row = rolled.row
    take = Take(roll=rolled.total, what=row.label[:1].lower() + row.label[1:])
    category = "loot" if rolled.key.split("/")[1] == LOOT else "ransoms"
    take.cash = turn.post(
        company, row.number("cash", 0), category, f"{row.label}, {who}", contract.id
    )
    if vouchers := row.integer("vouchers", 0):
        contract.bonus_parts += vouchers
        take.what = counted(vouchers, "parts voucher")
    elif row.result == "recruit":
        if not roll_applicant(turn, company, subject, turn.today + timedelta(weeks=1)):
            take.what += " that finds nobody"
    elif row.result in ("vehicle", "mech"):
        classes = weights_in(row, "classes") if "classes" in row.values else list(Weight)
        family = VEHICLES if row.result == "vehicle" else contract.enemy.units
        quality = turn.rules.row("pirates.terms", "loot-quality").choice(Quality)
        model = roll_model(turn, subject, family, roll_weight(turn, subject, classes), quality)
        receive_unit(turn, company, model)
        take.what = f"one {model.name}"
    return take
