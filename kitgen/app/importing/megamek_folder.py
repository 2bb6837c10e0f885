"""`kitgen import megamek`, and going back to kitgen's own data."""

from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, OnProgress, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session
from kitgen.engine.turn import Turn
from kitgen.importers.megamek.availability import generated_tables
from kitgen.importers.megamek.folder import Contents, read_folder
from kitgen.importers.megamek.tables import services, usable_rows
from kitgen.importers.megamek.unit_lists import complete_catalogue
from kitgen.importers.megamek.universe import chart
from kitgen.model.contract import Stage
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.journal import JournalEntry
from kitgen.model.units import Unit
from kitgen.model.wording import counted, listed
from kitgen.packs.base.universe.factions import remeasure
from kitgen.rules.catalogue import Catalogue
from kitgen.rules.star_map import StarMap
from kitgen.storage.atomic import refusing_disk_errors, write_atomically
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.history import FolderHistory
from kitgen.storage.layout import Layout
from kitgen.storage.megamek_index import index_bytes, map_facts, table_facts, unit_facts
from kitgen.storage.pack_data import faction_ids, load_rules, starter_map
from kitgen.storage.seal import head_of

_COMMAND = "import.megamek"
_MOST_SHOWN = 5
_YEARS_BACK, _YEARS_ON = 30, 41  # the force generator's eras that a campaign may come to use
_SKIPPED = "skipped.txt"

Facts = list[tuple[str, object]]


def import_megamek(
    path: Path, source: Path, handling: Handling, on_progress: OnProgress = lambda *_: None
) -> Outcome:
    # The reading is slow, so it comes before the lock that keeps other changes waiting.
    year = CampaignFolder(path).load().campaign.clock.date.year
    contents = read_folder(source, on_progress, range(year - _YEARS_BACK, year + _YEARS_ON))
    read = (contents.designs, contents.figures, contents.tables, contents.availability)
    if not (any(read) or _has_map(contents)):
        fix = "Give the folder that holds MegaMek’s or MekHQ’s 'data' folder."
        nothing = Problem("It holds no units, tables or planets.", fix, file=str(source))
        raise KitgenError([*contents.skipped[:_MOST_SHOWN], nothing])

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        index = index_bytes([*_units_and_tables(turn, contents), *_map(turn, contents)])
        # An earlier index stays in its folder, for `undo` and for the months closed under it.
        turn.campaign.megamek = sha256(index).hexdigest()[:12]
        layout = Layout(path)
        target = layout.megamek(turn.campaign.megamek)
        shown = [next(alike) for _, alike in groupby(contents.skipped, lambda p: p.cause)]
        turn.warnings += map(str, shown[:_MOST_SHOWN])
        if more := len(contents.skipped) - len(shown[:_MOST_SHOWN]):
            where = "" if handling.dry_run else f" See {layout.name(target.with_name(_SKIPPED))}."
            turn.warn(f"Passed over {more:,} more.{where}")
        if not handling.dry_run:
            with refusing_disk_errors(path):
                write_atomically(target, index)
                notes = "".join(f"{problem}\n" for problem in contents.skipped)
                write_atomically(target.with_name(_SKIPPED), notes.encode(errors="replace"))
        return {"folder": source.resolve().name}

    return change(path, _COMMAND, handling, play)


def forget_megamek(path: Path, handling: Handling) -> Outcome:
    def play(session: Session, turn: Turn) -> dict[str, Any]:
        if turn.campaign.megamek is None:
            raise KitgenError("No MegaMek data is in use, so there is none to forget.")
        turn.campaign.megamek = None
        turn.report("kitgen’s own units, tables and star map are in use again.")
        _remeasure_offers(turn, starter_map())
        return {"forget": True}

    return change(path, _COMMAND, handling, play)


def last_import(path: Path, history: FolderHistory) -> JournalEntry | None:
    heads = ((n, head_of(Layout(path), n)) for n in reversed(history.revisions()))
    return next((history.entry(n) for n, head in heads if head and head.command == _COMMAND), None)


