"""The commands that add, change, assign and sell units."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name, Price, Text
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.names import new_id
from kitgen.model.people import Role
from kitgen.model.units import (
    Condition,
    Damage,
    Machine,
    Speed,
    Suits,
    Technology,
    Tons,
    Unit,
    UnitKind,
    Word,
)
from kitgen.model.wording import cbills, counted, listed, unless_none
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.points import Roster
from kitgen.packs.base.roster.crews import can_crew
from kitgen.packs.base.roster.enlisting import warn_of_guesses
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.universe.battle_armor import resized
from kitgen.packs.base.universe.machines import (
    complete,
    estimate_again,
    in_full,
    listed_figures,
    specify,
)
from kitgen.rules.rulebook import Rules

_NOBODY = "none"


class UnitFacts(Arguments):
    tons: Tons | None = None
    kind: UnitKind | None = None
    suits: Annotated[Suits, Field(ge=1)] | None = Field(
        default=None, description="In a squad of battle armor, at full strength."
    )
    bv: Count | None = Field(default=None, description="Battle value with a 4/5 crew.")
    price: Price | None = Field(default=None, description="Stock price.")
    walk: Speed | None = None
    jump: Speed | None = None
    tech: Technology | None = None
    ammo: Annotated[int, Field(ge=0, le=100)] | None = Field(
        default=None, description="Tons of ammunition carried."
    )
    condition: Condition | None = Field(default=None, description="Wear, from A (worst) to F.")
    state: Damage | None = None
    suits_lost: Suits | None = Field(default=None, description="By a squad of battle armor.")
    detail: Name | None = Field(
        default=None, description="Its damage in a few words, or none. Players read it."
    )
    mini: Name | None = Field(default=None, description="The miniature for it, or 'none'.")
    notes: Text | None = Field(default=None, description="For the GM alone, or none.")
    mothballed: bool | None = Field(default=None, description="In storage.")
    omni: bool | None = None
    lostech: bool | None = Field(default=None, description="A Star League machine.")
    quirk: list[Word] = Field(
        default_factory=list, description="Such as bad-reputation. Give them all, or 'none'."
    )
    weapon: list[Word] = Field(
        default_factory=list, description="Such as lrm or melee. Give them all, or 'none'."
    )

    def facts(self) -> dict[str, object]:
        if self.kind in (UnitKind.TURRET, UnitKind.DROPSHIP):
            raise KitgenError(
                f"A {self.kind} cannot be one of a company’s units.",
                Message(
                    "Use mech, vehicle, vtol, fighter, infantry or battle-armor. A ship joins "
                    "by {ship.add}."
                ),
            )
        facts = self.model_dump(include=set(Unit.model_fields), exclude_none=True)
        if self.mini:
            facts["mini"] = unless_none(self.mini) or None
        if self.detail:
            facts["detail"] = unless_none(self.detail)
        if self.notes:
            facts["notes"] = unless_none(self.notes)
        for field, words in (("quirks", self.quirk), ("weapons", self.weapon)):
            if words:
                facts[field] = [word for word in dict.fromkeys(words) if word != _NOBODY]
        return facts

    def finish(self, machine: Machine) -> dict[str, object]:
        """Set whatever another game's fields give, and return it."""
        return {}


class AddUnit(UnitFacts):
    name: Annotated[Name, Positional()]
    paid: Price = Field(default=ZERO, description="What the company pays for it.")


def add_unit(turn: Turn, company: Company, arguments: AddUnit) -> None:
    """Add a unit, such as "Griffin GRF-1N". One that kitgen does not know needs {tons}."""
    facts = arguments.facts()
    del facts["name"]
    figures = {field: value for field, value in facts.items() if field in Machine.model_fields}
    model = in_full(turn.rules, arguments.name, arguments.tons)
    unit = Unit.model_validate(facts | specify(turn.rules, model, **figures).specification())
    arguments.finish(unit)
    _check_suits(unit)
    _check_detail(unit)
    warn_of_guesses(turn, unit)
    require_cash(turn, company, arguments.paid, f"The {unit.name}")
    turn.post(company, -arguments.paid, "purchases", f"Bought {unit.name}")
    key = new_id(unit.name, company.units)
    company.units[key] = unit
    turn.report(f"The {unit.name} ({key}) joins the company.", company)


