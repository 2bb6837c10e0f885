"""How the umpire's forms read on the desk."""

from kitgen.packs.base.boxes import DETAILS_ONLY
from kitgen.views.boxes import Box, Layout, Trial

_TALLY = {
    "kills": Box("Kills by fire", "How many of each kind. An AFV is a ’Mech or a combat vehicle."),
    "close": Box("Kills in close combat", "How many of each kind."),
    "award": Box("Awards of Honour", "The points for each."),
    "misdeed": Box(
        "Misdeeds",
        "How many of each. A TU is a crew or a platoon. Casualties, left empty, are counted.",
    ),
    "detail": Box("New damage, in words", "Players read it until it is repaired."),
    "objectives": Box("Key objectives", "How many were taken single-handed."),
}

BOXES = {
    **{f"mission.{verb} {k}": box for verb in ("report", "amend") for k, box in _TALLY.items()},
    "mission.apply ask": Box("Asking price, in Cr", "Joint applicants split it equally."),
    "mission.apply force": Box("Troops to commit", "Tick none to commit all that can fight."),
    "mission.apply partner": Box("Partners", "Companies that have agreed to join."),
    "mission.commit force": Box("Troops to commit", ""),
    "mission.negotiate button": Box("Choose"),
    "mission.negotiate for": Box("Applicant"),
    "mission.post value": Box("Your valuation, in Cr", "It stays secret."),
    "mission.post portion": Box(
        "Or let it in portions",
        "Name and value each, in place of one valuation.",
        halves=("Portion", "Valuation"),
    ),
    "orders.enter for": Box("Orders of"),
    "orders.enter ask": Box("Apply for a mission", "The asking price, in Cr."),
    "orders.enter partner": Box("Partners", "Each of them must send the same asking price."),
    "orders.enter force": Box(
        "Commit only these troops", "Tick none to commit all that can fight."
    ),
    "orders.enter answer": Box("Answer an employer", ""),
    "orders.enter bid": Box("Sealed bids", "The hiring fee offered, in Cr."),
    "orders.enter rebid": Box("Second bids", "In a bidding war, in Cr."),
    "orders.enter regular": Box(
        "Hire Regulars", "How many of each. A tank crew drives a ’Mech too, as does the Captain."
    ),
    "orders.enter untrained": Box("Hire Untrained troops", "How many of each."),
    "orders.enter buy": Box(
        "Order from a supplier", "Open its catalogue, and say how many of each."
    ),
    "orders.enter modify": Box("Have the maker fit", "To each vehicle in that supplier’s order."),
    "orders.enter dealer": Box("Sell to a dealer", ""),
    "orders.enter advert": Box("Advertise", "The asking price, in Cr. 0 withdraws an advert."),
    "orders.enter repair": Box("Rebuild a wreck", ""),
    "orders.enter overhaul": Box(help="The points of condition to restore."),
    "orders.enter fit": Box("Have a workshop fit", "Name the item. One in store is used first."),
    "orders.enter clear": Box("Notoriety to clear", "How many points."),
    "supplier.order item": Box("How many of each", ""),
    "supplier.order modify": Box("Have the maker fit", "To each vehicle in this order."),
    "troop.amalgamate person": Box("Troop unit"),
    "troop.amalgamate other": Box("With"),
    "troop.reassign person": Box("Troop unit"),
    "unit.sell to": Box("Sell to a rival", ""),
    "unit.sell dealer": Box("Sell to a dealer"),
    "unit.sell advert": Box("Advertise it", "A price of 0 withdraws the advert."),
    "unit.sell price": Box("Price, in Cr", "Agreed with the rival, or asked in the advert."),
    "hireling": Box("Troops on the wire"),
    "wire.bid fee": Box("Hiring fee, in Cr", ""),
    "wire.rebid fee": Box("Hiring fee, in Cr", ""),
}

LAYOUTS = {
    "orders.enter": Layout(
        ("ask", "answer", "bid", "rebid"),
        {
            "Partners and forces for a mission": ("partner", "force"),
            "Hire troops": ("regular", "untrained"),
            "Buy equipment": ("buy", "modify"),
            "Sell a vehicle": ("dealer", "advert"),
            "The workshop": ("repair", "overhaul", "fit"),
            "Notoriety, and notes for the umpire": (),
        },
    ),
    "supplier.order": Layout(("supplier", "item"), {"Modifications by the maker": ()}),
}

TRIALS = {
    **dict.fromkeys(("mission.draw", "wire.draw", "mission.report", "mission.amend"), DETAILS_ONLY),
    "orders.enter": Trial(untried=("dealer", "repair"), has_odds=False),
    "supplier.order": Trial(untried=("modify",)),
    "supplier.delist": Trial(untried=("item",)),
    "unit.sell": Trial(
        completions=({"dealer": True}, {"advert": True, "price": 1}), untried=("to",)
    ),
}
