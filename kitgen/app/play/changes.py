"""Changing a campaign: lock, load, run the rules on a copy, save."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from kitgen.app.arguments import (
    acting_company,
    check_origin,
    closed_months,
    locating_in,
    read_arguments_file,
    validated,
)
from kitgen.app.outcome import Handling, OnProgress, Outcome
from kitgen.app.own_battles import map_problems
from kitgen.app.queries.status import addressed, next_commands, prompts_of
from kitgen.app.session import Session, lacks_megamek, open_folder
from kitgen.engine import calendar
from kitgen.engine.rolling import Roller
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import FromFile
from kitgen.model.campaign import CampaignState
from kitgen.model.dates import LAST_YEAR, add_months, long_date, short_date
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.fields import FORMAT, Record
from kitgen.model.form_fields import COMPANY
from kitgen.model.journal import JournalEntry, ReportLine
from kitgen.model.messages import Message
from kitgen.model.names import suggest
from kitgen.storage.folder import CampaignFolder

MOST_MONTHS = 240
MOST_DAYS = 7305
RECORDS = (".mul", ".xml")  # MegaMek's

# Runs the rules and returns the arguments to journal, or None if there was nothing to do.
Play = Callable[[Session, Turn], dict[str, Any] | None]


class Origin(Record):
    """Of a printed form whose answers arrive as typed ones, so that it still counts as read."""

    printed_for: dict[str, str]
    seal: str


def act(
    path: Path,
    action_id: str,
    typed: Mapping[str, object],
    handling: Handling,
    *,
    company: str | None = None,
    source: Path | None = None,
    origin: Origin | None = None,
) -> Outcome:
    record = source if source and source.suffix.lower() in RECORDS else None

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        actions = session.playbook.actions
        if action_id not in actions:
            raise KitgenError(f"There is no action '{action_id}'.", suggest(action_id, actions))
        action = actions[action_id]
        file = None
        if source and not record:
            file = read_arguments_file(
                source,
                turn.campaign,
                action.arguments,
                {**typed, COMPANY: company},
                session.history,
            )
        check_origin(file, turn.campaign, action.arguments, session.history)
        if origin and issubclass(action.arguments, FromFile):
            action.arguments.admit_form(
                turn.campaign, origin.printed_for, origin.seal, closed_months(session.history)
            )
        actor = acting_company(turn.campaign, company, file, needed=action.needs_company)
        given = typed
        if record:
            from kitgen.app.play.battle_record import with_record

            given = with_record(turn, actor, action_id, typed, record)
        with locating_in(file):
            arguments = validated(action.arguments, given, file)
            refuse_if_any(map_problems(path / "house", arguments))
            journalled = arguments.model_dump(mode="json", exclude_defaults=True)
            action.run(turn, actor, arguments)
        is_named = action.needs_company and len(turn.campaign.companies) > 1
        return journalled | ({"company": actor.id} if is_named else {})

    return change(path, action_id, handling, play)


def advance(
    path: Path,
    handling: Handling,
    *,
    days: int | None = None,
    months: int | None = None,
    auto: bool = False,
    on_progress: OnProgress | None = None,
) -> Outcome:
    if days is not None and months is not None:
        raise KitgenError("Both days and months are given.", "Give one of them.")
    for count, most, unit in ((days, MOST_DAYS, "days"), (months, MOST_MONTHS, "months")):
        if count is not None and not 1 <= count <= most:
            raise KitgenError(f"kitgen cannot advance {count} {unit}.", f"Give 1 to {most:,}.")

    def play(session: Session, turn: Turn) -> dict[str, Any] | None:
        start, prompts = turn.today, turn.campaign.prompts.values()
        if not auto and any(not prompt.optional for prompt in prompts):
            turn.warnings.append("The calendar cannot move until what waits has an answer.")
            return None
        until = _stopping_day(start, days, months)

        def on_day(today: date) -> None:
            if on_progress:
                on_progress((today - start).days, (until - start).days)

        calendar.advance(turn, until, session.playbook.actions, on_day)
        given = {"days": days, "months": months, "auto": auto}
        return {name: value for name, value in given.items() if value}

    return change(path, "advance", handling, play, unattended=auto)


def _stopping_day(today: date, days: int | None, months: int | None) -> date:
    if days:
        until = today + timedelta(days=days)
    else:
        until = add_months(today, months) if months else add_months(today.replace(day=1), 1)
    if until.year > LAST_YEAR:
        raise KitgenError(f"The calendar ends with {LAST_YEAR}.", "Advance by less.")
    return until


def change(
    path: Path, command: str, handling: Handling, play: Play, *, unattended: bool = False
) -> Outcome:
    folder = CampaignFolder(path)
    with nullcontext() if handling.dry_run else folder.lock():
        session = open_folder(folder)
        assert session.loaded
        handling.require_seen(session.loaded.digest)
        campaign = session.loaded.campaign
        campaign.revision += 1
        began = campaign.clock.date
        turn = start_turn(session, campaign, handling, unattended=unattended)
        arguments = play(session, turn)
        if arguments is not None:
            turn.announce(Phase.FORCES_CHANGED, campaign)
        if lacks_megamek(folder, campaign) and command != "import.megamek":
            turn.warnings.append(
                Message(
                    "The MegaMek index is missing, so kitgen’s own units and map are in use. "
                    "Run {import.megamek}, or delete the line 'megamek:' in campaign.yaml."
                )
            )
        entry = journal_entry(turn, command, arguments or {}, began)
        if arguments is not None and not handling.dry_run:
            folder.save(session.loaded, campaign, entry, turn.closed_months)
    return outcome_of(campaign, entry, turn.warnings)


def start_turn(
    session: Session, campaign: CampaignState, handling: Handling, *, unattended: bool = False
) -> Turn:
    roller = Roller(
        campaign.seed,
        used_keys=session.history.roll_keys_on(campaign.clock.date) if session.history else (),
        overrides=handling.rolls,
        reason=handling.reason,
        ask=handling.ask,
    )
    return Turn(
        campaign,
        session.rules,
        session.playbook.steps,
        roller,
        unattended=unattended,
        history=session.history,
        actions=session.playbook.actions,
    )


def journal_entry(turn: Turn, command: str, arguments: dict[str, Any], began: date) -> JournalEntry:
    refuse_if_any(turn.roller.unused_overrides())
    turn.recorder.catch_up()
    return JournalEntry(
        format=FORMAT,
        revision=turn.campaign.revision,
        command=command,
        arguments=arguments | ({"reason": turn.roller.reason} if turn.roller.reason else {}),
        date=began,
        until=turn.today,
        report=turn.lines,
        rolls=turn.rolls,
        events=turn.recorder.events,
    )


def outcome_of(campaign: CampaignState, entry: JournalEntry, warnings: list[str]) -> Outcome:
    stamp = short_date if entry.date.year == entry.until.year else long_date

    def worded(line: ReportLine) -> str:
        text = addressed(line, campaign)
        return f"{stamp(line.date)}: {text}" if entry.command == "advance" else text

    return Outcome(
        date=campaign.clock.date.isoformat(),
        report=[worded(line) for line in entry.report],
        rolls=[roll.model_dump(mode="json") for roll in entry.rolls],
        prompts=prompts_of(campaign),
        warnings=warnings,
        _next=next_commands(campaign),
        _arguments=entry.arguments,
    )
