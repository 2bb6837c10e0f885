"""Models of unit: their figures, listed or estimated, and rolling one on the tables."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.contract import Quality
from kitgen.model.errors import KitgenError
from kitgen.model.money import to_cents
from kitgen.model.names import slug, suggest
from kitgen.model.units import Machine, Technology, UnitKind, Weight
from kitgen.packs.base.game import CLASSIC, Game
from kitgen.packs.base.universe.battle_armor import squad_estimates, squad_figures, squad_size
from kitgen.rules.catalogue import Design, spelling
from kitgen.rules.rulebook import Rules, per_rules
from kitgen.rules.tables import Facts, Row

_FIGURES = ("bv", "price", "walk")
_MOST_SUGGESTED = 5


def weight_class(rules: Rules, machine: Machine) -> Weight:
    return rules.row("unit.weight-class", machine.tons).choice(Weight)


def specify(rules: Rules, name: str, **known: object) -> Machine:
    """The named model. Whatever is `known` about it wins over our list."""
    given = {field: value for field, value in known.items() if value is not None}
    if not given:
        listed = _as_listed(rules, name)
        return listed.model_copy(update={"estimated": list(listed.estimated)})
    return _specified(rules, name, given)


@per_rules
def _as_listed(rules: Rules, name: str) -> Machine:
    return _specified(rules, name, {})


def _specified(rules: Rules, name: str, given: dict[str, object]) -> Machine:
    design = rules.catalogue.get(name)
    given = squad_figures(rules, name, design, given) or given
    if design is None and "tons" not in given:
        hint = likely_models(rules, name)
        raise KitgenError(
            f"kitgen does not know the unit '{name}', and no tonnage is given.",
            f"{hint} Otherwise give its tons, and the rest is estimated."
            if hint
            else "Give its tons, and the rest is estimated.",
        )
    listed: dict[str, Any] = design.specification() if design else {"name": name}
    machine = Machine.model_validate({**listed, **given})
    _estimate_missing(rules, machine)
    Game.of(rules).give_figures(rules, machine)
    return machine


def listed_model(rules: Rules, name: str, otherwise: str) -> Machine:
    """For a command with no flag for tons. `otherwise` says what to do about an unlisted one."""
    if rules.catalogue.get(name) is None:
        fix = f"{likely_models(rules, name)} {otherwise}".strip()
        raise KitgenError(f"kitgen does not know the unit '{name}'.", fix)
    return specify(rules, name)


def in_full(rules: Rules, name: str, tons: int | None) -> str:
    """Players say `Shadow Hawk 2H` for the SHD-2H. A name that could mean two models is kept."""
    chassis, _, mark = name.rpartition(" ")
    if rules.catalogue.get(name):
        return name
    meant = [
        design.name
        for design in rules.catalogue.of_chassis(chassis)
        if tons in (None, design.tons)
        and spelling(design.name.removeprefix(design.chassis).partition("-")[2]) == spelling(mark)
    ]
    return meant[0] if len(meant) == 1 and spelling(mark) else name


def listed_figures(rules: Rules, machine: Machine) -> dict[str, object]:
    """Those to put in place of its guesses, now that it has a listed model's name."""
    design = rules.catalogue.get(machine.name)
    if not design or (design.kind, design.tons) != (machine.kind, machine.tons):
        return {}
    listed = specify(rules, machine.name)
    guessed = [f for f in _FIGURES if f in machine.estimated and f not in listed.estimated]
    # An unlisted model was given these without their being marked as guesses.
    assumed = [
        field
        for field in ("jump", "tech")
        if getattr(machine, field) == Machine.model_fields[field].default != getattr(listed, field)
    ]
    fields = [*guessed, *assumed] if "walk" in guessed else guessed
    return {field: getattr(listed, field) for field in fields}


def likely_models(rules: Rules, name: str) -> str:
    """People type a chassis alone, or a variant alone, and spelling is no guide to those."""
    words, designs = set(slug(name).split("-")), rules.catalogue.designs
    if models := [model for model in designs if words <= set(slug(model).split("-"))]:
        models.sort(key=lambda model: (designs[model].tech is Technology.CLAN, designs[model].year))
        shown = ", ".join(f"'{model}'" for model in models[:_MOST_SUGGESTED])
        more = ", or another" if models[_MOST_SUGGESTED:] else ""
        return f"Did you mean {shown}{more}?"
    near = suggest(name, designs)
    return near if near.startswith("Did you mean") else ""


