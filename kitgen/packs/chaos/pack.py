"""Chaos Campaign. What only play needs is in `play`."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.people import Person
from kitgen.packs.base.points import Roster
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.chaos import state
from kitgen.packs.chaos.booklet import figures
from kitgen.packs.chaos.founding import first_warchest, found
from kitgen.packs.chaos.pilots import ability_effect, hiring_fee
from kitgen.packs.chaos.reputation import summary
from kitgen.packs.chaos.tracks import edit_alike
from kitgen.packs.chaos.upkeep import running_costs
from kitgen.packs.chaos.workshop import work_in_hand
from kitgen.packs.pack import ListIn, Pack, SlotIn
from kitgen.rules.formulas import Formulas

_HERE = __package__


def _stay(turn: Turn, company: Company) -> None:
    raise KitgenError(
        "This campaign keeps its money in Support Points, which no other system reads.",
        "Found a new campaign for the other system, and bring your roster to it.",
    )


PACK = Pack(
    id=state.ID,
    steps=ListIn(f"{_HERE}.play", "STEPS"),
    drops=[
        "compensation",
        "salvage",
        "rearm",
        "repair-bills",
        "enemy-commander",
        "enemy-commanders",
    ],
    actions=ListIn(f"{_HERE}.play", "ACTIONS"),
    listings=ListIn(f"{_HERE}.listings", "LISTINGS"),
    withdraws=[
        *("ship.add", "ship.sell", "ship.list", "market.stock", "market.use", "unit.approve"),
        *("unit.add-platoon", "unit.equip", "unit.mount"),
        *("repairs", "enemy-orders"),
    ],
    documents=ListIn(f"{_HERE}.views", "DOCUMENTS"),
    formulas=Formulas(currency=state.SUPPORT_POINTS, figures={"chaos": figures}),
    fills=[
        CampaignSystem(
            found=found,
            starting_cash=first_warchest,
            hiring_fee=hiring_fee,
            running_costs=running_costs,
            work_in_hand=work_in_hand,
            signing="contract.sign",
        ),
        Roster(ability_effect=ability_effect),
        SlotIn("BattleRules", f"{_HERE}.fighting", "BATTLES"),
        SlotIn("AmendingRules", f"{_HERE}.amending", "AMENDING"),
        SlotIn("Amendments", f"{_HERE}.amending", "AMENDMENTS"),
    ],
    around={"battle.edit": edit_alike},
    stop=_stay,
    summary=summary,
    state={
        Company: state.Standing,
        Person: state.Pilot,
        Contract: state.Deal,
        Battle: state.Track,
    },
)
