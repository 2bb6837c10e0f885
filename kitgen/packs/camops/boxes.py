"""How the forms of Campaign Operations read on the desk."""

from kitgen.packs.base.boxes import DETAILS_ONLY
from kitgen.views.boxes import Box

BOXES = {
    "contract.employer employer": Box(help="A lower class of employer, or a faction."),
    "contract.temperament trait": Box("Traits"),
    "reputation.ships short": Box("Ships that are short of crew", ""),
    "reputation.ships crewed": Box("Ships that have their full crew again", ""),
}

TRIALS = dict.fromkeys(("contract.employer", "contract.mission"), DETAILS_ONLY)
