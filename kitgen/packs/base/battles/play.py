"""The steps, actions and listings of any battle, from fitting it to amending its result."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Step
from kitgen.engine.turn import Turn
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = []
ACTIONS: list[Action] = []
LISTINGS: list[Listing] = []
REPLAYED: list[str] = []
