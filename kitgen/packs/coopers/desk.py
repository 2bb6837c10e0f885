"""What Coopers World adds to the desk."""

from kitgen.model.messages import Command
from kitgen.packs.coopers import guidance
from kitgen.packs.coopers.state import Progress, cr, in_credits
from kitgen.views.desk import DeskParts, Nothing, Tab
from kitgen.views.listing import Facts, Rows
from kitgen.views.request import Request


def _with_choosing(_: Request, rows: Rows) -> Rows:
    def choosing(row: Facts) -> Command | None:
        if row["stage"] != Progress.APPLIED:
            return None
        first = str(row["companies"]).split(", ")[0]  # who answers for partners too
        return Command("mission.negotiate", str(row["portion"]), company=first)

    return [{**row, "command": choosing(row)} for row in rows]


def _with_clearing(_: Request, rows: Rows) -> Rows:
    heads = {"next_point": "honour_to_clear_a_point"}
    return [{heads.get(name, name): cell for name, cell in row.items()} for row in rows]


DESK = DeskParts(
    tabs=[
        Tab("missions", "Missions", ("mission", "orders", "reputation"), before="month"),
        Tab("troops", "Troops", ("troop", "wire"), before="month"),
        Tab("suppliers", "Suppliers", ("supplier", "workshop"), before="month"),
        Tab("battles", "Battles", ("battle",), is_aside=True),
        Tab("markets", "Markets", ("market", "ship"), is_aside=True),
    ],
    titles={
        "company.arrive": "Arrive on Coopers World",
        "mission.accept": ("Accept the employer’s offer", "Accept"),
        "mission.amend": ("Correct a tally", "Correct"),
        "mission.apply": ("Apply for a mission", "Apply"),
        "mission.cancel": ("Call a mission off", "Call off"),
        "mission.commit": ("Change the forces or the partner", "Change forces"),
        "mission.draw": "Roll missions",
        "mission.list": "Missions",
        "mission.muster": ("Fight a mission today", "Fight today"),
        "mission.negotiate": ("Choose an applicant", "Choose"),
        "mission.post": "Post a mission",
        "mission.report": "Enter a tally",
        "mission.resolve": ("Settle a mission by dice", "Settle by dice"),
        "mission.show": "A mission’s applicants",
        "mission.terms": "Write bonus clauses",
        "mission.withdraw": ("Withdraw from a mission", "Withdraw"),
        "orders.enter": "Enter an order form",
        "print.debrief": "After-action report",
        "print.news": "News sheet",
        "print.orders": "Order form",
        "print.packet": "Private packet",
        "print.tally": "Tally sheet",
        "print.umpire": "Umpire’s sheet",
        "reputation.clear": "Clear Notoriety",
        "reputation.list": "Honour and Notoriety",
        "reputation.set": "Correct Honour or Notoriety",
        "supplier.delist": ("Take an item out of a catalogue", "Remove an item"),
        "supplier.list": "Suppliers",
        "supplier.order": ("Order equipment", "Order"),
        "supplier.set": ("Add or edit a supplier", "Edit"),
        "supplier.stock": ("Put an item in a catalogue", "Add an item"),
        "troop.amalgamate": ("Amalgamate two troop units", "Amalgamate"),
        "troop.hire": "Hire troops",
        "troop.list": "The company’s troops",
        "troop.reassign": ("Reassign a troop unit", "Reassign"),
        "unit.sell": ("Sell a vehicle", "Sell"),
        "wire.add": "Put troops on the wire",
        "wire.bid": ("Enter a sealed bid", "Bid"),
        "wire.draw": "Roll troops for the wire",
        "wire.list": "Troops on the wire",
        "wire.rebid": ("Enter a second bid", "Bid again"),
        "wire.resolve": "Open the bids",
        "workshop.list": "The company’s vehicles",
        "workshop.modify": ("Modify a vehicle", "Modify"),
        "workshop.overhaul": ("Overhaul a vehicle", "Overhaul"),
    },
    groups={"mission": "Missions", "supplier": "Suppliers", "troop": "Troops", "wire": "The wire"},
    when_empty={
        "battle.list": Nothing(
            "Only battles that you write yourself are listed here. The others are under Missions."
        ),
        "mission.list": Nothing("No mission is posted.", Command("mission.draw")),
        "supplier.list": Nothing("There is no supplier.", Command("supplier.set")),
        "troop.list": Nothing("The company has no troops.", Command("troop.hire")),
        "wire.list": Nothing("No Veteran or Elite troops are up for bids.", Command("wire.draw")),
        "workshop.list": Nothing("The company has no vehicle.", Command("supplier.order")),
    },
    rows={"mission.show": _with_choosing, "reputation.list": _with_clearing},
    guides={
        "company.arrive": guidance.setting_up,
        "supplier.order": guidance.on_arrival,
        "mission.draw": guidance.new_month,
        "mission.negotiate": guidance.mission_day,
    },
    next_games=(guidance.next_game,),
    coins={"Credits": lambda rules, amount: cr(in_credits(rules, amount))},
    at_hand=("mission.apply", "mission.negotiate", "mission.report", "mission.resolve"),
)
