"""Deaths, dismissals, and pilots who resent a lesser 'Mech."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company, Ownership
from kitgen.model.money import percent_of
from kitgen.model.names import new_id, slug
from kitgen.model.people import Level, Person, Role
from kitgen.model.staffing import Recruit
from kitgen.model.units import Damage, Technology, Unit, UnitKind
from kitgen.model.wording import listed, signed
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.company.shares import settle_stake
from kitgen.packs.atb.people.payouts import Parting, class_brought, class_price, pay_cash, pay_off
from kitgen.packs.atb.people.recruits import (
    NOBODY,
    WEEK,
    add_dependents,
    dependents_of,
    offer_recruit,
    put_on_list,
    roll_birth,
    roll_role,
)
from kitgen.packs.atb.people.retention import decide, exemption, retention_facts
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.abilities import ability_id, holds, need_of, suits
from kitgen.packs.base.roster.person_commands import Dismiss
from kitgen.packs.base.roster.personnel import close_vacancy, roll_name, strike_off
from kitgen.packs.base.roster.skills import level_of, starting_skills
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules

# These need equipment too, but the rule gives them no points.
_INDIFFERENT = ("hopping-jack", "maneuvering-ace", "melee-master")
_NO_ARMS = ("no-arms", "minimal-arms", "no-minimal-arms")


def appeal(rules: Rules, person: Person, unit: Unit) -> list[Modifier]:
    table = rules.column("assignment.check")
    tech: str = unit.tech
    if unit.omni:
        tech = "clan-omni" if unit.tech is Technology.CLAN else "omni"
    quirks = [slug(quirk) for quirk in unit.quirks]
    items = [weight_class(rules, unit), tech, *(q for q in quirks if q not in _NO_ARMS)]
    if level_of(rules, person) is Level.ELITE:
        items = [item for item in items if item != "easy-to-pilot"]
    if holds(person, "melee-specialist") and any(quirk in _NO_ARMS for quirk in quirks):
        items.append("no-arms")
    rows = (row for item in items if (row := table.get(item)))
    lines = [
        Modifier(label=rules.table("assignment.check").label(row.key), value=row.integer())
        for row in rows
    ]
    for name in tastes(rules, person):
        if suits(rules, name, unit):
            lines.append(Modifier(label=name, value=table.row("suited").integer()))
    return lines


def tastes(rules: Rules, person: Person) -> list[str]:
    """The abilities that make a pilot care what a 'Mech carries."""
    ids = {name: ability_id(name) for name in person.abilities}
    return [name for name, key in ids.items() if key not in _INDIFFERENT and need_of(rules, key)]


def settle_death(turn: Turn, company: Company, key: str, subject: str) -> None:
    """`payout.killed`, and the payout, for someone killed in battle."""
    name = company.people[key].name
    aftermath = turn.roll("payout.killed", subject)
    if aftermath.result == "heir":
        _pass_to_heir(turn, company, key, subject)
        return
    report_estate(turn, company, name, pay_off(turn, company, key, subject, dead=True))
    add_dependents(turn, company, subject, aftermath.row.integer("dependents", 0))
    if aftermath.result == "recruit":
        role = roll_role(turn, company, subject, barred=(NOBODY, Role.INFANTRY))
        offer_recruit(turn, company, f"{subject}.recruit", Role(role))


def report_estate(turn: Turn, company: Company, name: str, parting: Parting) -> None:
    turn.report(f"The family of {name} receives {parting}.", company)


def _pass_to_heir(turn: Turn, company: Company, key: str, subject: str) -> None:
    """An heir to a 'Mech must be hired like any owner. Any other joins at once."""
    rules, dead, ride = turn.rules, company.people[key], company.unit_of(key)
    heir = _find_heir(turn, company, f"{subject}.heir")
    owed = class_brought(rules, company, dead)
    settle_stake(rules, company, heir, None, founder=False)
    heir.shares, dead.shares = dead.shares or heir.shares, 0
    report_estate(turn, company, dead.name, Parting(pay_cash(turn, company, dead)))
    strike_off(turn, company, key)
    if not owed:
        company.people[new_id(heir.name, company.people)] = heir
        close_vacancy(company, heir.role)
        turn.report(f"{heir.name}, the heir, joins as a Green MechWarrior.", company)
        return
    heir.brought = dead.brought
    worth = ride.price if ride else owed * class_price(rules)
    recruit = Recruit(
        person=heir,
        note=f"Heir of {dead.name}. If not hired, is owed a class {owed} ’Mech.",
        lapses=turn.today + WEEK,
        buy_in=percent_of(worth, rules.number("recruit.terms", "unit-percent")),
        owed=owed,
    )
    put_on_list(turn, company, recruit)


def _find_heir(turn: Turn, company: Company, subject: str) -> Person:
    if dependents := sorted(dependents_of(company)):
        heir = company.people.pop(turn.pick("payout.heir", subject, dependents))
    else:
        heir = Person(name=roll_name(turn, company, subject), role=Role.DEPENDENT)
        heir.born = roll_birth(turn, subject, Level.GREEN)
    heir.role, heir.skill = Role.MECHWARRIOR, None
    Game.of(turn.rules).train(heir, starting_skills(turn.rules, Level.GREEN))
    return heir


def check_assignment(
    turn: Turn, company: Company, key: str, old_unit: Unit | None, new_unit: Unit | None
) -> None:
    """`assignment.check`. Call it once the pilot is seated, since they may leave the company."""
    rules, person = turn.rules, company.people[key]
    if not Personnel.of(rules).seats_matter:
        return
    if not (old_unit and new_unit) or old_unit.state is Damage.DESTROYED:
        return
    is_employee = company.ownership is Ownership.WAGES and not person.is_officer
    between_mechs = old_unit.kind is new_unit.kind is UnitKind.MECH
    if not (is_employee and between_mechs) or exemption(rules, company, key):
        return
    for name in tastes(rules, person):
        if None in (suits(rules, name, old_unit), suits(rules, name, new_unit)):
            turn.warn(f"{name} scores only on a unit whose weapons are listed (assignment.check).")
    scores = [appeal(rules, person, unit) for unit in (old_unit, new_unit)]
    if total_value(scores[1]) >= total_value(scores[0]):
        return
    old, new = (listed(f"{line.label} {signed(line.value)}" for line in score) for score in scores)
    turn.report(
        f"{person.name} resents leaving the {old_unit.name} ({old}) "
        f"for the {new_unit.name} ({new}).",
        company,
    )
    facts = retention_facts(rules, turn.campaign, company, person, turn.today)
    if not decide(turn, company, key, facts).left:
        turn.report(f"{person.name} stays all the same.", company)


def dismiss(turn: Turn, company: Company, arguments: Dismiss) -> None:
    """Send someone away, with the payout that a leaver gets."""
    key = company.find_person(arguments.person)
    person = company.people[key]
    parting = pay_off(turn, company, key, f"{company.id}.{key}")
    close_vacancy(company, person.role)
    turn.report(f"{person.name} is dismissed, and leaves with {parting}.", company)
