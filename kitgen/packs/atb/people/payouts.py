"""What a company owes to someone who leaves it or dies: `payout.cash` and `payout.unit`."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, Ownership
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command
from kitgen.model.money import ZERO, to_cents
from kitgen.model.names import find, new_id
from kitgen.model.people import Person, Role
from kitgen.model.staffing import Claim
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import cbills, counted, listed
from kitgen.model.working import MoneyLine
from kitgen.packs.atb.company.shares import share_value
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.base.roster.skills import job_title, level_of
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Facts

SETTLE = "person.settle"
_THEFT = "theft"
_NO_UNIT = "none"


class Parting(NamedTuple):
    paid: Decimal
    took: str = ""  # any 'Mech, in words

    def __str__(self) -> str:
        return (
            listed(filter(None, [cbills(self.paid) if self.paid else "", self.took])) or "nothing"
        )


def base_figure(rules: Rules, person: Person) -> Decimal:
    """Also the price of a retention bonus. Each of a vehicle's crew has their own."""
    flies = person.role in (Role.MECHWARRIOR, Role.AEROSPACE_PILOT)
    row = rules.row("payout.cash", level_of(rules, person))
    heads = person.crew if person.role is Role.VEHICLE_CREW else 1
    return to_cents(row.number("warrior" if flies else "other") * heads)


def payout_lines(
    rules: Rules, company: Company, person: Person, per_share: Decimal
) -> list[MoneyLine]:
    lines = []
    only_shares = person.role is Role.MECHWARRIOR and company.ownership is Ownership.SHARES
    if person.role.is_troops:
        lines.append(MoneyLine(label="Payout", amount=rules.number("retention.terms", "platoon")))
    elif not only_shares and person.role is not Role.DEPENDENT:
        factor = rules.number("retention.terms", "officer") if person.is_officer else 1
        working = job_title(rules, person) + f", × {factor} as an officer" * person.is_officer
        amount = base_figure(rules, person) * factor
        lines.append(MoneyLine(label="Payout", amount=amount, working=working))
    if person.shares and per_share:
        working = f"{person.shares} × {cbills(per_share)}"
        lines.append(MoneyLine(label="Shares", amount=person.shares * per_share, working=working))
    return lines


def class_brought(rules: Rules, company: Company, person: Person) -> int:
    """The class of the 'Mech that an employee joined with, or 0."""
    return _class_of(rules, (person.brought or "").split()) if _may_take(company, person) else 0


def mech_class(rules: Rules, unit: Unit) -> int:
    inoperable = [unit.state] if unit.state is Damage.INOPERABLE else []
    return _class_of(rules, [weight_class(rules, unit), unit.tech, *inoperable])


def pay_cash(turn: Turn, company: Company, person: Person) -> Decimal:
    cash = turn.campaign.cash(company)
    per_share = share_value(turn.rules, company, cash) if person.shares else ZERO
    paid = ZERO
    for line in payout_lines(turn.rules, company, person, per_share):
        paid -= turn.post(company, -line.amount, "payouts", f"{line.label}, {person.name}")
    return paid


def pay_off(turn: Turn, company: Company, key: str, subject: str, *, dead: bool = False) -> Parting:
    """Settle with someone, and strike them off."""
    person, rules = company.people[key], turn.rules
    if (own := Personnel.of(rules).own_units(company, key)) is not None:
        paid = pay_cash(turn, company, person)
        strike_off(turn, company, key)
        taken = [] if dead else [company.units.pop(unit) for unit in own]
        return Parting(paid, listed(f"the {unit.name}" for unit in taken))
    brought, owed = class_brought(rules, company, person), 0
    can_steal = not dead and bool(spare_mechs(company) or _own_mech(company, key))
    if brought or (can_steal and _may_take(company, person)):
        standing: Facts = {"level": level_of(rules, person), "officer": person.is_officer}
        facts = None if dead else standing
        rolled = turn.roll(
            "payout.unit", subject, facts, reroll=lambda r: r.result == _THEFT and not can_steal
        )
        if rolled.result == _THEFT:
            stolen = company.units.pop(_choose_theft(turn, company, key, subject))
            strike_off(turn, company, key)
            return Parting(ZERO, f"the {stolen.name}, stolen")
        owed = max(0, brought + rolled.row.integer("classes")) if brought else 0
    paid = pay_cash(turn, company, person)
    strike_off(turn, company, key)
    if not owed:
        return Parting(paid)
    lodge_claim(turn, company, person.name, owed)
    return Parting(paid, f"a claim to a class {owed} ’Mech")


def lodge_claim(turn: Turn, company: Company, name: str, owed: int) -> None:
    claims = company.staffing.claims
    claims[new_id(name, claims)] = Claim(name=name, owed=owed)
    _ask_to_settle(turn, company)


def spare_mechs(company: Company) -> dict[str, Unit]:
    return {key: unit for key, unit in company.units.items() if _is_mech(unit) and not unit.pilot}


def class_price(rules: Rules) -> Decimal:
    """The cash that stands in for one class of 'Mech."""
    is_eased = rules.option("class-price") == "value"
    return rules.number("retention.eased" if is_eased else "retention.terms", "class-short")


def claims_rule(rules: Rules) -> str:
    price = cbills(class_price(rules))
    return f"A ’Mech owed is rolled from the class shown. Each class not handed over costs {price}."


