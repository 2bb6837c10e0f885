"""`kitgen new` and `kitgen company add`."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from kitgen.app.arguments import validated
from kitgen.app.founding.adventures import EXAMPLE, adventure_in
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change, journal_entry, outcome_of, start_turn
from kitgen.app.session import Session, rules_session
from kitgen.app.settings.games import GameName, packs_for
from kitgen.app.settings.options import MOST_PLAYERS, TableSize, describe_table, options_for
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.importers.roster import read_roster
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import CampaignState, Clock
from kitgen.model.company import Company, Ownership, Place, Shareholders
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.fields import FORMAT, Count, Day, Money, Name, Percent
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Command, Message, drop
from kitgen.model.names import new_id, title
from kitgen.model.roster import Founding
from kitgen.model.sheet_reading import SheetReading
from kitgen.packs.base.roster.enlisting import found_from_roster
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.manifest import OptionSpec, option_problems
from kitgen.rules.rulebook import Rules
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.pack_data import with_a_system

_FIRST_DAY = date(3025, 1, 1)
_AT_A_FOUNDING = ("founding", "start")


class CompanySettings(Arguments):
    world: Name = Field(default="Galatea", description="Where the company starts.")
    cash: Money | None = Field(
        default=None, description="In the treasury. Default: none, unless the rules give some."
    )
    shares: Percent | None = Field(
        default=None, description="Pay this share of contract pay to shareholders. Default: wages."
    )
    shareholders: Shareholders = Shareholders.MECHWARRIORS
    techs: Count | None = Field(default=None, description="In a rolled company.")
    doctors: Count | None = Field(default=None, description="In a rolled company.")
    admins: Count | None = Field(default=None, description="In a rolled company.")


class Newcomer(CompanySettings):
    name: Annotated[Name, Positional()]
    option: Annotated[dict[str, str], Shown("NAME=VALUE")] = Field(
        default_factory=dict,
        description="A founding option for this company alone, such as liege=kurita.",
    )


class Settings(TableSize, CompanySettings):
    name: Name | None = Field(default=None, description="The company’s. Default: the folder’s.")
    game: GameName = Field(default=GameName.CLASSIC, description="What you play on the table.")
    date: Day = Field(default=_FIRST_DAY, description="The first day.")
    seed: Name | None = Field(default=None, description="The same seed gives the same dice.")
    pack: Annotated[list[str], Shown("ID")] = Field(
        default_factory=list, description="A rule pack to play with."
    )
    option: Annotated[dict[str, str], Shown("NAME=VALUE")] = Field(
        default_factory=dict, description="An optional rule, such as enemy-vehicles=on."
    )
    adventure: Annotated[Name | None, Shown("NAME")] = Field(
        default=None, description=f"Begin with an adventure that comes with kitgen: {EXAMPLE}."
    )


def found(
    path: Path,
    typed: Mapping[str, object],
    roster: Path | None,
    handling: Handling,
    *,
    command: str = "new",
) -> Outcome:
    settings = validated(Settings, typed)
    with adventure_in(CampaignFolder(path).house, settings.adventure, to_keep=not handling.dry_run):
        return _found(path, settings, roster, handling, command)


def _packs(settings: Settings) -> list[str]:
    return with_a_system(packs_for(settings.game, settings.pack))


def founding_session(path: Path, settings: Settings) -> Session:
    return rules_session(_packs(settings), CampaignFolder(path).house, settings.option)


def founding_options(rules: Rules) -> dict[str, OptionSpec]:
    return {name: spec for name, spec in rules.option_specs.items() if spec.fixed or spec.asked}


def usual_cash(rules: Rules) -> Decimal:
    """What a form offers. At the terminal, a company has only what the rules give it."""
    system = CampaignSystem.of(rules)
    return system.starting_cash(rules) or system.suggested_cash(rules)


def _found(
    path: Path, settings: Settings, roster: Path | None, handling: Handling, command: str
) -> Outcome:
    session = founding_session(path, settings)
    founding = _founding(settings, roster, session.rules, handling.reading)
    table = settings.model_copy(update={"players": settings.players or _players_in(founding)})
    from_table = options_for(session.rules, table)
    session = replace(session, rules=session.rules.with_options(from_table | settings.option))
    company = _empty_company(settings, settings.name or named_after(path), settings.date)
    campaign = CampaignState(
        format=FORMAT,
        revision=1,
        seed=settings.seed or secrets.token_hex(8),
        packs=_packs(settings),
        # All of them, so that the GM sees what can be switched.
        options={name: session.rules.option(name) for name in session.rules.option_specs},
        clock=Clock(date=settings.date),
        companies={company.id: company},
    )

    turn = start_turn(session, campaign, handling)
    _establish(session, turn, company, founding, settings)
    of_the_roster = list(turn.warnings)
    turn.announce(Phase.FOUNDED, company)
    if settings.adventure:
        if company.rogue_since or not company.episodes:
            raise KitgenError("That adventure's contract does not suit these rules.", drop("pack"))
        turn.warnings = of_the_roster  # its own employer and world are no slips of the GM's
    if CampaignSystem.of(session.rules).rolls_battles:
        turn.report(describe_table(session.rules))

    arguments = settings.model_dump(mode="json", exclude_defaults=True, exclude={"seed"})
    entry = journal_entry(
        turn, command, arguments | ({"roster": roster.name} if roster else {}), turn.today
    )
    if not handling.dry_run:
        CampaignFolder.create(path, campaign, entry)
    return outcome_of(campaign, entry, turn.warnings)


def add_company(
    path: Path, typed: Mapping[str, object], roster: Path | None, handling: Handling
) -> Outcome:
    settings = validated(Newcomer, typed)

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        founding = _founding(settings, roster, session.rules, handling.reading)
        companies = turn.campaign.companies
        company = _empty_company(settings, settings.name, turn.today)
        if company.id in companies:
            raise KitgenError(f"There is a company called {company.name}.", "Choose another name.")
        companies[company.id] = company
        turn.play_by(_with_own_options(session.rules, settings.option), session.playbook.steps)
        _establish(session, turn, company, founding, settings)
        turn.announce(Phase.FOUNDED, company)
        return settings.model_dump(mode="json", exclude_defaults=True)

    return change(path, "company.add", handling, play)


def own_options(rules: Rules) -> dict[str, OptionSpec]:
    """Those that a further company may set for itself."""
    return {k: spec for k, spec in rules.option_specs.items() if spec.fixed in _AT_A_FOUNDING}


def _with_own_options(rules: Rules, typed: Mapping[str, str]) -> Rules:
    specs = own_options(rules)
    if shared := [name for name in typed if name in rules.option_specs and name not in specs]:
        cause = f"The option {shared[0]} holds for every company alike."
        raise KitgenError(cause, "Leave it out.")
    refuse_if_any(replace(problem, at=("option",)) for problem in option_problems(typed, specs))
    return rules.with_options(typed)


def _founding(
    settings: CompanySettings, roster: Path | None, rules: Rules, reading: SheetReading
) -> Founding:
    listed = read_roster(roster, rules, reading) if roster else None
    if not roster and reading.corrections and reading.is_strict:
        raise KitgenError(
            Message("{} is about a roster.", reading.corrections[0].argument),
            Message("Add {roster=FILE}."),
        )
    reading.require_answers()
    founding = Founding(listed, settings.techs, settings.doctors, settings.admins)
    if roster and (founding.techs, founding.doctors, founding.admins) != (None, None, None):
        raise KitgenError("The roster lists the staff.", drop("techs", "doctors", "admins"))
    return founding


def _players_in(founding: Founding) -> int:
    people = (row.person for row in founding.roster.rows) if founding.roster else ()
    named = {person.player.casefold() for person in people if person and person.player}
    return min(len(named), MOST_PLAYERS)


def _establish(
    session: Session, turn: Turn, company: Company, founding: Founding, settings: CompanySettings
) -> None:
    (CampaignSystem.of(turn.rules).found or found_from_roster)(turn, company, founding)
    usual = CampaignSystem.of(turn.rules).starting_cash(turn.rules)
    turn.post(
        company, usual if settings.cash is None else settings.cash, "capital", "Starting cash"
    )
    held = turn.rules.currency.amount(turn.campaign.cash(company))
    turn.report(f"The {turn.rules.currency.chest} holds {held}.", company)
    if settings.cash is None and turn.campaign.cash(company) <= 0:
        fix = Command("ledger.add", amount="AMOUNT", memo="Starting cash")
        turn.warn(Message("{} has no money. To give it some, use {}.", company.name, fix))


def named_after(path: Path) -> str:
    folder_name = path.resolve().name.replace("_", "-") or "company"
    return validated(Newcomer, {"name": title(folder_name)}).name


def _empty_company(settings: CompanySettings, name: str, founded: date) -> Company:
    return Company(
        id=new_id(name, (GM, PLAYERS)),
        name=name,
        founded=founded,
        ownership=Ownership.WAGES if settings.shares is None else Ownership.SHARES,
        shareholders=settings.shareholders,
        share_percent=settings.shares or 0,
        place=Place(world=settings.world),
    )
