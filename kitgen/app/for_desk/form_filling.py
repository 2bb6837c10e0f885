"""What a file says for a command, unchecked, so that it can fill a form that the GM then mends."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kitgen.app.arguments import acting_company, check_origin, read_arguments_file
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import RECORDS, Origin, start_turn
from kitgen.app.session import open_session
from kitgen.importers.form import FilledForm
from kitgen.model.errors import Problem
from kitgen.model.form_fields import COMPANY
from kitgen.model.names import suggest

_IN_A_RECORD = ("battle", "damage", "hits", "kills", "ejected", "marks")


@dataclass(frozen=True)
class Filling:
    name: str
    company: str
    arguments: dict[str, Any]
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    origin: Origin | None = None
    is_whole: bool = False  # a printed form: a box that is empty is an answer too
    is_record: bool = False  # MegaMek's, which is silent on everything but its `arguments`


def read_filling(
    path: Path, action_id: str, source: Path, company: str, battle: str | None = None
) -> Filling:
    """`company` and `battle` are those in hand. A file that names its own is for those."""
    session = open_session(path)
    campaign, model = session.campaign, session.playbook.actions[action_id].arguments
    assert campaign
    if source.suffix.lower() in RECORDS:
        from kitgen.app.play.battle_record import with_record

        turn = start_turn(session, campaign, Handling())
        typed = {"battle": battle, "result": "not read"}
        read = with_record(turn, campaign.companies[company], action_id, typed, source)
        arguments = {name: read[name] for name in _IN_A_RECORD}
        warnings = ["MegaMek does not record who won, so tick that.", *turn.warnings]
        return Filling(source.name, company, arguments, warnings=warnings, is_record=True)

    file = read_arguments_file(
        source, campaign, model, {"battle": battle, COMPANY: company}, session.history
    )
    check_origin(file, campaign, model, session.history)
    data = {str(key).lower().replace("-", "_"): value for key, value in file.data.items()}
    if data.pop(COMPANY, None):
        company = acting_company(campaign, None, file, needed=True).id
    problems = [
        Problem(
            f"There is no box for '{key}', so it is left out.", suggest(key, model.model_fields)
        )
        for key in data
        if key not in model.model_fields
    ]
    arguments = {key: value for key, value in data.items() if key in model.model_fields}
    filling = Filling(source.name, company, arguments, problems)
    if not isinstance(file, FilledForm):
        return filling
    faults = [Problem(fault.cause, "Mend that below.") for fault in file.faults]
    origin = Origin(printed_for=file.printed_for, seal=file.seal) if file.seal else None
    return replace(filling, problems=problems + faults, origin=origin, is_whole=True)
