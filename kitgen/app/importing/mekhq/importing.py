"""From a save to a campaign's folder, wholly or not at all."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kitgen.app.importing.mekhq.books import open_books, take_over_loans
from kitgen.app.importing.mekhq.deals import enter_contracts, party_for
from kitgen.app.importing.mekhq.muster import Muster
from kitgen.app.importing.mekhq.notes import Notes, naming_all
from kitgen.app.importing.mekhq.ranks import rank_option
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import journal_entry, outcome_of, start_turn
from kitgen.app.session import rules_session
from kitgen.app.settings.games import packs_for
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.importers.mekhq.save import Save, read_save
from kitgen.importers.xml_file import as_name, is_newer, naming
from kitgen.model.campaign import CampaignState, Clock, ClosedMonth
from kitgen.model.company import Company, Ownership, Place, Shareholders
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import FORMAT
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Message
from kitgen.model.money import C_BILLS
from kitgen.model.names import new_id
from kitgen.model.wording import cbills, counted, listed
from kitgen.packs.base.game import Game
from kitgen.packs.base.money.loans import REPAY
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.takeover import Takeover
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.pack_data import with_a_system


def import_mekhq(
    source: Path,
    path: Path,
    handling: Handling,
    *,
    seed: str | None = None,
    packs: tuple[str, ...] = (),
    game: str | None = None,
    allow_newer: bool = False,
) -> Outcome:
    save = read_save(source, allow_newer=allow_newer)
    pack_ids = with_a_system(packs_for(game, packs))
    session = rules_session(pack_ids, CampaignFolder(path).house, rank_option(save))
    if (currency := session.rules.currency) != C_BILLS:
        raise KitgenError(
            f"A MekHQ save keeps its books in another money than {currency.name}.",
            Message("Found a new campaign, and bring the units to it with {import.force}."),
        )
    takeover = CampaignSystem.of(session.rules).takeover()
    company = _empty_company(save)
    if save.faction not in ("", "MERC"):
        company.faction = party_for(session.rules, save.faction, "", save.date.year).name
    if takeover and save.has_shares:
        company.ownership = Ownership.SHARES
        company.share_percent = takeover.share_percent(session.rules)
        if save.has_shares_for_all:
            company.shareholders = Shareholders.EVERYONE
    campaign = CampaignState(
        format=FORMAT,
        revision=1,
        seed=as_name(seed or "") or secrets.token_hex(8),
        packs=pack_ids,
        options={name: session.rules.option(name) for name in session.rules.option_specs},
        clock=Clock(date=save.date),
        companies={company.id: company},
    )
    turn, notes = start_turn(session, campaign, handling), Notes()
    with naming(source, "The save"):
        Muster(session.rules, save, company, notes).run()
        if adopt := Game.of(session.rules).adopt:
            adopt(turn, company)
        if REPAY in session.playbook.actions:
            take_over_loans(save, company, notes)
        elif save.loans:
            notes.skipped.append(
                f"{counted(len(save.loans), 'loan')}, as these rules have no bank."
            )
        ended = enter_contracts(turn, takeover, save, company, notes) if takeover else []
        months = open_books(save, campaign, company, ended, notes)
    if not takeover:
        _note_what_has_no_place(save, notes)
    _note_the_rest(turn, save, company, notes)
    running = [
        takeover.describe(c) for c in campaign.contracts.values() if takeover and c.is_running
    ]
    for line in [*_summary(save, campaign, company, months, len(ended)), *running]:
        turn.report(line, company)
    for line in notes.lines():
        turn.report(line)
    _begin_play(turn, takeover, company)

    entry = journal_entry(turn, "import.mekhq", {"file": source.name}, turn.today)
    if not handling.dry_run:
        CampaignFolder.create(path, campaign, entry, months)
    outcome = outcome_of(campaign, entry, turn.warnings)
    return replace(outcome, report=[line.text for line in entry.report])


def _empty_company(save: Save) -> Company:
    name = save.name or "Company"
    days = [save.date, save.began, *(line.date for line in save.transactions)]
    return Company(
        id=new_id(name.partition(",")[0], (GM, PLAYERS)),
        name=name,
        founded=min(filter(None, days)),
        place=Place(world=save.world or "Galatea"),
    )


def _note_what_has_no_place(save: Save, notes: Notes) -> None:
    missions = [mission.name for mission in save.missions]
    notes.skipped += naming_all("contracts, which these rules cannot carry on", missions)
    notes.skipped += ["the company’s shares, which these rules do not have."] * save.has_shares
    if stops := [stop for stop in save.route if stop and stop != save.world]:
        notes.skipped.append(f"the journey to {stops[-1]}.")


def _note_the_rest(turn: Turn, save: Save, company: Company, notes: Notes) -> None:
    if is_newer(save.version):
        turn.warn(f"MekHQ {save.version} is newer than kitgen knows. Check the result against it.")
    notes.skipped += naming_all("sections that were not found in the save", save.missing)
    if save.spares:
        notes.skipped.append(f"the warehouse’s {counted(save.spares, 'kind')} of spare parts.")
    if save.offers:
        notes.skipped.append(f"{counted(save.offers, 'unsigned offer')} on MekHQ’s market.")
    notes.skipped.append("MekHQ’s options, salaries and reputation. kitgen’s rules set their own.")
    if not save.world:
        notes.estimated.append("the company’s world, which the save does not give.")
    if company.faction:
        notes.changed.append(
            f"the company is paid as mercenaries are here. Its faction is still {company.faction}."
        )


def _summary(
    save: Save, campaign: CampaignState, company: Company, months: list[ClosedMonth], ended: int
) -> Iterator[str]:
    people, ships = company.people.values(), company.holdings.ships.values()
    heads = sum(person.crew for person in people) + sum(ship.crew for ship in ships)
    source = f"MekHQ {save.version}".strip()
    yield f"{company.name}, on {company.place.world}, {long_date(save.date)}, from {source}."
    counts = {
        ("person", "people"): heads,
        ("unit", ""): len(company.units),
        ("lance", ""): len(company.lances),
        ("ship", ""): len(ships),
        ("kill", ""): sum(person.kills for person in people),
        ("name among the fallen", "names among the fallen"): len(company.fallen),
        ("ledger entry", "ledger entries"): len(save.transactions),
        ("closed month", ""): len(months),
        ("loan", ""): len(company.holdings.loans),
        ("finished contract", ""): ended,
    }
    brought = listed(counted(count, *words) for words, count in counts.items() if count)
    yield f"Brought over: {brought or 'nothing but its name'}."
    yield f"The treasury holds {cbills(campaign.cash(company))} C-bills."
    if not save.transactions:
        yield Message("The save has no ledger. Give the company its cash with {ledger.add}.")


def _begin_play(turn: Turn, takeover: Takeover | None, company: Company) -> None:
    campaign = turn.campaign
    contract = campaign.running_contract(company)
    if takeover and contract:
        takeover.resume(turn, company, contract)
    else:
        turn.announce(Phase.FOUNDED, company)
    if turn.today.day == 1:
        # MekHQ pays a month's bills as its first day dawns.
        campaign.clock.done = [step.id for step in turn.steps if step.phase is Phase.MONTH_START]
