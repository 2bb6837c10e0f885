"""A second game for any campaign system."""

from kitgen.packs.alpha_strike.views import DOCUMENTS
from kitgen.packs.pack import ListIn, Pack, SlotIn

_HERE = __package__

PACK = Pack(
    id="alpha-strike",
    steps=ListIn(f"{_HERE}.play", "STEPS"),
    withdraws=["maps.own", "maps.list"],
    arguments=ListIn(f"{_HERE}.play", "ARGUMENTS"),
    documents=DOCUMENTS,
    fills=[
        SlotIn("Game", f"{_HERE}.game", "ALPHA_STRIKE"),
        SlotIn("PaperSections", f"{_HERE}.views.sections", "SECTIONS"),
    ],
)
