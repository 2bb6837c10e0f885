"""How Alpha Strike measures skill, strength, damage and distance."""

from kitgen.model.wording import signed
from kitgen.packs.alpha_strike.points_value import adjusted_pv
from kitgen.packs.base.game import Game

ALPHA_STRIKE = Game(
    id="alpha-strike",
    skills=("gunnery",),
    skill_names=("Skill",),
    strength_name="PV",
    strength=lambda machine: machine.bv // 40,
    with_crew=adjusted_pv,
    crew_working=lambda rated, points: f"{signed(int(rated) - points)} for",
)
