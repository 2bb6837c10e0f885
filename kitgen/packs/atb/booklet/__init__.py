"""What Against the Bot's chapters work out, rather than quote."""

from collections.abc import Callable
from importlib import import_module

from kitgen.rules.figures import Figures
from kitgen.rules.rulebook import Rules


def _later(module: str) -> Callable[[Rules, int], Figures]:
    """Only printing the booklet pays for the import."""
    return lambda rules, year: import_module(f"{__name__}.{module}").figures(rules, year)


# By the name that a chapter gives in `[[figure NAME.KEY]]`.
FIGURES = {
    "example": _later("examples"),
    "card": _later("cards"),
    "fronts": _later("fronts"),
    "joined": _later("joined_tables"),
    "units": _later("units"),
    "year": _later("year"),
}
