"""What changes on 1 January: states fall, worlds change hands, and the tables may run out."""

from datetime import timedelta

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company, Place
from kitgen.model.contract import Contract, Party, Stage
from kitgen.packs.base.universe.factions import (
    KEEPS_YEARS,
    has_just_fallen,
    in_year,
    party,
    place_of,
)
from kitgen.packs.base.universe.powers import as_employer, succeed
from kitgen.rules.rulebook import Rules

_HOLDOUTS = "holdouts"


def note_first_year(turn: Turn, company: Company) -> None:
    if company.id == next(iter(turn.campaign.companies)):
        _note_missing_year(turn)


def begin_year(turn: Turn, campaign: CampaignState) -> None:
    if all(company.founded == turn.today for company in campaign.companies.values()):
        return
    if _covered(turn.rules, turn.today.year)[1] == turn.today.year - 1:
        _note_missing_year(turn)
    if not turn.rules.is_on(KEEPS_YEARS):
        return
    for company in campaign.companies.values():
        for contract in campaign.contracts_of(company, Stage.OFFER, Stage.SIGNED, Stage.ACTIVE):
            _pass_on_contract(turn, company, contract)
        for place in (company.place, *([company.journey.to] if company.journey else [])):
            place.owner = _new_owner(turn, place)


def _covered(rules: Rules, year: int) -> tuple[int, int]:
    """The first and last year of the assignment tables. An open end covers `year`."""
    columns = rules.table("rat.tables").columns
    first, last = columns[0].span, columns[-1].span
    return (first and first.low) or year, (last and last.high) or year


def _note_missing_year(turn: Turn) -> None:
    year = turn.today.year
    first, last = _covered(turn.rules, year)
    if not first <= year <= last:
        early = ", less the factions and units that are still to come" * (year < first)
        turn.report(
            f"The tables cover {first} to {last}, so {year} uses the employers and enemies of "
            f"{min(max(year, first), last)}{early}. For others, write the contracts yourself, or "
            "put tables of your own in house/tables."
        )


def _pass_on_contract(turn: Turn, company: Company, contract: Contract) -> None:
    """Its terms stand. With no heir, the locals pay, and a fallen enemy's troops fight on."""
    rules, year, employer, enemy = turn.rules, turn.today.year, contract.employer, contract.enemy
    holdouts = enemy.model_copy(update={"id": _HOLDOUTS, "name": "Holdouts"})
    heir = succeed(rules, employer, None, year) or party(rules, "planetary-government", year)
    contract.employer = employer if contract.own_account else as_employer(heir)
    contract.enemy = succeed(rules, enemy, contract.employer, year) or holdouts
    if contract.enemy.id == contract.employer.id != employer.id:  # the enemy was the heir
        contract.employer = party(rules, "planetary-government", year)
    if contract.enemy.kind == enemy.kind and enemy.units.startswith(enemy.kind):
        contract.enemy.units = enemy.units  # a Clan keeps the line that it sent
    if contract.host and has_just_fallen(rules, contract.host, year):
        contract.host = in_year(rules, contract.host, year)
    contract.world_owner = _new_owner(turn, Place(world=contract.world, owner=contract.world_owner))
    if contract.employer.id != employer.id:
        _tell(turn, company, employer, f"{contract.employer.name} takes over {_the(contract)}")
    if contract.enemy.id != enemy.id:
        _tell(turn, company, enemy, f"The enemy in {_the(contract)} is now {contract.enemy.name}")


def _the(contract: Contract) -> str:
    return f"the {'offer' if contract.stage is Stage.OFFER else 'contract'} on {contract.world}"


def _new_owner(turn: Turn, place: Place) -> str | None:
    """An owner that was not the map's stands, for as long as it exists."""
    stars, today = turn.rules.star_map, turn.today
    if place.owner is None:
        return None
    before = place_of(stars, place.world, today - timedelta(days=1)).owner
    if place.owner == before or has_just_fallen(turn.rules, place.owner, today.year):
        return place_of(stars, place.world, today).owner
    return place.owner


def _tell(turn: Turn, company: Company, fallen: Party, outcome: str) -> None:
    turn.report(f"{fallen.name} is no more. {outcome}.", company)
