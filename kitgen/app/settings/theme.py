"""Choosing among the shipped themes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from kitgen.app.arguments import validated
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.errors import KitgenError
from kitgen.model.theme import ThemeName


class ThemeChoice(Arguments):
    theme: ThemeName = Field(description="Closed months keep the look that they had.")


def set_theme(path: Path, typed: Mapping[str, object], handling: Handling) -> Outcome:
    theme = validated(ThemeChoice, typed).theme

    def play(_: Session, turn: Turn) -> dict[str, Any]:
        if turn.campaign.theme is theme:
            raise KitgenError(f"The papers have the {theme} theme already.")
        turn.campaign.theme = theme
        turn.report(f"The papers now have the {theme} theme.")
        return {"theme": theme.value}

    return change(path, "theme", handling, play)
