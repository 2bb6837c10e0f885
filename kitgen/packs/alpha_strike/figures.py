"""A unit's figures: those that are listed, typed or estimated."""

from math import ceil
from typing import Annotated, Any, ClassVar

from pydantic import Field, ValidationError

from kitgen.engine.turn import Turn
from kitgen.model.alpha_strike import AlphaStrike, tmm_for
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.fields import Name, Text
from kitgen.model.messages import Message
from kitgen.model.people import Injury
from kitgen.model.units import Machine, UnitKind
from kitgen.model.validation import validation_problems
from kitgen.model.wording import listed
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules

PV = "pv"  # among a machine's `estimated`, if nobody has given it any figure
_ENOUGH = {"pv", "size", "move", "damage", "armor", "structure"}  # for a card with no estimate
_MODES = {"tracked": "t", "wheeled": "w", "hover": "h", "wige": "g", "naval": "n"}
_MODES_BY_KIND = {UnitKind.VEHICLE: "t", UnitKind.VTOL: "v", UnitKind.FIGHTER: "a"}
_IMPORT = Message("Bring them from a spreadsheet or a list with {import.figures}.")
_OR_TYPE = Message(
    " Or type them in {unit.add}. Given only its PV, there or in a roster’s pv column, kitgen "
    "estimates the rest."
)


def figures_of(machine: Machine) -> AlphaStrike:
    assert machine.alpha_strike, "every machine is given figures when it is made or read"
    return machine.alpha_strike


def point_value(machine: Machine) -> int:
    """0 for a listed design that has no figures, which is then never picked for a force."""
    return machine.alpha_strike.pv if machine.alpha_strike else 0


def give_figures(rules: Rules, machine: Machine) -> None:
    if machine.alpha_strike and PV not in machine.estimated:
        return
    others = [figure for figure in machine.estimated if figure != PV]
    if known := rules.catalogue.alpha_strike_of(machine.name):
        machine.alpha_strike, machine.estimated = known, others
    elif ruled := rules.column("strike.stand-ins").get(machine.kind):
        machine.alpha_strike = AlphaStrike.model_validate({**ruled.values, "estimated": True})
    else:
        machine.alpha_strike, machine.estimated = _estimate(rules, machine), [*others, PV]


def _estimate(rules: Rules, machine: Machine) -> AlphaStrike:
    column = "mech" if machine.kind is UnitKind.MECH else "other"
    typical = rules.row("strike.estimates", weight_class(rules, machine), kind=column)
    scale = 1 if machine.kind is UnitKind.FIGHTER else rules.integer("strike.scale", "inches")
    mode = _MODES.get(machine.motive or "") or _MODES_BY_KIND.get(machine.kind, "")
    move = f"{machine.walk * scale}{mode}"
    if machine.jump:
        move = f"{move}j" if machine.jump == machine.walk else f"{move}/{machine.jump * scale}j"
    return AlphaStrike.model_validate(
        {**typical.values, "move": move, "tmm": tmm_for(move), "estimated": True}
    )


def take_pv(machine: Machine, pv: int) -> None:
    """A roster's PV may be one for its pilot's Skill, so it never overrules true figures."""
    if PV in machine.estimated:
        revise(machine, {PV: pv})


def revise(machine: Machine, given: dict[str, Any]) -> None:
    standing = figures_of(machine)
    is_guess = standing.estimated and not given.keys() >= _ENOUGH
    try:
        figures = AlphaStrike.model_validate(standing.model_dump() | given)
    except ValidationError as error:
        refuse_if_any(validation_problems(error, AlphaStrike))
        raise
    tmm = tmm_for(figures.move) if given.keys() & {"move", "tmm"} == {"move"} else figures.tmm
    machine.alpha_strike = figures.model_copy(update={"tmm": tmm, "estimated": is_guess})
    machine.estimated = [figure for figure in machine.estimated if figure != PV]


def require_figures(machine: Machine, fix: str = _IMPORT) -> None:
    """For a unit that the GM has named."""
    if PV in machine.estimated:
        raise KitgenError(f"kitgen has no Alpha Strike figures for {machine.name}.", fix)


def check_figures(turn: Turn, machine: Machine) -> None:
    """For one that joins the company."""
    require_figures(machine, _IMPORT + _OR_TYPE)
    guesses = ["figures on its card"] * figures_of(machine).estimated
    guesses += ["its price"] * ("price" in machine.estimated)
    if guesses:
        turn.warn(
            Message(
                "{} is not on kitgen’s list in full, so kitgen has estimated {}. {unit.set} takes "
                "the true figures.",
                machine.name,
                " and ".join(guesses),
            )
        )


def adopt(turn: Turn, company: Company) -> None:
    """A whole save or force is not refused for one unit. Gunnery stays, as the one Skill."""
    for person in company.people.values():
        person.piloting = None
        person.injuries = [Injury.GUNNERY] * person.injuries.count(Injury.GUNNERY)
    for unit in company.units.values():
        give_figures(turn.rules, unit)
    if lacking := sorted({unit.name for unit in company.units.values() if PV in unit.estimated}):
        lack = (
            f"kitgen has no Alpha Strike figures for {listed(lacking)}, so the cards are guesses. "
        )
        turn.warn(Message("{}{}", lack, _IMPORT))


def move_in_words(machine: Machine) -> str:
    """`12″/6″j`. A fighter's thrust is not in inches."""
    modes = figures_of(machine).modes.items()
    return "/".join(f"{inches}{'″' * (mode != 'a')}{mode}" for mode, inches in modes)


def sprint(machine: Machine) -> int:
    return ceil(figures_of(machine).inches * 3 / 2)


def card_in_words(machine: Machine) -> str:
    card = figures_of(machine)
    parts = [
        f"Size {card.size}, move {move_in_words(machine)}, TMM {card.tmm}, damage {card.damage}",
        f"overheat {card.overheat}, armor {card.armor}, structure {card.structure}",
        *card.specials,
    ]
    return ", ".join(parts) + " (estimated)" * card.estimated


_Figure = Annotated[int, Field(ge=0, le=999)] | None


class CardFigures(Arguments):
    """Takes the place of Classic's figures in `unit add` and `unit set`."""

    bv: ClassVar[None] = None
    walk: ClassVar[None] = None
    jump: ClassVar[None] = None

    pv: _Figure = Field(default=None, description="Point Value at Skill 4.")
    size: _Figure = None
    move: Name | None = Field(default=None, description="In inches, as in 8, 10j, 12/6j or 8t.")
    tmm: int | None = Field(default=None, description="Default: from its move.")
    damage: Name | None = Field(default=None, description="Short/medium/long, as in 3/2/0*.")
    overheat: _Figure = None
    armor: _Figure = None
    structure: _Figure = None
    specials: Text | None = Field(default=None, description="As on its card, or none.")

    def finish(self, machine: Machine) -> dict[str, object]:
        given = self.model_dump(include=set(CardFigures.model_fields), exclude_none=True)
        if given.get("specials", "").lower() == "none":
            given["specials"] = ""
        if given:
            revise(machine, given)
        return given
