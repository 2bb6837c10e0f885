"""The company, its battles and its papers. Printing never loads `play`."""

from kitgen.model.battle import Battle
from kitgen.packs.base.amending.records import Before
from kitgen.packs.base.game import CLASSIC
from kitgen.packs.base.money import costs
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.formulas import Formulas
from kitgen.views.document import importing_later

_PLAY = f"{__package__}.play"

PACK = Pack(
    id="base",
    steps=ListIn(_PLAY, "STEPS"),
    actions=ListIn(_PLAY, "ACTIONS"),
    documents=ListIn(f"{__package__}.papers", "DOCUMENTS"),
    site=importing_later(__package__)("papers.site.pages:site"),
    listings=ListIn(_PLAY, "LISTINGS"),
    formulas=Formulas(outlook=costs.look_ahead),
    replayed=ListIn(_PLAY, "REPLAYED"),
    fills=[CLASSIC],
    state={Battle: Before},
)
