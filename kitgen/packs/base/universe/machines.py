"""A unit's figures: from our list if the model is on it, and otherwise estimated."""

from typing import Any

from kitgen.model.errors import KitgenError
from kitgen.model.money import to_cents
from kitgen.model.names import slug, suggest
from kitgen.model.units import Machine, Technology, Weight
from kitgen.rules.rulebook import Rules, per_rules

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
    if design is None and "tons" not in given:
        hint = _likely_models(rules, name)
        raise KitgenError(
            f"kitgen does not know the unit '{name}', and no tonnage is given.",
            f"{hint} Otherwise give its tons, and the rest is estimated."
            if hint
            else "Give its tons, and the rest is estimated.",
        )
    listed: dict[str, Any] = design.specification() if design else {"name": name}
    machine = Machine.model_validate({**listed, **given})
    _estimate_missing(rules, machine)
    return machine


def listed_model(rules: Rules, name: str, otherwise: str) -> Machine:
    """For a command with no flag for tons. `otherwise` says what to do about an unlisted one."""
    if rules.catalogue.get(name) is None:
        fix = f"{_likely_models(rules, name)} {otherwise}".strip()
        raise KitgenError(f"kitgen does not know the unit '{name}'.", fix)
    return specify(rules, name)


def _likely_models(rules: Rules, name: str) -> str:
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
    if all(getattr(machine, figure) for figure in _FIGURES):
        return
    if design := rules.catalogue.get(machine.name):
        for field in Machine.model_fields.keys() - machine.model_fields_set:
            setattr(machine, field, getattr(design, field))
    _estimate_missing(rules, machine)


def estimate_again(rules: Rules, machine: Machine) -> None:
    """After a change in what the estimates rest on."""
    for figure in set(_FIGURES) & set(machine.estimated):
        setattr(machine, figure, Machine.model_fields[figure].default)
    _estimate_missing(rules, machine)


def _estimate_missing(rules: Rules, machine: Machine) -> None:
    missing = [figure for figure in _FIGURES if not getattr(machine, figure)]
    if not missing:
        return
    typical = rules.row("unit.estimates", weight_class(rules, machine))
    bv, price = typical.number("bv"), typical.number("price-per-ton") * machine.tons
    for trait in (machine.kind, machine.tech):
        if factors := rules.column("unit.estimate-factors").get(trait):
            bv, price = bv * factors.number("bv"), price * factors.number("price")
    guesses = {"bv": int(bv), "price": to_cents(price), "walk": typical.integer("walk")}
    for figure in missing:
        setattr(machine, figure, guesses[figure])
    machine.estimated = [figure for figure in _FIGURES if figure in {*missing, *machine.estimated}]
