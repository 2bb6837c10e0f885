"""Switching optional rules in a running campaign, as an edit of `options` would."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session, rules_session
from kitgen.engine.turn import Turn
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.names import title
from kitgen.rules.manifest import too_late
from kitgen.storage.folder import CampaignFolder


def set_options(path: Path, typed: Mapping[str, str], handling: Handling) -> Outcome:
    def play(_: Session, turn: Turn) -> dict[str, Any]:
        if changed := switch_options(path, turn, typed):
            return changed
        raise KitgenError("That changes no option.")

    return change(path, "options", handling, play)


def switch_options(path: Path, turn: Turn, typed: Mapping[str, str]) -> dict[str, str]:
    """Returns those that changed. The rest of the turn is played by them."""
    campaign, before = turn.campaign, turn.rules
    wanted = campaign.options | dict(typed)
    rules = rules_session(campaign.packs, CampaignFolder(path).house, wanted).rules
    changed = {
        name: rules.option(name)
        for name in rules.option_specs
        if rules.option(name) != before.option(name)
    }
    refuse_if_any(too_late(changed, rules.option_specs, before.option))
    campaign.options |= changed
    turn.rules = before.with_options(changed)
    for name, value in changed.items():
        turn.report(f"{title(name)} is now {value}.")
    return changed
