"""Repairs: where the techs work, what a job costs, how long it takes and who does it."""

from datetime import timedelta
from decimal import Decimal
from math import ceil

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.dates import short_date
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.people import AdminFunction, Level, Role
from kitgen.model.units import Consent, Damage, RepairJob, Technology, Unit
from kitgen.model.wording import cbills, counted, plain
from kitgen.model.working import Modifier, MoneyLine, total_amount, total_value
from kitgen.packs.base.money.costs import running_costs
from kitgen.packs.base.money.value import damaged_parts, parts_working
from kitgen.packs.base.points import Upkeep
from kitgen.packs.base.roster.skills import admin_modifier, credit_tasks, level_of, staff
from kitgen.packs.base.system import CampaignSystem, Workshop
from kitgen.rules.rulebook import Rules


def workshop_of(rules: Rules, campaign: CampaignState, company: Company) -> Workshop:
    """Today's."""
    away = CampaignSystem.of(rules).workshop(rules, campaign, company)
    usual = away or home_workshop(rules, company, campaign.clock.date.year)
    return Upkeep.of(rules).workshop(rules, campaign, company, usual) or usual


def home_workshop(rules: Rules, company: Company, year: int, rating: str | None = None) -> Workshop:
    standing = rules.row("parts.level-by-rating", rating or company.rating.letter)
    supply = [
        Modifier(label=f"Rating {company.rating}", value=standing.integer("parts")),
        admin_modifier(rules, company, AdminFunction.LOGISTICS),
    ]
    return workshop_at(rules, standing.integer("workshop"), supply, year)


def workshop_at(rules: Rules, step: int, supply: list[Modifier], year: int) -> Workshop:
    if era := rules.integer("parts.level-by-year", year):
        supply = [*supply, Modifier(label=f"The year {year}", value=era)]
    location = rules.row("repair.location", step)
    return Workshop(location.label, step, location.number("days"), tuple(supply))


def workshop_for_unit(
    rules: Rules, campaign: CampaignState, company: Company, unit: Unit, usual: Workshop
) -> Workshop:
    """Where one unit is worked on. A pack may give some a place of their own."""
    return Upkeep.of(rules).place_for(rules, campaign, company, unit, usual) or usual


def spend_bonus_part(campaign: CampaignState, company: Company) -> None:
    contracts = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    next(c for c in contracts if c.bonus_parts).bonus_parts -= 1


CUSTOM_QUIRK = "difficult-to-maintain"
_WHOLE_TREASURY = 100  # percent
_NOT_REPAIRED = (Damage.UNDAMAGED, Damage.DESTROYED)


def needs_repair(unit: Unit) -> bool:
    return unit.state not in _NOT_REPAIRED


def parts_shortfall(rules: Rules, workshop: Workshop, unit: Unit) -> int:
    """Before any bonus part."""
    needed = rules.row("repair.states", unit.state).integer("parts")
    if unit.state.step >= Damage.HEAVY.step:
        if unit.tech is Technology.CLAN:
            needed = rules.integer("repair.job", "clan-parts")
        elif unit.tech is Technology.ADVANCED or unit.lostech:
            needed += rules.integer("repair.job", "advanced-parts")
    return max(0, needed - workshop.parts_level)


def has_bonus_part(rules: Rules, workshop: Workshop, unit: Unit) -> bool:
    """One has been spent on the job, or will be. Unasked, the techs waste none on armour."""
    if unit.bonus_part:
        return True
    if not workshop.bonus_parts or unit.lostech or unit.is_paid_for or unit.state is Damage.LIGHT:
        return False
    delivery = rules.row("repair.states", unit.state).integer("delivery")
    return bool(delivery or parts_shortfall(rules, workshop, unit))


def cost_lines(rules: Rules, workshop: Workshop, unit: Unit) -> list[MoneyLine]:
    """Damage that has been paid for is not billed again, even where prices have risen since."""
    each = rules.number("repair.job", "shortfall-percent")
    short = counted(_levels_charged(rules, workshop, unit), "level")
    words = [
        ("Parts", parts_working(rules, unit)),
        ("Scarcity", f"{plain(each)}% × {short} short"),
        (workshop.priced_by, f"× {plain(workshop.prices)}"),
        ("Already paid", ""),
        ("Rise in price, not owed", f"{unit.covered.label} damage is paid for"),
    ]
    return [
        MoneyLine(label=label, amount=amount, working=working)
        for (label, working), amount in zip(words, _bill(rules, workshop, unit), strict=True)
        if amount
    ]


