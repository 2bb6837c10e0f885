"""What a battle means for the house: wounds, the bill, lost land and Star League finds."""

from collections.abc import Callable

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Method, Part
from kitgen.model.company import Company
from kitgen.model.contract import ScoreLine
from kitgen.model.dates import month_of
from kitgen.model.people import FATAL_HITS
from kitgen.model.units import UnitKind
from kitgen.model.wording import counted
from kitgen.packs.base.battles.accounts import company_of, participants, post_for, remark, result_of
from kitgen.packs.nobles import household, land, regions
from kitgen.packs.nobles.knighting import GRANT, ask_for_mechs
from kitgen.packs.nobles.limits import review
from kitgen.packs.nobles.state import PACK, Defence, Standing, Station, defence_of, house_of
from kitgen.rules.rulebook import Rules

Aftermath = Callable[[Turn, Battle], None]
DAMAGE = "war-damage"


def score(usual: Aftermath, turn: Turn, battle: Battle) -> None:
    """At home a result is worth no points, but the enemy's morale still counts it."""
    if not defence_of(battle):
        usual(turn, battle)
        return
    outcome = "victory" if result_of(battle).victory else "defeat"
    event = f"special-{outcome}" if battle.kind is BattleKind.SPECIAL else outcome
    line = ScoreLine(
        date=turn.today, event=event, points=0, label=outcome.title(), battle=battle.id
    )
    turn.campaign.contracts[battle.contract].score_lines.append(line)


def casualties(usual: Aftermath, turn: Turn, battle: Battle) -> None:
    """The report keeps the hits as they were entered, and a Hospital spares the pilot some."""
    defence, entered = defence_of(battle), {}
    if defence and defence.region and land.HOSPITAL in defence.region.facilities:
        for key, before, unit_result in participants(battle):
            if before.hits < unit_result.hits < FATAL_HITS:
                entered[key] = unit_result.hits
                unit_result.hits = max(
                    before.hits, unit_result.hits - land.effect(turn.rules, "hospital-hits")
                )
                spared = counted(entered[key] - unit_result.hits, "hit")
                remark(turn, battle, f"The Hospital spares {before.pilot_name} {spared}.")
    _credit_civilians(company_of(turn, battle), battle)
    usual(turn, battle)
    for key, hits in entered.items():
        result_of(battle).unit_results[key].hits = hits


def _credit_civilians(company: Company, battle: Battle) -> None:
    """A result does not say who killed what, so only kills that must have been 'Mechs count."""
    unit_results = result_of(battle).unit_results
    fallen = [
        u
        for key, u in battle.enemies.items()
        if key in unit_results and unit_results[key].state.is_out
    ]
    victims = fallen or [unit for unit in battle.enemies.values() if unit.part is Part.OPFOR]
    mechs = sum(unit.kind is UnitKind.MECH for unit in victims)
    for participant in participants(battle):
        kills = min(mechs, participant.unit_result.kills - (len(victims) - mechs))
        if kills > 0 and household.standing_of(company, participant.pilot) is Standing.CIVILIAN:
            company.people[participant.pilot].kept_by(PACK, Station).mech_kills += kills


def base_attack(usual: Aftermath, turn: Turn, battle: Battle) -> None:
    if battle.attacking or not defence_of(battle):
        usual(turn, battle)


def keeps_cache(rules: Rules, company: Company) -> bool:
    """`nobles.star-league`."""
    return household.lostech_held(company) < household.lostech_limit(rules, company)


def give_the_land_back(turn: Turn, battle: Battle) -> None:
    if (defence := defence_of(battle)) and defence.lost:
        regions.take_back(turn, company_of(turn, battle), defence.lost)
        defence.lost = None


def count_the_land(turn: Turn, battle: Battle) -> None:
    company, defence = company_of(turn, battle), defence_of(battle)
    if defence and defence.region:
        if defence.pays is None:
            defence.pays = not _is_mended(turn, battle)
        if defence.pays:
            tax = land.terrain_of(turn.rules, defence.region.terrain).number("tax")
            memo = f"War damage, {defence.region.name}"
            post_for(turn, battle, -tax, DAMAGE, memo, "a month’s base tax")
        if not result_of(battle).victory:
            _risk_land(turn, company, battle, defence)
    review(turn, company)


def _is_mended(turn: Turn, battle: Battle) -> bool:
    return any(
        (defence := defence_of(other)) and defence.pays
        for other in turn.campaign.battles_of(company_of(turn, battle))
        if other.lance == battle.lance and month_of(other.date) == month_of(battle.date)
    )


def _risk_land(turn: Turn, company: Company, battle: Battle, defence: Defence) -> None:
    held = house_of(company).regions
    is_eased = turn.rules.option("land-loss") == "eased"
    if is_eased and len(held) == 1 and result_of(battle).method is not Method.PLAYED:
        remark(turn, battle, "The house clings to its last region.")
        return
    if defence.capitol and held and not is_eased:
        key = turn.pick("nobles.capitol-loss", battle.id, sorted(held))
    elif battle.lance not in held:
        return
    elif turn.roll("nobles.region-loss", battle.id).result == "lost":
        key = battle.lance
    else:
        remark(turn, battle, f"The house still holds {held[battle.lance].name}.")
        return
    remark(turn, battle, f"{held[key].name} is lost to the enemy, with all that stands there.")
    defence.lost = regions.give_up(turn, company, key)
    if not held:
        remark(turn, battle, "The house has no land left, and the campaign is over.")


def take_stock(turn: Turn, battle: Battle) -> None:
    company = company_of(turn, battle)
    regions.drop_lost_battles(turn, company)
    ask_for_mechs(turn, company)


def amend(usual: Callable[..., None], turn: Turn, company: Company, arguments: object) -> None:
    before = dict(house_of(company).regions)
    usual(turn, company, arguments)
    after = house_of(company).regions
    for key, region in (before | after).items():
        if (key in before) != (key in after):
            turn.report(
                f"{region.name} is {'held' if key in after else 'lost'} after all.", company
            )
    review(turn, company)
    if before.keys() != after.keys():
        regions.drop_lost_battles(turn, company)
    if not household.unhorsed(company):
        turn.answered(company, GRANT)
