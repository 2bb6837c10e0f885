"""Buying, selling and reconfiguring units, and training the command as a whole."""

from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.units import Damage, Machine, Unit
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.lances import new_lance
from kitgen.packs.base.universe.factions import is_hiring_hall
from kitgen.packs.base.universe.machines import listed_model
from kitgen.packs.chaos import money
from kitgen.packs.chaos.money import sp
from kitgen.packs.chaos.pilots import seat_the_idle
from kitgen.packs.chaos.state import standing_of
from kitgen.packs.chaos.workshop import employed_on, unpaid_repair
from kitgen.rules.rulebook import Rules

_UNLISTED = Message("A unit of your own joins by {unit.add}.")


def can_shop(turn: Turn, company: Company) -> bool:
    is_away = company.journey or employed_on(turn.campaign, company)
    return not is_away and is_hiring_hall(turn.rules, company.place.world, turn.today)


def _model(turn: Turn, name: str) -> Machine:
    model = listed_model(turn.rules, name, _UNLISTED)
    if (design := turn.rules.catalogue.get(name)) and design.year > turn.today.year:
        raise KitgenError(
            f"The {design.name} is first built in {design.year}.", "Choose one that exists today."
        )
    return model


def take_in(turn: Turn, company: Company, model: Machine) -> str:
    key = receive_unit(turn, company, model)
    company.units[key].lance = next(iter(company.lances), None) or new_lance(company)
    return key


class Buy(Arguments):
    model: Annotated[Name, Positional()]


def buy_unit(turn: Turn, company: Company, arguments: Buy) -> None:
    """Buy any unit of the day, at a hiring hall."""
    model = _model(turn, arguments.model)
    if not can_shop(turn, company):
        contract = turn.campaign.running_contract(company)
        turn.forbid(
            company,
            "Units are sold only at a hiring hall, between contracts.",
            f"Wait until {contract.title} is over, or keep a wreck after a track."
            if contract
            else Message("Go to one with {company.travel}."),
        )
    paid = money.buy(turn, company, money.price_of(turn.rules, model), "purchases", model.name)
    unit = company.units[take_in(turn, company, model)]
    seat_the_idle(company)
    pilot = company.pilot_of(unit)
    crew = f"{pilot.name} takes it." if pilot else Message("It needs a crew: {person.hire}.")
    turn.report(f"Bought the {unit.name} for {sp(paid)}. " + crew, company)


def resale(rules: Rules, unit: Unit) -> int:
    """A unit is sold once repaired, so any repair that is not paid for comes off its price."""
    if unit.state is Damage.DESTROYED:
        return 0
    return max(0, money.sale_price(rules, unit) - ceil(unpaid_repair(rules, unit)))


class Sell(Arguments):
    unit: Annotated[str, Positional()]
    price: Price | None = Field(
        default=None, description="Default: its sale price, less any repair that is not paid for."
    )


def sell_unit(turn: Turn, company: Company, arguments: Sell) -> None:
    """Sell a unit. Its crew stays."""
    unit = company.units.pop(company.find_unit(arguments.unit))
    price = resale(turn.rules, unit) if arguments.price is None else arguments.price
    paid = money.credit(turn, company, price, "sales", f"Sold {unit.name}")
    turn.report(f"Sold the {unit.name} for {sp(paid)}.", company)


class Reconfigure(Arguments):
    unit: Annotated[str, Positional()]
    model: Annotated[Name, Positional()]


def reconfigure(turn: Turn, company: Company, arguments: Reconfigure) -> None:
    """Change an Omni to another of its configurations."""
    rules, unit = turn.rules, company.units[company.find_unit(arguments.unit)]
    model = _model(turn, arguments.model)
    others = [design.name for design in rules.catalogue.variants(unit.name) if design.omni]
    if not unit.omni or model.name == unit.name or model.name not in others:
        raise KitgenError(
            f"The {model.name} is not another configuration of the {unit.name}.",
            "Only an Omni can change, and only within its own chassis.",
        )
    cost = money.tons_of(rules, unit) * money.cost_of(rules, "omni")
    paid = money.buy(turn, company, cost, "refits", f"Configuration {model.name}")
    turn.report(f"The {unit.name} is now the {model.name}, for {sp(paid)}.", company)
    for field, value in model.specification().items():
        setattr(unit, field, value)


class TrainCommand(Arguments):
    formation: Name | None = Field(default=None, description="The commander’s. Players read it.")
    learn: Name | None = Field(default=None, description="A command ability. Players read it.")
    forget: Annotated[Name | None, Shown("NAME")] = Field(
        default=None, description="The command ability that it takes the place of."
    )


def train_command(turn: Turn, company: Company, arguments: TrainCommand) -> None:
    """Train a formation commander or a command ability, or change one."""
    standing, prices = standing_of(company), turn.rules.column("chaos.training")

    def pay(key: str, what: str) -> None:
        paid = money.buy(turn, company, prices.row(key).number(), "training", what)
        turn.report(f"{what}, for {sp(paid)}.", company)

    if not (arguments.formation or arguments.learn) or (arguments.forget and not arguments.learn):
        raise KitgenError("Nothing is given to train.", Message("Add {formation} or {learn}."))
    if arguments.formation:
        key = "new-formation" if standing.formation else "formation"
        pay(key, f"Formation: {arguments.formation}")
        standing.formation = arguments.formation
    if not arguments.learn:
        return
    key = f"ability-{len(standing.abilities) + 1}"
    if arguments.forget:
        standing.abilities.remove(find(arguments.forget, standing.abilities, "command ability"))
        key = "swap"
    elif prices.get(key) is None:
        raise KitgenError(
            f"A command has {len(standing.abilities)} command abilities at most.",
            Message("Swap one, with {}.", Command("company.train", learn="NEW", forget="OLD")),
        )
    pay(key, f"Command ability: {arguments.learn}")
    standing.abilities.append(arguments.learn)
