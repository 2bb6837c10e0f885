"""How battles differ on a raid: Monday's rolls, two scenarios and `pirates.star-league`."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.battle import Battle, BattleKind, Goal, Part, UnitResult, Zone
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Upshot
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import counted, listed
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles import setup
from kitgen.packs.atb.battles.schedule import read_encounter, roll_type
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.battles.special_forces import best_units
from kitgen.packs.atb.materiel.markets import roll_weight
from kitgen.packs.atb.records import Encounter, Muster
from kitgen.packs.base.amending.battles import Amend, find_fought
from kitgen.packs.base.battles.reporting import Report, Which, find_waiting
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.battles.victory import in_good_time
from kitgen.packs.base.universe.machines import weight_class
from kitgen.packs.pirates.state import PACK, Affected, Fight, effects_on, fight_of, raid_of
from kitgen.rules.rulebook import Rules


def roll_week(
    turn: Turn, company: Company, contract: Contract, lances: list[Muster]
) -> list[Encounter] | None:
    raid = raid_of(contract)
    if raid is None:
        return None
    roll = _roll_for_hunters if raid.hunted else roll_type
    met = {lance.lance: roll(turn, company, contract, lance) for lance in lances}

    number = sum(int(effect.by) for effect in effects_on(company, Affected.BATTLES, turn.today))
    again = [lance for lance in lances if (met[lance.lance] is None) is (number > 0)]
    for _ in range(min(abs(number), len(again))):
        lance = turn.pick("pirates.old-modifiers", company.id, again)
        again = [other for other in again if other is not lance]
        met[lance.lance] = roll(turn, company, contract, lance)
    return [encounter for encounter in met.values() if encounter]


def _roll_for_hunters(
    turn: Turn, company: Company, contract: Contract, lance: Muster
) -> Encounter | None:
    usual = [
        *turn.rules.table("battle.type").modifiers({"morale": contract.secret.morale}),
        *contract.effects_on(Upshot.BATTLES, turn.today),
    ]
    rolled = turn.roll(
        "battle.type",
        f"{company.id}.{lance.lance}",
        {"role": turn.rules.row("pirates.terms", "hunters-role").text()},
        plus=[Modifier(label=f"{m.label}, reversed", value=-m.value) for m in usual],
    )
    theirs = read_encounter(turn, company, lance, rolled)
    return replace(theirs, attacking=not theirs.attacking) if theirs else None


DECLINABLE = "cache-2"
_RELIEF = "Relief force"


def scenario_on_a_raid(rules: Rules, contract: Contract, rolled: str) -> str | None:
    instead = rules.column("pirates.scenarios").get(rolled) if raid_of(contract) else None
    return instead.result if instead else None


def set_up(turn: Turn, company: Company, battle: Battle) -> bool:
    if raid := raid_of(turn.campaign.contracts.get(battle.contract)):
        battle.kept_by(PACK, Fight)
        if raid.hunted and battle.kind is BattleKind.STANDARD:
            raid.hunts.append(battle.id)
        least = Scenario.of(turn.rules, battle).integer("least-units")
        if least and len(battle.picked or best_units(turn.rules, company, battle)) < least:
            turn.report(f"Fewer than {least} units qualify, so the {battle.summary} lapses.")
            return False
    return setup.set_up(turn, company, battle)


def add_forces(turn: Turn, battle: Battle) -> None:
    """Ally Attack's relief, and Civilian Attack's targets."""
    if battle.kind is BattleKind.STANDARD:
        return
    scenario = Scenario.of(turn.rules, battle)
    enemy = Side.enemy(turn, battle, turn.campaign.contracts[battle.contract])
    enemy.add_civilians(scenario.integer("targets"), Zone.CENTRE)
    for _ in range(scenario.integer("relief")):
        weight = roll_weight(turn, enemy.subject(Part.OPFOR), scenario.classes("relief-classes"))
        zone = scenario.terms.row("relief-zone").choice(Zone)
        unit = enemy.add_rolled(Part.OPFOR, _RELIEF, zone, weight)
        unit.reinforcement, unit.turn = (
            True,
            in_good_time(turn.rules, scenario.integer("relief-turn")),
        )


def _may_go(rules: Rules, battle: Battle, unit: Unit) -> bool:
    classes = Scenario.of(rules, battle).classes("own-classes")
    return unit.kind is not UnitKind.MECH or weight_class(rules, unit) in classes


def eligible(rules: Rules, company: Company, battle: Battle) -> Company:
    units = {key: unit for key, unit in company.units.items() if _may_go(rules, battle, unit)}
    return company.model_copy(update={"units": units})


def check_force(turn: Turn, company: Company, battle: Battle, force: list[str]) -> None:
    rules, rule = turn.rules, f"(pirates.{battle.scenario})"
    if barred := [key for key in force if not _may_go(rules, battle, company.units[key])]:
        turn.forbid(company, f"No Light ’Mech may go, and that bars {listed(barred)} {rule}.")
    if len(force) < (least := Scenario.of(rules, battle).integer("least-units")):
        picked = counted(len(force), "unit")
        turn.forbid(company, f"That is {picked}, and the attack needs {least} {rule}.")


def add_orders(rules: Rules, _: Company, battle: Battle) -> None:
    fight, orders = fight_of(battle), battle.orders
    if fight is None or orders is None:
        return
    scenario = Scenario.of(rules, battle)
    if relief := sum(unit.group == _RELIEF for unit in battle.enemies.values()):
        arrives = in_good_time(rules, scenario.integer("relief-turn"))
        orders.to_win[0].what = "in either force"
        orders.notes.append(
            f"A relief force of {relief} enters from the {scenario.text('relief-zone')} on turn "
            f"{arrives}. Count kills in each force separately."
        )
    if kills := scenario.integer("field-kills"):
        escort = len([unit for unit in battle.enemies.values() if unit.counts_for_victory])
        first = Goal(verb="Destroy", count=escort, of=escort, what="’Mechs first")
        orders.to_lose.append(first)
        orders.notes.append(
            "If the escort falls first, the civilians get away. "
            f"You hold the field only if you destroy {counted(kills, '’Mech')} or more."
        )
    if scenario.text("cache"):
        may = "You may decline this fight, at no cost." if battle.scenario == DECLINABLE else ""
        orders.notes = [f"A victory wins the ’Mech in the cache, to keep. {may}".strip()]
    if scenario.integer("keep-base"):
        orders.notes.append("If it costs a DropShip too, the survivors must run a Chase.")
    if fight.escape:
        orders.notes.append("Run for the ships. In a defeat, every unit and its crew is lost.")


def holds_field(rules: Rules, battle: Battle, results: Mapping[str, UnitResult]) -> bool | None:
    needed = Scenario.of(rules, battle).integer("field-kills")
    if not needed:
        return None
    escort = [key for key, unit in battle.enemies.items() if unit.counts_for_victory]
    return sum(key in results and results[key].state.is_out for key in escort) >= needed


def count_civilians(
    usual: Callable[[Turn, Company, Report], None], turn: Turn, company: Company, typed: Report
) -> None:
    """On a raid, `--civilians` counts the enemy's destroyed when the band has none of its own."""
    find_battle = find_fought if isinstance(typed, Amend) else find_waiting
    battle = find_battle(turn, company, typed.battle)
    theirs = [key for key, unit in battle.enemies.items() if unit.part is Part.CIVILIAN]
    if (
        typed.civilians is not None
        and theirs
        and fight_of(battle)
        and not battle.friends_of(Part.CIVILIAN)
    ):
        if typed.civilians > len(theirs):
            raise KitgenError(f"There were only {counted(len(theirs), 'civilian')} in this battle.")
        named = {name.lower() for name in typed.damage}
        unlisted = [key for key in theirs if key not in named]
        more = max(0, typed.civilians - (len(theirs) - len(unlisted)))
        damage = typed.damage | dict.fromkeys(unlisted[:more], Damage.DESTROYED)
        damage |= dict.fromkeys(unlisted[more:], Damage.UNDAMAGED)
        typed = typed.model_copy(update={"damage": damage, "civilians": None})
    usual(turn, company, typed)


def offer_to_decline(turn: Turn, battle: Battle) -> None:
    prompt = turn.campaign.prompts.get(battle.id)
    if prompt and battle.scenario == DECLINABLE and fight_of(battle):
        decline = Command("battle.decline", battle.id)
        prompt.question += Message(" The band may walk away: {}", decline, spelling="bare")


class Decline(Arguments):
    battle: Which = None


def decline(turn: Turn, company: Company, arguments: Decline) -> None:
    """On a raid, walk away from Star League Cache 2. It costs no score."""
    battle = find_waiting(turn, company, arguments.battle)
    if battle.scenario != DECLINABLE or not fight_of(battle):
        turn.forbid(
            company,
            "A band may decline only Star League Cache 2, on a raid (pirates.star-league).",
            Message("{battle.refuse} forfeits any battle."),
        )
    del turn.campaign.battles[battle.id]
    turn.campaign.prompts.pop(battle.id, None)
    turn.report(f"The band leaves {battle.name} alone.", company)
