"""A save's factions and contracts, with the pay that MekHQ agreed, and the journey in hand."""

from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal

from kitgen.app.importing.mekhq.notes import Notes, naming_all
from kitgen.engine.turn import Turn
from kitgen.importers.mekhq.missions import Mission, Terms
from kitgen.importers.mekhq.save import Save
from kitgen.model.company import Company, Journey, Ownership, PastContract, Place
from kitgen.model.contract import Contract, Factor, Party, Pay, Payment, Stage
from kitgen.model.dates import add_months
from kitgen.model.messages import Message
from kitgen.model.money import instalments, percent_of, to_cents
from kitgen.model.names import slug, title
from kitgen.model.wording import counted
from kitgen.model.working import MoneyLine
from kitgen.packs.base.takeover import Fought, Service, Takeover
from kitgen.packs.base.universe.factions import party
from kitgen.rules.rulebook import Rules
from kitgen.storage.pack_data import faction_ids, starter_map

_NO_STATE = {"REB": "rebels", "IND": "planetary-government", "PIND": "planetary-government"}
_A_CLAN = "clan-wolf"


def party_for(rules: Rules, code: str, name: str, year: int) -> Party:
    """One that the rules do not list keeps its name, as a minor faction or a Clan."""
    factions, key = rules.column("faction.list"), _NO_STATE.get(code) or faction_ids().get(code, "")
    name = name or starter_map().realms.get(key) or code or "Unknown"
    listed = factions.get(key) or factions.get(slug(name))
    found = party(rules, listed.key if listed else name, year)
    if not listed and found.id.startswith("clan-"):
        clan = party(rules, _A_CLAN, year)
        found.kind, found.units = clan.kind, clan.units
    return found


_LINES = {
    "base": "Base pay",
    "overhead": "Overhead",
    "support": "Straight support",
    "transport": "Transport",
    "transit": "Pay in transit",
}
_MOST_JUMPS, _MOST_MONTHS, _LONGEST_BRIEFING = 200, 120, 19_000
_EXTENSION_PAY = Decimal("1.5")  # of the base pay, as MekHQ pays an emergency extension


def enter_contracts(
    turn: Turn, takeover: Takeover, save: Save, company: Company, notes: Notes
) -> list[Contract]:
    """Those still running go into the campaign. The rest are returned, oldest first."""
    termless = [mission.name for mission in save.missions if not mission.terms]
    notes.skipped += naming_all(
        Message("missions with no terms (see {})", takeover.enter_by_hand), termless
    )
    signed = sorted(((m, m.terms) for m in save.missions if m.terms), key=lambda m: m[1].start)
    ended, contracts = [], turn.campaign.contracts
    for mission, terms in signed:
        contract = _contract(turn, takeover, company, mission, terms, notes)
        if contract.verdict:
            ended.append(contract)
            company.record.append(
                PastContract(
                    contract=contract.id,
                    employer=contract.employer.id,
                    verdict=contract.verdict,
                    ended=contract.end,
                )
            )
            continue
        contract.parent = key if (key := f"mekhq-{terms.parent}") in contracts else None
        if not contract.parent and (main := turn.campaign.running_contract(company)):
            notes.changed.append(f"{contract.id} is paid, but has no battles until {main.id} ends.")
        contracts[contract.id] = contract
    unfought = [s.name for m in save.missions for s in m.scenarios if s.outcome == "current"]
    notes.skipped += naming_all("battles still to be fought", unfought)
    if fought := sum(len(mission.scenarios) for mission in save.missions) - len(unfought):
        notes.skipped.append(
            f"the reports of {counted(fought, 'battle')}. Results count in scores."
        )
    _set_out(turn, takeover, save, company, notes)
    return ended


def _contract(
    turn: Turn, takeover: Takeover, company: Company, mission: Mission, terms: Terms, notes: Notes
) -> Contract:
    rules, today, start = turn.rules, turn.today, terms.start
    end = max(terms.end or add_months(start, terms.months), start)
    months = max(terms.months, (end.year - start.year) * 12 + end.month - start.month)
    if mission.verdict:
        start, end = min(start, today), min(end, today)
    signed, world = min(start, today), mission.world or company.place.world
    kind, is_match = takeover.mission(rules, mission.type.split("-"))
    if not is_match:
        notes.estimated.append(
            f"{mission.name} is of a kind that the rules lack, so it is {title(kind)}."
        )
    contract = Contract(
        id=f"mekhq-{mission.id}",
        company=company.id,
        stage=Stage.ENDED if mission.verdict else Stage.SIGNED if start > today else Stage.ACTIVE,
        offered=signed,
        lapses=signed,
        employer=party_for(rules, terms.employer_code, terms.employer, start.year),
        enemy=party_for(rules, terms.enemy_code, terms.enemy, start.year),
        mission=kind,
        months=min(months, _MOST_MONTHS),
        origin=world,
        world=world,
        jumps=0,
        allies=terms.allies,
        reported_enemy=terms.enemies,
        clauses=terms.clauses,
        briefing=mission.description[:_LONGEST_BRIEFING],
        signed=signed,
        start=start,
        end=end,
        required_lances=terms.lances,
        salvage_taken=terms.salvage_taken,
        salvage_left=terms.salvage_left,
        bonus_parts=0 if mission.verdict else terms.bonus_parts,
        verdict=mission.verdict,
    )
    contract.host = contract.employer.id
    contract.secret.morale = terms.morale
    if not (terms.enemy_code or mission.verdict):
        notes.estimated.append(f"the enemy in {contract.id}, who is a Regular minor faction.")
    shares = terms.share_percent if company.ownership is Ownership.SHARES else 0
    contract.pay = _pay(contract, terms, shares, today)
    takeover.enter_service(turn, company, contract, _service(mission, terms, signed))
    return contract


