"""Releasing the handouts that are held, and the facts that fill their placeholders."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date
from kitgen.model.effects import Release, Trigger, handout_id
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, slug
from kitgen.model.wording import cbills
from kitgen.rules.adventure import Cue, Moment
from kitgen.rules.handouts import PLACEHOLDER, Handout
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Rows
from kitgen.views.request import Request

_EMPHASIS = re.compile(r"[\\`*_\[\]|]")


def facts_of(company: Company, contract: Contract | None) -> dict[str, str]:
    """Only what the company knows. A released handout keeps these as they were on its day."""
    return {
        "company": company.name,
        "commander": company.leader.name if company.leader else "the commander",
        "rating": company.rating.value,
        "world": company.place.world,
        "contract": contract.title if contract else "the contract",
        "employer": contract.employer.name if contract else "the employer",
        "enemy": contract.enemy.name if contract else "the enemy",
        "target": contract.world if contract else company.place.world,
    }


def of_the_day(cash: Decimal, day: date) -> dict[str, str]:
    return {"cash": cbills(cash).removesuffix(".00"), "date": long_date(day)}


def with_facts(briefing: str, facts: Mapping[str, str], cash: Decimal, day: date) -> str:
    """A briefing is filled in once, and stored so. Braces that are no placeholder stay."""
    known = {**facts, **of_the_day(cash, day)}
    plain = {key: _EMPHASIS.sub(r"\\\g<0>", fact) for key, fact in known.items()}
    return PLACEHOLDER.sub(lambda found: plain.get(slug(found[1]), found[0]), briefing)


def _contract_in_hand(campaign: CampaignState, company: Company) -> Contract | None:
    ended = campaign.contracts_of(company, Stage.ENDED)
    return campaign.running_contract(company) or next(ended, None)


def release(
    turn: Turn,
    company: Company,
    key: str,
    battle: Battle | None = None,
    contract: Contract | None = None,
) -> None:
    """`battle` is the one whose result releases it, and `contract` the one that it is about."""
    handout = turn.rules.handouts.get(key)
    if handout is None:
        turn.warn(f"There is no house/handouts/{key}.md to release. Write it, to print it.")
    if key in company.handouts or (handout and not handout.is_for(company)):
        return
    campaign = turn.campaign
    about = campaign.contract_of(battle) if battle else contract
    facts = facts_of(company, about or _contract_in_hand(campaign, company))
    given = handout and handout.release_to(company, turn.today)
    company.handouts[key] = Release(
        date=given.date if given else turn.today,
        battle=battle.id if battle else None,
        facts={name: fact for name, fact in facts.items() if handout and name in handout.uses},
    )
    name, printing = handout.title if handout else key, Command("print", "handout", key)
    turn.report(Message("“{}” is released to {}. See {}.", name, company.name, printing))


def release_what_is_due(
    turn: Turn, company: Company, battle: Battle | None = None, contract: Contract | None = None
) -> None:
    """Those that are held for a date or a cue."""
    for key, handout in turn.rules.handouts.items():
        hold = handout.heading.hold
        day = hold.came_on(company) if isinstance(hold, Cue) else hold
        if isinstance(day, date) and day <= turn.today:
            release(turn, company, key, battle if isinstance(hold, Cue) else None, contract)


def take_handouts_back(turn: Turn, battle: Battle) -> None:
    company = turn.campaign.companies[battle.company]
    company.handouts = {k: each for k, each in company.handouts.items() if each.battle != battle.id}


class ReleaseHandout(Arguments):
    handout: Annotated[str, Positional()]


def release_handout(turn: Turn, company: Company, order: ReleaseHandout) -> None:
    """Give the players a handout now. It joins tonight's packet."""
    handouts = {key: each for key, each in turn.rules.handouts.items() if each.is_for(company)}
    if not handouts:
        raise KitgenError(
            f"There is no handout for {company.name}.", "Write one as house/handouts/NAME.md."
        )
    names = {key: [each.title] for key, each in handouts.items()}
    key = find(handout_id(order.handout), names, "handout")
    if given := handouts[key].release_to(company, turn.today):
        raise KitgenError(f"The handout {key} was released on {long_date(given.date)}.")
    release(turn, company, key)


def list_handouts(request: Request) -> Rows:
    """The handouts in house/handouts/, and which of them the players may see."""
    company, today = request.find_company(), request.live.clock.date
    return [
        {
            "id": key,
            "name": handout.title,
            "kind": handout.heading.kind.label,
            "state": _state(request.rules, handout, company, today),
        }
        for key, handout in request.rules.handouts.items()
        if handout.is_for(company)
    ]


def _state(rules: Rules, handout: Handout, company: Company, today: date) -> str:
    if given := handout.release_to(company, today):
        return f"Released on {long_date(given.date)}"
    match hold := handout.heading.hold:
        case Trigger():
            return f"Held, for release {hold.moment}"
        case date():
            return f"Held until {long_date(hold)}"
        case Cue():
            return f"Held until {in_words(rules, hold)}"
    return "Held until an effect releases it, or you do" if hold else "Not held"


def in_words(rules: Rules, cue: Cue) -> str:
    if cue.moment is Moment.HANDOUT:
        return f"the release of {rules.handouts[cue.of].title}"
    return f"{'a' if cue.opposite else 'the'} {cue.moment} {rules.episodes[cue.of].title}"
