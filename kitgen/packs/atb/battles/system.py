"""Against the Bot's answers to what base asks about a battle."""

from kitgen.packs.atb.battles import mustering, setup, sides, stakes, tactics
from kitgen.packs.atb.contracts import amending
from kitgen.packs.atb.people.leaving import settle_death
from kitgen.packs.base.amending.records import AmendingRules
from kitgen.packs.base.battles.system import BattleRules

BATTLES = BattleRules(
    set_up=setup.set_up,
    delay_arrivals=sides.delay_arrivals,
    enemy_arrival=sides.enemy_arrival,
    add_stakes=stakes.add_stakes,
    advice=mustering.advice,
    prepare_unattended=tactics.call_all_reinforcements,
    check_result=stakes.check_result,
    settle_death=settle_death,
    places=lambda rules: rules.integer("big.force", "units"),
    pick_force=mustering.pick_again,
)

AMENDING = AmendingRules(
    kept_under="atb", standing=amending.standing_of, rewind=amending.rewind, settle=amending.settle
)
