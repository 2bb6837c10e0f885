"""How the life paths' forms read on the desk."""

from kitgen.packs.base.boxes import DETAILS_ONLY
from kitgen.views.boxes import Box

BOXES = {
    "company.officers officer": Box("Officers"),
    "person.roll tie": Box("Skill that wins a tie"),
}

TRIALS = {"person.roll": DETAILS_ONLY}