def complete(rules: Rules, machine: Machine) -> None:
    """Fill in the figures that a hand-written unit leaves out."""
    lacks_suits = machine.kind is UnitKind.BATTLE_ARMOR and not machine.suits
    if lacks_suits or not all(getattr(machine, figure) for figure in _FIGURES):
        if design := rules.catalogue.get(machine.name):
            for field in Machine.model_fields.keys() - machine.model_fields_set:
                setattr(machine, field, getattr(design, field))
        _estimate_missing(rules, machine)
    Game.of(rules).give_figures(rules, machine)


def complete_forces(rules: Rules, battles: Iterable[Battle]) -> None:
    """Figures that have come since take the place of guesses, except in a battle that is over."""
    give_figures = Game.of(rules).give_figures
    for battle in () if give_figures is CLASSIC.give_figures else battles:
        for unit in (*battle.friends.values(), *battle.enemies.values()):
            if not (battle.result and unit.alpha_strike):
                give_figures(rules, unit)


def estimate_again(rules: Rules, machine: Machine) -> None:
    """After a change in what the estimates rest on."""
    for figure in set(_FIGURES) & set(machine.estimated):
        setattr(machine, figure, Machine.model_fields[figure].default)
    _estimate_missing(rules, machine)


def _estimate_missing(rules: Rules, machine: Machine) -> None:
    if machine.kind is UnitKind.BATTLE_ARMOR and not machine.suits:
        machine.suits = squad_size(rules, machine.name, machine.tech, machine.tons)
    missing = [figure for figure in _FIGURES if not getattr(machine, figure)]
    if not missing:
        return
    typical = rules.row("unit.estimates", weight_class(rules, machine))
    bv, price = typical.number("bv"), typical.number("price-per-ton") * machine.tons
    for trait in (machine.kind, machine.tech):
        if factors := rules.column("unit.estimate-factors").get(trait):
            bv, price = bv * factors.number("bv"), price * factors.number("price")
    guesses = {"bv": int(bv), "price": to_cents(price), "walk": typical.integer("walk")}
    if machine.suits:
        guesses = squad_estimates(rules, machine)
    for figure in missing:
        setattr(machine, figure, guesses[figure])
    guessed = {*missing, *machine.estimated}
    machine.estimated = [f for f in _FIGURES if f in guessed] + sorted(guessed - {*_FIGURES})


VEHICLES = "vehicles"
STAR_LEAGUE = "star-league"
GENERAL = "general"  # each unit from the table of a random Great House
_MERCENARY = "periphery"
_LATER_FAMILIES = ("republic",)
_ON_THE_TABLES = (UnitKind.MECH, UnitKind.VEHICLE)
_MOST_REROLLS = 10
_MOST_TABLES = 20  # for one unit, since salvage leads from table to table and back


def roll_model(turn: Turn, subject: str, family: str, weight: Weight, quality: Quality) -> Machine:
    if family == GENERAL:
        family = turn.roll("market.house", subject).result
    table = table_of(turn.rules, family, turn.today.year)
    model = _imported_model(turn, subject, table, family, weight, quality) or model_in(
        turn, roll_built(turn, table, subject, {"weight": weight, "quality": quality})
    )
    if family == STAR_LEAGUE:
        model.lostech = True
    return model


def table_of(rules: Rules, family: str, year: int) -> str:
    """A family of another time, or one that a house index lacks, rolls as mercenaries do."""
    index = rules.column("rat.tables", year=year)
    stand_in = index.get(_MERCENARY) if family in _LATER_FAMILIES else None
    return (index.get(family) or stand_in or index.row(family)).result


def models_of(rules: Rules, family: str, year: int) -> list[Design]:
    """Every listed model that the family's table could give in that year."""
    families = [row.result for row in rules.column("market.house").rows]
    names = [
        row.result
        for each in (families if family == GENERAL else [family])
        for weight in Weight
        for row in rules.column(table_of(rules, each, year), weight=weight, year=year).rows
    ]
    designs = map(rules.catalogue.get, dict.fromkeys(names))
    return [design for design in designs if design and design.year <= year]


