"""Against the Bot. What only play needs is in `play`, which printing never loads."""

from kitgen.model.battle import Battle
from kitgen.packs.atb.company import founding, rating, travel
from kitgen.packs.atb.contracts import pay
from kitgen.packs.base.amending.records import Before
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.formulas import Formulas

_PLAY = f"{__package__}.play"

PACK = Pack(
    id="atb",
    steps=ListIn(_PLAY, "STEPS"),
    actions=ListIn(_PLAY, "ACTIONS"),
    documents=ListIn(f"{__package__}.views", "DOCUMENTS"),
    listings=ListIn(_PLAY, "LISTINGS"),
    formulas=Formulas(rating=rating.assess, outlook=travel.outlook_with_fares, quote=pay.quote),
    found=founding.found_company,
    replayed=ListIn(_PLAY, "REPLAYED"),
    state={Battle: Before},
)
