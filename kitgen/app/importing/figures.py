"""`kitgen import figures`: they are kept in `house/`, with or without a campaign."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from kitgen.app.importing.tables import Imported
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session, open_session
from kitgen.engine.turn import Turn
from kitgen.importers.figures import Listed, read_figures
from kitgen.model.campaign import CampaignState
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Record
from kitgen.model.messages import Command, Message
from kitgen.model.units import Machine
from kitgen.model.wording import counted, listed
from kitgen.rules.catalogue import Catalogue, spelling
from kitgen.rules.rulebook import Rules
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.house_files import write_without_a_campaign
from kitgen.storage.pack_files import HOUSE, IMPORTED_CARDS, IMPORTED_DESIGNS, list_files
from kitgen.storage.unit_files import ALPHA_STRIKE, read_cards, read_designs

MOST_UNITS = 2000  # that a campaign keeps, since every command checks them
_HEADING = "# kitgen writes this file afresh at each import of figures, and keeps its entries.\n"


def plays_with_cards(rules: Rules) -> bool:
    return ALPHA_STRIKE in rules.manifests


def import_figures(path: Path, source: Path, handling: Handling) -> Outcome:
    """In a campaign, undo takes it back. Before one is founded, the outcome has no date."""
    if not CampaignFolder(path).exists:
        session = open_session(path, packs=[ALPHA_STRIKE], required=False)
        imported, _ = _prepare(path, session, source, handling)
        if not handling.dry_run:
            write_without_a_campaign(path, imported.files)
        founding = Command("new", ".", game=ALPHA_STRIKE, roster="FILE")
        return Outcome("", imported.report, [], [], imported.warnings, [("Found it", founding)])

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        if not plays_with_cards(session.rules):
            raise KitgenError(
                "These are figures for Alpha Strike, and this campaign plays Classic BattleTech.",
                Message("Found one with {}.", Command("new", "DIR", game=ALPHA_STRIKE)),
            )
        imported, units = _prepare(path, session, source, handling)
        turn.warnings += imported.warnings
        for line in imported.report:
            turn.report(line)
        _update(turn, session.rules.catalogue, units)
        assert session.loaded
        session.loaded.house.update(imported.files)
        return {"file": source.name, HOUSE: list(imported.files)}

    return change(path, "import.figures", handling, play)


def _prepare(
    path: Path, session: Session, source: Path, handling: Handling
) -> tuple[Imported, list[Listed]]:
    units, warnings = read_figures(source, handling.reading)
    handling.reading.require_answers()
    catalogue, files = session.rules.catalogue, list_files(HOUSE, path / HOUSE, HOUSE).units
    ours = [
        f for f in files if f.name in (f"{HOUSE}/{n}" for n in (IMPORTED_CARDS, IMPORTED_DESIGNS))
    ]
    by_hand = {_key(catalogue, name) for name in read_cards(f for f in files if f not in ours)}
    if kept := [unit.name for unit in units if _key(catalogue, unit.name) in by_hand]:
        warnings.append(f"The figures that you typed in {HOUSE}/units/ stand for {listed(kept)}.")
    units = [unit for unit in units if unit.name not in kept]
    fresh = [unit for unit in units if catalogue.alpha_strike_of(unit.name) != unit.card]
    replaced = {_key(catalogue, unit.name) for unit in fresh}
    cards = {n: c for n, c in read_cards(ours).items() if _key(catalogue, n) not in replaced}
    cards |= {unit.name: unit.card for unit in fresh}
    if len(cards) > MOST_UNITS:
        cause = f"That makes figures for {len(cards):,} units, and the limit is {MOST_UNITS:,}."
        raise KitgenError(cause, "Import only the units that your group plays with.")
    unknown = [unit for unit in units if not catalogue.get(unit.name)]
    designs = {design.name: design for design in read_designs(ours)}
    designs |= {unit.name: unit.design for unit in unknown if unit.design}

    imported = Imported({IMPORTED_CARDS: _written(cards)}, warnings=warnings)
    if designs:
        imported.files[IMPORTED_DESIGNS] = _written(designs)
    same = len(units) - len(fresh)
    imported.report.append(
        f"kitgen has new figures for {counted(len(fresh), 'unit')}, in {HOUSE}/{IMPORTED_CARDS}."
        + f" It had the same already for {same:,}." * bool(same)
    )
    if weightless := sum(not unit.design for unit in unknown):
        imported.report.append(
            f"For {counted(weightless, 'new model')}, give the tons when one joins a company."
        )
    return imported, units


def _key(catalogue: Catalogue, name: str) -> str:
    """The same for all the names of one model."""
    design = catalogue.get(name)
    return spelling(design.name if design else name)


def _written(records: Mapping[str, Record]) -> bytes:
    """One to a line. JSON's way of writing them is YAML too."""
    lines = (
        f"{json.dumps(name, ensure_ascii=False)}: "
        + json.dumps(
            record.model_dump(mode="json", exclude_defaults=True, exclude={"name"}),
            ensure_ascii=False,
        )
        for name, record in records.items()
    )
    return (_HEADING + "".join(f"{line}\n" for line in lines)).encode()


def _update(turn: Turn, catalogue: Catalogue, units: Sequence[Listed]) -> None:
    cards = {_key(catalogue, unit.name): unit.card for unit in units}
    owned = {id(u) for company in turn.campaign.companies.values() for u in company.units.values()}
    for machine in _machines(turn.campaign):
        card = cards.get(_key(catalogue, machine.name))
        if card and card != machine.alpha_strike:
            machine.alpha_strike = card
            machine.estimated = [figure for figure in machine.estimated if figure != "pv"]
            if id(machine) in owned:
                turn.report(f"The {machine.name} has a new card, of {card.pv} PV.")


def _machines(campaign: CampaignState) -> Iterator[Machine]:
    """All but those of battles that have been fought."""
    for company in campaign.companies.values():
        yield from company.units.values()
        yield from (o.machine for o in company.holdings.market.values() if o.machine)
        yield from (r.unit for r in company.staffing.recruits.values() if r.unit)
    for battle in (battle for battle in campaign.battles.values() if not battle.result):
        yield from (*battle.given, *battle.friends.values(), *battle.enemies.values())
        if battle.fit:
            yield from (*battle.fit.friends, *battle.fit.enemies)
