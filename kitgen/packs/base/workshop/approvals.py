"""`repair-limit`: asking before the techs spend much of the treasury."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, Method
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.units import Consent
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.workshop.repairs import needs_a_yes, needs_repair, repair_cost
from kitgen.packs.base.workshop.workshop import workshop_for_unit, workshop_of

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


def approve_repairs(turn: Turn, company: Company, order: Approve) -> None:
    """Say yes to costly repairs. Each is paid for when a tech is free to start it."""
    prices, cash = _awaiting(turn, company), turn.campaign.cash(company)
    chosen = list(dict.fromkeys(map(company.find_unit, order.unit)))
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
