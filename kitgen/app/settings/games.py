"""Which game is played on the table. It is chosen when a campaign begins."""

from collections.abc import Sequence

from kitgen.app.arguments import validated
from kitgen.model.arguments import Arguments
from kitgen.model.fields import Choice


class GameName(Choice):
    CLASSIC = "classic"
    ALPHA_STRIKE = "alpha-strike"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"as": "alpha-strike", "battletech": "classic", "classicbattletech": "classic"}


class _Chosen(Arguments):
    game: GameName = GameName.CLASSIC


def packs_for(game: str | None, packs: Sequence[str] = ()) -> list[str]:
    """With the game's own. Classic BattleTech needs none, since base plays it."""
    chosen = validated(_Chosen, {"game": game}).game
    return list(packs) if chosen is GameName.CLASSIC else [*packs, chosen.value]
