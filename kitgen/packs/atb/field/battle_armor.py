"""Where squads of battle armor turn up: in the markets, with the enemy, and asking to join."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Role
from kitgen.model.units import Damage, Machine
from kitgen.packs.base.universe.battle_armor import maker_of
from kitgen.packs.base.universe.machines import model_in, roll_built

_SUPPLY = "battle-armor.supply"


def roll_squad(turn: Turn, subject: str, family: str) -> Machine | None:
    """None if the dice find no model that has been built."""
    row = roll_built(turn, "battle-armor.model", subject, {"maker": maker_of(turn, family)})
    is_built = turn.rules.catalogue.is_built_by(row.result, turn.today.year)
    return model_in(turn, row) if is_built else None


def squads_on_sale(turn: Turn, subject: str) -> int:
    if turn.today.year < turn.rules.integer(_SUPPLY, "sold-from"):
        return 0
    return turn.throw(_SUPPLY, subject, turn.rules.row(_SUPPLY, "squads").text())


def is_widespread(turn: Turn) -> bool:
    return turn.today.year >= turn.rules.integer(_SUPPLY, "fielded-from")


def escorts(turn: Turn, subject: str) -> int:
    return turn.roll("battle-armor.escort", subject).row.integer() if is_widespread(turn) else 0


def empty_suits(company: Company) -> int:
    """In a squad that has no troopers, if there is one and none are waiting to fill it."""
    units = company.active_units.values()
    empty = [u.suits for u in units if u.suits and not u.pilot and u.state is not Damage.DESTROYED]
    idle = sum(
        person.role is Role.BATTLE_ARMOR and not company.unit_of(key)
        for key, person in company.people.items()
        if empty
    )
    return next(iter(empty[idle:]), 0)
