"""Battles, as the GM may see them."""

from collections.abc import Iterator

from kitgen.model.battle import Battle, Battlefield, Combatant, Goal
from kitgen.model.errors import KitgenError
from kitgen.model.wording import plain, signed
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.resolving import (
    odds,
    outcome_modifiers,
    strength,
    strength_factors,
    unit_strength,
)
from kitgen.packs.base.game import Game, skills_text
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Rows
from kitgen.views.request import Request


def list_battles(request: Request) -> Rows:
    """Every battle so far, and any that waits for its result."""
    battles = sorted((found.record for found in request.battles()), key=lambda b: b.date)
    return [
        {
            "id": battle.id,
            "name": battle.name,
            "date": battle.date,
            "lance": battle.lance_name,
            "battle": battle.summary,
            "result": battle.result.outcome if battle.result else "waiting",
        }
        for battle in battles
    ]


def show_battle(request: Request) -> Facts:
    """A battle's field, goals, forces and odds. It shows the enemy, so keep it from the players."""
    found = request.find_battle()
    rules = request.rules
    battle = mustered(rules, found.company, found.record)
    ours, theirs = (strength(rules, side.values()) for side in (battle.friends, battle.enemies))
    field, orders = battle.field, battle.orders
    if field is None or orders is None:
        raise KitgenError(
            f"{battle.id} has a result, but its 'field' or 'orders' are missing.",
            "Put them back as they were before the file was edited.",
        )
    return {
        "id": battle.id,
        "name": battle.name,
        "date": battle.date,
        "battle": battle.summary,
        "result": battle.result.outcome if battle.result else "waiting",
        "to_win": _goals(orders.to_win, "and"),
        "beaten_if": _goals(orders.to_lose, "or"),
        "notes": " ".join(orders.notes) or None,
        **_as_written(rules, battle),
        "turn_limit": orders.turn_limit or None,
        "when_time_is_called": orders.at_time or None,
        "terrain": f"{field.terrain.label}, {field.template.label}",
        **_size(Game.of(rules), field),
        "light": f"{field.light.label}. {field.light.effect}".strip(),
        "weather": f"{field.weather.label}. {field.weather.effect}".strip(),
        "strength": {"ours": ours, "theirs": theirs},
        "fitting": battle.fit.account if battle.fit else None,
        "goals": [_goal(goal) for goal in (*orders.to_win, *orders.to_lose)],
        "friends": [_unit(rules, battle, key, unit) for key, unit in battle.friends.items()],
        "enemies": [_unit(rules, battle, key, unit) for key, unit in battle.enemies.items()],
        "strengths": [*_strengths(rules, battle.friends), *_strengths(rules, battle.enemies)],
        "odds": f"100 × {ours:,} / {theirs:,} = {odds(rules, battle)}",
        "off_the_table": [
            {"modifier": modifier.label, "value": signed(modifier.value)}
            for modifier in outcome_modifiers(rules, battle)
        ],
    }


def _as_written(rules: Rules, battle: Battle) -> Facts:
    if battle.script is None:
        return {}
    met = battle.result.met if battle.result else None
    return {
        "briefing": battle.script.briefing or None,
        "secret_notes": battle.script.notes or None,
        "map": battle.script.map or None,
        "objectives": [
            {
                "number": number,
                "objective": objective.goal,
                "reward": "; ".join(objective.effects.in_words(rules.currency)),
                "met": None if met is None else number in met,
            }
            for number, objective in battle.objectives.items()
        ],
    }


def _size(game: Game, field: Battlefield) -> Facts:
    if game.open_table:
        return {"table": f"{field.width} × {field.height} {game.distance_unit}"}
    sheets = f"{field.sheets_across} across, {field.sheets_down} down"
    return {"mapsheets": sheets, "sheets_to_lay": field.sheets or None}


def _goals(goals: list[Goal], joiner: str) -> str:
    return f", {joiner} ".join(f"{g.verb.lower()} {g.count} of {g.of} {g.what}" for g in goals)


def _goal(goal: Goal) -> Facts:
    return {"goal": f"{goal.verb} {goal.count} of {goal.of} {goal.what}", "working": goal.working}


def _strengths(rules: Rules, side: dict[str, Combatant]) -> Iterator[Facts]:
    game = Game.of(rules)
    for unit in side.values():
        if worth := unit_strength(rules, unit, side.values()):
            rated = game.rated(rules, unit, game.skills_of(unit))
            times = f" {game.crew_working(rated, game.strength(unit))} skill"
            for name, factor in strength_factors(rules, unit, side.values()).items():
                times += f" × {plain(factor)} {name}"
            yield {
                "tag": unit.tag,
                "working": f"{game.strength_name} {game.strength(unit):,}{times}",
                "strength": plain(worth),
            }


def _unit(rules: Rules, battle: Battle, key: str, unit: Combatant) -> Facts:
    unit_result = battle.result.unit_results.get(key) if battle.result else None
    return {
        "id": key,
        "tag": unit.tag,
        "name": unit.name,
        "pilot": unit.pilot_name or unit.group,
        "force": None if unit.pilot_name else unit.group,
        "skills": skills_text(Game.of(rules).skills_of(unit)),
        "zone": unit.zone,
        "turn": unit.turn,
        "state": (unit_result or unit).state,
    }
