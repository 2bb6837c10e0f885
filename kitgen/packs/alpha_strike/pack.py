"""A second game for any campaign system."""

from kitgen.packs.alpha_strike.game import ALPHA_STRIKE
from kitgen.packs.pack import Pack

PACK = Pack(id="alpha-strike", fills=[ALPHA_STRIKE])
