"""The Keep's limits and bins in Coopers World. Read only when both packs are on."""

from collections.abc import Callable

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.messages import Command, Message
from kitgen.model.units import Machine, Unit
from kitgen.packs.coopers import tallies
from kitgen.packs.coopers.points import Supplies
from kitgen.packs.coopers.state import Item, Mission, Tally, TroopResult
from kitgen.packs.keep import amending, equipment, limits, reloading, state, stores
from kitgen.packs.pack import Pack


def check_work(turn: Turn, company: Company, unit: Unit, part: str, into: Machine | None) -> None:
    equipment.check_for_sale(turn, company, part)
    limits.check_modification(turn, company, unit, into or unit)


def check_order(turn: Turn, company: Company, items: list[Item], fitting: list[Item]) -> None:
    for item in (*items, *fitting):
        if not item.is_vehicle:
            equipment.check_for_sale(turn, company, item.name)
        elif fitting and equipment.is_built_with_tsm(turn.rules, item.name):
            limits.forbid_modifying(turn, company, item.name)


def take_losses(
    turn: Turn,
    company: Company,
    mission_id: str,
    mission: Mission,
    unit_results: dict[str, TroopResult],
) -> None:
    from_stores, tally = {}, mission.tallies[company.id]
    for key, fielded in tally.fielded.items():
        unit = company.units.get(at := fielded.unit or "")
        if unit and reloading.draw_on_bins(turn.rules, tally, at, unit, unit_results[key].ammo):
            from_stores[key] = unit_results[key].model_copy(update={"ammo": 0})
    tallies.take_losses(turn, company, mission_id, mission, unit_results | from_stores)
    if from_stores:
        reloading.ask_to_reload(turn, company)


def rewind_tally(company: Company, tally: Tally) -> None:
    reloading.refill(company, tally)
    tally.ext.pop(state.PACK, None)


def buy_jets(
    usual: Callable[[Turn, Company, stores.BuyJets], None],
    turn: Turn,
    company: Company,
    arguments: stores.BuyJets,
) -> None:
    if not arguments.free:
        turn.forbid(
            company,
            "Equipment comes only from suppliers (coopers.suppliers).",
            Message("See {}.", Command("supplier.order", help=True)),
        )
    usual(turn, company, arguments)


PACK = Pack(
    id="keep",
    fills=[
        Supplies(
            check_order=check_order,
            check_work=check_work,
            take_losses=take_losses,
            rewind=rewind_tally,
        )
    ],
    around={"stores.buy-jets": buy_jets, "mission.amend": amending.amend},
)
