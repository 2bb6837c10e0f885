"""`keep.ammo-loads`: what a battle takes from the bins, and loading them again."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Extensible, Name
from kitgen.model.messages import Command, Message
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import listed
from kitgen.packs.base.battles.accounts import company_of, participants, remark, result_of
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.keep import equipment, stores
from kitgen.packs.keep.bins import bin_of, check_rounds, describe
from kitgen.packs.keep.equipment import tons_in_words
from kitgen.packs.keep.state import (
    PACK,
    Bin,
    Expenditure,
    Rounds,
    fittings_of,
)
from kitgen.rules.rulebook import Rules

RELOAD = "unit.reload"


def spend_rounds(turn: Turn, battle: Battle) -> None:
    """Listed bins take the place of `repair.rearm`, unless the result gave tons to pay for."""
    company, spent = company_of(turn, battle), []
    drawn = battle.seen_by(PACK, Expenditure).went_in
    for key, before, unit_result in participants(battle):
        if (
            drawn.pop(key, None) and unit_result.ammo == 0
        ):  # format 1 kept this 0 as if it were entered
            unit_result.ammo = result_of(battle).entry_for(key).ammo = None
        if draw_on_bins(turn.rules, battle, key, company.units[key], unit_result.ammo):
            unit_result.ammo = 0
            if result_of(battle).field_held or not unit_result.state.is_out:
                spent.append(before.tag)
    if spent:
        remark(turn, battle, f"Reloading from the stores: {listed(spent)}.")
        ask_to_reload(turn, company)


def draw_on_bins(rules: Rules, battle: Extensible, key: str, unit: Unit, paid: int | None) -> bool:
    """`spend`, unless tons are `paid` for. It notes the rounds, for an amendment."""
    rounds = [held.loaded for held in fittings_of(unit).bins]
    if rounds:
        noted = battle.kept_by(PACK, Expenditure)
        (noted.went_in if paid is None else noted.paid_for)[key] = rounds
    return paid is None and spend(rules, unit)


def give_the_rounds_back(turn: Turn, battle: Battle) -> None:
    refill(company_of(turn, battle), battle)
    if result_of(battle).entered is not None:
        battle.ext.pop(PACK, None)


def refill(company: Company, battle: Extensible) -> None:
    """The bins as they went in."""
    noted = battle.seen_by(PACK, Expenditure)
    for key, loads in (noted.went_in | noted.paid_for).items():
        bins = fittings_of(company.units[key]).bins if key in company.units else []
        for held, rounds in zip(bins, loads, strict=False):
            held.loaded = min(held.capacity, rounds)


def spend(rules: Rules, unit: Unit) -> bool:
    """Whether it has any bins listed."""
    bins = fittings_of(unit).bins
    for held in bins:
        left = held.loaded * rules.integer("keep.reloading", "left") // 100
        held.loaded = min(held.loaded, max(0, left))
    return bool(bins)


def ask_to_reload(turn: Turn, company: Company) -> None:
    percent = turn.rules.integer("keep.reloading", "left")
    turn.ask(
        f"reload-{company.id}",
        company,
        RELOAD,
        Message(
            "Bins that fought keep {}% of their rounds, unless {unit.rounds} gives the count.",
            percent,
            spelling="short",
        ),
        optional=True,
        answers={
            "Fill them all": Command("unit.reload", buy=True),
            "Or see them": Command("unit.bins"),
        },
    )


def short_bins(company: Company) -> Iterator[tuple[Unit, int, Bin]]:
    """Those that are not full and could be loaded."""
    for unit in company.units.values():
        if PACK in unit.ext and unit.state is not Damage.DESTROYED:
            fittings = fittings_of(unit)
            for number, held in enumerate(fittings.bins, start=1):
                if held.loaded < held.capacity and held.location not in fittings.destroyed:
                    yield unit, number, held


class Reload(Arguments):
    unit: Annotated[str | None, Positional()] = Field(default=None, description="Default: all.")
    bin: int | None = Field(default=None, description="Its number. Default: all that are short.")
    rounds: Rounds | None = Field(default=None, description="Load the bin to this many.")
    munition: Name | None = Field(default=None, description="Change the bin to this.")
    buy: bool = Field(default=False, description="Buy whatever the stores lack.")


def reload(turn: Turn, company: Company, arguments: Reload) -> None:
    """Load bins from the stores. Any load takes the bin's whole tonnage, even a short one."""
    unit = company.units[company.find_unit(arguments.unit)] if arguments.unit else None
    if unit and arguments.bin is not None:
        _load_as_ordered(turn, company, unit, arguments.bin, arguments)
    elif (arguments.bin, arguments.rounds, arguments.munition) != (None, None, None):
        raise KitgenError(
            "That is for one bin of one unit.", Message("Name the unit, and add {bin}.")
        )
    else:
        short = [found for found in short_bins(company) if unit is None or found[0] is unit]
        for owner in [unit] if unit else company.units.values():
            _say_what_is_cut_off(turn, company, owner)
        if not short:
            turn.report("No listed bin is waiting for a load.", company)
        for owner, number, held in short:
            _load(turn, company, owner, number, held.capacity, buy=arguments.buy)
    if not any(short_bins(company)):
        turn.answered(company, RELOAD)


