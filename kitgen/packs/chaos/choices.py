"""The desk's pick-lists for Chaos Campaign."""

from typing import Any

from kitgen.model.contract import Stage
from kitgen.model.names import slug
from kitgen.model.wording import counted
from kitgen.packs.base.choices import contracts, named_contracts, people, subject_or_all, units
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.chaos import forces, money, terms, workshop
from kitgen.packs.chaos.bargaining import room_in_words
from kitgen.packs.chaos.pilots import ladders_of, named_pilots
from kitgen.packs.chaos.reputation import reputation_of
from kitgen.packs.chaos.state import Term, deal_of, is_named, standing_of, track_of
from kitgen.views.boxes import Depending
from kitgen.views.desk import Choices, Editing, Offered, Suggested, names, rows_of
from kitgen.views.request import Request


def _steps(term: Term) -> Choices:
    return lambda request: {
        slug(rung.label): (rung.label, f"step {step}")
        for step, rung in terms.rungs(request.rules, term).items()
    }


def _others_contracts(request: Request) -> Offered:
    own, companies = request.find_company().id, request.live.companies
    return {
        key: (contract.title, companies[contract.company].name)
        for key, contract in request.live.contracts.items()
        if contract.company != own and contract.stage in (Stage.OFFER, Stage.SIGNED)
    }


def _columns(request: Request) -> Offered:
    pilots = subject_or_all(request, named_pilots(request.find_company()))
    return {
        key: (each.label, money.sp(each.next_cost) if len(pilots) == 1 else "")
        for pilot in pilots
        for key, each in ladders_of(request.rules, pilot).items()
        if each.next_cost is not None
    }


def _models(request: Request) -> Offered:
    """MegaMek's thousands are too many to send with a form."""
    rules, year = request.rules, request.live.clock.date.year
    designs = {} if request.live.megamek else rules.catalogue.designs
    built = sorted(name for name in designs if designs[name].year <= year)
    return {name: (name, money.sp(money.price_of(rules, designs[name]))) for name in built}


def _as_it_stands(request: Request) -> dict[str, Any]:
    offer = request.find_contract().record
    agreed = {term.value: slug(terms.agreed(request.rules, offer, term).label) for term in Term}
    return {"scale": deal_of(offer).scale, **agreed}


def _room_to_bargain(request: Request) -> str:
    found = request.find_contract()
    reputation = reputation_of(request.rules, found.company, request.live.clock.date)
    return room_in_words(request.rules, found.record, reputation)


def _fit_units(request: Request) -> Offered:
    rules, company, game = request.rules, request.find_company(), Game.of(request.rules)
    return {
        key: (
            unit.name,
            f"{pilot.name}, {game.strength(unit):,} {game.strength_name}"
            + ", in the workshop" * workshop.is_in_the_workshop(unit),
        )
        for key, unit in company.units.items()
        if is_fit(rules, company, unit) and (pilot := company.pilot_of(unit))
    }


def _force(request: Request) -> dict[str, Any]:
    return {"unit": list(request.find_battle().record.picked)}


def _room_in_the_force(request: Request) -> str:
    scale, name = track_of(request.find_battle().record).scale, Game.of(request.rules).strength_name
    limits = forces.limits_at(request.rules, scale)
    return f"Scale {scale} allows {counted(limits.units, 'unit')} worth {limits.points:,} {name}."


CHOICES: dict[str, Choices] = {
    "offer": contracts(Stage.OFFER),
    "opposes": _others_contracts,
    "contract.oppose opposes": _others_contracts,
    "contract.add mission": lambda request: terms.missions(request.rules),
    "contract.show subject": lambda r: named_contracts(found.record for found in r.contracts()),
    **{f"contract.{verb} {term}": _steps(term) for verb in ("add", "negotiate") for term in Term},
    "battle.add track": rows_of("chaos.tracks"),
    "battle.pick unit": _fit_units,
    "company.train forget": lambda request: names(standing_of(request.find_company()).abilities),
    "market.buy model": Suggested(_models),
    "person.promote person": people(lambda person: person.role.fights and not is_named(person)),
    "person.train person": people(is_named),
    "person.train subject": Depending("person", _columns),
    "unit.reconfigure unit": units(lambda unit: unit.omni),
    "unit.repair unit": units(workshop.needs_repair),
}

EDITS = {
    "battle.pick": Editing("battle", _force, always=("unit",), limits=_room_in_the_force),
    "contract.negotiate": Editing("offer", _as_it_stands, limits=_room_to_bargain),
}
