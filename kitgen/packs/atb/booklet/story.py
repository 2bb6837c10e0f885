"""The company of the worked examples, played by the engine from its founding to its first battle.

It plays by the tables and options in force, so the examples stay true under house rules.
"""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from kitgen.engine.rolling import DiceRequest, Roller
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.campaign import CampaignState, Clock
from kitgen.model.company import Company, Place
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.fields import FORMAT
from kitgen.model.roster import Founding
from kitgen.model.units import LanceRole
from kitgen.packs import pack_code
from kitgen.packs.atb import pack as atb
from kitgen.packs.atb import records
from kitgen.packs.atb.battles import schedule
from kitgen.packs.atb.booklet.fronts import HOME
from kitgen.packs.atb.company import founding
from kitgen.packs.atb.company.lances import deployed
from kitgen.packs.atb.contracts import drafting, signing
from kitgen.packs.base import pack as base
from kitgen.packs.base.battles import resolving
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.pack import Pack, Playbook
from kitgen.rules.rulebook import Rules

_NAME = "Grey Kestrels"
# What the dice show where the story needs a plain case. The seed rolls the rest.
_DICE = {
    "contract.employer": 40,
    "contract.mission-type": 7,
    "contract.intel": 5,
    "morale.roll": 7,
    "event.roll": 18,
    "battle.type": 72,
    "auto.result": 8,
}


@dataclass(frozen=True)
class Story:
    turn: Turn  # with every roll, and the company as the battle left it
    founded: Company  # as on its first day
    contract: Contract
    prepared: Battle  # as it was set up
    fought: Battle


def play(rules: Rules, year: int, seed: str) -> Story:
    turn, company = begin(rules, year, seed)
    founding.found_company(turn, company, Founding())
    _take(turn, company, "first-rating")
    founded = company.model_copy(deep=True)

    offer = drafting.draft_offer(turn, company, records.OfferTerms())
    signing.put_in_force(turn, company, offer)
    contract = turn.campaign.contracts[offer.id]
    _go_to(turn, contract.term[0])
    _take(turn, company, "contract-start")

    assert contract.pay
    _go_to(turn, next(each.due for each in contract.pay.schedule if each.due > turn.today))
    _take(turn, company, "morale", "events")

    battle = _meet_the_enemy(turn, company, contract)
    prepared = mustered(turn.rules, company, battle).model_copy(deep=True)
    resolving.resolve_battle(turn, company, resolving.Resolve(battle=battle.id))
    return Story(turn, founded, contract, prepared, turn.campaign.battles[battle.id])


def begin(rules: Rules, year: int, seed: str, *packs: Pack) -> tuple[Turn, Company]:
    """The company before its founding, with no other pack's changes but the game's and `packs`'."""
    game = [pack_code(key) for key, manifest in rules.manifests.items() if manifest.game]
    playbook = Playbook([base.PACK, atb.PACK, *packs, *game])
    plain = replace(rules, formulas=playbook.formulas)
    day = date(year, 1, 1)
    campaign = CampaignState(
        format=FORMAT,
        revision=1,
        seed=seed,
        packs=["atb", *(pack.id for pack in packs)],
        clock=Clock(date=day),
        companies={"kestrels": Company(name=_NAME, founded=day, place=Place(world=HOME))},
    )
    script = dict(_DICE)

    def shown(request: DiceRequest) -> int | None:
        die = script.pop(request.key.split("/")[1], None)
        return die if die and request.lowest <= die <= request.highest else None

    turn = Turn(campaign, plain, playbook.steps, Roller(seed, ask=shown))
    return turn, campaign.companies["kestrels"]


def _take(turn: Turn, company: Company, *steps: str) -> None:
    for step in turn.steps:
        if step.id in steps:
            step.run(turn, company)


def _go_to(turn: Turn, day: date) -> None:
    turn.today = turn.campaign.clock.date = day


def _meet_the_enemy(turn: Turn, company: Company, contract: Contract) -> Battle:
    """The commander's lance takes the Fight role on the next Monday."""
    _go_to(turn, turn.today + timedelta(days=-turn.today.weekday() % 7))
    commanded = company.unit_of(company.commander or "")
    for key, lance in company.lances.items():
        lance.role = LanceRole.FIGHT if commanded and commanded.lance == key else LanceRole.RESERVE
    for muster in deployed(turn.rules, company, contract):
        if met := schedule.roll_type(turn, company, contract, muster):
            days = turn.roll("battle.day", muster.lance).total - 1
            _go_to(turn, turn.today + timedelta(days=days))
            battle = schedule.book_standard(turn, company, contract, met, turn.today)
            _take(turn, company, "battles")
            if battle.is_waiting:
                return battle
    raise KitgenError("The company of the examples meets no enemy.")
