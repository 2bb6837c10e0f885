"""The objectives that the GM has set a battle: which were met, and what they bring."""

from collections.abc import Iterable

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import find
from kitgen.packs.base.battles.accounts import company_of, remark, result_of
from kitgen.packs.base.house.effects import apply_effects


def objectives_named(battle: Battle, typed: Iterable[str]) -> list[int]:
    """Their numbers, from numbers, opening words, `all` or `none`."""
    goals = {str(number): [each.goal] for number, each in battle.objectives.items()}
    met: set[int] = set()
    for text in typed:
        parts = [part.strip() for part in text.split(",")]
        for word in parts if all(map(str.isdecimal, parts)) else [text.strip()]:
            if word.lower() == "none":
                continue
            if not goals:
                raise KitgenError(
                    [Problem(f"{battle.name} has no objectives.", "Leave it out.", ("met",))]
                )
            try:
                met |= {
                    *map(int, goals if word.lower() == "all" else [find(word, goals, "objective")])
                }
            except KitgenError as error:
                raise KitgenError(
                    Problem(p.cause, p.fix, ("met",)) for p in error.problems
                ) from None
    return sorted(met)


def reward_objectives(turn: Turn, battle: Battle) -> None:
    for number, objective in battle.objectives.items():
        is_met = number in result_of(battle).met
        remark(
            turn,
            battle,
            f"Objective {'met' if is_met else 'not met'}: {objective.goal.rstrip('.')}.",
        )
        if is_met:
            cause, subject = objective.goal.rstrip("."), f"{battle.id}.objective-{number}"
            apply_effects(turn, company_of(turn, battle), objective.effects, cause, subject, battle)
