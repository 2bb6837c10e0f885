"""`rating.score`: the Dragoons rating line by line, and going rogue after a loan's default."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from math import floor

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company, Rating
from kitgen.model.contract import Contract
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Points
from kitgen.model.holdings import Ship, ShipKind
from kitgen.model.messages import Message
from kitgen.model.people import Person, Role
from kitgen.model.units import Unit, UnitKind
from kitgen.model.wording import cbills, listed, signed
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.company import caretaker
from kitgen.packs.atb.company.travel import overflow
from kitgen.packs.atb.materiel.support import support_lines
from kitgen.packs.base.money.loans import Bank
from kitgen.packs.base.money.value import in_service
from kitgen.packs.base.system import Assessment, CampaignSystem
from kitgen.rules.rulebook import Rules


def assess(rules: Rules, campaign: CampaignState, company: Company) -> Assessment:
    units = in_service(company)
    lines = [_command(company), _record(rules, company)]
    if units:
        lines = [
            _experience(rules, company, units),
            *lines,
            *_transport(rules, company, units),
            _technology(rules, units),
            *support_lines(rules, company, units),
        ]
    if campaign.cash(company) < 0:
        today = campaign.clock.date
        lines.append(_debt(rules, company.in_debt_since or today, today))
    lines += _loans(rules, company)
    if company.rating_adjustment:
        lines.append(Modifier(label="GM’s adjustment", value=company.rating_adjustment))
    if company.rogue_since:
        working = f"Rated F since {long_date(company.rogue_since)}, whatever the points"
        return Assessment(Rating.F, [*lines, Modifier(label="Rogue", value=0, working=working)])
    return Assessment(rules.row("rating.letter", total_value(lines)).choice(Rating), lines)


def update_rating(turn: Turn, company: Company) -> None:
    formula = CampaignSystem.of(turn.rules).rating or assess
    assessment = formula(turn.rules, turn.campaign, company)
    if assessment.rating is not company.rating:
        points = total_value(assessment.lines)
        turn.report(f"The company is now rated {assessment.rating}, on {points} points.", company)
    company.rating = assessment.rating


def update_rating_after(turn: Turn, contract: Contract) -> None:
    company = turn.campaign.companies[contract.company]
    before = company.rating
    update_rating(turn, company)
    for past in company.record:
        if past.contract == contract.id:
            past.rating_before, past.rating_after = before, company.rating


class Adjust(Arguments):
    rating: Points = Field(description="Points to add to the score, in place of any earlier ones.")


def adjust(turn: Turn, company: Company, arguments: Adjust) -> None:
    """Give the unit rating a standing bonus or penalty, as for a reputation earned elsewhere."""
    company.rating_adjustment = arguments.rating
    turn.report(f"The GM’s adjustment to the rating is {signed(arguments.rating)}.", company)
    update_rating(turn, company)


def _experience(rules: Rules, company: Company, units: list[Unit]) -> Modifier:
    crews = [crew for unit in units if (crew := company.pilot_of(unit))]
    weights = [_weight(rules, crew) for crew in crews]
    if not any(weights):
        return Modifier(label="Experience", value=0, working="No unit has a crew")
    skills = (_skill(crew) * weight for crew, weight in zip(crews, weights, strict=True))
    average = sum(skills, Fraction(0)) / sum(weights)
    rows = sorted(rules.column("rating.experience").rows, key=lambda r: -r.number("from-average"))
    band = next((r for r in rows if average >= Fraction(r.number("from-average"))), rows[-1])
    working = f"Average skill {float(average):.2f}, {band.label}"
    return Modifier(label="Experience", value=band.integer("points"), working=working)


def _skill(crew: Person) -> Fraction:
    skills = crew.skills[:1] if crew.role.is_troops else crew.skills
    return Fraction(sum(skills), len(skills))


def _weight(rules: Rules, crew: Person) -> Fraction:
    is_squad = crew.role is Role.INFANTRY and crew.crew <= rules.integer("money.rates", "squad")
    return Fraction(rules.number("rating.weights", "squad" if is_squad else "other"))


def _command(company: Company) -> Modifier:
    skills = ("leadership", "tactics", "strategy", "negotiation")
    held = {skill: points for skill in skills if (points := getattr(company.leader, skill, 0))}
    working = " + ".join(f"{skill.title()} {points}" for skill, points in held.items())
    return Modifier(label="Command", value=sum(held.values()), working=working)


def _record(rules: Rules, company: Company) -> Modifier:
    verdicts = Counter(past.verdict for past in company.record)
    points = sum(rules.integer("rating.record", v) * count for v, count in verdicts.items())
    working = listed(f"{count} × {verdict}" for verdict, count in verdicts.items())
    return Modifier(label="Record", value=points, working=working)


def _technology(rules: Rules, units: list[Unit]) -> Modifier:
    table = rules.column("rating.technology")
    machines = [unit for unit in units if unit.kind is not UnitKind.INFANTRY]
    weighted = sum(row.integer() for unit in machines if (row := table.get(unit.tech)))
    percent = min(100, 100 * weighted // max(1, len(machines)))
    points = max(0, (percent - table.row("above").integer()) // table.row("per").integer())
    return Modifier(label="Technology", value=points, working=f"{percent}% advanced")


def _transport(rules: Rules, company: Company, units: list[Unit]) -> Iterator[Modifier]:
    ships = company.holdings.ships.values()
    if not ships:
        return

    def figure(name: str) -> int:
        return rules.integer("rating.transport", name)

    def worth(ship: Ship) -> int:
        if ship.kind is ShipKind.DROPSHIP:
            return 0
        has_collars = ship.kind is ShipKind.WARSHIP and ship.collars
        return figure("warship-collars" if has_collars else ship.kind)

    carried = len(units) - overflow(rules, company, units).units
    percent = floor(Fraction(100 * carried, len(units)) + Fraction(1, 2))
    over = percent - figure("above")
    points = min(figure("most"), max(0, over) // figure("per") * figure("points"))
    working = f"Bays for {carried} of {len(units)} units, {percent}%"
    best = max(ships, key=worth)
    if over >= 0 and worth(best):
        points += worth(best)
        working += f", and the {best.name}"
    yield Modifier(label="Transport", value=points, working=working)


def _loans(rules: Rules, company: Company) -> Iterator[Modifier]:
    unpaid = sum(loan.defaulted for loan in company.holdings.loans.values())
    for label, key, times in (
        ("Loan defaults", "default", company.holdings.defaults),
        ("Collateral withheld", "collateral", unpaid),
    ):
        if times:
            each = rules.integer("rating.finances", key)
            yield Modifier(label=label, value=each * times, working=f"{times} × {each}")


def _debt(rules: Rules, since: date, today: date) -> Modifier:
    years = 1
    while add_months(since, 12 * years) < today:
        years += 1
    points = years * rules.integer("rating.finances", "debt")
    return Modifier(label="Finances", value=points, working=f"In debt since {long_date(since)}")


def default_on(turn: Turn, company: Company, key: str) -> None:
    loan = company.holdings.loans[key]
    loan.defaulted = True
    company.holdings.defaults += 1
    company.rogue_since = company.rogue_since or turn.today
    turn.report(
        f"The company defaults on {key}, owing {cbills(loan.balance)}, and is declared rogue. "
        "It gets no offers or loans until the GM pardons it "
        + Message("({company.pardon}).", spelling="bare"),
        company,
    )
    update_rating(turn, company)


class Pardon(Arguments):
    forgive: bool = Field(default=False, description="Write off the defaulted loans too.")


def pardon(turn: Turn, company: Company, arguments: Pardon) -> None:
    """Make a rogue company lawful again. A default stays on its record."""
    loans = company.holdings.loans
    forgiven = [key for key, loan in loans.items() if loan.defaulted and arguments.forgive]
    if not (company.rogue_since or forgiven):
        raise KitgenError("The company is not rogue, so there is nothing to pardon.")
    for key in forgiven:
        turn.report(f"{cbills(loans.pop(key).balance)} is written off on {key}.", company)
    make_lawful(turn, company)


def make_lawful(turn: Turn, company: Company) -> None:
    company.rogue_since = None
    turn.report("The company is pardoned.", company)
    update_rating(turn, company)


BANK = Bank(
    foreclose=default_on,
    warning="{shortfall} Raise the rest, or the next advance is a default and the company goes "
    "rogue.",
    raise_cash=caretaker.meet_instalment,
)
