"""What the pack for play by post adds to the desk."""

from kitgen.model.messages import Command
from kitgen.views.desk import DeskParts, Nothing, Tab

DESK = DeskParts(
    tabs=[
        Tab("mission", "Mission", ("mission", "salvage"), "toe", listings=("mission.show",)),
        Tab("characters", "Characters", ("bookkeeping", "freelancer", "perk"), before="people"),
    ],
    homes=dict.fromkeys(
        ("person.characters", "person.appoint", "person.check", "person.pay"), "characters"
    ),
    workings=dict.fromkeys(("Unit points", "Posts", "Bookkeeping"), "characters"),
    titles={
        "bookkeeping.close": "Close the bookkeeping",
        "bookkeeping.open": "Open a bookkeeping",
        "bookkeeping.show": "Bookkeeping",
        "company.award": "Award unit points",
        "freelancer.add": "Enter a freelancer",
        "freelancer.join": ("Take a freelancer into the company", "Join"),
        "freelancer.list": "Freelancers",
        "freelancer.release": ("Let a member go freelance", "Release"),
        "freelancer.remove": ("Strike a freelancer off", "Strike off"),
        "freelancer.set": ("Edit a freelancer", "Edit"),
        "market.availability": "Models that a roll can find",
        "mission.clear-plan": "Wipe the fire plan",
        "mission.draft": "Draft a freelancer",
        "mission.guns": "Choose the guns",
        "mission.lend": "Lend a member",
        "mission.plot": "Plot rounds",
        "mission.show": "The mission’s support",
        "mission.spot": "Send spotters",
        "mission.support": "Roll for support",
        "perk.develop": "Develop a perk",
        "perk.flaw": "Note a flaw",
        "perk.heirloom": "Mark an heirloom",
        "perk.list": "Perks",
        "person.appoint": ("Appoint someone to a post", "Appoint"),
        "person.characters": "Characters",
        "person.check": ("Roll a character’s check", "Roll a check"),
        "person.pay": ("Pay into or out of a purse", "Pay"),
        "print.character": "Character sheet",
        "print.mission": "Mission sheet",
        "salvage.auto": "Salvage for me",
        "salvage.claim": ("Claim a wreck", "Claim"),
        "salvage.list": "Wrecks",
        "salvage.part": ("Strip a part from a wreck", "Strip a part"),
        "salvage.roll": ("Roll to bring in a wreck", "Bring in"),
    },
    groups={"freelancer": "Freelancers", "perk": "Perks"},
    when_empty={
        "freelancer.list": Nothing("Every character is in a company.", Command("freelancer.add")),
        "market.list": Nothing("No unit is on offer. Roll to find one.", Command("market.buy")),
        "mission.show": Nothing(
            "No mission has come yet. When one waits, its support, guests and spotters are here.",
            Command("advance"),
        ),
    },
)