def _levels_charged(rules: Rules, workshop: Workshop, unit: Unit) -> int:
    return 0 if has_bonus_part(rules, workshop, unit) else parts_shortfall(rules, workshop, unit)


def _bill(rules: Rules, workshop: Workshop, unit: Unit) -> list[Decimal]:
    """The amounts of `cost_lines`."""
    parts = damaged_parts(rules, unit, unit.state)
    each = rules.number("repair.job", "shortfall-percent")
    scarce = percent_of(parts, each * _levels_charged(rules, workshop, unit))
    prices = list(map(to_cents, (parts, scarce, (parts + scarce) * (workshop.prices - 1))))
    rise = ZERO
    if parts and unit.covered is not Damage.UNDAMAGED:
        share = min(Decimal(1), damaged_parts(rules, unit, unit.covered) / parts)
        rise = max(ZERO, to_cents(sum(prices) * share) - unit.repair_paid)
    return [*prices, -unit.repair_paid, -rise]


def repair_cost(rules: Rules, workshop: Workshop, unit: Unit) -> Decimal:
    """What is still to pay."""
    return max(ZERO, sum(_bill(rules, workshop, unit), ZERO))


def work_days(rules: Rules, workshop: Workshop, base: Decimal | int, tech: Level) -> Modifier:
    speed = rules.number("repair.tech-speed", tech)
    working = f"{base} × {plain(workshop.pace)} ({workshop.name}) × {plain(speed)} ({tech.label})"
    return Modifier(label="Work", value=ceil(base * workshop.pace * speed), working=working)


def day_lines(rules: Rules, workshop: Workshop, unit: Unit, tech: Level) -> list[Modifier]:
    """A job that was broken off takes the days that it had left, unless a fresh start is faster."""
    fresh = _fresh_day_lines(rules, workshop, unit, tech)
    if unit.is_paid_for and 0 < unit.days_left < total_value(fresh):
        return [Modifier(label="Work", value=unit.days_left, working="The rest of the job")]
    return fresh


def _fresh_day_lines(rules: Rules, workshop: Workshop, unit: Unit, tech: Level) -> list[Modifier]:
    state = rules.row("repair.states", unit.state)
    work = work_days(rules, workshop, state.number("days"), tech)
    if has_bonus_part(rules, workshop, unit):
        return [work, Modifier(label="Bonus part", value=0, working="No scarcity or delivery")]
    short = parts_shortfall(rules, workshop, unit)
    each = rules.integer("repair.job", "shortfall-days")
    waits = [
        Modifier(label="Delivery", value=state.integer("delivery")),
        Modifier(
            label="Scarcity",
            value=each * short,
            working=f"{each} × {counted(short, 'level')} short",
        ),
    ]
    return [work, *(wait for wait in waits if wait.value)]


def repair_days(rules: Rules, workshop: Workshop, unit: Unit, tech: Level) -> int:
    return total_value(day_lines(rules, workshop, unit, tech))


def refit_days(rules: Rules, workshop: Workshop, unit: Unit, tech: Level) -> int:
    assert unit.refit
    fresh = work_days(rules, workshop, unit.refit.days, tech).value
    return min(fresh, unit.days_left or fresh)


def free_techs(rules: Rules, company: Company) -> list[str]:
    busy = {unit.repair.tech for unit in company.units.values() if unit.repair}
    return [key for key in staff(rules, company, Role.TECH) if key not in busy]


def start_repair(turn: Turn, company: Company, unit: Unit, tech: str) -> None:
    rules = turn.rules
    Upkeep.of(rules).work_starts(rules, company, unit)
    workshop = workshop_of(rules, turn.campaign, company)
    workshop = workshop_for_unit(rules, turn.campaign, company, unit, workshop)
    if not unit.bonus_part and has_bonus_part(rules, workshop, unit):
        spend_bonus_part(turn.campaign, company)
        unit.bonus_part = True
    cost = repair_cost(rules, workshop, unit)
    days = repair_days(rules, workshop, unit, level_of(rules, company.people[tech]))
    # Work on battle damage starts the day after the battle at the earliest.
    days += unit.damaged == turn.today and not unit.days_left
    verb, price = (
        ("takes over", "paid for already")
        if unit.is_paid_for
        else ("starts on", f"{cbills(cost)} C-bills")
    )
    unit.repair = RepairJob(tech=tech, ready=turn.today + timedelta(days=days))
    unit.repair_paid += cost
    unit.repair_held, unit.days_left, unit.consent = False, 0, None
    turn.post(company, -cost, "repairs", f"Repair {unit.name}, {unit.state}", unit.damaged_in)
    turn.report(
        f"{company.people[tech].name} {verb} the {unit.name} ({unit.state})"
        f"{' with a bonus part' if unit.bonus_part else ''}: "
        f"{price}, ready on {short_date(unit.repair.ready)}.",
        company,
    )


