"""What a battle can win or lose the company: score, bonus rolls, a cache and its ships."""

from collections.abc import Iterator

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, BattleResult, DropMethod, Part
from kitgen.model.company import Company
from kitgen.model.messages import Command, Message
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.battles.sides import drop_method
from kitgen.packs.atb.contracts.score import points_for
from kitgen.packs.atb.points import Battles
from kitgen.packs.base.battles.forces import starters
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.rules.rulebook import Rules


def add_stakes(rules: Rules, company: Company, battle: Battle) -> None:
    """In a mustered battle."""
    assert battle.orders
    if battle.drop:
        method = drop_method(battle, starters(rules, company, battle))
        battle.drop = battle.drop.model_copy(update={"method": method})
    scored_as = "special-" if battle.kind is BattleKind.SPECIAL else ""
    if battle.contract:
        battle.orders.victory_points = points_for(rules, f"{scored_as}victory")
        battle.orders.defeat_points = points_for(rules, f"{scored_as}defeat")
    battle.orders.notes += [*_notes(rules, battle), *_ship_notes(rules, battle)]


def _notes(rules: Rules, battle: Battle) -> Iterator[str]:
    scenario = Scenario.of(rules, battle)
    if bonus := scenario.integer("bonus-per-civilian"):
        when = "win or lose" if scenario.text("bonus-in-defeat") == "yes" else "if you win"
        yield f"Each surviving civilian earns {counted(bonus, 'bonus roll')}, {when}."
    if dice := scenario.text("bonus-dice"):
        yield f"A victory earns {dice} bonus rolls."
    if scenario.share("destroy-base") or scenario.share("keep-base"):
        yield "Base units are the civilians and turrets."
    if scenario.share("destroy-base"):
        yield "A victory routs the enemy."
    if scenario.integer("keep-base"):
        yield "A defeat ends the contract in failure."
    if battle.kind is BattleKind.SPECIAL and scenario.text("field") == "defender":
        yield "You hold the field only if every guard is destroyed in that time."
    if weapons := scenario.text("weapons"):
        yield f"Each of your units needs a {listed(weapons.replace('-', ' ').split(', '), 'or')}."
    if rivals := [unit for unit in battle.enemies.values() if unit.rival]:
        yield (
            f"The pirates start in the {rivals[0].zone}, hostile to both "
            "sides. Kills by any side count."
        )
    if scenario.text("cache"):
        is_wanted = is_claimed(rules, battle)
        claim = ", which the employer will claim in exchange for another" if is_wanted else ""
        yield f"A victory wins the Star League ’Mech{claim}."


def _ship_notes(rules: Rules, battle: Battle) -> Iterator[str]:
    terms = rules.column("dropship.drop") if battle.friends_of(Part.DROPSHIP) else None
    if terms is None:
        return
    if battle.drop and battle.drop.method is DropMethod.HOT:
        yield "The lance makes a hot drop."
    elif battle.drop:
        yield (
            "The DropShip lands in your zone. After a defeat it is captured on "
            f"{terms.row('captured-on').text()} or less on {terms.row('dice').text()}."
        )
    if battle.drop and not battle.drop.ship:
        yield f"Losing the lent ship is {terms.row('lent-breaches').text()} minor breaches."
    if battle.support_ship:
        yield "Your support DropShip is on the map, and a defeat loses it."


def check_result(
    turn: Turn, company: Company, battle: Battle, result: BattleResult, is_counted: bool
) -> None:
    if battle.kind is BattleKind.SPECIAL and result.victory:
        for key, unit in battle.friends_of(Part.OWN).items():
            if (state := result.unit_results[key].state).is_out:
                turn.forbid(
                    company,
                    f"{unit.tag} is {state}, and losing the ’Mech is always a defeat in a special "
                    f"mission (special.{battle.scenario}).",
                    Message("Give {result=defeat}."),
                )
    civilians = len(battle.friends_of(Part.CIVILIAN))
    if (
        not is_counted
        and bonuses_for_civilians(turn.rules, battle, result) > 0
        and (result.civilians_saved == civilians)
    ):
        turn.warn(
            Message(
                "All {} civilians are taken to have lived, and they earn bonuses. If fewer "
                "did, run {} and give {civilians}.",
                civilians,
                Command("undo"),
            )
        )


def bonuses_for_civilians(rules: Rules, battle: Battle, result: BattleResult) -> int:
    scenario = Scenario.of(rules, battle)
    if not result.victory and scenario.text("bonus-in-defeat") != "yes":
        return 0
    return result.civilians_saved * scenario.integer("bonus-per-civilian")


def is_claimed(rules: Rules, battle: Battle) -> bool:
    """Whether the employer wants a Star League 'Mech that this battle wins."""
    is_early = battle.date.year <= rules.integer("special.claim", "through")
    return is_early and not Battles.of(rules).cache_is_plunder(battle)


def bonus_rolls(turn: Turn, battle: Battle) -> int:
    assert battle.result
    count = bonuses_for_civilians(turn.rules, battle, battle.result)
    if battle.result.victory and (dice := Scenario.of(turn.rules, battle).text("bonus-dice")):
        count += max(0, turn.throw("battle.bonus", battle.id, dice))
    return count
