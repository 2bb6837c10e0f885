"""On its day a booked battle is set up, and then waits for its result."""

from collections.abc import Iterator
from datetime import timedelta

from kitgen.engine.calendar import all_books
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Combatant, Part
from kitgen.model.company import Company
from kitgen.model.contract import Quality
from kitgen.packs.base.battles.battlefield import (
    Ground,
    bearable_weather,
    roll_battlefield,
    roll_grounds,
)
from kitgen.packs.base.battles.forces import field_given, level_of_enemy, own_force, starters
from kitgen.packs.base.battles.mapsheets import lay_the_map
from kitgen.packs.base.battles.reporting import REPORT, forfeit
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.points import Fighting
from kitgen.packs.base.universe.machines import GENERAL, roll_model, weight_class
from kitgen.rules.rulebook import Rules


def open_battles(turn: Turn, company: Company) -> None:
    battles = turn.campaign.battles_of(company)
    due = [battle for battle in battles if battle.date <= turn.today and not battle.result]
    for battle in sorted(due, key=lambda battle: battle.kind.step):
        # Settling one battle can end the contract, and the others with it.
        if battle.id in turn.campaign.battles:
            open_battle(turn, company, battle)


def open_battle(turn: Turn, company: Company, battle: Battle) -> None:
    system = BattleRules.of(turn.rules)
    if not battle.is_revealed:
        if rival := _in_the_way(turn, company, battle):
            battle.date = turn.today + timedelta(days=1)
            turn.report(f"{battle.summary} is put off for a day, as {rival.name} comes first.")
            return
        if not (system.set_up or set_up_as_booked)(turn, company, battle):
            del turn.campaign.battles[battle.id]
            return
    if nobody_can_fight(turn.rules, company, battle):
        turn.report(f"{battle.lance_name} has no unit fit to fight at {battle.name}.", company)
        forfeit(turn, company, battle)
        return
    ask_for_result(turn, company, battle)
    turn.announce(Phase.BATTLE_OPENED, battle)


def ask_for_result(turn: Turn, company: Company, battle: Battle) -> None:
    question = f"{battle.lance_name} meets the enemy at {battle.name}: {battle.summary}."
    advice = BattleRules.of(turn.rules).advice(battle)
    turn.ask(battle.id, company, REPORT, " ".join([question, *advice]))


def nobody_can_fight(rules: Rules, company: Company, battle: Battle) -> bool:
    """In a big battle the employer may supply the whole force."""
    if battle.kind is BattleKind.BIG and battle.friends_of(Part.ATTACHED):
        return False
    if Fighting.of(rules).is_fought_anyway(rules, company, battle):
        return False
    return not starters(rules, company, battle)


def _in_the_way(turn: Turn, company: Company, battle: Battle) -> Battle | None:
    """A waiting battle that may need the same units, which cannot be in two places at once."""
    for other in turn.campaign.battles_of(company):
        lances = {other.lance, *other.reinforcing}
        if other.is_waiting and (not battle.lance or not lances.isdisjoint({battle.lance, ""})):
            return other
    return None


def set_up_as_booked(turn: Turn, company: Company, battle: Battle) -> bool:
    """If no enemy is given, each of the company's units meets one of its own class."""
    numbers = (other.number for books in all_books(turn) for other in books.battles_of(company))
    name_battle(turn, company, battle, max(numbers) + 1)
    own, theirs = roll_grounds(turn, battle, Scenario.of(turn.rules, battle))
    if not battle.given:
        units = starters(turn.rules, company, battle).values()
        weights = [weight_class(turn.rules, unit) for unit in units] or [battle.lance_weight]
        battle.given = [
            roll_model(turn, f"{battle.id}.e{number}", GENERAL, weight, Quality.C)
            for number, weight in enumerate(weights, start=1)
        ]
    field_given(turn.rules, battle, level_of_enemy(turn.campaign.contract_of(battle)), theirs.start)
    take_the_field(turn, company, battle, own, theirs)
    return True


def battlefield_name(turn: Turn, battle: Battle, place: str) -> str:
    """`Otter Pass`, but never `Hollow Hollow`."""
    feature = turn.roll("names.feature", battle.id).label
    if place == feature:
        return f"The {feature}"
    return place if place.endswith(f" {feature}") else f"{place} {feature}"


def name_battle(turn: Turn, company: Company, battle: Battle, number: int) -> None:
    battle.number = number
    battle.name = battle.name or battlefield_name(
        turn, battle, turn.roll("names.place", battle.id).label
    )
    if contract := turn.campaign.contract_of(battle):
        battle.world = contract.world
        battle.employer, battle.enemy = contract.employer.name, contract.enemy.name
    else:
        battle.world = battle.world or company.place.world
    if battle.script and battle.script.against:
        battle.enemy = battle.script.against


def take_the_field(
    turn: Turn, company: Company, battle: Battle, own: Ground, theirs: Ground
) -> None:
    """The end of setting up, once both sides have their forces: fitting, ground and weather."""
    turn.announce(Phase.FORCES_ROLLED, battle)
    units = _everyone(turn.rules, company, battle)
    battle.field = roll_battlefield(turn, battle, own, theirs, units)
    lay_the_map(turn, battle)


def _everyone(rules: Rules, company: Company, battle: Battle) -> Iterator[Combatant]:
    """Most weather harms nobody, and then the company's units need not be mustered for it."""
    for side in (own_force(rules, company, battle), battle.friends, battle.enemies):
        yield from side.values()


def check_weather(turn: Turn, battle: Battle) -> None:
    """Call this when units join a waiting battle, in case the weather is too much for them."""
    if not battle.is_waiting or battle.field is None:
        return
    company = turn.campaign.companies[battle.company]
    units = list(_everyone(turn.rules, company, battle))
    weather = bearable_weather(turn, battle, battle.field.weather, units)
    if weather is not battle.field.weather:
        battle.field.weather = weather
        turn.report(
            f"Not every unit could survive that weather. It is now: {weather.label}.", company
        )
