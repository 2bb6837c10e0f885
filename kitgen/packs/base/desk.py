"""The desk's tabs and titles that every campaign has."""

from kitgen.model.journal import GM
from kitgen.model.messages import Command
from kitgen.views.desk import DeskParts, Nothing, Tab
from kitgen.views.listing import Rows
from kitgen.views.request import Request


def _with_print_buttons(_: Request, handouts: Rows) -> Rows:
    return [
        {**row, "command": Command("print", "handout", str(row["id"]), audience=GM)}
        for row in handouts
    ]


def _with_players(request: Request, rows: Rows) -> Rows:
    players = {key: person.player for key, person in request.find_company().people.items()}
    return [{**row, "player": players.get(str(row["id"]))} for row in rows]


def _with_named_pilots_only(_: Request, rows: Rows) -> Rows:
    """Programs read a nameless unit's force as its pilot. A page has a column for each."""
    return [{**row, "pilot": None} if row.get("force") else row for row in rows]


DESK = DeskParts(
    tabs=[
        Tab("month", "Month"),
        Tab("battles", "Battles", ("battle",)),
        Tab("toe", "TO&E", ("lance", "unit", "company")),
        Tab("people", "People", ("person",)),
        Tab("markets", "Markets", ("market", "ship")),
        Tab("repairs", "Repairs"),
        Tab("money", "Money", ("ledger", "loan")),
        Tab("story", "Story", ("adventure", "villain", "handout"), is_aside=True),
        Tab("maps", "Maps", ("maps",), is_aside=True),
    ],
    homes={
        "battle.resolve": "",
        "battle.refuse": "",
        "unit.repair": "repairs",
        "unit.approve": "repairs",
    },
    workings={
        **dict.fromkeys(("Strength", "Lances", "Ready"), "toe"),
        "Damaged": "repairs",
        "Wounded": "people",
        "Due": "month",
    },
    titles={
        "adventure.list": "Contracts and battles",
        "adventure.start": ("Start part of the adventure", "Start now"),
        "battle.amend": ("Correct a result", "Correct"),
        "battle.edit": ("Edit a battle", "Edit"),
        "battle.list": "Battles",
        "battle.refit": ("Change a battle’s size or difficulty", "Resize"),
        "battle.refuse": ("Refuse a battle", "Refuse"),
        "battle.report": "Enter a result",
        "battle.resolve": "Settle by dice",
        "battle.show": "A battle’s field and forces",
        "company.show": "Monthly costs",
        "handout.list": "Handouts",
        "handout.release": ("Release a handout", "Release"),
        "lance.add": "Form a lance",
        "lance.list": "Lances",
        "lance.remove": ("Disband a lance", "Disband"),
        "lance.rename": ("Rename a lance", "Rename"),
        "ledger.add": "Enter income or a cost",
        "loan.add": "Enter an old loan",
        "loan.list": "Loans",
        "loan.repay": ("Repay a loan", "Repay"),
        "loan.take": "Borrow",
        "maps.list": "Mapsheets",
        "maps.own": "Say which mapsheets you own",
        "market.stock": "Enter owned parts",
        "market.use": ("Take a part from the stores", "Take out"),
        "person.add": "Enter a person",
        "person.dismiss": ("Dismiss someone", "Dismiss"),
        "person.list": "Roster",
        "person.promote": ("Promote someone", "Promote"),
        "person.remove": ("Strike someone off the roster", "Strike off"),
        "person.set": "Edit the record",
        "person.show": "A person’s record",
        "person.train": ("Train someone", "Train"),
        "print.booklet": "Rules booklet",
        "print.cards": "Pilot cards",
        "print.dossier": "Contract dossier",
        "print.form": "After-action form",
        "print.handout": "Handout",
        "print.reference": "Quick reference",
        "print.repairs": "Repair sheet",
        "print.report": "Battle report",
        "print.slip": "Correction slip",
        "print.tables": "House tables",
        "ship.add": "Enter an owned ship",
        "ship.list": "Ships",
        "ship.sell": ("Sell a ship", "Sell"),
        "unit.add": "Enter an owned unit",
        "unit.add-platoon": "Enter an owned platoon",
        "unit.add-squad": "Enter owned battle armor",
        "unit.approve": ("Approve costly repairs", "Approve"),
        "unit.assign": ("Assign a pilot or a lance", "Assign"),
        "unit.equip": ("Equip a platoon", "Equip"),
        "unit.list": "Units",
        "unit.mount": ("Give infantry a ride", "Mount"),
        "unit.repair": ("Repair or hold a unit", "Repair"),
        "unit.sell": ("Sell a unit", "Sell"),
        "unit.set": "Edit the unit",
        "unit.show": "A unit’s record",
        "villain.add": "Add a villain",
        "villain.list": "Villains",
        "villain.set": "Edit the villain",
        "villain.show": "A villain’s record",
    },
    groups={
        "battle": "Battles",
        "handout": "Handouts",
        "lance": "Lances",
        "loan": "Loans",
        "market": "Markets",
        "person": "People",
        "ship": "Ships",
        "unit": "Units",
        "villain": "Villains",
    },
    when_empty={
        "adventure.list": Nothing(
            "No contract or battle is written as a file, and none need be. Those that you add on "
            "the desk are listed with the others.",
            Command("battle.add"),
        ),
        "battle.list": Nothing(
            "No battle has come yet. Battles come as the calendar runs, once there is a contract.",
            Command("advance"),
        ),
        "handout.list": Nothing("You have written no letters or orders to hand to the players."),
        "lance.list": Nothing("The company has no lance.", Command("lance.add")),
        "person.list": Nothing("Nobody is on the roster.", Command("person.add")),
        "ship.list": Nothing("The company has no ship.", Command("ship.add")),
        "unit.list": Nothing("The company has no unit.", Command("unit.add")),
        "villain.list": Nothing(
            "No enemy is remembered from battle to battle yet.", Command("villain.add")
        ),
    },
    rows={
        "handout.list": _with_print_buttons,
        "person.list": _with_players,
        "battle.show": _with_named_pilots_only,
    },
    pages={"battle": "battle.show"},
    at_hand=("battle.report", "battle.resolve"),
)
