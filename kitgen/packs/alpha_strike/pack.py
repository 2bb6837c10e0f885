"""A second game for any campaign system."""

from kitgen.packs.alpha_strike.views import DOCUMENTS
from kitgen.packs.pack import ListIn, Pack, SlotIn
from kitgen.rules.figures import Figures
from kitgen.rules.formulas import Formulas
from kitgen.rules.rulebook import Rules

_HERE = __package__


def _figures(rules: Rules, year: int) -> Figures:
    from kitgen.packs.alpha_strike.booklet import figures

    return figures(rules, year)


PACK = Pack(
    id="alpha-strike",
    steps=ListIn(f"{_HERE}.play", "STEPS"),
    withdraws=["maps.own", "maps.list"],
    arguments=ListIn(f"{_HERE}.play", "ARGUMENTS"),
    documents=DOCUMENTS,
    formulas=Formulas(figures={"strike": _figures}),
    fills=[
        SlotIn("Game", f"{_HERE}.game", "ALPHA_STRIKE"),
        SlotIn("PaperSections", f"{_HERE}.views.sections", "SECTIONS"),
    ],
)
