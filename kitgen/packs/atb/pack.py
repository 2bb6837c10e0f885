"""Against the Bot. What only play needs is in `play`, which printing never loads."""

from kitgen.model.battle import Battle
from kitgen.packs.atb.system import BANK, SYSTEM, WORKSHOPS
from kitgen.packs.atb.views.sections import SECTIONS
from kitgen.packs.base.amending.records import Before
from kitgen.packs.pack import ListIn, Pack

_PLAY = f"{__package__}.play"

PACK = Pack(
    id="atb",
    steps=ListIn(_PLAY, "STEPS"),
    actions=ListIn(_PLAY, "ACTIONS"),
    documents=ListIn(f"{__package__}.views", "DOCUMENTS"),
    listings=ListIn(_PLAY, "LISTINGS"),
    fills=[SYSTEM, WORKSHOPS, BANK, SECTIONS],
    replayed=ListIn(_PLAY, "REPLAYED"),
    state={Battle: Before},
)
