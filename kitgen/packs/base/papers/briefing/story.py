"""The GM's own words and picture, at the head of the briefing and of the GM sheet."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model.battle import Combatant
from kitgen.model.effects import Effects
from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers.common.engagement import Engagement
from kitgen.packs.base.roster.abilities import Ability, effect_of
from kitgen.rules.rulebook import Rules


class ObjectiveLine(NamedTuple):
    number: int
    goal: str
    reward: str


@dataclass(frozen=True)
class Story:
    text: str  # Markdown
    objectives: tuple[ObjectiveLine, ...]
    picture: bytes = b""


def players_story(fight: Engagement) -> Story | None:
    script = fight.battle.script
    if not (script and (script.briefing or script.objectives or script.map)):
        return None
    return Story(script.briefing, objective_lines(fight), _map(fight, script.map))


def gm_story(fight: Engagement) -> Story | None:
    script = fight.battle.script
    if not (script and (script.notes or script.objectives)):
        return None
    return Story(script.notes, objective_lines(fight, for_gm=True))


def objective_lines(fight: Engagement, *, for_gm: bool = False) -> tuple[ObjectiveLine, ...]:
    return tuple(
        ObjectiveLine(number, objective.goal, _reward(fight.rules, objective.effects, for_gm))
        for number, objective in fight.battle.objectives.items()
    )


def _reward(rules: Rules, effects: Effects, for_gm: bool) -> str:
    if not (for_gm and effects.handout):
        return "; ".join(effects.in_words(rules.currency))
    rest = effects.model_copy(update={"handout": None}).in_words(rules.currency)
    return "; ".join([*rest, f"releases the handout {effects.handout}"])


def abilities_of(rules: Rules, unit: Combatant) -> tuple[Ability, ...]:
    return tuple(Ability(name, effect_of(rules, name)) for name in unit.abilities)


def _map(fight: Engagement, name: str) -> bytes:
    try:
        return fight.request.read_illustration(name) if name else b""
    except KitgenError:
        if fight.battle.result:  # the GM may have cleared the picture away since
            return b""
        raise