def _say_what_is_cut_off(turn: Turn, company: Company, unit: Unit) -> None:
    fittings = fittings_of(unit)
    for number, held in enumerate(fittings.bins, start=1):
        if held.location and held.location in fittings.destroyed:
            place = held.location.label.lower()
            text = f"Bin {number} of the {unit.name} takes no load until its {place} is repaired."
            turn.report(text, company)


def _load_as_ordered(
    turn: Turn, company: Company, unit: Unit, number: int, arguments: Reload
) -> None:
    held = bin_of(unit, number)
    rounds = held.capacity if arguments.rounds is None else arguments.rounds
    munition = equipment.munition_name(arguments.munition or held.munition)
    check_rounds(held, number, rounds)
    if (rounds, munition) == (held.loaded, held.munition):
        raise KitgenError(f"The {unit.name} already has {describe(turn, unit, number)}.")
    if held.location and held.location in fittings_of(unit).destroyed:
        turn.forbid(
            company,
            f"Bin {number} is in the {held.location.label.lower()}, which is destroyed, so it is "
            "no use until that is repaired (keep.salvage).",
        )
    held.munition = munition
    _load(turn, company, unit, number, rounds, buy=arguments.buy)


def _load(turn: Turn, company: Company, unit: Unit, number: int, rounds: int, *, buy: bool) -> None:
    rules, held = turn.rules, bin_of(unit, number)
    name = equipment.ammunition_name(rules, held.weapon, held.munition)
    needed, in_store = held.tons if rounds else Decimal(0), stores.tons_held(company, name)
    if in_store < needed and buy:
        price = stores.list_price(rules, held.weapon, held.munition)
        stores.pay_for(turn, company, name, needed - in_store, price)
    elif in_store < needed:
        turn.forbid(
            company,
            f"Bin {number} of the {unit.name} takes {tons_in_words(needed)} of {name}, and the "
            f"stores have {tons_in_words(in_store)} left (keep.ammo-loads).",
            Message("Add {buy}, or use {stores.buy-ammo}."),
        )
        needed = in_store
    stores.take_out(company, name, needed)
    held.loaded = rounds
    turn.report(
        f"The {unit.name} loads {describe(turn, unit, number)}, for {tons_in_words(needed)} from "
        "the stores.",
        company,
    )


def reload_by_default(turn: Turn, company: Company, _: str) -> None:
    """Fill every bin that the stores or the treasury can."""
    rules = turn.rules
    factor = store_factor(rules, turn.campaign, company)
    for unit, number, held in list(short_bins(company)):
        name = equipment.ammunition_name(rules, held.weapon, held.munition)
        lacking = held.tons - stores.tons_held(company, name)
        cost = lacking * stores.list_price(rules, held.weapon, held.munition) * factor
        if lacking <= 0 or cost <= turn.campaign.cash(company):
            _load(turn, company, unit, number, held.capacity, buy=True)
