"""How the pirates' forms read on the desk."""

from kitgen.packs.base.boxes import DETAILS_ONLY
from kitgen.views.boxes import Box

BOXES = {
    "company.amnesty answer": Box(help=""),
    "duel.amend duel": Box(help="", blank="The latest"),
    "job.confuse ruse": Box(help=""),
}

TRIALS = dict.fromkeys(("job.accept", "duel.report", "duel.amend"), DETAILS_ONLY)