def _pay(contract: Contract, terms: Terms, shares: int, today: date) -> Pay:
    amounts, months = terms.amounts, terms.months
    multiplier = terms.multiplier if 0 < terms.multiplier <= 1000 else Decimal(1)
    pay = Pay(
        monthly_base=to_cents(amounts["base"] / months / multiplier),
        factors=[Factor(label="As agreed in MekHQ", value=multiplier.normalize())],
        lines=[
            MoneyLine(label=label, amount=amounts[name])
            for name, label in _LINES.items()
            if amounts[name] or name == "base"
        ],
        fee=MoneyLine(label="Review board fee", amount=amounts["fee"]),
        share_percent=shares,
    )
    monthly = instalments(pay.net - amounts["advance"], months)
    if extra := contract.months - months:
        whole = amounts["base"] * _EXTENSION_PAY + amounts["support"] + amounts["overhead"]
        monthly += [to_cents(whole / months)] * extra
        pay.lines.append(MoneyLine(label="Extension", amount=monthly[-1] * extra))
    pay.schedule = list(_schedule(contract, terms, monthly, shares))
    for payment in pay.schedule:
        if payment.due <= today:  # and so in the save's own ledger
            payment.paid = payment.due
    return pay


def _schedule(
    contract: Contract, terms: Terms, monthly: list[Decimal], shares: int
) -> Iterator[Payment]:
    for label, name in (("Signing bonus", "signing"), ("Advance", "advance")):
        if terms.amounts[name]:
            yield Payment(label=label, due=contract.offered, amount=terms.amounts[name])
    for number, amount in enumerate(monthly, start=1):
        yield Payment(
            label=f"Instalment {number} of {len(monthly)}",
            due=add_months(terms.start.replace(day=1), number),
            amount=amount,
            shareholders=to_cents(percent_of(amount, shares)),
        )


def _service(mission: Mission, terms: Terms, signed: date) -> Service:
    battles = []
    for battle in mission.scenarios:
        # Marginal, decisive and Pyrrhic ones count alike, and a refusal is a defeat.
        outcome = battle.outcome.replace("refused-engagement", "defeat").rpartition("-")[2]
        if outcome in ("victory", "defeat"):
            battles.append(Fought(battle.name, battle.date or signed, outcome == "victory"))
    return Service(battles, terms.breaches, terms.employer_breaches, terms.adjustment)


def _fare_paid(save: Save, world: str) -> Decimal | None:
    """MekHQ may charge for a whole journey as it begins."""
    last = next((t for t in reversed(save.transactions) if t.type == "transportation"), None)
    if last and last.description.startswith("Journey") and world in last.description:
        return abs(last.amount)
    return None


def _set_out(turn: Turn, takeover: Takeover, save: Save, company: Company, notes: Notes) -> None:
    rules, today, here = turn.rules, turn.today, company.place.world
    contract = turn.campaign.running_contract(company)
    stops = [stop for stop in save.route if stop and stop != here]
    leg = takeover.arrival(rules, today, 2) - takeover.arrival(rules, today, 1)
    if stops:
        world, jumps = stops[-1], min(len(stops), _MOST_JUMPS)
    elif contract and contract.stage is Stage.SIGNED and contract.world != here:
        world = contract.world
        jumps = min(max(1, (contract.term[0] - today) // leg - 1), _MOST_JUMPS)
        notes.estimated.append(f"{counted(jumps, 'jump')} to {world}, from the days that remain.")
    else:
        return
    paid = _fare_paid(save, world)
    journey = Journey(to=Place(world=world), left=today, jumps=jumps, prepaid=paid is not None)
    company.journey = journey
    if contract and contract.pay and contract.world == world:
        journey.contract, contract.origin, contract.jumps = contract.id, here, jumps
        contract.pay.fare = fare = takeover.fare(rules, company)
        if paid is not None:  # the dossier's profit counts MekHQ's fare out, and ours back
            contract.pay.fare = to_cents((paid / jumps + fare) / 2)
        # Land in time for the contract, though kitgen's jumps may be slower than MekHQ's.
        late = takeover.arrival(rules, today, jumps) - max(contract.term[0], today)
        journey.left -= max(late, timedelta())