class SetUnit(UnitFacts):
    unit: Annotated[str, Positional()]
    name: Name | None = None


def set_unit(turn: Turn, company: Company, arguments: SetUnit) -> None:
    """Correct a unit's record. Nothing is charged."""
    unit = company.units[company.find_unit(arguments.unit)]
    facts = arguments.facts()
    of_the_game = arguments.finish(unit)
    if not (facts or of_the_game):
        raise KitgenError(
            "Nothing is given to change.", Message("See {}.", Command("unit.set", help=True))
        )
    if arguments.state:
        unit.set_state(arguments.state)
    if arguments.suits_lost is not None and unit.suits and not arguments.state:
        if arguments.suits_lost < unit.suits_lost:
            unit.set_state(Damage.LIGHT if arguments.suits_lost else Damage.UNDAMAGED)
        unit.lose_suits(arguments.suits_lost)
    was, old_name = unit.suits, unit.name
    for field, value in facts.items():
        setattr(unit, field, value)
    if unit.name != old_name:
        facts = listed_figures(turn.rules, unit) | facts
        for field, value in facts.items():
            setattr(unit, field, value)
        turn.report(f"The {old_name} is now the {facts.pop('name')}.", company)
    if facts.keys() & {"kind", "suits"}:
        _resize(turn.rules, company, unit, was, facts)
    _check_suits(unit)
    _check_detail(unit)
    unit.estimated = [figure for figure in unit.estimated if figure not in facts]
    complete(turn.rules, unit)
    if facts.keys() & {"tech", "tons", "kind"} and not turn.rules.catalogue.get(unit.name):
        estimate_again(turn.rules, unit)
        facts |= {f"an estimated {figure} of": getattr(unit, figure) for figure in unit.estimated}
    facts |= of_the_game
    if changes := [
        f"{k.replace('_', ' ')} {_worded(value)}" for k, value in facts.items() if k != "notes"
    ]:
        turn.report(f"The {unit.name} now has {listed(changes)}.", company)
    if arguments.notes is not None:
        turn.report(f"The GM’s notes on the {unit.name}: {unit.notes or 'none.'}")


def _resize(rules: Rules, company: Company, unit: Unit, was: int, facts: dict[str, object]) -> None:
    """Whatever is not given follows the number of suits, and so do the troopers."""
    if unit.kind is not UnitKind.BATTLE_ARMOR:
        if "suits" not in facts:
            unit.suits = unit.suits_lost = 0
        return
    if not was:
        squad = specify(rules, unit.name, kind=unit.kind, suits=unit.suits or None)
        figures = squad.specification()
    else:
        figures = resized(unit, was, unit.suits) if was != unit.suits else {}
    for field, value in figures.items():
        setattr(unit, field, facts.get(field, value))
    unit.tons = unit.suits
    if (troopers := company.pilot_of(unit)) and troopers.role.is_troops:
        troopers.role, troopers.crew = Role.BATTLE_ARMOR, unit.suits


def _check_suits(unit: Unit) -> None:
    if (unit.suits or unit.suits_lost) and unit.kind is not UnitKind.BATTLE_ARMOR:
        raise KitgenError(
            f"The {unit.name} is not battle armor, so it has no suits.",
            Message("If it is, give {kind=battle-armor}."),
        )
    if unit.suits_lost > unit.suits:
        raise KitgenError(
            f"The {unit.name} has only {counted(unit.suits, 'suit')} to lose.",
            Message("Give a smaller {suits_lost}."),
        )
    unit.settle_losses(unit.suits)


def _check_detail(unit: Unit) -> None:
    if unit.detail and unit.state is Damage.UNDAMAGED:
        raise KitgenError(
            "An undamaged unit has no detail of damage.", Message("Give {state} too.")
        )


def _worded(value: object) -> object:
    if value in (None, ""):
        return _NOBODY
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (", ".join(value) or _NOBODY) if isinstance(value, list) else value


