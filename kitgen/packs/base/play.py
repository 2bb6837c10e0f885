"""The steps, actions and listings that every campaign has."""

from kitgen.engine.actions import Action
from kitgen.packs.base.battles import play as battles
from kitgen.packs.base.money import cash

STEPS = battles.STEPS
ACTIONS = [Action("ledger.add", cash.AddEntry, cash.add_entry), *battles.ACTIONS]
LISTINGS = battles.LISTINGS
REPLAYED = battles.REPLAYED