def _has_map(contents: Contents) -> bool:
    return any(system.position for system in contents.universe.systems.values())


def _units_and_tables(turn: Turn, contents: Contents) -> Facts:
    starter, designs = load_rules(turn.campaign.packs).catalogue, contents.designs.values()
    catalogue = complete_catalogue(designs, contents.renames, contents.figures, starter)
    turn.report(f"Read {_many(len(designs), 'unit')} and {_many(len(contents.renames), 'rename')}.")
    if contents.others:
        turn.report(
            f"Left out {_many(contents.others, 'design')} of ships, ProtoMechs or the like."
        )
    if contents.figures:
        turn.report(f"Read the battle value and price of {_many(len(contents.figures), 'unit')}.")
    if unpriced := sum(not (design.bv and design.price) for design in designs):
        mend = "" if contents.figures else " Put MegaMek’s Units.txt in the folder to have them."
        turn.report(f"Battle value or price will be estimated for {_many(unpriced, 'unit')}.{mend}")

    rows = usable_rows(contents.tables, catalogue, contents.skip)
    served = services(contents.tables, rows, contents.purposes, catalogue)
    used = len({service.table for tables in served.values() for service in tables})
    turn.report(
        f"Read {_many(len(contents.tables), 'assignment table')}, "
        f"with {used:,} for a faction and weight that the rules roll."
    )
    if contents.availability:
        generated, uses = generated_tables(contents.availability, catalogue, turn.rules)
        rows |= generated
        for purpose, tables in uses.items():
            served.setdefault(purpose, []).extend(tables)
        eras = listed(map(str, sorted(contents.availability)))
        turn.report(f"Made {_many(len(generated), 'table')} from the force generator for {eras}.")
    for company in turn.campaign.companies.values():
        if known := [unit.name for unit in company.units.values() if _correct(unit, catalogue)]:
            names = listed(dict.fromkeys(known))
            turn.report(f"MegaMek’s figures replace our estimates for {names}.", company)
    return [*unit_facts(catalogue), *table_facts(rows, served)]


def _correct(unit: Unit, catalogue: Catalogue) -> bool:
    """Whether any estimate gave way. A figure that the GM typed is no estimate, and stays."""
    design = catalogue.get(unit.name) if unit.estimated else None
    if design is None or (design.kind, design.tons) != (unit.kind, unit.tons):
        return False
    figures = {name: value for name, value in design.specification().items() if value}
    known = [figure for figure in unit.estimated if figure in figures]
    for figure in known:
        setattr(unit, figure, figures[figure])
    unit.estimated = [figure for figure in unit.estimated if figure not in known]
    return bool(known)


def _map(turn: Turn, contents: Contents) -> Facts:
    facts: Facts = []
    stars = starter_map()
    if _has_map(contents):
        drawn = chart(contents.universe, stars, faction_ids(), turn.today)
        factions = len(contents.universe.factions)
        turn.report(f"Read {_many(drawn.imported, 'world')} and {_many(factions, 'faction')}.")
        facts += map_facts(drawn.worlds, drawn.realms, drawn.spellings, drawn.links)
        stars = StarMap(drawn.worlds, spellings=lambda: drawn.spellings, links=lambda: drawn.links)
    else:
        turn.report("It has no planets, which come with MekHQ, so routes are estimates.")
    _remeasure_offers(turn, stars)
    return facts


def _remeasure_offers(turn: Turn, stars: StarMap) -> None:
    for company in turn.campaign.companies.values():
        for offer in turn.campaign.contracts_of(company, Stage.OFFER):
            before = offer.jumps
            remeasure(offer, turn.rules.star_map, stars, offer.origin)
            if offer.jumps != before:
                away = counted(offer.jumps, "jump")
                turn.report(f"{offer.id}: {offer.world} proves to be {away} away.", company)


def _many(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
