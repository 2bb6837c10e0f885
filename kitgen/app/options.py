"""Switching optional rules in a running campaign, as an edit of `options` would."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play import change
from kitgen.app.session import Session, rules_session
from kitgen.engine.turn import Turn
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.names import title
from kitgen.rules.manifest import too_late
from kitgen.storage.folder import CampaignFolder


def set_options(path: Path, typed: Mapping[str, str], handling: Handling) -> Outcome:
    def play(session: Session, turn: Turn) -> dict[str, Any]:
        campaign = turn.campaign
        wanted = campaign.options | dict(typed)
        rules = rules_session(campaign.packs, CampaignFolder(path).house, wanted).rules
        changed = {
            name: rules.option(name)
            for name in rules.option_specs
            if rules.option(name) != session.rules.option(name)
        }
        if not changed:
            raise KitgenError("That changes no option.")
        refuse_if_any(too_late(changed, rules.option_specs, session.rules.option))
        campaign.options |= changed
        for name, value in changed.items():
            turn.report(f"{title(name)} is now {value}.")
        return dict(changed)

    return change(path, "options", handling, play)
