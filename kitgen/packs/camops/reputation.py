"""`camops.reputation`: the score line by line, and what it is worth."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import ceil

from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.holdings import Ship, ShipKind
from kitgen.model.people import Role
from kitgen.model.units import Unit, UnitKind
from kitgen.model.wording import counted, listed
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.company.travel import overflow
from kitgen.packs.base.money.value import in_service, owned_ships
from kitgen.packs.camops.state import ForceType, Profile, Traits, force_of, read
from kitgen.rules.rulebook import Rules

MONTHS_A_YEAR = 12
_CRIMES = "Crimes"
_FACTOR = "camops.reputation-factor"


@dataclass(frozen=True)
class Reputation:
    lines: list[Modifier]
    score: int
    rating: Decimal
    factor: Decimal  # for pay
    modifier: int  # for dice


def reputation(rules: Rules, company: Company, today: date) -> Reputation:
    force, units = force_of(rules, company), in_service(company)
    lines = [
        _experience(rules, company, units),
        _command(rules, company),
        _record(rules, company, force),
        *_transport(rules, company, units),
        _ships(rules, company),
        *_support(rules, company, units, force),
        *_blemishes(rules, company, force, today),
    ]
    score = total_value(lines)
    is_pirate = force is ForceType.PIRATE
    for_dice = total_value(line for line in lines if not (is_pirate and line.label == _CRIMES))
    rating = rating_of(rules, score)
    return Reputation(
        lines, score, rating, pay_factor(rules, rating), int(rating_of(rules, for_dice))
    )


def rating_of(rules: Rules, score: int) -> Decimal:
    return score / rules.number(_FACTOR, "points")


def pay_factor(rules: Rules, rating: Decimal) -> Decimal:
    return max(rating, Decimal(0)) * rules.number(_FACTOR, "each") + rules.number(_FACTOR, "least")


def months_between(first: date, last: date) -> int:
    """Full ones."""
    months = (last.year - first.year) * MONTHS_A_YEAR + last.month - first.month
    return max(0, months - (last.day < first.day))


def points(rules: Rules, key: str) -> int:
    return rules.integer("camops.reputation", key)


def need(rules: Rules, key: str) -> int:
    return rules.integer("camops.reputation-needs", key)


def _experience(rules: Rules, company: Company, units: list[Unit]) -> Modifier:
    crews = [crew for unit in units if (crew := company.pilot_of(unit))]
    if not crews:
        return Modifier(label="Experience", value=0, working="No unit has a crew")
    skills = [skill for crew in crews for skill in crew.skills]
    average = Fraction(sum(skills), len(skills))
    rounded = ceil(average - Fraction(1, 2))
    return Modifier(
        label="Experience",
        value=rules.integer("camops.reputation-experience", rounded),
        working=f"Average skill {float(average):.2f}, read as {rounded}",
    )


def _command(rules: Rules, company: Company) -> Modifier:
    held: dict[str, int] = {}
    if leader := company.leader:
        skills = ("leadership", "tactics", "strategy", "negotiation")
        held = {skill.title(): getattr(leader, skill) for skill in skills}
        traits, table = read(leader, Traits), rules.column("camops.reputation-traits")
        held["Connections"] = traits.connections * table.row("connections").integer()
        wealth = "wealth" * (traits.wealth >= need(rules, "wealth"))
        rows = filter(None, map(table.get, (traits.combat, wealth, traits.repute)))
        held |= {row.label: row.integer() for row in rows}
    working = ", ".join(f"{name} {value}" for name, value in held.items() if value)
    value = max(need(rules, "command"), sum(held.values()))
    return Modifier(label="Command", value=value, working=working or "No command skills")


def _record(rules: Rules, company: Company, force: ForceType) -> Modifier:
    if force is ForceType.PIRATE:
        return Modifier(label="Record", value=0, working="Pirates have none")
    tally: Counter[str] = Counter(past.verdict for past in company.record)
    parts = [f"{count} × {verdict}" for verdict, count in tally.items()]
    if years := read(company, Profile).retainer_months // MONTHS_A_YEAR:
        tally["retainer"] = years
        parts.append(f"{counted(years, 'year')} on retainer")
    value = sum(points(rules, key) * count for key, count in tally.items())
    return Modifier(label="Record", value=value, working=listed(parts) or "No contract finished")


def _short_crewed(company: Company) -> dict[str, Ship]:
    named = read(company, Profile).short_crewed
    return {key: ship for key, ship in company.holdings.ships.items() if key in named}


def _transport(rules: Rules, company: Company, units: list[Unit]) -> Iterator[Modifier]:
    short = _short_crewed(company)
    ships = {key: ship for key, ship in company.holdings.ships.items() if key not in short}
    holdings = company.holdings.model_copy(update={"ships": ships})
    afloat = company.model_copy(update={"holdings": holdings})
    if (left := overflow(rules, afloat, units).units) or not ships:
        fit, working = "bays-short", f"No bay for {left} of {counted(len(units), 'unit')}"
    elif overflow(rules, afloat, units * 2).units:
        fit, working = "bays-enough", "Every unit has a bay"
    else:
        fit, working = "bays-double", "Double the room of every kind"
    yield Modifier(label="Bays", value=points(rules, fit), working=working)

    people = company.people.values()
    staff = sum(p.crew for p in people if not p.role.fights and p.role is not Role.DEPENDENT)
    berths = read(company, Profile).berths
    if berths is None or not ships:
        bays = sum(s.mech_bays + s.vehicle_bays + s.fighter_bays for s in ships.values())
        berths = bays * need(rules, "berths")
    if ships and berths >= staff:
        value = points(rules, "berths")
    else:
        value = points(rules, "no-berths") if points(rules, fit) > 0 else 0
    working = f"{counted(berths, 'berth')} for {staff} support staff"
    yield Modifier(label="Passengers", value=value, working=working)


def _ships(rules: Rules, company: Company) -> Modifier:
    ships = owned_ships(company)
    dropships = sum(ship.kind is ShipKind.DROPSHIP for ship in ships)
    collars = sum(ship.collars for ship in ships)
    applies = {
        "jumpship": len(ships) > dropships,
        "collars": collars >= max(1, len(company.holdings.dropships)),
        "no-dropship": not dropships,
    }
    rows = [rules.row("camops.reputation", key) for key, is_so in applies.items() if is_so]
    working = ". ".join(row.label for row in rows) or "No JumpShip"
    return Modifier(label="Ships", value=sum(row.integer() for row in rows), working=working)


def _support(
    rules: Rules, company: Company, units: list[Unit], force: ForceType
) -> Iterator[Modifier]:
    def employed(role: Role) -> int:
        return sum(p.crew for p in company.people.values() if role in (p.role, p.second_role))

    suits = sum(_crew(rules, company, u) for u in units if u.kind is UnitKind.BATTLE_ARMOR)
    machines = sum(u.kind not in (UnitKind.INFANTRY, UnitKind.BATTLE_ARMOR) for u in units)
    needed, techs = machines + ceil(suits / need(rules, "suits")), employed(Role.TECH)
    percent = 100 * techs // needed if needed else 100
    yield Modifier(
        label="Technicians",
        value=rules.integer("camops.reputation-techs", percent),
        working=f"{techs} of {needed} needed, {percent}%",
    )

    people = needed + sum(_crew(rules, company, unit) for unit in units)
    people += sum(ship.crew for ship in owned_ships(company))
    needed, admins = ceil(people / need(rules, force)), employed(Role.ADMIN)
    yield Modifier(
        label="Administrators",
        value=points(rules, "admins") if admins < needed else 0,
        working=f"{admins} of {needed} needed for {counted(people, 'person', 'people')}",
    )


def _crew(rules: Rules, company: Company, unit: Unit) -> int:
    if unit.kind in (UnitKind.VEHICLE, UnitKind.VTOL):
        return ceil(unit.tons / need(rules, "tons"))
    crew = company.pilot_of(unit)
    return crew.crew if crew else 1


def _blemishes(rules: Rules, company: Company, force: ForceType, today: date) -> Iterator[Modifier]:
    profile = read(company, Profile)
    if short := _short_crewed(company):
        working = f"Short on {listed(ship.name for ship in short.values())}"
        yield Modifier(label="Ship crews", value=points(rules, "crews"), working=working)
    if company.in_debt_since or any(loan.balance for loan in company.holdings.loans.values()):
        working = "In debt" if company.in_debt_since else "A loan is outstanding"
        yield Modifier(label="Finances", value=points(rules, "debt"), working=working)
    piracy = -points(rules, "piracy") if force is ForceType.PIRATE else profile.piracy
    if piracy or profile.other_crimes:
        crimes = {"Piracy": piracy, "Other crimes": profile.other_crimes}
        working = ", ".join(f"{name} {value}" for name, value in crimes.items() if value)
        yield Modifier(label=_CRIMES, value=-sum(crimes.values()), working=working)
    since = profile.last_in_action or today
    if years := months_between(since, today) // MONTHS_A_YEAR:
        working = f"Nothing but garrisons or rest since {long_date(since)}"
        yield Modifier(label="Inactivity", value=years * points(rules, "idle"), working=working)