def roll_built(turn: Turn, table: str, subject: str, facts: Facts) -> Row:
    """Reroll a model that is still to be built. In the earliest years, take one that is."""
    rules, year = turn.rules, turn.today.year
    row = turn.roll(table, subject, facts).row
    if _is_built(rules, row, year):
        return row
    rows = rules.resolve(table, {"year": year, **facts})[1].rows
    built = [other for other in rows if _is_built(rules, other, year)]
    for _ in range(_MOST_REROLLS if built else 0):
        if (row := turn.roll(table, subject, facts).row) in built:
            return row
    if built:  # but out of reach of this force's quality
        return turn.pick("rat.built", subject, built)
    name = stand_in(turn, subject, model_in(turn, row))
    return replace(row, result=name, label=name, values={})


def _is_built(rules: Rules, row: Row, year: int) -> bool:
    """A row may give the year of a model that is not on the list."""
    return row.integer("year", year) <= year and rules.catalogue.is_built_by(row.result, year)


def stand_in(turn: Turn, subject: str, wanted: Machine) -> str:
    """One of today's models, for one that is still to be built."""
    step = weight_class(turn.rules, wanted).step
    alike = _nearest_built(turn.rules, wanted.kind, step, turn.today.year)
    return turn.pick("rat.built", subject, alike)


def require_built(turn: Turn, name: str) -> None:
    if (design := turn.rules.catalogue.get(name)) and design.year > turn.today.year:
        cause = f"The {design.name} is first built in {design.year}, and this is {turn.today.year}."
        turn.forbid(None, cause, "Name an earlier model.")


@per_rules
def _nearest_built(rules: Rules, kind: UnitKind, step: int, year: int) -> list[str]:
    def unlikeness(design: Design) -> tuple[bool, bool, int]:
        classes = abs(weight_class(rules, design).step - step)
        return design.kind is not kind, design.tech is Technology.CLAN, classes

    fighting = [d for d in rules.catalogue.designs.values() if d.kind in _ON_THE_TABLES]
    if not (built := [design for design in fighting if design.year <= year]):
        raise KitgenError(
            f"No ’Mech or vehicle on the unit list was built by {year}.",
            f"Play in {min(design.year for design in fighting)} or later, or put units of your "
            "own in house/units.",
        )
    least = min(map(unlikeness, built))
    return sorted(design.name for design in built if unlikeness(design) == least)


def _imported_model(
    turn: Turn, subject: str, usual: str, family: str, weight: Weight, quality: Quality
) -> Machine | None:
    """From the group's MegaMek tables, unless none fits or they have a house table instead."""
    rules, year = turn.rules, turn.today.year
    tables = rules.assignments.tables(
        family, weight, quality, None if family == STAR_LEAGUE else year
    )
    if not tables or rules.table("rat.tables").is_house or rules.table(usual).is_house:
        return None
    table = turn.pick("rat.megamek", subject, tables)
    for _ in range(_MOST_TABLES):
        listed = rules.assignments.entries(table)
        rows = [row for row in listed if (row.year or 0) <= year and row.weight_at(quality)]
        if not rows:
            break
        tops = list(accumulate(row.weight_at(quality) for row in rows))
        face = turn.pick(f"rat.{slug(table)[:80]}", subject, range(tops[-1]))
        row = rows[bisect_right(tops, face)]
        if row.year is not None:
            model = specify(rules, row.name)
            game = Game.of(rules)
            return None if game.check_figures and game.is_estimate(model) else model
        table = row.name
    return None


def model_in(turn: Turn, row: Row, **known: object) -> Machine:
    if turn.rules.catalogue.get(row.result) is None and "tons" not in row.values:
        row.source.refuse(
            f"gives '{row.result}', which is not on the unit list.",
            f"Write the row as '{row.key}: {{result: {row.result}, tons: 50}}', with its tonnage.",
        )
    tons = row.integer("tons") if "tons" in row.values else None
    return specify(turn.rules, row.result, tons=tons, **known)
