"""`nobles.creation`: the Baronet, the knights and the staff."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.working import Modifier
from kitgen.packs.atb.company.founding import commission, roll_mech
from kitgen.packs.atb.people.recruits import roll_starting_abilities
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.rules.rulebook import Rules

BARONET, KNIGHT = "baronet", "knight"


def headcount(rules: Rules, row: str) -> int:
    posts = ("staff",) if row == "staff" else (BARONET, KNIGHT)
    return sum(rules.row("nobles.creation", post).integer("people") for post in posts)


def outfit_founders(turn: Turn, company: Company, warriors: dict[str, str]) -> None:
    """The first is the Baronet. `warriors` holds the subject of each one's rolls."""
    company.commander = next(iter(warriors), None)
    for key, subject in warriors.items():
        person = company.people[key]
        post = turn.rules.row("nobles.creation", BARONET if key == company.commander else KNIGHT)
        is_tied = person.gunnery == person.piloting
        commission(turn, subject, person, post)
        if is_tied and turn.rules.option("baronet-tie") == "piloting":
            person.gunnery, person.piloting = person.piloting, person.gunnery
        roll_starting_abilities(turn, subject, person)
        bonus = [Modifier(label=post.label, value=post.integer("mech-bonus"))]
        if mech := roll_mech(turn, subject, person, bonus, must_ride=True):
            unit = company.units[receive_unit(turn, company, mech)]
            unit.pilot, unit.notes = key, mech.notes
