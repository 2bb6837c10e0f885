"""The desk's tabs and titles that every campaign has."""

from kitgen.model.journal import GM
from kitgen.model.messages import Command
from kitgen.views.desk import DeskParts, Tab
from kitgen.views.listing import Rows
from kitgen.views.request import Request


def _with_print_buttons(_: Request, handouts: Rows) -> Rows:
    return [
        {**row, "command": Command("print", "handout", str(row["id"]), audience=GM)}
        for row in handouts
    ]


DESK = DeskParts(
    tabs=[
        Tab("month", "Month"),
        Tab("battles", "Battles", ("battle",)),
        Tab("story", "Story", ("adventure", "villain", "handout")),
        Tab("toe", "TO&E", ("lance", "unit", "company")),
        Tab("people", "People", ("person",)),
        Tab("markets", "Markets", ("market", "ship")),
        Tab("repairs", "Repairs"),
        Tab("money", "Money", ("ledger", "loan")),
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
        "adventure.start": "Start now",
        "battle.edit": "Edit a battle",
        "battle.refit": "Refit a battle",
        "battle.report": "Enter a result",
        "battle.resolve": "Settle by dice",
        "handout.list": "Handouts",
        "handout.release": "Release a handout",
        "ledger.add": "Enter income or a cost",
        "loan.add": "Enter an old loan",
        "loan.take": "Borrow",
        "loan.list": "Loans",
        "battle.list": "Battles",
        "lance.list": "Lances",
        "market.stock": "Enter owned parts",
        "person.list": "Roster",
        "person.set": "Edit the record",
        "unit.set": "Edit the unit",
        "ship.add": "Enter an owned ship",
        "ship.list": "Ships",
        "unit.list": "Units",
        "villain.add": "Add a villain",
        "villain.set": "Edit the villain",
        "villain.list": "Villains",
        "company.show": "Monthly costs",
        "print.booklet": "Rules booklet",
        "print.reference": "Quick reference",
        "print.handout": "Handout",
        "print.tables": "House tables",
        "print.dossier": "Contract dossier",
        "print.cards": "Pilot cards",
        "print.form": "After-action form",
        "print.report": "Battle report",
        "print.repairs": "Repair sheet",
        "print.slip": "Correction slip",
    },
    rows={"handout.list": _with_print_buttons},
    pages={"battle": "battle.show"},
    at_hand=("battle.report", "battle.resolve"),
)
