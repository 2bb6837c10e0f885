"""What Against the Bot adds to the desk."""

from kitgen.model.contract import Clause
from kitgen.model.holdings import Market
from kitgen.model.messages import Command
from kitgen.model.units import LanceRole
from kitgen.views.desk import DeskParts, Nothing, Tab
from kitgen.views.listing import Rows
from kitgen.views.request import Request


def _with_markets(request: Request, rows: Rows) -> Rows:
    """On the command line, the id says which market."""
    markets = {key: offer.market for key, offer in request.find_company().holdings.market.items()}
    return [{**row, "market": markets.get(str(row["id"]), Market.CIVILIAN)} for row in rows]


def _on_sale(_: Request, parts: Rows) -> Rows:
    return [part for part in parts if not part.get("not_until")]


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
        "battle.choose": ("Choose the battles to play", "Choose"),
        "battle.drop": "Hot drop",
        "battle.patrol": "Win by patrol",
        "battle.pick": "Pick units",
        "battle.plan": "Coming battles",
        "battle.reinforce": ("Call reinforcements", "Reinforce"),
        "battle.reroll": "Reroll a condition",
        "company.adjust": "Adjust the rating",
        "company.claim": ("Collect a bonus", "Claim"),
        "company.pardon": "Pardon a rogue company",
        "company.prizes": "Bonuses and buyers",
        "company.show": "Rating and costs",
        "company.travel": "Travel to another world",
        "contract.add": "Write an offer",
        "contract.adjust": ("Adjust a contract", "Adjust"),
        "contract.close": "End a contract",
        "contract.decline": ("Decline an offer", "Decline"),
        "contract.event": "Cause an event",
        "contract.list": "Offers and contracts",
        "contract.negotiate": ("Negotiate a clause", "Negotiate"),
        "contract.past": "Enter past contracts",
        "contract.retainer": "Accept or end a retainer",
        "contract.show": "A contract’s terms",
        "contract.sign": ("Sign an offer", "Sign"),
        "contract.standing": "Standing with employers",
        "lance.arrange": "Arrange the lances for me",
        "lance.role": ("Give a lance its role", "Role"),
        "market.buy": ("Buy a unit", "Buy"),
        "market.list": "Units for sale",
        "market.order": ("Order a part", "Order"),
        "market.parts": "Parts",
        "market.sell": ("Sell a unit at a market", "Sell"),
        "market.show": "A unit for sale",
        "person.claims": "’Mechs owed to leavers",
        "person.decline": ("Turn a recruit away", "Decline"),
        "person.free": ("Free a bondsman", "Free"),
        "person.hire": ("Hire a recruit", "Hire"),
        "person.reassign": ("Reassign an admin", "Reassign"),
        "person.recruit": "Look for recruits",
        "person.recruits": "Recruits",
        "person.retain": "Roll to see who stays",
        "person.retention": "Who may leave",
        "person.seek-cure": "Seek a cure",
        "person.settle": ("Hand a leaver a ’Mech", "Settle"),
        "person.treat": ("Buy a treatment", "Treat"),
        "print.month": "Month sheet",
        "print.offers": "Offers compared",
        "print.statement": "Closing statement",
        "ship.buy": ("Buy a ship", "Buy"),
        "ship.hire": ("Hire a ship", "Hire"),
        "ship.search": "Look for a ship",
        "ship.support": ("Make a DropShip the workshop", "Use as workshop"),
        "unit.platoons": "Platoons",
        "unit.refit": ("Refit a unit", "Refit"),
        "unit.support": ("Post a platoon to an operation", "Post"),
        "unit.trade": ("Sell to a mysterious buyer", "Accept"),
    },
    groups={"contract": "Contracts"},
    when_empty={
        "battle.plan": Nothing("No battle is booked. They are rolled each week of a contract."),
        "company.prizes": Nothing("There is no bonus to collect, and no buyer has made an offer."),
        "contract.list": Nothing("There is no offer or contract.", Command("contract.add")),
        "market.list": Nothing("Nothing is for sale just now. The markets restock on the 1st."),
        "person.claims": Nothing("Nobody who has left is owed a ’Mech."),
        "person.recruits": Nothing("Nobody is waiting to be hired.", Command("person.recruit")),
        "unit.platoons": Nothing("The company has no infantry."),
    },
    pages={"contract": "contract.show"},
    templates={name: f"atb/desk/{name}.html" for name in ("month", "offers", "repairs", "toe")},
    names={"clauses": list(Clause), "roles": list(LanceRole)},
    rows={"market.list": _with_markets, "market.parts": _on_sale},
    named_by_id=("person.claims",),
    not_on_rows=("battle.pick",),
    at_hand=("contract.sign",),
)
