"""The Keep's limits on Against the Bot's parts orders, refits and big battles."""

from collections.abc import Callable
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.packs.atb.materiel.parts import OrderPart, order_part
from kitgen.packs.atb.points import Equipment, Lances
from kitgen.packs.keep import equipment, limits, state, stores
from kitgen.packs.pack import Pack


def order_by_our_list(
    usual: Callable[[Turn, Company, OrderPart], None],
    turn: Turn,
    company: Company,
    arguments: OrderPart,
) -> None:
    """What is forbidden, fixed in price or weightless."""
    rules = turn.rules
    equipment.check_for_sale(turn, company, f"{arguments.part} {arguments.name or ''}")
    rows = rules.column("parts.table").rows
    part = find(arguments.part, {row.key: [row.label] for row in rows}, "part")
    if part == "flamer" and arguments.ammunition:
        raise KitgenError(
            "Flamer fuel is sold by the ton, at a fixed price (keep.flamer-fuel).",
            Message("Use {}, or 'heavy-flamer'.", Command("stores.buy-ammo", "flamer")),
        )
    if stores.is_jet(part):
        changes = stores.listed_jet(turn, arguments.tons, arguments.price)
    elif arguments.ammunition:
        changes = {"tons": arguments.tons or Decimal(1)}
    else:
        changes = {"tons": arguments.tons or equipment.shipping_tons(rules, arguments.name or part)}
    usual(turn, company, arguments.model_copy(update=changes))


def order_jets(
    usual: Callable[[Turn, Company, stores.BuyJets], None],
    turn: Turn,
    company: Company,
    arguments: stores.BuyJets,
) -> None:
    """An admin must find them."""
    if arguments.free:
        usual(turn, company, arguments)
        return
    sought = stores.jets_for(turn.rules, arguments.tonnage) | {"part": stores.JET}
    sought |= arguments.model_dump(include={"count", "industrial", "bonus_part"})
    order_part(turn, company, OrderPart.model_validate(sought))


PACK = Pack(
    id=state.PACK,
    fills=[
        Equipment(check_refit=limits.check_modification),
        Lances(check_force=(limits.check_force,)),
    ],
    around={"market.order": order_by_our_list, "stores.buy-jets": order_jets},
)
