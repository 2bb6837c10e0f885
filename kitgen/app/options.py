"""Switching optional rules in a running campaign, as an edit of `options` would."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play import change
from kitgen.app.session import Session, rules_session
from kitgen.engine.turn import Turn
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.names import title
from kitgen.rules.manifest import OptionSpec
from kitgen.storage.folder import CampaignFolder


def too_late(
    changed: Iterable[str], specs: Mapping[str, OptionSpec], before: Callable[[str], str]
) -> Iterator[Problem]:
    """The changes that a campaign under way cannot take."""
    for name in changed:
        fix = f"Leave it at {before(name)}."
        if specs[name].fixed == "money":
            cause = f"Changing {name} now would revalue every sum in the campaign."
        elif specs[name].fixed:
            cause = f"The option {name} acts only when a company is founded."
            fix += " A further company may have its own: see 'kitgen company add'."
        else:
            continue
        yield Problem(cause, fix, ("options", name))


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
