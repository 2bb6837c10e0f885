"""`life.sequence`: one warrior, from birth to their last career."""

from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import WORST_SKILL, Level, Person, Role
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.base.universe.factions import party
from kitgen.packs.life.growing import CombatSkill, Growing, Improves
from kitgen.packs.life.record import PACK, Education, Life
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_COVERT_OPS = "covert-ops"
_STARRED = "ocs-or-academy"


@dataclass(frozen=True)
class Given:
    """What is settled without dice. The rest is rolled, or follows the pack's options."""

    name: str | None = None
    affiliation: str | None = None
    social_class: str | None = None
    age: int | None = None
    tie: CombatSkill | None = None
    second_skill: Role | None = None


def roll_warrior(turn: Turn, company: Company, subject: str, given: Given) -> tuple[Person, Life]:
    rules = turn.rules
    life = Life(
        rolled=turn.today,
        affiliation="none",
        homeland="None",
        social_class="none",
        gunnery=rules.integer("life.terms", "gunnery"),
        piloting=rules.integer("life.terms", "piloting"),
    )
    tie = given.tie or CombatSkill(rules.option("training-tie"))
    growing = Growing(turn, subject, life, life.path, tie)
    born_to = _roll_affiliation(growing, given.affiliation)
    _roll_class(growing, given.social_class or born_to)
    _roll_education(growing)
    _roll_careers(growing, given.second_skill or Role(rules.option("second-skill")))

    age = given.age
    if age is None:
        age = turn.throw("life.age", subject, rules.row("life.terms", "age").text())
    growing.note("Age", None, str(age + life.years), f"{age} before school and careers")
    person = Person(
        name=given.name or roll_name(turn, company, subject),
        role=Role.MECHWARRIOR,
        born=turn.today.year - age - life.years,
        origin=life.homeland,
        second_role=life.second_skill,
        second_skill=life.second_level,
    )
    person.ext[PACK] = life
    take_skills(person, life)
    return person, life


def take_skills(person: Person, life: Life) -> None:
    person.gunnery = min(life.gunnery, WORST_SKILL)
    person.piloting = min(life.piloting, WORST_SKILL)


def class_row(rules: Rules, social_class: str) -> Row:
    column = rules.column("life.class")
    return _giving(rules, "life.class", social_class) or column.row(social_class)


def _giving(rules: Rules, table: str, result: str) -> Row | None:
    return next((row for row in rules.column(table).rows if row.result == result), None)


def _roll_affiliation(growing: Growing, given: str | None) -> str:
    """Returns the class that it fixes, if any."""
    turn, life = growing.turn, growing.life
    rolled = None if given else turn.roll("life.affiliation", growing.subject)
    if rolled and rolled.result == "other":
        growing.note("Affiliation", rolled, "Not a Great House")
        rolled = turn.roll("life.affiliation-other", growing.subject)
    life.affiliation = rolled.result if rolled else str(given)
    other = _giving(turn.rules, "life.affiliation-other", life.affiliation)
    life.homeland = (
        other.label if other else party(turn.rules, life.affiliation, turn.today.year).name
    )
    effects = growing.apply(other, "affiliation") if other else []
    growing.note("Affiliation", rolled, life.homeland, *effects)
    return other.text("class", "") if other else ""


def _roll_class(growing: Growing, given: str) -> None:
    turn, life = growing.turn, growing.life
    rolled = None if given else turn.roll("life.class", growing.subject)
    row = rolled.row if rolled else class_row(turn.rules, given)
    life.social_class, life.family_trained = row.result, row.flag("trained")
    growing.note("Class", rolled, row.label, *growing.apply(row, "class"))
    if life.family_trained:
        growing.note("Family", None, "Trained at home", *growing.improve(Improves.RANDOM, "family"))


def _roll_education(growing: Growing) -> None:
    turn, life = growing.turn, growing.life
    rolled = turn.roll("life.education", growing.subject, {"class": life.social_class})
    academy = None
    if rolled.result == _STARRED:
        academy = turn.rules.column("life.academies").get(life.affiliation)
        life.education = Education.ACADEMY if academy else Education.OCS
    else:
        life.education = rolled.row.choice(Education)
    row = turn.rules.row("life.education-effects", life.education)
    life.school = academy.text() if academy else row.label
    growing.note("Education", rolled, life.school, *growing.apply(row, "education"))


def _roll_careers(growing: Growing, choice: Role) -> None:
    turn, life = growing.turn, growing.life
    for earlier in range(turn.rules.integer("life.terms", "careers")):
        slot, stage = f"career-{earlier + 1}", f"Career {earlier + 1}"
        facts: dict[str, str | int] = {"education": life.education, "earlier": earlier}
        rolled = turn.roll("life.career", f"{growing.subject}.{slot}", facts)
        if rolled.result == "none":
            growing.note(stage, rolled, "No further service")
            return
        life.careers.append(rolled.result)
        effects = growing.apply(turn.rules.row("life.career-effects", rolled.result), slot)
        growing.note(stage, rolled, rolled.label, *effects)
        if rolled.result == _COVERT_OPS:
            _learn_second_skill(growing, choice)


def _learn_second_skill(growing: Growing, choice: Role) -> None:
    life, rolled = growing.life, None
    if life.second_level is Level.REGULAR:
        return
    if life.second_skill:
        life.second_level = Level.REGULAR
    else:
        rolled = growing.turn.roll("life.second-skill", growing.subject)
        life.second_skill = choice if rolled.result == "choice" else rolled.row.choice(Role)
        life.second_level = Level.GREEN
    growing.note("Second skill", rolled, f"{life.second_level.label} {life.second_skill.label}")