class AssignUnit(Arguments):
    unit: Annotated[str, Positional()]
    pilot: Annotated[str | None, Shown("PERSON")] = Field(default=None, description="Or 'none'.")
    lance: Annotated[str | None, Shown("LANCE")] = Field(default=None, description="Or 'none'.")
    swap: bool = Field(default=False, description="Its old pilot takes the new one’s unit.")


def assign_unit(turn: Turn, company: Company, arguments: AssignUnit) -> None:
    """Give a unit its pilot, its lance or both."""
    unit = company.units[company.find_unit(arguments.unit)]
    if not (arguments.pilot or arguments.lance):
        raise KitgenError("Nothing is given to assign.", Message("Add {pilot}, {lance} or both."))
    moves: list[tuple[str, Unit | None, Unit]] = []
    if arguments.pilot and arguments.pilot.lower() == _NOBODY:
        unit.pilot = None
    elif arguments.pilot and (key := company.find_person(arguments.pilot)) != unit.pilot:
        old, displaced = company.unit_of(key), unit.pilot
        _seat(turn, company, unit, key)
        moves.append((key, old, unit))
        if old and displaced and arguments.swap:
            _seat(turn, company, old, displaced)
            moves.append((displaced, unit, old))
            turn.report(f"{company.people[displaced].name} takes the {old.name}.", company)
        elif old:
            turn.report(f"The {old.name} is left without a pilot.", company)
    if arguments.lance:
        unit.lance = (
            None if arguments.lance.lower() == _NOBODY else company.find_lance(arguments.lance)
        )
    pilot = company.pilot_of(unit)
    place = company.lances[unit.lance].title if unit.lance else "the reserve"
    turn.report(
        f"The {unit.name} is in {place}, with {pilot.name if pilot else 'no pilot'}.", company
    )
    for move in moves:
        CampaignSystem.of(turn.rules).reseated(turn, company, *move)


def _seat(turn: Turn, company: Company, unit: Unit, key: str) -> None:
    person = company.people[key]
    if not person.role.fights:
        raise KitgenError(f"{person.name} is not a warrior.", "Choose a MechWarrior or a crew.")
    if not can_crew(person, unit):
        turn.forbid(
            company, f"A {person.role.label} is not trained for the {unit.name} (assignment.check)."
        )
    if old := company.unit_of(key):
        old.pilot = None
    unit.pilot = key
    if unit.suits and person.role is Role.BATTLE_ARMOR and person.crew != unit.suits:
        person.crew = unit.suits
        turn.report(f"{person.name} now numbers {unit.suits}, one to each suit.", company)


class SellUnit(Arguments):
    unit: Annotated[str, Positional()]
    price: Price | None = Field(
        default=None, description="Default: its sale value. 0 writes it off."
    )


def sell_unit(turn: Turn, company: Company, arguments: SellUnit) -> None:
    """Sell a unit outright. {market.sell} may pay more, on a roll of the dice."""
    unit = company.units.pop(company.find_unit(arguments.unit))
    price = sale_value(turn.rules, unit) if arguments.price is None else arguments.price
    paid = turn.post(company, price, "sales", f"Sold {unit.name}, {unit.state}")
    turn.report(f"Sold the {unit.name} for {cbills(paid)}.", company)
    report_forfeit(turn, company, unit)


def unfinished_work(rules: Rules, unit: Unit) -> list[str]:
    """What has been paid for and not yet done, in words."""
    work = [f"{cbills(unit.repair_paid)} paid for its repair"] if unit.repair_paid else []
    if refit := unit.refit:
        paid = cbills(refit.paid) if refit.paid else "what was"
        work.append(f"{paid} paid for its refit as {refit.into.name}")
    if other := Roster.of(rules).unfinished_work(unit):
        work.append(other)
    return work


def report_forfeit(turn: Turn, company: Company, unit: Unit) -> None:
    """For a unit that is sold or handed over."""
    if work := unfinished_work(turn.rules, unit):
        turn.report(f"The {unit.name} goes in mid-job, which forfeits {listed(work)}.", company)
