"""What the pack of stores and ammunition adds to the desk."""

from kitgen.model.messages import Command
from kitgen.views.desk import DeskParts, Nothing, Tab

DESK = DeskParts(
    tabs=[Tab("stores", "Stores", ("stores",), before="money", listings=("unit.bins",))],
    homes=dict.fromkeys(
        ("unit.bins", "unit.add-bin", "unit.remove-bin", "unit.rounds", "unit.reload"), "stores"
    ),
    workings=dict.fromkeys(("Stores", "Ammunition"), "stores"),
    titles={
        "stores.buy-ammo": "Buy ammunition",
        "stores.buy-jets": "Buy jump jets",
        "stores.list": "In the stores",
        "unit.add-bin": ("List an ammunition bin", "Add a bin"),
        "unit.bins": "Ammunition bins",
        "unit.fit": ("Record a unit’s fittings", "Fittings"),
        "unit.load": ("Put squads in a carrier", "Load"),
        "unit.lose": ("Record a destroyed location", "Lost location"),
        "unit.reload": ("Reload from the stores", "Reload"),
        "unit.remove-bin": ("Strike off a bin", "Remove a bin"),
        "unit.rounds": ("Enter the rounds left", "Rounds left"),
        "unit.salvage": ("Salvage a destroyed location", "Salvage"),
    },
    when_empty={
        "stores.list": Nothing("The stores are empty.", Command("stores.buy-ammo")),
        "unit.bins": Nothing(
            "No bin is listed. Copy each from its unit’s record sheet, to count the rounds in it.",
            Command("unit.add-bin"),
        ),
    },
)
