"""`life.mech`: the machine that a life path ends in."""

from kitgen.engine.rolling import Rolled
from kitgen.engine.turn import Turn
from kitgen.model.contract import Quality
from kitgen.model.units import Machine, Weight
from kitgen.model.working import Modifier
from kitgen.packs.atb.materiel.models import roll_civilian
from kitgen.packs.base.universe.assignment_tables import STAR_LEAGUE, roll_model
from kitgen.packs.base.universe.factions import party
from kitgen.packs.life.growing import CombatSkill, Growing
from kitgen.packs.life.paths import class_row
from kitgen.packs.life.record import Life

NO_MECH = "none"
_SPECIAL = "special"


def mustering(turn: Turn, subject: str, life: Life) -> Growing:
    """For the steps that come after the careers."""
    tie = CombatSkill(turn.rules.option("training-tie"))
    return Growing(turn, subject, life, life.mustering, tie)


def roll_mech(growing: Growing, *, barred: tuple[str, ...] = ()) -> Machine | None:
    turn, subject, life = growing.turn, growing.subject, growing.life

    def roll(column: str, refused: tuple[str, ...] = ()) -> Rolled:
        rolled = turn.roll(
            "company.random-mech",
            f"{subject}.{column}",
            {"roll": column},
            plus=[Modifier(label="Life path", value=life.mech_modifier)],
            reroll=lambda row: row.result in refused,
        )
        said = {NO_MECH: "No ’Mech", _SPECIAL: "Star League"}.get(rolled.result, rolled.label)
        growing.note(f"’Mech {column}", rolled, said)
        return rolled

    weight = roll("weight", barred)
    if weight.result == NO_MECH:
        kind = class_row(turn.rules, life.social_class).text("fallback", "")
        model = roll_civilian(turn, subject, kind) if kind else None
        source = "All that the family could spare"
    else:
        quality = roll("quality")
        family, source = party(turn.rules, life.affiliation, turn.today.year).units, ""
        if _SPECIAL in (weight.result, quality.result):
            family, source = STAR_LEAGUE, "A Star League heirloom"
            weight = roll("weight", (_SPECIAL, NO_MECH))
        grade = Quality.A if quality.result == _SPECIAL else quality.row.choice(Quality)
        model = roll_model(turn, subject, family, weight.row.choice(Weight), grade)
    life.mech = model.name if model else ""
    if model:
        growing.note("’Mech", None, model.name, *filter(None, [f"{model.tons} tons", source]))
    return model
