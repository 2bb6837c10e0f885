"""`event.roll`, `event.betrayal` and `event.special`."""

from collections.abc import Callable
from datetime import date
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Quality, Stage
from kitgen.model.dates import last_day
from kitgen.model.money import percent_of
from kitgen.model.names import find
from kitgen.model.units import Weight
from kitgen.model.wording import listed
from kitgen.packs.atb.battles.schedule import schedule_big, schedule_special
from kitgen.packs.atb.contracts.finding import find_active
from kitgen.packs.atb.contracts.score import take_effect
from kitgen.packs.atb.field.bonuses import award_bonuses
from kitgen.packs.atb.materiel.markets import offer_unit
from kitgen.packs.atb.points import Contracts
from kitgen.packs.base.universe.machines import roll_model
from kitgen.rules.rulebook import Rules

_FURTHER_ROLLS = {"betrayal": "event.betrayal", "special-event": "event.special"}
_BATTLES = ("special-mission", "internal-dissension", "big-battle", "rebellion")


def roll_events(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.ACTIVE, standing=True):
        if not (contract.ends_early or contract.own_account):
            _roll(turn, company, contract, "event.roll")


def _roll(turn: Turn, company: Company, contract: Contract, table: str) -> None:
    rolled = turn.roll(table, contract.id, {"mission": _column(turn.rules, contract)})
    if rolled.result in _FURTHER_ROLLS and table == "event.roll":
        _roll(turn, company, contract, _FURTHER_ROLLS[rolled.result])
    elif contract.secret.only_own_battles and rolled.result in _BATTLES:
        turn.report("The month’s event is a battle, and this contract has only your own.")
    elif not happen(turn, company, contract, rolled.result):
        turn.report(f"Event: {rolled.describe()}. Run it by hand.")


def _column(rules: Rules, contract: Contract) -> str:
    columns = {column.key for column in rules.table("event.roll").columns}
    kind = rules.row("contract.missions", contract.mission).text("kind")
    return next((key for key in (contract.mission, kind) if key in columns), "other")


def happen(turn: Turn, company: Company, contract: Contract, event: str) -> bool:
    """Whether the rules know the event. A house table's own is left to the GM."""
    if Contracts.of(turn.rules).event(turn, company, contract, event):
        return True
    if row := turn.rules.column("event.effects").get(event):
        take_effect(turn, company, contract, row)
    if event in _HAPPENINGS:
        _HAPPENINGS[event](turn, company, contract)
    return row is not None or event in _HAPPENINGS


def _bonus(turn: Turn, company: Company, contract: Contract) -> None:
    won = award_bonuses(turn, company, contract, f"{contract.id}.event", 1)
    turn.report(f"A windfall: {listed(won)}.", company)


def _surplus_sale(turn: Turn, company: Company, contract: Contract) -> None:
    terms, subject = turn.rules.row("event.surplus-sale", "mech"), f"{contract.id}.surplus"
    weight = turn.roll("market.weight", subject).row.choice(Weight)
    quality = terms.choice(Quality, "quality")
    mech = roll_model(turn, subject, contract.employer.units, weight, quality)
    price = percent_of(mech.price, terms.number("percent"))
    if turn.rules.catalogue.is_built_by(mech.name, turn.today.year):
        offer_unit(turn, company, mech, price, contract.employer.name)


def _special(turn: Turn, company: Company, contract: Contract, mission: str | None = None) -> None:
    if day := roll_day(turn, contract):
        subject = f"{contract.id}.event"
        schedule_special(turn, company, contract, subject, day, mission=mission)


def _big(turn: Turn, company: Company, contract: Contract, scenario: str | None = None) -> None:
    if day := roll_day(turn, contract):
        schedule_big(turn, company, contract, f"{contract.id}.event", day, scenario=scenario)


def roll_day(turn: Turn, contract: Contract) -> date | None:
    """One of the month's days from today on, unless the contract is over by then."""
    days = range(turn.today.day, last_day(turn.today).day + 1)
    day = turn.today.replace(day=turn.pick("event.day", contract.id, days))
    if day < contract.term[1]:
        return day
    turn.report("The month’s event is a battle, but the contract ends before its day.")
    return None


_HAPPENINGS: dict[str, Callable[[Turn, Company, Contract], None]] = {
    "bonus": _bonus,
    "surplus-sale": _surplus_sale,
    "special-mission": _special,
    "internal-dissension": lambda turn, company, job: _special(turn, company, job, "ambush"),
    "big-battle": _big,
    "rebellion": lambda turn, company, job: _big(turn, company, job, "civilian-riot"),
}


class Stir(Arguments):
    event: Annotated[str, Positional()]
    contract: Annotated[str | None, Shown("CONTRACT")] = Field(
        default=None, description="Default: the main one."
    )


def event_ids(rules: Rules) -> list[str]:
    effects = [row.key for row in rules.column("event.effects").rows]
    return sorted({*effects, *_HAPPENINGS, *_FURTHER_ROLLS})


def stir(turn: Turn, company: Company, arguments: Stir) -> None:
    """Make an event happen now, such as {company-store, betrayal or big-battle|a betrayal}."""
    contract = find_active(turn, company, arguments.contract)
    event = find(arguments.event, event_ids(turn.rules), "event")
    if event in _FURTHER_ROLLS:
        _roll(turn, company, contract, _FURTHER_ROLLS[event])
    else:
        happen(turn, company, contract, event)
