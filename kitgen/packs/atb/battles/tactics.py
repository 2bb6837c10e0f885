"""What players may try before a battle: Tactics rerolls and a call for reinforcements."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, BattleKind
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice
from kitgen.model.wording import counted
from kitgen.packs.atb.battles.sides import reinforcement_turn
from kitgen.packs.atb.company.lances import deployed
from kitgen.packs.atb.points import Battles
from kitgen.packs.base.battles import battlefield
from kitgen.packs.base.battles.mapsheets import lay_the_map
from kitgen.packs.base.battles.opening import check_weather
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import Which, find_waiting
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.game import Game
from kitgen.packs.base.targets import against
from kitgen.rules.rulebook import Rules


class Condition(Choice):
    TERRAIN = "terrain"
    GROUND = "ground"
    SIZE = "size"
    LIGHT = "light"
    WEATHER = "weather"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"template": "ground"}


_FIXED_BY = {
    Condition.TERRAIN: "template",
    Condition.GROUND: "template",
    Condition.SIZE: "width",
    Condition.LIGHT: "light",
    Condition.WEATHER: "weather",
}


def is_fixed(rules: Rules, battle: Battle, condition: Condition) -> bool:
    if condition is Condition.SIZE and Game.of(rules).open_table:
        return True  # it follows from the forces
    return bool(battle.written(condition) or Scenario.of(rules, battle).text(_FIXED_BY[condition]))


def rerolls_for(rules: Rules, tactics: int) -> int:
    return tactics * rules.integer("battle.tactics", "rerolls")


class Reroll(Arguments):
    battle: Which = None
    condition: Condition


def reroll_condition(turn: Turn, company: Company, arguments: Reroll) -> None:
    """Spend a point of the battle commander's Tactics on a condition. The new roll stands."""
    battle = find_waiting(turn, company, arguments.battle)
    ready, field = mustered(turn.rules, company, battle), battle.field
    assert field
    assert ready.orders
    if is_fixed(turn.rules, battle, arguments.condition):
        turn.forbid(
            company,
            f"{battle.name if battle.written(arguments.condition) else battle.scenario_name} fixes "
            f"its own {arguments.condition} (battle.generate).",
        )
    if battle.rerolls_used >= rerolls_for(turn.rules, ready.orders.tactics):
        turn.forbid(
            company,
            f"The battle commander has Tactics {ready.orders.tactics}, and has made "
            f"{counted(battle.rerolls_used, 'reroll')} (battle.generate).",
        )
    battle.rerolls_used += 1
    match arguments.condition:
        case Condition.TERRAIN | Condition.GROUND:
            if arguments.condition is Condition.TERRAIN:
                field.terrain = battlefield.roll_terrain(turn, battle)
            field.template = battlefield.roll_template(turn, battle, field.terrain)
            lay_the_map(turn, battle)
            now = f"{field.terrain.label}, {field.template.label}"
        case Condition.SIZE if Game.of(turn.rules).open_table:
            raise KitgenError("The size of the table is not rolled.", "Reroll another condition.")
        case Condition.SIZE:
            field.width, field.height = battlefield.roll_size(turn, battle)
            lay_the_map(turn, battle)
            now = f"{field.sheets_across} × {field.sheets_down} mapsheets"
        case Condition.LIGHT:
            field.light = battlefield.roll_light(turn, battle, field.weather.id)
            now = field.light.label
        case Condition.WEATHER:
            units = [*ready.friends.values(), *ready.enemies.values()]
            field.weather = battlefield.roll_weather(turn, battle, units, field.light)
            now = field.weather.label
    turn.report(f"The {arguments.condition} is now: {now}.", company)


def possible_reinforcements(
    rules: Rules, company: Company, contract: Contract, battle: Battle
) -> dict[str, int]:
    """The lances that may try to join, each with the number that it needs."""
    if battle.kind is not BattleKind.STANDARD:
        return {}
    monday = battle.date - timedelta(days=battle.date.weekday())
    return {
        lance.lance: needs
        for lance in deployed(rules, company, contract)
        if (needs := rules.row("lance.roles", lance.role).integer("reinforces-on", 0))
        and lance.lance not in (battle.lance, *battle.reinforcing)
        and (company.lances[lance.lance].committed or date.min) < monday
    }


class Reinforce(Arguments):
    battle: Which = None
    lance: Annotated[str, Shown("LANCE")] = Field(description="The lance that tries to join.")


def reinforce(turn: Turn, company: Company, arguments: Reinforce) -> None:
    """Call a Fight or Scout lance with no battle of its own this week."""
    battle = find_waiting(turn, company, arguments.battle)
    lance = company.find_lance(arguments.lance)
    title = company.lances[lance].title
    if lance in (battle.lance, *battle.reinforcing):
        raise KitgenError(f"{title} is in this battle already.")
    for other in turn.campaign.battles_of(company):
        if other.is_waiting and lance in (other.lance, *other.reinforcing):
            raise KitgenError(f"{title} is fighting at {other.name}.", "Enter that result first.")
    needs = _candidates(turn, company, battle).get(lance, 0)
    if not needs:  # and if the GM overrules this, it comes without a roll
        turn.forbid(
            company,
            f"{title} cannot reinforce (reinforce.player).",
            "Only a deployed Fight or Scout lance, with neither a battle nor a try this week, may "
            "join a standard battle.",
        )
    _try_to_join(turn, company, battle, lance, needs)


def call_all_reinforcements(turn: Turn, company: Company, battle: Battle) -> None:
    for lance, needs in _candidates(turn, company, battle).items():
        _try_to_join(turn, company, battle, lance, needs)


def _candidates(turn: Turn, company: Company, battle: Battle) -> dict[str, int]:
    contract = turn.campaign.contract_of(battle)
    return possible_reinforcements(turn.rules, company, contract, battle) if contract else {}


def _try_to_join(turn: Turn, company: Company, battle: Battle, key: str, needs: int) -> None:
    lance = company.lances[key]
    lance.committed = max(turn.today, lance.committed or turn.today)
    dice = turn.rules.row("reinforce.player", "dice").text()
    means = against(needs, "It joins the battle", "It cannot get there in time")
    if needs and turn.throw("reinforce.player", f"{company.id}.{key}", dice, means=means) < needs:
        turn.report(f"{lance.title} cannot get there in time.", company)
        return
    battle.reinforcing.append(key)
    arrives = reinforcement_turn(turn.rules, company, battle, key)
    turn.report(f"{lance.title} joins the battle on turn {arrives}.", company)
    check_weather(turn, battle)


def initiative_bonus(rules: Rules, company: Company, battle: Battle) -> int:
    """In a mustered battle."""
    if own := Battles.of(rules).initiative:
        return own(rules, company, battle)
    assert battle.orders
    return battle.orders.tactics * rules.integer("battle.tactics", "initiative")
