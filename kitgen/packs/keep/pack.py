"""The Keep: its steps and commands, and the limits that it puts on others."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action
from kitgen.model.battle import Battle
from kitgen.model.units import Unit
from kitgen.packs.base.amending.replay import Amendments
from kitgen.packs.base.points import Roster
from kitgen.packs.keep import amending, bins, limits, listings, reloading, salvage, state, stores
from kitgen.packs.pack import ListIn, Pack
from kitgen.views.listing import Listing

PACK = Pack(
    id=state.PACK,
    steps=[
        Step("rounds-spent", Phase.BATTLE_REPORTED, reloading.spend_rounds, before="casualties"),
        Step("rounds-back", Phase.BATTLE_REWOUND, reloading.give_the_rounds_back),
        Step("locations-mended", Phase.DAY_START, salvage.mend_locations),
    ],
    actions=[
        Action("stores.buy-ammo", stores.BuyAmmo, stores.buy_ammo),
        Action("stores.buy-jets", stores.BuyJets, stores.buy_jets),
        Action("unit.add-bin", bins.AddBin, bins.add_bin),
        Action("unit.remove-bin", bins.RemoveBin, bins.remove_bin),
        Action("unit.rounds", bins.CountRounds, bins.count_rounds),
        Action(
            reloading.RELOAD, reloading.Reload, reloading.reload, policy=reloading.reload_by_default
        ),
        Action("unit.lose", salvage.LoseLocation, salvage.lose_location),
        Action("unit.salvage", salvage.Strip, salvage.strip),
        Action("unit.load", limits.LoadSquad, limits.load_squad),
        Action("unit.fit", limits.Fit, limits.fit),
    ],
    documents=ListIn("kitgen.packs.keep.views", "DOCUMENTS"),
    listings=[
        Listing("stores.list", listings.list_stores),
        Listing("unit.bins", listings.list_bins, subject="UNIT"),
    ],
    fills=[
        Roster(grounded=(limits.is_grounded,)),
        Amendments(facts=(amending.store_facts,)),
    ],
    around={
        "market.stock": stores.stock_by_our_list,
        "unit.add": limits.add_unit,
        "unit.assign": limits.assign_unit,
        "unit.mount": limits.mount,
        "battle.amend": amending.amend,
        "unit.rounds": amending.count_rounds,
    },
    replayed=[reloading.RELOAD, "unit.rounds", "stores.buy-ammo"],
    alongside={"atb": "kitgen.packs.keep.with_atb", "coopers": "kitgen.packs.keep.with_coopers"},
    summary=listings.summary,
    state={Unit: state.Fittings, Battle: state.Expenditure},
)
