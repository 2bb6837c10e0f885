"""What Alpha Strike adds to the steps and commands of a campaign."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.alpha_strike.figures import CardFigures
from kitgen.packs.alpha_strike.results import FromTheCards, wound_the_crews
from kitgen.packs.alpha_strike.skill import OneSkill

STEPS: list[Step[Turn]] = [
    Step("crew-wounds", Phase.BATTLE_REPORTED, wound_the_crews, before="platoon-losses"),
]

ARGUMENTS = {
    "person.add": OneSkill,
    "person.set": OneSkill,
    "unit.add": CardFigures,
    "unit.set": CardFigures,
    "unit.refit": CardFigures,
    "battle.report": FromTheCards,
    "battle.amend": FromTheCards,
}.items()