def start_refit(turn: Turn, company: Company, unit: Unit, tech: str) -> None:
    assert unit.refit
    rules, person = turn.rules, company.people[tech]
    Upkeep.of(rules).work_starts(rules, company, unit)
    workshop = workshop_of(rules, turn.campaign, company)
    workshop = workshop_for_unit(rules, turn.campaign, company, unit, workshop)
    days = refit_days(rules, workshop, unit, level_of(rules, person))
    verb = "goes on with the refit of" if unit.days_left else "starts to refit"
    unit.repair, unit.days_left = RepairJob(tech=tech, ready=turn.today + timedelta(days=days)), 0
    turn.report(
        f"{person.name} {verb} the {unit.name} as {unit.refit.into.name}, "
        f"ready on {short_date(unit.repair.ready)}.",
        company,
    )


def needs_a_yes(rules: Rules, unit: Unit, cost: Decimal, cash: Decimal) -> bool:
    share = int(rules.option("repair-limit"))
    is_costly = share < _WHOLE_TREASURY and cost > percent_of(max(ZERO, cash), share)
    return is_costly and unit.consent is not Consent.GIVEN


def _is_worth_it(turn: Turn, company: Company, unit: Unit, cost: Decimal) -> bool:
    """Unattended: a unit that can still fight is not mended with the money for the next bills."""
    if not turn.rules.row("repair.states", unit.state).flag("deploys"):
        return True
    return cost + total_amount(running_costs(turn.rules, company)) <= turn.campaign.cash(company)


def start_repairs(turn: Turn, company: Company) -> None:
    """The best free tech takes the shortest job that the treasury can pay for. Refits come last."""
    rules = turn.rules
    idle = [
        unit
        for unit in company.units.values()
        if (unit.refit or needs_repair(unit)) and unit.damaged != turn.today
        if not (unit.repair or unit.repair_held or unit.mothballed)
    ]
    techs = free_techs(rules, company) if idle else []
    if not techs:
        return
    workshop: Workshop | None = None
    damaged, treasury = filter(needs_repair, idle), turn.campaign.cash(company)
    for unit in sorted(damaged, key=lambda u: rules.row("repair.states", u.state).number("days")):
        if not techs:
            return
        workshop = workshop or workshop_of(rules, turn.campaign, company)
        place = workshop_for_unit(rules, turn.campaign, company, unit, workshop)
        cost = repair_cost(rules, place, unit)
        if cost > max(ZERO, turn.campaign.cash(company)):
            continue
        if not needs_a_yes(rules, unit, cost, treasury) or (
            turn.unattended and _is_worth_it(turn, company, unit, cost)
        ):
            start_repair(turn, company, unit, techs.pop(0))
            workshop = None  # a bonus part may have gone
    for unit in idle:
        if techs and unit.state is Damage.UNDAMAGED:
            start_refit(turn, company, unit, techs.pop(0))


def finish_repairs(turn: Turn, company: Company) -> None:
    for unit in company.units.values():
        if unit.repair and unit.repair.ready <= turn.today:
            if needs_repair(unit):
                tasks = turn.rules.row("repair.states", unit.state).integer("tasks")
                credit_tasks(turn.rules, company.people[unit.repair.tech], tasks)
                turn.report(f"The {unit.name} is repaired.", company)
                unit.set_state(Damage.UNDAMAGED)
            elif unit.refit and unit.state is Damage.UNDAMAGED:
                _finish_refit(turn, company, unit)
            unit.repair = None


def _finish_refit(turn: Turn, company: Company, unit: Unit) -> None:
    assert unit.refit
    turn.report(f"The {unit.name} is refitted as {unit.refit.into.name}.", company)
    for field, value in unit.refit.into.specification().items():
        setattr(unit, field, value)
    if unit.refit.custom and CUSTOM_QUIRK not in unit.quirks:
        unit.quirks.append(CUSTOM_QUIRK)
    unit.refit = None
