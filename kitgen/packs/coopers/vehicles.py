"""`coopers.condition` and `coopers.modifications`: wear, and the workshop."""

from datetime import timedelta
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import long_date, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message
from kitgen.model.names import slug
from kitgen.model.units import Consent, Damage, Machine, Unit, UnitKind
from kitgen.model.wording import counted, listed
from kitgen.packs.base.universe.machines import listed_model, require_built
from kitgen.packs.base.workshop.approvals import ask_again
from kitgen.packs.base.workshop.repairs import (
    needs_repair,
    repair_cost,
    workshop_for_unit,
    workshop_of,
)
from kitgen.packs.coopers.points import Supplies
from kitgen.packs.coopers.state import (
    CR,
    Category,
    Fee,
    Job,
    cr,
    in_credits,
    share,
    spend,
    standing_of,
    vehicle_of,
    whole,
    world_of,
    write_to,
)
from kitgen.packs.coopers.troops import category_of
from kitgen.rules.rulebook import Rules


def vehicles_of(company: Company) -> dict[str, Unit]:
    return {key: unit for key, unit in company.units.items() if unit.kind is not UnitKind.INFANTRY}


def list_price(rules: Rules, unit: Unit) -> int:
    return max(1, whole(in_credits(rules, unit.price)))


def condition_of(rules: Rules, unit: Unit) -> int:
    return vehicle_of(unit).condition or rules.integer("coopers.condition", "new")


def is_worn_out(rules: Rules, unit: Unit) -> bool:
    return condition_of(rules, unit) <= rules.integer("coopers.condition", "out")


def is_grounded(rules: Rules, unit: Unit) -> bool:
    return bool(vehicle_of(unit).job) or is_worn_out(rules, unit)


def unfinished_work(unit: Unit) -> str | None:
    if (job := vehicle_of(unit).job) is None:
        return None
    work = f"fitting {listed(job.fitting)}" if job.fitting else "its overhaul"
    return f"what was paid for {work}"


def wear_down(rules: Rules, unit: Unit, points: int) -> None:
    vehicle_of(unit).condition = max(1, condition_of(rules, unit) - points)


def check_wear(turn: Turn, company: Company) -> None:
    if any(category_of(person) is Category.ENGINEERING for person in company.people.values()):
        return
    for key, unit in vehicles_of(company).items():
        fought = vehicle_of(unit).fought
        if not fought or month_of(fought) != month_of(turn.today):
            continue
        if points := turn.roll("coopers.wear", f"{company.id}.{key}").row.integer("points"):
            wear_down(turn.rules, unit, points)
            now = condition_of(turn.rules, unit)
            write_to(turn, company, f"With no engineer, the {unit.name} wears to condition {now}.")


def require_at_hand(turn: Turn, company: Company, key: str) -> None:
    """Refuse a vehicle that is out on a mission."""
    for mission in world_of(turn.campaign).missions.values():
        tally = mission.tallies.get(company.id)
        if tally and tally.achieved is None and any(f.unit == key for f in tally.fielded.values()):
            cause = f"The {company.units[key].name} is out on {mission.title}."
            raise KitgenError(cause, "Enter the tally first.")


def _for_the_workshop(turn: Turn, company: Company, typed: str) -> Unit:
    key = company.find_unit(typed)
    unit = company.units[key]
    require_at_hand(turn, company, key)
    if key not in vehicles_of(company) or unit.state is Damage.DESTROYED:
        raise KitgenError(f"The workshop can do nothing with the {unit.name}.")
    if job := vehicle_of(unit).job:
        raise KitgenError(f"The {unit.name} is being worked on until {long_date(job.ready)}.")
    return unit


class Modify(Arguments):
    unit: Annotated[str, Positional()]
    part: Annotated[Name, Positional(), Shown("MODIFICATION")]
    base: Annotated[Fee | None, CR] = Field(
        default=None, description="Its base cost. Default: its price in a catalogue."
    )
    own_parts: bool = Field(default=False, description="Use the part from the company’s stores.")
    into: Name | None = Field(default=None, description="The model that it becomes, if any.")


def model_after(rules: Rules, name: str) -> Machine:
    return listed_model(rules, name, Message("Or leave out {into}, and use {unit.set} afterwards."))


