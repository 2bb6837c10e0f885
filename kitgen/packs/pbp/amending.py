"""Amending a mission: the pack's own entries, and its guests."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, UnitResult
from kitgen.model.company import Casualty, Company
from kitgen.model.wording import cbills, counted
from kitgen.packs.base.amending.battles import Amend, amend_with, find_fought
from kitgen.packs.base.amending.differences import carry_over, differences
from kitgen.packs.base.amending.records import Change
from kitgen.packs.base.amending.replay import Facts
from kitgen.packs.base.battles.accounts import result_of
from kitgen.packs.pbp.freelancers import pool_of
from kitgen.packs.pbp.state import PACK, Character, Ending, Freelancer, Mission, Outfit, read
from kitgen.packs.pbp.unit_points import Few, is_mission

_ENTRIES = {"ending": "Summary ending", "objectives": "Objectives met", "points": "Unit points"}


class AmendMission(Amend):
    ending: Ending | None = Field(default=None, description="The damage that the CO accepted.")
    objectives: Few | None = Field(default=None, description="How many were met.")
    points: Few | None = Field(default=None, description="Unit points, in place of the usual.")


def amend_mission(turn: Turn, company: Company, typed: AmendMission) -> None:
    """Correct a result. What you leave out stands, and so does every die.

    {salvage} and {ejected} replace their lists.
    """
    old, had = find_fought(turn, company, typed.battle), read(company, Outfit).points
    guests = read(old, Mission).guests
    lenders = [guest.lender for guest in guests if guest.lender]
    replay = amend_with(turn, company, typed, partial(_revise, typed), lenders)
    new, points = turn.campaign.battles[old.id], read(company, Outfit).points
    if points < min(had, 0):
        cause = f"The company has spent {counted(-points, 'unit point')} that this takes away."
        turn.forbid(company, cause, "If you overrule, it owes them.")
    if result_of(old).victory and not result_of(new).victory and read(new, Mission).haul.tried:
        cause = "Members have rolled for salvage, which needs a victory (pbp.salvage)."
        turn.forbid(company, cause, "If you overrule, they keep what they won.")
    for key in read(new, Mission).haul.claimed:
        was, now = (
            result_of(each).unit_results.get(key, UnitResult()).value for each in (old, new)
        )
        if was != now:
            cause = f"{new.enemies[key].tag} has been claimed at {cbills(was)}, and would be worth"
            turn.forbid(company, f"{cause} {cbills(now)}.", "If you overrule, the payout stands.")
    if guests:
        _correct_the_pool(turn, company, pool_of(replay.was), pool_of(replay.now))


def _revise(typed: AmendMission, battle: Battle) -> Iterator[Change]:
    for name, item in _ENTRIES.items():
        was, now = getattr(read(battle, Mission), name), getattr(typed, name)
        if is_mission(battle) and now != was and (now is not None or name in typed.clear):
            setattr(battle.kept_by(PACK, Mission), name, now)
            words = ["As usual" if value is None else str(value) for value in (was, now)]
            yield Change(item=item, was=words[0], now=words[1])


def call_guests_back(turn: Turn, battle: Battle) -> None:
    """The host's roster has them again, so they leave the homes that they went to."""
    for guest in read(battle, Mission).guests:
        guest.gone_home = False
        if lender := turn.campaign.companies.get(guest.lender or ""):
            lender.people.pop(guest.home_person, None)
            lender.units.pop(guest.home_unit or "", None)
            fell = Casualty(name=guest.name, died=battle.date)
            lender.fallen = [casualty for casualty in lender.fallen if casualty != fell]
        else:
            pool_of(turn).pop(guest.home_person, None)


def _correct_the_pool(
    turn: Turn, host: Company, was: dict[str, Freelancer], now: dict[str, Freelancer]
) -> None:
    pool = pool_of(turn)
    for key, hand in (was | now).items():
        if was.get(key) == now.get(key):
            continue
        if key in was and key not in pool:
            cause = f"{hand.person.name} has left the pool of freelancers since."
            turn.forbid(host, cause, "If you overrule, their record stands.")
        elif key not in now:
            del pool[key]
            turn.report(f"{hand.person.name} is struck off the pool of freelancers.", host)
        else:
            for difference in differences({key: was[key]} if key in was else {}, {key: hand}):
                carry_over(pool, difference)
            person, unit = pool[key].person, pool[key].unit
            ride = f"The {unit.name} is {unit.state}" if unit else "Their ’Mech is lost"
            facts = f"{counted(person.hits, 'hit')} and {person.xp} XP"
            turn.report(f"{person.name} is in the pool of freelancers with {facts}. {ride}.", host)


def purse_facts(company: Company) -> Facts:
    facts: Facts = {("points",): ("Unit points in hand", str(read(company, Outfit).points))}
    for key, person in company.people.items():
        facts["people", key, "purse"] = (
            f"{person.name}, purse",
            cbills(read(person, Character).cash),
        )
    return facts
