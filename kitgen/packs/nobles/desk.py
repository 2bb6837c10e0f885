"""What the pack of noble houses adds to the desk."""

from kitgen.model.messages import Command
from kitgen.views.desk import DeskParts, Nothing, Tab

DESK = DeskParts(
    tabs=[
        Tab("landhold", "Landhold", ("landhold", "crusade"), before="offers"),
        Tab("offers", "Contracts", ("contract",), is_aside=True),
        Tab("household", "Household", ("household",), before="people"),
    ],
    workings={
        **dict.fromkeys(("Title", "Landhold", "Crusade"), "landhold"),
        **dict.fromkeys(("Household", "Owed"), "household"),
    },
    titles={
        "crusade.start": "Go on crusade",
        "household.grant": ("Give a knight a ’Mech", "Give a ’Mech"),
        "household.kin": ("Say who is family", "Family"),
        "household.knight": ("Knight a squire", "Knight"),
        "household.list": "Warriors of the house",
        "household.squire": "Make a squire",
        "landhold.add": "Grant the house a region",
        "landhold.base": ("Place the free base", "Place the base"),
        "landhold.build": ("Build a facility", "Build"),
        "landhold.enemy": "Name the year’s enemy",
        "landhold.facilities": "Facilities to build",
        "landhold.garrison": ("Garrison a region", "Garrison"),
        "landhold.list": "Regions",
        "landhold.recall": ("Recall units from a garrison", "Recall"),
        "landhold.reinforce": ("Reinforce a region", "Reinforce"),
        "landhold.remove": ("Take a region away", "Take away"),
        "landhold.rename": ("Rename a region", "Rename"),
        "landhold.scrap": ("Pull a facility down", "Pull down"),
        "landhold.slot": ("Give a region a garrison slot", "Add a slot"),
        "print.crusade": "Crusade dossier",
        "print.defence": "Defence briefing",
        "print.taxes": "Tax roll",
    },
    templates={"offers": "nobles/desk/offers.html"},
    at_hand=("landhold.build", "landhold.garrison"),
    when_empty={"landhold.list": Nothing("The house holds no land.", Command("landhold.add"))},
)