def modify(turn: Turn, company: Company, arguments: Modify) -> None:
    """Send a vehicle to a workshop to be modified."""
    rules, unit = turn.rules, _for_the_workshop(turn, company, arguments.unit)
    into = model_after(rules, arguments.into) if arguments.into else None
    if into:
        require_built(turn, into.name)
    Supplies.of(rules).check_work(turn, company, unit, arguments.part, into)
    suppliers, stores = world_of(turn.campaign).suppliers.values(), standing_of(company).parts
    parts = (item for each in suppliers for item in each.catalogue.values() if not item.is_vehicle)
    known = next((item for item in parts if slug(item.name) == slug(arguments.part)), None)
    name, base = known.name if known else arguments.part, arguments.base or (known and known.price)
    if not base:
        raise KitgenError(
            f"No catalogue lists '{name}', so it has no base cost.",
            Message("Check the name, or give one: {workshop.modify} takes {base}."),
        )
    if arguments.own_parts and name not in stores:
        turn.forbid(company, f"{company.name} has no {name} in store (coopers.modifications).")
    elif arguments.own_parts and (left := stores.pop(name) - 1) > 0:
        stores[name] = left
    work = rules.row("coopers.modifications", "own-parts" if arguments.own_parts else "workshop")
    cost, vehicle = share(base, work.number("factor") * 100), vehicle_of(unit)
    spend(turn, company, cost, "workshop", f"Fitting {name} to the {unit.name}")
    ready = turn.today + timedelta(weeks=work.integer("weeks"))
    vehicle.job = Job(ready=ready, fitting=[name], into=into)
    vehicle.modifications_cost += cost
    turn.report(f"The {unit.name} is back on {long_date(ready)}, for {cr(cost)}.", company)


def overhaul_cost(rules: Rules, unit: Unit, points: int) -> int:
    total = list_price(rules, unit) + vehicle_of(unit).modifications_cost
    return share(total * points, rules.number("coopers.condition", "overhaul"))


class Overhaul(Arguments):
    unit: Annotated[str, Positional()]
    points: Annotated[int, Field(ge=1, le=20)] | None = Field(
        default=None, description="Default: all that it has lost."
    )


def overhaul(turn: Turn, company: Company, arguments: Overhaul) -> None:
    """Send a vehicle to a workshop to raise its condition."""
    rules, unit = turn.rules, _for_the_workshop(turn, company, arguments.unit)
    now, best = condition_of(rules, unit), rules.integer("coopers.condition", "new")
    points = arguments.points or best - now
    if not 0 < points <= best - now:
        cause = (
            f"The {unit.name} is at condition {now}, and {best} is the best (coopers.condition)."
        )
        raise KitgenError(cause)
    cost = overhaul_cost(rules, unit, points)
    spend(
        turn, company, cost, "workshop", f"Overhauling the {unit.name}, {counted(points, 'point')}"
    )
    ready = turn.today + timedelta(weeks=rules.integer("coopers.condition", "weeks"))
    vehicle_of(unit).job = Job(ready=ready, points=points)
    turn.report(f"The {unit.name} is back on {long_date(ready)}, for {cr(cost)}.", company)


def repair_price(rules: Rules, campaign: CampaignState, company: Company, unit: Unit) -> Decimal:
    usual = workshop_of(rules, campaign, company)
    workshop = workshop_for_unit(rules, campaign, company, unit, usual)
    return in_credits(rules, repair_cost(rules, workshop, unit))


class Release(Arguments):
    unit: str


def release(turn: Turn, company: Company, arguments: Release) -> None:
    """Let the engineers take up a repair that has been held back."""
    unit = company.units[company.find_unit(arguments.unit)]
    waits = needs_repair(unit) and not unit.repair
    unit.repair_held, unit.consent = False, Consent.GIVEN if waits else None
    ask_again(turn, company)
    state = "joins the engineers’ queue" if waits else "has no repair waiting"
    turn.report(f"The {unit.name} {state}.", company)


def finish_jobs(turn: Turn, company: Company) -> None:
    for unit in company.units.values():
        vehicle = vehicle_of(unit)
        if (job := vehicle.job) is None or job.ready > turn.today:
            continue
        vehicle.job, vehicle.condition = None, condition_of(turn.rules, unit) + job.points
        vehicle.modifications += job.fitting
        done = f"with {listed(job.fitting)}" if job.fitting else f"at condition {vehicle.condition}"
        write_to(turn, company, f"The {unit.name} is back, {done}.")
        # Its list price stays, since the cost of modifications is counted apart.
        for field, value in job.into.specification().items() if job.into else ():
            if field != "price":
                setattr(unit, field, value)
