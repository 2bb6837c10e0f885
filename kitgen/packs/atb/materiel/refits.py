"""`repair.refit`: rebuilding a ’Mech as another model."""

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice, Count, Name, Price
from kitgen.model.messages import Message
from kitgen.model.money import ZERO, percent_of
from kitgen.model.units import Damage, Machine, Refit, Speed, Technology, Unit, UnitKind
from kitgen.model.wording import cbills, plain
from kitgen.packs.atb.company.lances import serving
from kitgen.packs.atb.points import Equipment, Lances
from kitgen.packs.base.game import Game
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.skills import level_of
from kitgen.packs.base.universe.machines import specify
from kitgen.packs.base.workshop.approvals import Job, take_tech
from kitgen.packs.base.workshop.repairs import (
    start_refit,
    workshop_for_unit,
    workshop_of,
)


class Change(Choice):
    EQUIPMENT = "equipment"
    SYSTEMS = "systems"
    STRUCTURE = "structure"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"weapons": "equipment", **dict.fromkeys(("engine", "gyro", "armor"), "systems")}


class RefitUnit(Job):
    into: Name = Field(description="The new model. An unlisted one keeps the old figures.")
    change: Change = Field(
        default=Change.EQUIPMENT,
        description="The deepest change. Systems are engine, gyro, armour type and heat sink type.",
    )
    custom: bool = Field(default=False, description="A design of your own, not a canon variant.")
    price: Price | None = Field(default=None, description="The new stock price.")
    bv: Count | None = None
    walk: Speed | None = None
    jump: Speed | None = None
    technology: Technology | None = None

    def finish(self, machine: Machine) -> dict[str, object]:
        """Set whatever another game's fields give, and return it."""
        return {}


def refit_unit(turn: Turn, company: Company, arguments: RefitUnit) -> None:
    """Rebuild a ’Mech as a variant or a custom design, between contracts."""
    rules, unit = turn.rules, company.units[company.find_unit(arguments.unit)]
    if unit.refit:
        raise KitgenError(f"The {unit.name} is already becoming {unit.refit.into.name}.")
    if unit.state is not Damage.UNDAMAGED:
        raise KitgenError(f"The {unit.name} is {unit.state}.", "Only a whole unit is refitted.")
    if _is_in_the_field(turn, company, unit):
        turn.forbid(company, "Refits are made between contracts (repair.refit).")
    into = _new_model(turn, unit, arguments)
    if not (arguments.custom or rules.catalogue.is_built_by(into.name, turn.today.year)):
        cause = f"Nobody has built the {into.name} by {turn.today.year} (repair.refit)."
        turn.forbid(company, cause, Message("As a design of your own, it needs {custom}."))
    (Equipment.of(turn.rules).check_refit or _check_new_model)(turn, company, unit, into)
    tech = take_tech(turn, company, unit, arguments.tech)
    work, workshop = (
        rules.row("repair.refit", arguments.change),
        workshop_of(rules, turn.campaign, company),
    )
    workshop = workshop_for_unit(rules, turn.campaign, company, unit, workshop)
    level = level_of(rules, company.people[tech])
    needed = work.integer("workshop") - rules.integer("repair.refit-tech", level)
    if not arguments.custom and workshop.step < needed:
        turn.forbid(
            company,
            f"With a {level.label} tech this refit needs a "
            f"{rules.row('repair.location', needed).label} (repair.refit), and the company has a "
            f"{workshop.name}.",
        )

    rise, percent = max(ZERO, into.price - unit.price), rules.number("repair.job", "refit-percent")
    cost = (rise + percent_of(into.price, percent)) * workshop.prices
    require_cash(turn, company, cost, "The refit (repair.refit)")
    paid = -turn.post(company, -cost, "repairs", f"Refit {unit.name} as {into.name}")
    store = f", × {plain(workshop.prices)} for {workshop.priced_by}" if workshop.prices != 1 else ""
    turn.report(
        f"The refit costs {cbills(paid)}: a rise in price of {cbills(rise)}, and "
        f"{plain(percent)}% of {cbills(into.price)}{store}.",
        company,
    )
    unit.refit = Refit(into=into, days=work.integer("days"), custom=arguments.custom, paid=paid)
    start_refit(turn, company, unit, tech)


def _is_in_the_field(turn: Turn, company: Company, unit: Unit) -> bool:
    contract = serving(turn.campaign, company)
    away = Lances.of(turn.rules).serving(company, contract).units.values()
    return contract is not None and any(other is unit for other in away)


def _check_new_model(turn: Turn, company: Company, unit: Unit, into: Machine) -> None:
    if unit.kind is not UnitKind.MECH or (into.kind, into.tons) != (unit.kind, unit.tons):
        turn.forbid(
            company,
            f"A refit turns a ’Mech into another of its own weight (repair.refit). The "
            f"{unit.name} is a {unit.tons}-ton {unit.kind}, and {into.name} a {into.tons}-ton "
            f"{into.kind}.",
        )


def _new_model(turn: Turn, unit: Unit, arguments: RefitUnit) -> Machine:
    given = arguments.model_dump(include={"price", "bv", "walk", "jump"}) | {
        "tech": arguments.technology
    }
    given = {field: value for field, value in given.items() if value is not None}
    if turn.rules.catalogue.get(arguments.into):
        return _finished(turn, specify(turn.rules, arguments.into, **given), arguments)
    if arguments.price is None:
        raise KitgenError(
            f"kitgen does not know '{arguments.into}', so it cannot price the refit.",
            Message("Check the name, or add {price} with the new stock price."),
        )
    kept = {field: value for field, value in unit.specification().items() if field != "name"}
    kept["estimated"] = [figure for figure in unit.estimated if figure not in given]
    kept["alpha_strike"] = None  # a new design has a new card
    return _finished(turn, specify(turn.rules, arguments.into, **kept | given), arguments)


def _finished(turn: Turn, model: Machine, arguments: RefitUnit) -> Machine:
    arguments.finish(model)
    if check_figures := Game.of(turn.rules).check_figures:
        check_figures(turn, model)
    return model
