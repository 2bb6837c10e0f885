"""Taking on the people and units of a group's own roster, and founding a company from it."""

from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.messages import Message
from kitgen.model.names import new_id, slug
from kitgen.model.people import Level, Person, Role
from kitgen.model.roster import Founding, Roster, RosterRow, RosterShip, RosterUnit
from kitgen.model.units import Lance, Machine, Unit
from kitgen.model.wording import counted, listed
from kitgen.packs.base.game import CLASSIC, Game
from kitgen.packs.base.roster.crews import fill_in_crews
from kitgen.packs.base.roster.lances import form_lances
from kitgen.packs.base.roster.personnel import appoint_commander
from kitgen.packs.base.roster.ships import ship_by_class, warn_of_ship
from kitgen.packs.base.roster.skills import emptiest_function, highest_rank, starting_skills
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.universe.machines import in_full, likely_models, specify
from kitgen.rules.rulebook import Rules

_FIGURE_NAMES = {"bv": "battle value", "price": "price", "walk": "speed"}


def enlist_roster(turn: Turn, company: Company, roster: Roster) -> None:
    problems: list[Problem] = []
    for warning in roster.warnings:
        turn.warn(warning)
    for row in roster.rows:
        try:
            _enlist(turn, company, row)
        except KitgenError as error:
            problems += [replace(p, file=roster.file, line=row.line) for p in error.problems]
    refuse_if_any(problems)
    for ship in roster.ships:
        enlist_ship(turn, company, ship)
    if company.commander is None:
        appoint_commander(turn, company)


def fill_in_skills(rules: Rules, person: Person) -> None:
    """Whatever is not given is that of a new person of their level, Regular unless stated."""
    level, game = person.skill or Level.REGULAR, Game.of(rules)
    for name in CLASSIC.skills:
        if not (person.role.fights and name in game.skills):
            setattr(person, name, None)
    if not person.role.fights:
        person.skill = None if person.role is Role.DEPENDENT else level
        return
    person.skill = None
    for name, usual in game.skill_fields(starting_skills(rules, level)).items():
        if getattr(person, name) is None:
            setattr(person, name, usual)


def warn_of_guesses(turn: Turn, machine: Machine) -> None:
    design = turn.rules.catalogue.get(machine.name)
    if design and design.year > turn.today.year:
        turn.report(f"The {design.name} is ahead of its time: it is first built in {design.year}.")
    game, is_priced = Game.of(turn.rules), design and (design.price or design.suits)
    if machine.estimated == ["price"] and is_priced and not game.is_estimate(machine):
        turn.report(f"The price of the {machine.name} is kitgen’s own estimate.")
    elif game.check_figures:
        game.check_figures(turn, machine)
    elif machine.estimated:
        guessed = listed(_FIGURE_NAMES[figure] for figure in machine.estimated)
        basis = "" if design or machine.suits else f" Its technology is taken to be {machine.tech}."
        is_chassis = not design and turn.rules.catalogue.of_chassis(machine.name)
        hint = likely_models(turn.rules, machine.name) if is_chassis else ""
        turn.warn(
            Message(
                "{} is not on kitgen’s list in full. Estimated: {}.{} {unit.set} takes the "
                "true figures{}",
                machine.name,
                guessed,
                basis,
                f", or a listed model’s name. {hint}" if hint else ".",
            )
        )
    elif design and design.tons != machine.tons:
        turn.warn(f"{machine.name} is listed at {design.tons} tons. Your {machine.tons} is kept.")


def _enlist(turn: Turn, company: Company, row: RosterRow) -> None:
    pilot = None
    if row.person:
        fill_in_skills(turn.rules, row.person)
        if row.age is not None:
            row.person.born = turn.today.year - row.age
        pilot = new_id(row.person.name, company.people)
        company.people[pilot] = row.person
        if row.is_commander:
            company.commander = pilot
    if row.unit:
        unit = unit_from(turn.rules, row.unit)
        warn_of_guesses(turn, unit)
        unit.pilot = pilot if row.person and row.person.role.fights else None
        unit.lance = lance_named(company, row.lance) if row.lance else None
        company.units[new_id(unit.name, company.units)] = unit


def enlist_ship(turn: Turn, company: Company, typed: RosterShip) -> None:
    ship, guesses = ship_by_class(turn.rules, typed.design, typed.kind, typed.tons)
    given = typed.model_dump(include={"crew", "price"}, exclude_none=True)
    ship = ship.model_copy(update={"name": typed.title, **given})
    key = new_id(typed.name or typed.design, company.holdings.ships)
    company.holdings.ships[key] = ship
    turn.report(f"The company owns the {ship.name} ({key}), and pays its crew and upkeep.", company)
    warn_of_ship(turn, key, ship, [guess for guess in guesses if guess not in given])


def unit_from(rules: Rules, typed: RosterUnit) -> Unit:
    figures = ("tons", "kind", "bv", "price", "walk", "jump", "tech")
    model = in_full(rules, typed.name, typed.tons)
    machine = specify(rules, model, **{name: getattr(typed, name) for name in figures})
    if typed.pv:
        Game.of(rules).take_strength(machine, typed.pv)
    own = {"state": typed.state, "mini": typed.mini, "ammo": typed.ammo}
    own["mothballed"] = typed.mothballed
    unit = Unit.model_validate({**machine.specification(), **own})
    unit.settle_losses(unit.suits)
    return unit


def lance_named(company: Company, name: str) -> str:
    lance = Lance(name=name)
    spellings = (slug(name), slug(lance.title))  # the title of one from MekHQ gains no `Lance`
    for key, known in company.lances.items():
        if slug(known.title) in spellings:
            return key
    key = new_id(slug(name).removesuffix("-lance"), company.lances)
    company.lances[key] = lance
    return key


def receive_unit(turn: Turn, company: Company, machine: Machine) -> str:
    """Put an undamaged unit on the roster, with no pilot. The caller pays and reports."""
    key = new_id(machine.name, company.units)
    company.units[key] = Unit.model_validate(machine.specification())
    return key


def found_from_roster(turn: Turn, company: Company, founding: Founding) -> None:
    """With no roster, it gives lances and ranks to whoever the system has put there."""
    rules = turn.rules
    if founding.roster:
        enlist_roster(turn, company, founding.roster)
        fill_in_crews(turn, company, company.people)
    if not company.lances:
        form_lances(rules, company)

    if founding.roster:
        _lower_ranks(turn, company)
    if company.leader:
        company.leader.rank = highest_rank(rules, company)
    for key, person in company.people.items():
        if person.role is Role.ADMIN:
            person.function = person.function or emptiest_function(company)
        CampaignSystem.of(rules).welcome(rules, company, person, company.unit_of(key), founder=True)
    turn.report(
        f"{company.name} is founded on {company.place.world}, with "
        f"{counted(len(company.people), 'person', 'people')} and "
        f"{counted(len(company.units), 'unit')}.",
        company,
    )


def _lower_ranks(turn: Turn, company: Company) -> None:
    """`company.max-rank`: the company's size gives the commander's rank, which nobody equals."""
    top = highest_rank(turn.rules, company)
    for key, person in company.people.items():
        if person.rank > (most := top if key == company.commander else max(top - 1, 1)):
            person.rank = most
            title = turn.rules.row("company.ranks", person.rank).label
            turn.report(f"In a company of this size, {person.name} ranks as {title}.", company)
