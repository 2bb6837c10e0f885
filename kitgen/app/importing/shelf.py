"""`kitgen import shelf`."""

from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.importers.shelf import read_shelf
from kitgen.model.wording import counted


def import_shelf(path: Path, source: Path, handling: Handling) -> Outcome:
    def play(session: Session, turn: Turn) -> dict[str, Any]:
        minis, warnings = read_shelf(source, session.rules, handling.reading)
        handling.reading.require_answers()
        former = sum(mini.count for mini in turn.campaign.shelf or ())
        turn.campaign.shelf = minis
        turn.warnings += warnings
        held = counted(sum(mini.count for mini in minis), "mini")
        turn.report(f"The shelf holds {held}{f', in place of {former}' if former else ''}.")
        turn.announce(Phase.SHELF_CHANGED, turn.campaign)
        return {"file": source.name}

    return change(path, "import.shelf", handling, play)
