"""What an amendment means for a unit's destroyed locations, its bins and the stores."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.units import Damage
from kitgen.model.wording import listed
from kitgen.packs.base.amending.replay import Facts, Scratch
from kitgen.packs.keep.bins import CountRounds
from kitgen.packs.keep.equipment import tons_in_words
from kitgen.packs.keep.state import PACK, Expenditure, ItemState, fittings_of


def amend(usual: Callable[..., None], turn: Turn, company: Company, typed: Any) -> None:
    """Light damage is to armour alone, so a unit that is amended to it has lost no location."""
    before = {key: unit.state for key, unit in company.units.items()}
    usual(turn, company, typed)
    for key, unit in company.units.items():
        destroyed = fittings_of(unit).destroyed
        is_lighter = unit.state.step < before.get(key, unit.state).step
        if not (destroyed and is_lighter and unit.state.step <= Damage.LIGHT.step):
            continue
        items = (item for held in destroyed.values() for item in held)
        if taken := [item.name for item in items if item.state is ItemState.SALVAGED]:
            cause = f"The {unit.name} would have lost no location, and has been stripped since"
            turn.forbid(
                company, f"{cause} of {listed(taken)}.", "If you overrule, the stores keep it."
            )
        places = listed(place.label.lower() for place in destroyed)
        turn.report(f"The {unit.name} has its {places} after all.", company)
        destroyed.clear()


def count_rounds(
    usual: Callable[..., None], turn: Turn, company: Company, arguments: CountRounds
) -> None:
    """In a replay, a count of the rounds left is passed over if the battle's were paid for."""
    key = company.find_unit(arguments.unit)
    fought = [b for b in turn.campaign.battles_of(company) if b.result and key in b.friends]
    latest = max(fought, key=lambda battle: (battle.date, battle.number), default=None)
    is_paid_for = latest and key not in latest.seen_by(PACK, Expenditure).went_in
    if not (isinstance(turn, Scratch) and is_paid_for):
        usual(turn, company, arguments)


def store_facts(company: Company) -> Facts:
    facts: Facts = {}
    for key, unit in company.units.items():
        rounds = listed(f"{held.loaded} of {held.weapon}" for held in fittings_of(unit).bins)
        facts["units", key, "rounds"] = f"{unit.name}, rounds", rounds
    lots = company.holdings.spares.values()
    tons = sum((lot.tons * lot.count for lot in lots), Decimal(0))
    facts["stores",] = "The stores", tons_in_words(tons)
    return facts
