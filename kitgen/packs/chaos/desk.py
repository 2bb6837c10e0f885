"""What Chaos Campaign adds to the desk."""

from kitgen.views.desk import DeskParts, Tab

DESK = DeskParts(
    tabs=[Tab("offers", "Contracts", ("contract",), before="month")],
    homes={
        **dict.fromkeys(("contract.sign", "contract.close", "company.settle", "battle.pick"), ""),
        "battle.goals": "",
    },
    workings={"Contract": "contract.show", "Tracks": "contract.show", "Reputation": "company.show"},
    answers={"contract.sign": {"Read, bargain and sign": "offers"}},
    titles={
        "battle.add": "Add a track",
        "battle.goals": "Objectives from your book",
        "battle.list": "Tracks",
        "battle.pick": "Choose the force",
        "battle.refit": "Refit the enemy",
        "company.reputation": "Set Reputation",
        "company.restart": "Disband and start again",
        "company.settle": "Settle a debt",
        "company.show": "Reputation and costs",
        "company.train": "Train the command",
        "contract.add": "Type in a contract",
        "contract.close": "End or break a contract",
        "contract.list": "Offers and contracts",
        "contract.negotiate": "Bargain",
        "contract.oppose": "Oppose another company",
        "market.list": "Units for sale",
        "person.promote": "Make a named pilot",
        "person.train": "Place points",
        "print.booklet": "Play aid",
        "print.form": "Track record",
        "print.ledger": "Warchest ledger",
        "print.report": "Track report",
    },
    pages={"contract": "contract.show"},
    templates={name: f"chaos/desk/{name}.html" for name in ("battle", "offers", "repairs")},
    at_hand=("contract.sign",),
)