def top_up(rules: Rules, claim: Claim, unit: Unit | None) -> Decimal:
    short = max(0, claim.owed - (mech_class(rules, unit) if unit else 0))
    return short * class_price(rules)


def cheapest_unit(rules: Rules, company: Company, claim: Claim) -> str | None:
    """The 'Mech that settles a claim at the least loss, unless cash alone is cheaper.

    One with a pilot counts at the price of replacing it. An officer's or a player's is never taken.
    """
    losses: dict[str | None, Decimal] = {None: top_up(rules, claim, None)}
    for key, unit in company.units.items():
        pilot = company.pilot_of(unit)
        if _is_mech(unit) and not (pilot and (pilot.is_officer or pilot.player)):
            worth = unit.price if pilot else sale_value(rules, unit)
            losses[key] = worth + unit.repair_paid + top_up(rules, claim, unit)
    return min(losses, key=losses.__getitem__)


class Settle(Arguments):
    person: Annotated[str, Positional()]
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="Or 'none', to pay cash. Default: whatever costs least."
    )


def settle(turn: Turn, company: Company, arguments: Settle) -> None:
    """Hand a leaver the 'Mech that they are owed. Cash makes up any class that it is short."""
    claims = company.staffing.claims
    if not claims:
        raise KitgenError("Nobody is owed a ’Mech.", "Advancing settles every claim that is open.")
    key = find(
        arguments.person, {k: [c.name, c.name.split()[-1]] for k, c in claims.items()}, "claim"
    )
    if arguments.unit is None:
        chosen = cheapest_unit(turn.rules, company, claims[key])
    else:
        chosen = None if arguments.unit.lower() == _NO_UNIT else company.find_unit(arguments.unit)
    if chosen and not _is_mech(company.units[chosen]):
        name = company.units[chosen].name
        turn.forbid(company, f"The {name} is not a ’Mech that can be repaired (payout.unit).")
    _hand_over(turn, company, key, chosen)
    _ask_to_settle(turn, company)


def settle_claims(turn: Turn, company: Company, _: str = "") -> None:
    """Every open claim, the greatest first, at the least loss."""
    claims = company.staffing.claims
    for key in sorted(claims, key=lambda key: -claims[key].owed):
        _hand_over(turn, company, key, cheapest_unit(turn.rules, company, claims[key]))


def _cost_of_advancing(rules: Rules, company: Company) -> Parting:
    """What `settle_claims` would give away."""
    rest = company.model_copy(update={"units": dict(company.units)})
    cash, units = ZERO, []
    for claim in sorted(company.staffing.claims.values(), key=lambda claim: -claim.owed):
        chosen = cheapest_unit(rules, rest, claim)
        unit = rest.units.pop(chosen) if chosen else None
        cash += top_up(rules, claim, unit)
        units += [f"the {unit.name}"] if unit else []
    return Parting(cash, listed(units))


def _hand_over(turn: Turn, company: Company, key: str, chosen: str | None) -> None:
    claim = company.staffing.claims.pop(key)
    unit = company.units.pop(chosen) if chosen else None
    memo = f"In place of a ’Mech, {claim.name}"
    paid = -turn.post(company, -top_up(turn.rules, claim, unit), "payouts", memo)
    parting = Parting(paid, f"the {unit.name}" if unit else "")
    pilot = company.pilot_of(unit) if unit else None
    loser = f" {pilot.name} is left without a ’Mech." if pilot else ""
    turn.report(f"The claim of {claim.name} is settled with {parting}.{loser}", company)
    if unit:
        report_forfeit(turn, company, unit)
    last = company.staffing.last_round
    for decision in last.decisions.values() if last else ():
        if decision.left and decision.name == claim.name:
            decision.paid, decision.took = decision.paid + paid, parting.took


def _ask_to_settle(turn: Turn, company: Company) -> None:
    turn.answered(company, SETTLE)
    if claims := company.staffing.claims:
        turn.ask(
            f"claims-{company.id}",
            company,
            SETTLE,
            f"{counted(len(claims), '’Mech is', '’Mechs are')} owed to those who left. "
            "Advancing hands over whatever costs least. "
            f"At last count that was {_cost_of_advancing(turn.rules, company)}.",
            optional=True,
            answers={
                "See the choices": Command("person.claims"),
                "Choose": Command("person.settle", "NAME", unit="UNIT"),
            },
        )


def _choose_theft(turn: Turn, company: Company, key: str, subject: str) -> str:
    own, spare = _own_mech(company, key), sorted(spare_mechs(company))
    if own and (not spare or turn.roll("payout.theft", subject).result == "own"):
        return own
    return turn.pick("payout.stolen", subject, spare)


def _own_mech(company: Company, key: str) -> str | None:
    return next((k for k, u in company.units.items() if u.pilot == key and _is_mech(u)), None)


def _is_mech(unit: Unit) -> bool:
    return unit.kind is UnitKind.MECH and unit.state is not Damage.DESTROYED


def _may_take(company: Company, person: Person) -> bool:
    return person.role is Role.MECHWARRIOR and company.ownership is Ownership.WAGES


def _class_of(rules: Rules, traits: list[str]) -> int:
    table = rules.column("payout.class")
    return sum(row.integer() for trait in traits if (row := table.get(trait)))
