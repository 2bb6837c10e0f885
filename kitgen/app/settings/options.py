"""Switching optional rules in a running campaign, and those that follow from a group's table."""

import re
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from kitgen.app.arguments import validated
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session, rules_session
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.messages import Argument, Message
from kitgen.model.names import title
from kitgen.model.wording import counted, plain
from kitgen.packs.base.game import Game
from kitgen.rules.manifest import too_late
from kitgen.rules.rulebook import Rules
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


MOST_PLAYERS = 20
_MINUTES = 60


_SIZE = re.compile(r"(\d{1,3})\W*(?:x|×|by|\*)\s*(\d{1,3})\W*(?:in(?:ches)?)?", re.IGNORECASE)


def _size(typed: str) -> str:
    if not (found := _SIZE.fullmatch(typed.strip())):
        raise ValueError(f"'{typed}' is not a size. Write it in inches, as in 72x48.")
    return f"{int(found[1])}x{int(found[2])}"


Inches = Annotated[str, AfterValidator(_size)]


class TableSize(Arguments):
    players: Annotated[int | None, Field(ge=1, le=MOST_PLAYERS)] = Field(
        default=None,
        description="How many play, apart from the GM. At first, those in the roster, or 4.",
    )
    hours: Annotated[Decimal | None, Field(ge=1, le=12), Shown("N")] = Field(
        default=None, description="How long you have for a battle. At first, 3."
    )
    mapsheets: Annotated[int | None, Field(ge=1, le=100)] = Field(
        default=None, description="In Classic, how many fit on your table."
    )
    inches: Annotated[Inches | None, Shown("72x48")] = Field(
        default=None, description="In Alpha Strike, the size of your table. At first, 72x48."
    )
    as_written: bool = Field(
        default=False,
        description="Play the rules exactly as printed, for games against MegaMek’s bot.",
    )


def options_for(rules: Rules, table: TableSize) -> dict[str, str]:
    """What the answers change in the options of `rules`."""
    minutes = int(table.hours * _MINUTES) if table.hours else None
    answers = {"players": table.players, "game-minutes": minutes}
    given = {name: str(value) for name, value in answers.items() if value} | _ground(rules, table)
    if table.as_written:
        specs = rules.option_specs
        return {name: spec.as_written for name, spec in specs.items() if spec.as_written} | given
    rules, ground = rules.with_options(given), Game.of(rules).open_table
    players, minutes = (int(rules.option(name)) for name in answers)
    in_time = minutes * rules.integer("fit.size", "per-hour") // _MINUTES
    if ground:
        on_map = ground.room(rules)
    else:
        on_map = int(rules.option("sheet-limit")) * rules.integer("fit.size", "per-mapsheet")
    seated = players * rules.integer("fit.size", "per-player")
    return given | {"mini-limit": str(max(seated, min(in_time, on_map)))}


def _ground(rules: Rules, table: TableSize) -> dict[str, str]:
    """The options for what the battles are laid out on."""
    ground = Game.of(rules).open_table
    if ground is None:
        if table.inches:
            fix = Message("Give {mapsheets} in place of {inches}.")
            raise KitgenError("Classic BattleTech is played on mapsheets.", fix)
        return {"sheet-limit": str(table.mapsheets)} if table.mapsheets else {}
    if table.mapsheets:
        fix = Message("Give {inches=72x48} in place of {mapsheets}.")
        raise KitgenError("This game is played on an open table.", fix)
    sides = dict(zip(ground.sides, table.inches.split("x"), strict=True)) if table.inches else {}
    for name, typed in sides.items():
        if (spec := rules.option_specs[name]).read(typed) is None:
            cause = f"A table cannot be {typed} inches across."
            raise KitgenError([Problem(cause, f"Give each side as {spec.allowed}.", ("inches",))])
    return sides


def hours_for_a_battle(rules: Rules) -> Decimal:
    return round(Decimal(rules.option("game-minutes")) / _MINUTES, 2)


def describe_table(rules: Rules) -> str:
    limit = int(rules.option("mini-limit"))
    if not limit:
        return "Battles are as large as they are rolled."
    hours = hours_for_a_battle(rules)
    return (
        f"Battles are fitted to {counted(int(rules.option('players')), 'player')} and "
        f"{plain(hours)} hour{'s' * (hours != 1)}, with at most {limit} miniatures."
    )


def fit_campaign(path: Path, typed: Mapping[str, object], handling: Handling) -> Outcome:
    table = validated(TableSize, typed)

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        rules, wanted = session.rules, {}
        # New answers for a campaign that is fitted already leave the GM's other choices alone.
        if rules.option("mini-limit") == "0" or table == TableSize():
            specs = rules.option_specs.items()
            wanted = {
                name: spec.default for name, spec in specs if rules.option(name) == spec.as_written
            }
        wanted |= options_for(rules.with_options(wanted), table)
        unfixed = {name: v for name, v in wanted.items() if not rules.option_specs[name].fixed}
        if not switch_options(path, turn, unfixed):
            size = "inches" if Game.of(rules).open_table else "mapsheets"
            raise KitgenError(
                "The campaign is set up that way already.",
                Message("To change the table, give {players}, {hours} or {}.", Argument(size)),
            )
        return table.model_dump(mode="json", exclude_defaults=True)

    return change(path, "fit", handling, play)
