"""The command that puts a tech to work out of turn."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message, drop
from kitgen.model.people import Role
from kitgen.model.units import Unit
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.workshop.approvals import ask_again
from kitgen.packs.base.workshop.repairs import (
    free_techs,
    needs_repair,
    repair_cost,
    start_repair,
)
from kitgen.packs.base.workshop.workshop import spend_bonus_part, workshop_for_unit, workshop_of


class Job(Arguments):
    unit: Annotated[str, Positional()]
    tech: Annotated[str | None, Shown("PERSON")] = Field(
        default=None, description="Who does it, dropping any other job. Default: the best one free."
    )


class RepairUnit(Job):
    hold: bool = Field(default=False, description="Keep the techs off it instead.")
    bonus_part: bool = Field(default=False, description="Spend one, even on Light damage.")


def repair_unit(turn: Turn, company: Company, order: RepairUnit) -> None:
    """Start a repair now, ahead of the queue, or hold it back."""
    unit = company.units[company.find_unit(order.unit)]
    if not needs_repair(unit):
        raise KitgenError(f"The {unit.name} is {unit.state}, so it cannot be repaired.")
    if order.hold:
        unit.pause_work(turn.today)
        unit.repair_held = True
        turn.report(f"The techs leave the {unit.name} until they are told otherwise.", company)
        ask_again(turn, company)
        return
    if unit.repair and not order.tech:
        raise KitgenError(
            f"The {unit.name} is being repaired.", Message("Add {tech} to hand it over.")
        )
    unit.pause_work(turn.today)
    tech = take_tech(turn, company, unit, order.tech)
    workshop = workshop_of(turn.rules, turn.campaign, company)
    workshop = workshop_for_unit(turn.rules, turn.campaign, company, unit, workshop)
    if order.bonus_part and not unit.bonus_part:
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
