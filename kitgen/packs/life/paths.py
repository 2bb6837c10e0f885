"""`life.sequence`: one warrior, from birth through their careers to their 'Mech."""

from dataclasses import dataclass

from kitgen.engine.rolling import Rolled
from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Quality
from kitgen.model.fields import Choice
from kitgen.model.people import WORST_SKILL, Level, Person, Role
from kitgen.model.units import Machine, Weight
from kitgen.model.wording import true_minus, with_sign
from kitgen.model.working import Modifier
from kitgen.packs.atb.materiel.markets import roll_civilian
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.base.universe.factions import in_year, party
from kitgen.packs.base.universe.machines import STAR_LEAGUE, roll_model
from kitgen.packs.life.state import PACK, Education, Life, Milestone
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_COVERT_OPS = "covert-ops"
_STARRED = "ocs-or-academy"
NO_MECH = "none"
_SPECIAL = "special"


class CombatSkill(Choice):
    GUNNERY = "gunnery"
    PILOTING = "piloting"


class Improves(Choice):
    NONE = "none"
    RANDOM = "random"
    HIGHER = "higher"
    BOTH = "both"


def working(rolled: Rolled) -> str:
    """`5`, or `5 − 1 = 4`."""
    change = rolled.total - rolled.natural
    if not change:
        return str(rolled.natural)
    total = true_minus(rolled.total)
    return f"{rolled.natural} {'+' if change > 0 else '−'} {abs(change)} = {total}"


@dataclass(frozen=True)
class Growing:
    turn: Turn
    subject: str
    life: Life
    lines: list[Milestone]  # where the steps are written
    tie: CombatSkill

    def note(self, stage: str, rolled: Rolled | None, result: str, *effects: str) -> None:
        self.lines.append(
            Milestone(
                stage=stage,
                roll=working(rolled) if rolled else "",
                result=result,
                effect=", ".join(effects),
                gunnery=self.life.gunnery,
                piloting=self.life.piloting,
            )
        )

    def apply(self, row: Row, slot: str) -> list[str]:
        """Whatever the row gives. Returns it in words."""
        said = [self._change(skill, n) for skill in CombatSkill if (n := row.integer(skill, 0))]
        if "improves" in row.values:
            said += self.improve(row.choice(Improves, "improves"), slot)
        if mech := row.integer("mech", 0):
            self.life.mech_modifier += mech
            said.append(f"’Mech rolls {with_sign(mech)}")
        if years := row.integer("years", 0):
            self.life.years += years
            said.append(f"{with_sign(years)} year{'s' * (abs(years) > 1)}")
        return said

    def improve(self, which: Improves, slot: str) -> list[str]:
        life = self.life
        if which is Improves.RANDOM:
            rolled = self.turn.roll("life.random-skill", f"{self.subject}.{slot}")
            return [f"{self._change(rolled.row.choice(CombatSkill), -1)} (die {rolled.natural})"]
        if which is Improves.HIGHER and life.gunnery == life.piloting:
            return [f"{self._change(self.tie, -1)} (a tie)"]
        if which is Improves.HIGHER:
            higher = CombatSkill.GUNNERY if life.gunnery > life.piloting else CombatSkill.PILOTING
            return [self._change(higher, -1)]
        return [self._change(skill, -1) for skill in CombatSkill if which is Improves.BOTH]

    def _change(self, skill: CombatSkill, change: int) -> str:
        setattr(self.life, skill, max(0, getattr(self.life, skill) + change))
        return f"{skill.label} {with_sign(change)}"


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
    rules, year = turn.rules, turn.today.year
    realm = in_year(rules, life.affiliation, year)
    is_as_listed = other and realm == life.affiliation
    life.homeland = other.label if other and is_as_listed else party(rules, realm, year).name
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
