"""How Alpha Strike measures skill, strength, damage and distance."""

from kitgen.model.wording import signed
from kitgen.packs.alpha_strike import damage, figures
from kitgen.packs.alpha_strike.points_value import adjusted_pv
from kitgen.packs.alpha_strike.table import TABLE
from kitgen.packs.base.game import Game

ALPHA_STRIKE = Game(
    id="alpha-strike",
    skills=("gunnery",),
    skill_names=("Skill",),
    strength_name="PV",
    strength=figures.point_value,
    with_crew=adjusted_pv,
    crew_working=lambda rated, points: (
        f"{signed(int(rated) - points) if rated != points else '+0'} for"
    ),
    lists_crewed_strength=True,
    give_figures=figures.give_figures,
    check_figures=figures.check_figures,
    require_figures=figures.require_figures,
    take_strength=figures.take_pv,
    adopt=figures.adopt,
    is_estimate=lambda machine: figures.figures_of(machine).estimated,
    card_in_words=figures.card_in_words,
    sheet_name="card",
    damage_fields=(damage.ARMOR, damage.STRUCTURE, "crits"),
    damage_entries=damage.as_entries,
    distance_unit="inches",
    run=figures.sprint,
    movement=figures.move_in_words,
    open_table=TABLE,
)
