"""`company.sequence`: a new company, from the dice or from the group's own roster."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company, Ownership
from kitgen.model.contract import Quality
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import new_id
from kitgen.model.people import Person, Role
from kitgen.model.roster import Founding
from kitgen.model.units import Unit, Weight
from kitgen.model.wording import counted
from kitgen.model.working import Modifier
from kitgen.packs.atb.company.shares import check_share_percent
from kitgen.packs.atb.people.recruits import (
    CUSTOM_NOTE,
    roll_officer_skill,
    roll_person,
    roll_starting_abilities,
)
from kitgen.packs.atb.points import Founders
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.enlisting import found_from_roster
from kitgen.packs.base.universe.factions import dated_label
from kitgen.packs.base.universe.machines import roll_model
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_SPECIAL = "special"
_DISPOSSESSED = "none"


def found_company(turn: Turn, company: Company, founding: Founding) -> None:
    rules = turn.rules
    if company.ownership is Ownership.SHARES:
        check_share_percent(turn, company, company.share_percent)
    if not founding.roster:
        _roll_founders(turn, company, _staff_mix(rules, founding))
    found_from_roster(turn, company, founding)


def _headcount(rules: Rules, row: str) -> int:
    """How many `mechwarriors` or `staff` found a company."""
    own = Founders.of(rules).headcount
    return own(rules, row) if own else rules.integer("company.personnel", row)


def _roll_founders(turn: Turn, company: Company, mix: dict[Role, int]) -> None:
    count = _headcount(turn.rules, "mechwarriors")
    warriors = _roll_people(turn, company, "warrior", Role.MECHWARRIOR, count)
    for role, number in mix.items():
        _roll_people(turn, company, role, role, number)
    (Founders.of(turn.rules).outfit or _outfit)(turn, company, warriors)


def _outfit(turn: Turn, company: Company, warriors: dict[str, str]) -> None:
    """Posts, abilities and 'Mechs. `warriors` holds the subject of each one's rolls."""
    rules = turn.rules
    company.commander = next(iter(warriors), None)
    bonuses = {}
    for key in list(warriors)[: rules.integer("company.personnel", "officers")]:
        post = rules.row("company.officers", "commander" if key == company.commander else "officer")
        commission(turn, warriors[key], company.people[key], post)
        bonuses[key] = [Modifier(label=post.label, value=post.integer("mech-bonus"))]
    for key, subject in warriors.items():
        roll_starting_abilities(turn, subject, company.people[key])
    for key, subject in warriors.items():
        if mech := roll_mech(turn, subject, company.people[key], bonuses.get(key, [])):
            mech.pilot = key
            company.units[new_id(mech.name, company.units)] = mech


def _roll_people(turn: Turn, company: Company, slot: str, role: Role, count: int) -> dict[str, str]:
    """The subject of each one's rolls, by their id."""
    subjects = {}
    own = Founders.of(turn.rules).roll_warrior if role is Role.MECHWARRIOR else None
    for number in range(1, count + 1):
        subject = f"{company.id}.{slot}-{number}"
        person = own(turn, company, subject) if own else roll_person(turn, company, subject, role)
        key = new_id(person.name, company.people)
        company.people[key], subjects[key] = person, subject
    return subjects


def commission(turn: Turn, subject: str, warrior: Person, post: Row) -> None:
    warrior.rank = 1
    skills = Game.of(turn.rules).skills
    weaker_first = sorted(skills, key=lambda skill: -getattr(warrior, skill))
    for skill in weaker_first[: post.integer("skills-improved")]:
        setattr(warrior, skill, max(0, getattr(warrior, skill) - 1))
    for _ in range(post.integer("skill-rolls")):
        roll_officer_skill(turn, subject, warrior)


def roll_mech(
    turn: Turn, subject: str, warrior: Person, bonus: list[Modifier], *, must_ride: bool = False
) -> Unit | None:
    family, prize, is_custom = "periphery", "star-league", False
    if turn.rules.is_on("origins"):
        origin = turn.roll("company.origin", subject).row
        warrior.origin = dated_label(turn.rules, origin.result, origin.label, turn.today.year)
        warrior.clan = origin.result == "clans"
        family, prize = origin.text("units", family), origin.text("special", prize)
        is_custom = origin.flag("custom")

    def roll(column: str, *, barred: tuple[str, ...] = ()) -> Row:
        return turn.roll(
            "company.random-mech",
            f"{subject}.{column}",
            {"roll": column},
            plus=bonus,
            reroll=lambda row: row.result in barred,
        ).row

    weight, quality = roll("weight", barred=(_DISPOSSESSED,) * must_ride), roll("quality")
    if _SPECIAL in (weight.result, quality.result):
        family, is_custom = prize, False
        weight = roll("weight", barred=(_SPECIAL, _DISPOSSESSED))
    if weight.result == _DISPOSSESSED:
        return None
    grade = Quality.A if quality.result == _SPECIAL else quality.choice(Quality)
    model = roll_model(turn, subject, family, weight.choice(Weight), grade)
    notes = CUSTOM_NOTE if is_custom else ""
    return Unit.model_validate({**model.specification(), "notes": notes})


def _staff_mix(rules: Rules, founding: Founding) -> dict[Role, int]:
    total = _headcount(rules, "staff")
    doctors, admins = founding.doctors, founding.admins
    doctors = rules.integer("company.personnel", "doctors") if doctors is None else doctors
    admins = rules.integer("company.personnel", "admins") if admins is None else admins
    techs = max(0, total - doctors - admins) if founding.techs is None else founding.techs
    if techs + doctors + admins != total:
        raise KitgenError(
            f"A new company has {total} support staff (company.personnel), and {techs} techs, "
            f"{counted(doctors, 'doctor')} and {counted(admins, 'admin')} make "
            f"{techs + doctors + admins}.",
            Message("Give {doctors} and {admins}, and the rest are techs."),
        )
    return {Role.TECH: techs, Role.DOCTOR: doctors, Role.ADMIN: admins}
