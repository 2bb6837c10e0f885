"""The desk's pick-lists for Against the Bot's actions and listings."""

from typing import Any

from kitgen.model.battle import BattleKind
from kitgen.model.contract import CommandRights, Stage
from kitgen.model.holdings import Market
from kitgen.model.names import find, slug, title
from kitgen.model.people import Role
from kitgen.model.wording import cbills
from kitgen.packs.atb.events.monthly import event_ids
from kitgen.packs.atb.materiel.markets import civilian_vehicles, on_sale
from kitgen.packs.base.battles.scenario import scenario_tables
from kitgen.packs.base.choices import (
    FACTIONS,
    MODELS,
    contracts,
    job_of,
    named_battles,
    named_contracts,
    people,
    waiting_battles,
)
from kitgen.views.desk import FREE_TEXT, Choices, Editing, Offered, cleared, rows_of
from kitgen.views.request import Request


def _coming(request: Request) -> Offered:
    return named_battles(
        b for b in request.live.battles_of(request.find_company()) if not b.is_revealed
    )


def _recruits(request: Request) -> Offered:
    recruits = request.find_company().staffing.recruits
    return {key: (each.person.name, job_of(each.person)) for key, each in recruits.items()}


def _on_sale(request: Request) -> Offered:
    offers = on_sale(request.rules, request.live, request.find_company())
    civilian = civilian_vehicles(request.rules, request.live.clock.date.year)
    return {
        **{key: (o.model, f"{o.market} market, {cbills(o.price)}") for key, o in offers.items()},
        **{slug(name): (name, "civilian") for name in civilian},
    }


def _prizes(request: Request) -> Offered:
    prizes = request.find_company().spoils.prizes
    return {key: prize.unit.name if prize.unit else "A recruit" for key, prize in prizes.items()}


def _wanted_by_buyers(request: Request) -> Offered:
    company = request.find_company()
    return {key: company.units[key].name for key in company.spoils.bids if key in company.units}


def _scenarios(request: Request) -> Offered:
    kinds = {"special": "special mission", "big": "big battle"}
    return {
        key: (known[-1], kinds.get(key.partition(".")[0], ""))
        for key, known in scenario_tables(request.rules).items()
    }


def _contract_as_entered(request: Request) -> dict[str, Any]:
    own = {each.id: each for each in request.live.contracts_of(request.find_company())}
    contract = own[find(request.subject or "", own.keys(), "contract")]
    morale = contract.secret.morale if contract.stage is Stage.ACTIVE else None
    return {"briefing": contract.briefing, "notes": contract.secret.notes, "morale": morale}


CHOICES: dict[str, Choices] = {
    "recruit": _recruits,
    "offer": contracts(Stage.OFFER),
    "listing": _on_sale,
    "market": lambda request: {market.value: market.label for market in Market},
    "prize": _prizes,
    "scenario": _scenarios,
    "mission": rows_of("contract.terms-by-mission"),
    "event": lambda request: {key: title(key) for key in event_ids(request.rules)},
    "into": MODELS,
    "battle.pick battle": lambda r: named_battles(
        b for b in waiting_battles(r) if b.kind is BattleKind.BIG
    ),
    "battle.choose play": _coming,
    "battle.choose resolve": _coming,
    "battle.drop battle": lambda r: named_battles(b for b in waiting_battles(r) if b.drop),
    "contract.add command": lambda request: {each.value: each.label for each in CommandRights},
    "contract.add enemy": FACTIONS,
    "contract.adjust contract": contracts(Stage.OFFER, Stage.SIGNED, Stage.ACTIVE),
    "contract.show subject": lambda r: named_contracts(found.record for found in r.contracts()),
    "contract.sign world": FREE_TEXT,
    "market.buy quirk": rows_of("unit.quirks"),
    "market.order part": rows_of("parts.table"),
    "person.free person": people(lambda person: person.bondsman is not None),
    "person.reassign person": people(lambda person: person.role is Role.ADMIN),
    "person.seek-cure person": people(lambda person: person.injuries),
    "person.settle person": lambda r: {
        key: claim.name for key, claim in r.find_company().staffing.claims.items()
    },
    "person.treat person": people(lambda person: person.injuries),
    "unit.trade unit": _wanted_by_buyers,
}

EDITS = {
    "contract.adjust": Editing(
        "contract", _contract_as_entered, cleared("none", "briefing", "notes")
    ),
    "company.adjust": Editing(
        None,
        lambda request: {"rating": request.find_company().rating_adjustment},
        cleared(0, "rating"),
        always=("rating",),
    ),
}
