"""The steps, commands and listings for lances, infantry and the spoils of battle."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.atb.company import deployment, rotating
from kitgen.packs.atb.field import (
    bondsmen,
    listings,
    lostech,
    operations,
    patrols,
    prizes,
)
from kitgen.packs.base.roster import lances
from kitgen.packs.base.workshop import equipping
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step(
        "rotation", Phase.WEEK_START, rotating.rotate_units, before="muster", unattended_only=True
    ),
    Step(
        "post-platoons",
        Phase.WEEK_START,
        operations.post_platoons,
        before="breaches",
        unattended_only=True,
    ),
    Step("operations", Phase.WEEK_START, operations.run_operations, before="recruits"),
    Step("lostech", Phase.WEEK_START, lostech.check_lostech, before="recruits"),
    Step("bonds-cut", Phase.DAY_START, bondsmen.free_by_default, before="retention"),
    Step("unclaimed-bonuses", Phase.DAY, prizes.settle_prizes, before="battles"),
    #
    Step("bondsmen", Phase.CONTRACT_ENDED, bondsmen.count_contract, before="closing-retention"),
]

ACTIONS: list[Action] = [
    Action("lance.add", deployment.AddLance, deployment.add_lance),
    Action("lance.role", deployment.SetRole, deployment.set_role),
    Action("lance.remove", lances.RemoveLance, lances.remove_lance),
    Action(
        deployment.ARRANGE,
        deployment.Arrange,
        deployment.arrange_lances,
        policy=deployment.arrange_by_default,
    ),
    Action("unit.add-platoon", equipping.AddPlatoon, equipping.add_platoon),
    Action("unit.equip", equipping.Equip, equipping.equip),
    Action("unit.mount", equipping.Mount, equipping.mount),
    Action("unit.support", operations.Support, operations.support),
    Action(lostech.TRADE, lostech.Trade, lostech.trade, policy=lostech.trade_by_default),
    Action(patrols.PATROL, patrols.Patrol, patrols.win_by_patrol, policy=patrols.win_by_default),
    Action(bondsmen.FREE, bondsmen.Free, bondsmen.free, policy=bondsmen.free_by_default),
    Action("company.claim", prizes.Claim, prizes.claim),
]

LISTINGS: list[Listing] = [*listings.LISTINGS]
