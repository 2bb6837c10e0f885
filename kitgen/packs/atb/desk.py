"""What Against the Bot adds to the desk."""

from kitgen.model.contract import Clause
from kitgen.model.holdings import Market
from kitgen.model.messages import Command
from kitgen.model.units import LanceRole
from kitgen.views.desk import DeskParts, Tab
from kitgen.views.listing import Rows
from kitgen.views.request import Request


def _with_markets(request: Request, rows: Rows) -> Rows:
    """On the command line, the id says which market."""
    markets = {key: offer.market for key, offer in request.find_company().holdings.market.items()}
    return [{**row, "market": markets.get(str(row["id"]), Market.CIVILIAN)} for row in rows]


DESK = DeskParts(
    tabs=[Tab("offers", "Offers", ("contract",), before="month")],
    homes={"contract.sign": "", "contract.close": "", "market.parts": "repairs"},
    workings={"Contract": "contract.show", "Score": "contract.show", "Subcontract": "offers"},
    answers={
        "contract.sign": {"Compare the offers": "offers"},
        "lance.arrange": {
            "Change the lances": "toe",
            "Arrange them for me": Command("lance.arrange"),
        },
    },
    titles={
        "battle.add": "Add a battle",
        "battle.cache": "Star League cache",
        "battle.drop": "Hot drop",
        "battle.patrol": "Win by patrol",
        "battle.pick": "Pick units",
        "battle.reroll": "Reroll a condition",
        "company.show": "Rating and costs",
        "contract.add": "Write an offer",
        "contract.close": "End a contract",
        "contract.event": "Cause an event",
        "contract.past": "Enter past contracts",
        "contract.list": "Offers and contracts",
        "contract.standing": "Standing with employers",
        "market.list": "Units for sale",
        "market.parts": "Parts",
        "person.recruits": "Recruits",
        "print.offers": "Offers compared",
        "print.month": "Month sheet",
        "print.statement": "Closing statement",
    },
    pages={"contract": "contract.show"},
    templates={name: f"atb/desk/{name}.html" for name in ("month", "offers", "repairs", "toe")},
    names={"clauses": list(Clause), "roles": list(LanceRole)},
    rows={"market.list": _with_markets},
    named_by_id=("person.claims",),
    at_hand=("contract.sign",),
)
