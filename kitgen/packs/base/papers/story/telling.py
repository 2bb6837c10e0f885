"""Telling a contract's battles in order, so that each knows what the earlier ones have said.

A month is told from its own books and earlier ones alone, so a closed month never changes. A
battle that is amended in a later month is told again there, in words that are still unused.
"""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.model.battle import Battle
from kitgen.model.dates import month_of
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.papers.common.engagement import Engagement
from kitgen.packs.base.papers.story.account import Account
from kitgen.packs.base.papers.story.facts import Record
from kitgen.packs.base.papers.story.phrases import Phrases
from kitgen.packs.base.papers.story.situation import situation
from kitgen.views.request import date_of


def account_of(fight: Engagement) -> tuple[str, str]:
    """The opening words, and the rest, for when the GM has written none."""
    phrases = _phrases(fight)
    tellings: dict[str, Account] = {}
    for battle, past in _in_order(fight):
        if battle.result:
            account = Account(fight.rules, phrases, battle, fight.contract, past)
            # An amendment files every later battle again, and most are the same story.
            if battle.id not in tellings or tellings[battle.id].gist() != account.gist():
                phrases.next_battle()
                account.tell()
                tellings[battle.id] = account
    opening, *rest = tellings[fight.battle.id].told
    return opening, " ".join(rest)


def situation_of(fight: Engagement) -> list[str]:
    """The sentences of the briefing, the most needed first."""
    phrases = _phrases(fight)
    told: dict[str, list[str]] = {}
    for battle, past in _in_order(fight):
        if battle.id not in told:
            # The day's other battles may be fought before or after this is printed.
            is_known = all(earlier.date < battle.date for earlier in past.battles)
            phrases.next_battle()
            told[battle.id] = situation(
                fight.rules, phrases, battle, fight.contract, past if is_known else Record(())
            )
    return told[fight.battle.id]


def _phrases(fight: Engagement) -> Phrases:
    return Phrases(fight.rules, f"{fight.battle.contract} {fight.battle.world}")


def _in_order(fight: Engagement) -> Iterator[tuple[Battle, Record]]:
    """Each battle up to this one, with those that were fought before it."""
    fought: dict[str, Battle] = {}
    for battle in _battles_until(fight):
        before = sorted(
            (b for b in fought.values() if b.number < battle.number), key=lambda b: b.number
        )
        yield battle, Record(before if len(before) == battle.number - 1 else ())
        if battle.result:
            fought[battle.id] = battle


def _battles_until(fight: Engagement) -> Iterator[Battle]:
    this, contract, request = fight.battle, fight.contract, fight.request
    # Work with no end is taken a year at a time.
    since = this.date.replace(month=1, day=1)
    if contract and not contract.standing:
        since = min(contract.start or since, this.date)

    def belongs(battle: Battle) -> bool:
        is_same_work = (battle.company, battle.contract) == (this.company, this.contract)
        return is_same_work and battle.is_revealed and battle.date >= since

    def order(battle: Battle) -> tuple[int, str]:
        return battle.number, battle.id

    for month in request.closed_months:
        if month_of(since) <= month < month_of(date_of(fight.found.books)):
            books = replace(request, month=month).books()
            yield from sorted(filter(belongs, books.battles.values()), key=order)
    for battle in sorted(filter(belongs, fight.found.books.battles.values()), key=order):
        if order(battle) < order(this):
            yield mustered(fight.rules, fight.company, battle)
    yield this
