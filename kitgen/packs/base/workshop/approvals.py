"""The GM's say over repairs: approving costly ones, and putting a tech to work out of turn."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, Method
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message, drop
from kitgen.model.money import ZERO
from kitgen.model.people import Role
from kitgen.model.units import Consent, Unit
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.workshop.repairs import (
    free_techs,
    needs_a_yes,
    needs_repair,
    repair_cost,
    spend_bonus_part,
    start_repair,
    workshop_for_unit,
    workshop_of,
)

APPROVE = "unit.approve"


def _awaiting(turn: Turn, company: Company) -> dict[str, Decimal]:
    """The repairs that wait for a yes, with their prices."""
    rules, campaign = turn.rules, turn.campaign
    idle = {
        key: unit
        for key, unit in company.units.items()
        if needs_repair(unit) and not (unit.repair or unit.repair_held or unit.mothballed)
    }
    if not idle:
        return {}
    workshop, cash = workshop_of(rules, campaign, company), campaign.cash(company)
    prices = {
        key: repair_cost(rules, workshop_for_unit(rules, campaign, company, unit, workshop), unit)
        for key, unit in idle.items()
    }
    return {key: cost for key, cost in prices.items() if needs_a_yes(rules, idle[key], cost, cash)}


def ask_about_repairs(turn: Turn, company: Company) -> None:
    """One question for them all: when one is new, and again on the 1st."""
    if turn.unattended:
        return
    cash = turn.campaign.cash(company)
    affordable = [key for key, cost in _awaiting(turn, company).items() if cost <= cash]
    if any(turn.today.day == 1 or not company.units[key].consent for key in affordable):
        _ask(turn, company)


def ask_after_battle(turn: Turn, battle: Battle) -> None:
    """The calendar has stopped already, and the players are still at the table."""
    if battle.result and battle.result.method is Method.PLAYED:
        ask_about_repairs(turn, turn.campaign.companies[battle.company])


def ask_again(turn: Turn, company: Company) -> None:
    """Bring an open question up to date, after part of it has been answered."""
    if turn.campaign.prompts.pop(f"repairs-{company.id}", None):
        _ask(turn, company)


def _ask(turn: Turn, company: Company) -> None:
    cash = turn.campaign.cash(company)
    prices = {key: cost for key, cost in _awaiting(turn, company).items() if cost <= cash}
    if not prices:
        return
    for key in prices:
        company.units[key].consent = Consent.ASKED
    jobs = listed(
        f"{cbills(cost)} on the {company.units[key].name} ({company.units[key].state})"
        for key, cost in prices.items()
    )
    answers = {"Say yes": Command("unit.approve")}
    if len(prices) > 1:
        answers = {
            "Say yes to all": Command("unit.approve"),
            "Or to one": Command("unit.approve", unit="UNIT"),
        }
    turn.ask(
        f"repairs-{company.id}",
        company,
        APPROVE,
        f"May the techs spend {jobs}? The company has {cbills(cash)}. "
        "If you advance without a yes, the work waits.",
        optional=True,
        answers=answers,
    )


class Approve(Arguments):
    unit: Annotated[list[str], Shown("UNIT")] = Field(
        default_factory=list, description="Default: every unit that waits for a yes."
    )


def approve_repairs(turn: Turn, company: Company, arguments: Approve) -> None:
    """Say yes to costly repairs. Each is paid for when a tech is free to start it."""
    prices, cash = _awaiting(turn, company), turn.campaign.cash(company)
    chosen = list(dict.fromkeys(map(company.find_unit, arguments.unit)))
    if unasked := [company.units[key].name for key in chosen if key not in prices]:
        raise KitgenError(
            f"No repair of the {listed(unasked)} is waiting for a yes.",
            Message("{unit.repair} starts one that is queued or held back."),
        )
    # A yes to all must not cover a bill that was never shown.
    chosen = chosen or [key for key, cost in prices.items() if cost <= cash]
    if not chosen:
        turn.report("No repair that the company can pay for is waiting for a yes.", company)
    for key in chosen:
        unit = company.units[key]
        unit.consent = Consent.GIVEN
        turn.report(f"The {unit.name} joins the repair queue, at {cbills(prices[key])}.", company)
    if (total := sum((prices[key] for key in chosen), ZERO)) > max(cash, ZERO):
        turn.warn(f"That makes {cbills(total)}, so some of the work must wait for the money.")
    ask_again(turn, company)


def leave_to_the_caretaker(_turn: Turn, _company: Company, _prompt: str) -> None:
    """In unattended play `start_repairs` decides for itself, day by day."""


class Job(Arguments):
    unit: Annotated[str, Positional()]
    tech: Annotated[str | None, Shown("PERSON")] = Field(
        default=None, description="Who does it, dropping any other job. Default: the best one free."
    )


class RepairUnit(Job):
    hold: bool = Field(default=False, description="Keep the techs off it instead.")
    bonus_part: bool = Field(default=False, description="Spend one, even on Light damage.")


def repair_unit(turn: Turn, company: Company, arguments: RepairUnit) -> None:
    """Start a repair now, ahead of the queue, or hold it back."""
    unit = company.units[company.find_unit(arguments.unit)]
    if not needs_repair(unit):
        raise KitgenError(f"The {unit.name} is {unit.state}, so it cannot be repaired.")
    if arguments.hold:
        unit.pause_work(turn.today)
        unit.repair_held = True
        turn.report(f"The techs leave the {unit.name} until they are told otherwise.", company)
        ask_again(turn, company)
        return
    if unit.repair and not arguments.tech:
        raise KitgenError(
            f"The {unit.name} is being repaired.", Message("Add {tech} to hand it over.")
        )
    unit.pause_work(turn.today)
    tech = take_tech(turn, company, unit, arguments.tech)
    workshop = workshop_of(turn.rules, turn.campaign, company)
    workshop = workshop_for_unit(turn.rules, turn.campaign, company, unit, workshop)
    if arguments.bonus_part and not unit.bonus_part:
        if not workshop.bonus_parts:
            raise KitgenError("The company has no bonus part.", drop("bonus_part"))
        if unit.lostech:
            turn.forbid(company, "Bonus parts are no use to a Star League unit (event.bonus).")
        spend_bonus_part(turn.campaign, company)
        unit.bonus_part = True
    require_cash(turn, company, repair_cost(turn.rules, workshop, unit), "The repair (repair.job)")
    start_repair(turn, company, unit, tech)
    ask_again(turn, company)


def take_tech(turn: Turn, company: Company, unit: Unit, typed: str | None) -> str:
    free = free_techs(turn.rules, company)
    tech = company.find_person(typed) if typed else next(iter(free), None)
    if tech is None and not any(p.role is Role.TECH for p in company.people.values()):
        raise KitgenError(
            "The company has no tech, so nothing can be repaired (repair.job).",
            Message("Hire one, or enter one with {}.", Command("person.add", "NAME", role="tech")),
        )
    if tech is None:
        raise KitgenError(
            "No tech is free, and each works one job at a time (repair.job).",
            Message("Hire one, or add {tech} to take one off a job."),
        )
    if company.people[tech].role is not Role.TECH:
        raise KitgenError(f"{company.people[tech].name} is not a tech.")
    for other in company.units.values():
        if other is not unit and other.repair and other.repair.tech == tech:
            other.pause_work(turn.today)
            turn.report(f"The {other.name} goes back in the queue, still paid for.", company)
    return tech
