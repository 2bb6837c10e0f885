"""Against the Bot. What only play needs is in `play`, which printing never loads."""

from kitgen.model.battle import Battle
from kitgen.packs.atb.booklet import FIGURES
from kitgen.packs.atb.contracts.before_battle import BeforeBattle
from kitgen.packs.atb.system import SYSTEM
from kitgen.packs.atb.views.sections import SECTIONS
from kitgen.packs.pack import ListIn, Pack, SlotIn
from kitgen.rules.formulas import Formulas

_PLAY = f"{__package__}.play"
_BATTLES = f"{__package__}.battles.system"

PACK = Pack(
    id="atb",
    steps=ListIn(_PLAY, "STEPS"),
    actions=ListIn(_PLAY, "ACTIONS"),
    documents=ListIn(f"{__package__}.views", "DOCUMENTS"),
    listings=ListIn(_PLAY, "LISTINGS"),
    formulas=Formulas(figures=FIGURES),
    fills=[
        SYSTEM,
        SlotIn("Bank", f"{__package__}.company.rating", "BANK"),
        SECTIONS,
        SlotIn("BattleRules", _BATTLES, "BATTLES"),
        SlotIn("AmendingRules", _BATTLES, "AMENDING"),
    ],
    replayed=ListIn(_PLAY, "REPLAYED"),
    state={Battle: BeforeBattle},
)
