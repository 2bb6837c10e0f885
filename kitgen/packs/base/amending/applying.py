"""Bringing the live campaign into line with a replay, and saying what that changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import short_date
from kitgen.model.money import ZERO
from kitgen.model.names import title
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.amending.differences import carry_over, differences
from kitgen.packs.base.amending.records import (
    AmendedContract,
    AmendingRules,
    Before,
    Change,
    Repairs,
    Sums,
    Wounds,
    changes_between,
    collections_of,
    counts_apart,
)
from kitgen.packs.base.amending.replay import Amendments, Facts, Replay
from kitgen.packs.base.amending.timeline import CORRECTION, books_since, contracts_in
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.personnel import appoint_commander
from kitgen.packs.base.roster.skills import credit_tasks
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules

_WITH, _NOT_WITH = "With the company", "Not with the company"


def effects_on(rules: Rules, was: Company, now: Company) -> Iterator[Change]:
    gone, come = _members(was), _members(now)
    for key, name in (gone | come).items():
        if (key in gone) != (key in come):
            words = (_WITH, _NOT_WITH) if key in gone else (_NOT_WITH, _WITH)
            yield Change(item=name, was=words[0], now=words[1])
    before, after = facts_of(rules, was), facts_of(rules, now)
    for about, (item, value) in after.items():
        if about in before and before[about][1] != value:
            yield Change(item=item, was=before[about][1], now=value)


def _members(company: Company) -> dict[tuple[str, str], str]:
    rosters = (pair for pair in collections_of(company) if pair[0] in ("people", "units", "ships"))
    return {(name, key): each.name for name, held in rosters for key, each in held.items()}


def facts_of(rules: Rules, company: Company) -> Facts:
    staffing, prizes = company.staffing, company.spoils.prizes.values()
    whole = {
        "Commander": company.leader.name if company.leader else "",
        "Rating": company.rating.value,
        "Recruits on offer": listed(each.person.name for each in staffing.recruits.values()),
        "’Mechs owed": listed(each.name for each in staffing.claims.values()),
        "Bonuses to claim": listed(each.unit.name if each.unit else "a recruit" for each in prizes),
    }
    facts: Facts = {(k,): (k, v) for k, v in whole.items()}
    for key, unit in company.units.items():
        own = {
            "today": unit.state.label,
            "detail today": unit.damage_in_words,
            "ready on": short_date(unit.repair.ready) if unit.repair else "",
        }
        facts |= {("units", key, k): (f"{unit.name}, {k}", v) for k, v in own.items()}
    for key, person in company.people.items():
        own = {"XP": str(person.xp), "kills": str(person.kills), "hits": str(person.hits)}
        own["injuries"] = listed(injury.label for injury in person.injuries)
        facts |= {("people", key, k): (f"{person.name}, {k}", v) for k, v in own.items()}
    for key, villain in company.villains.items():
        known = villain.standing(as_known=True)
        own = {"fate": known.fate.status, "kills": str(known.kills), "grudge": str(known.grudge)}
        facts |= {("villains", key, k): (f"{villain.name}, {k}", v) for k, v in own.items()}
    for more in Amendments.of(rules).facts:
        facts |= more(company)
    return facts


_STANDS = "If you overrule, that stands."
_OVER_WITH_IT = ("end", "secret", "bonus_parts")  # of a contract that has ended
_SET_TOGETHER = {"units": {*Repairs.model_fields}, "people": {"hits", "healing_since"}}


def apply(replay: Replay, before: Before, ref: str | None = None) -> dict[str, list[Change]]:
    """`before` is what the corrected result keeps. Returns the effects on each company."""
    turn, effects = replay.turn, {}
    live, was, now = turn.campaign, replay.was.campaign, replay.now.campaign
    for key, company in live.companies.items():
        old = deepcopy(company)
        sums = _sums(replay, key)
        changes = list(_apply_to_contracts(replay, company, sums))
        _apply_to_company(turn, company, was.companies[key], now.companies[key], sums)
        if company is replay.company:
            _update_the_lost(before, was.companies[key], old)
        cash = live.cash(company)
        changes += _post(turn, company, sums, replay.amended.name, ref)
        if live.cash(company) != cash:
            changes.append(Change(item="Cash", was=cbills(cash), now=cbills(live.cash(company))))
        _rate_again(replay, company)
        effects[key] = [*effects_on(turn.rules, old, company), *changes]
    for key in was.prompts.keys() - now.prompts.keys():
        live.prompts.pop(key, None)
    live.prompts |= {key: p for key, p in now.prompts.items() if key not in was.prompts}
    return effects


def tell(turn: Turn, changes: Sequence[Change], to: Company | None) -> None:
    for change in changes:
        text = f"{change.item}: {change.was or 'nothing'} becomes {change.now or 'nothing'}"
        if change.posted:
            text += f", so the company {'gets' if change.posted > 0 else 'pays'} "
            text += cbills(abs(change.posted))
        turn.report(f"{text.removesuffix('.')}.", to)


def _apply_to_contracts(replay: Replay, company: Company, sums: Sums) -> Iterator[Change]:
    """One that a closed month holds comes back to the open month's books."""
    turn = replay.turn
    for key, old in contracts_in(books_since(turn, replay.amended.date)).items():
        was, now = (each.campaign.contracts[key] for each in (replay.was, replay.now))
        if old.company != company.id or was == now:
            continue
        live = turn.campaign.contracts.setdefault(key, deepcopy(old))
        old = deepcopy(old)
        for difference in differences(was, now):
            if live.stage is not Stage.ENDED or difference.at[0] not in _OVER_WITH_IT:
                carry_over(live, difference)
        amended = AmendedContract(old, live, now)
        yield from AmendingRules.of(turn.rules).settle(turn, company, amended, sums)
        yield from changes_between(_takings(old), _takings(live))


def _takings(contract: Contract) -> dict[str, str]:
    return {
        "Salvage taken": cbills(contract.salvage_taken),
        "Salvage left to the employer": cbills(contract.salvage_left),
        "Bonus parts": str(contract.bonus_parts),
    }


def _sums(replay: Replay, company: str) -> Sums:
    """Of the ledger's lines that differ in more than their dates."""
    was, now = (
        Counter((e.category, e.memo, e.change_for(company)) for e in each.campaign.ledger.entries)
        for each in (replay.was, replay.now)
    )
    sums: Sums = defaultdict(lambda: [ZERO, ZERO])
    for side, lines in enumerate((was - now, now - was)):
        for category, _, amount in lines.elements():
            sums[category][side] += amount
    return sums


def _post(turn: Turn, company: Company, sums: Sums, name: str, ref: str | None) -> Iterator[Change]:
    is_own = ref in turn.campaign.battles and turn.campaign.battles[ref or ""].company == company.id
    for category, (was, now) in sums.items():
        memo = f"{CORRECTION}{name}: {title(category).lower()}"
        if posted := turn.post(company, now - was, category, memo, ref if is_own else None):
            yield Change(item=title(category), was=cbills(was), now=cbills(now), posted=posted)


def _apply_to_company(turn: Turn, live: Company, was: Company, now: Company, sums: Sums) -> None:
    for difference in differences(was, now):
        match difference.at:
            case ("units" | "people" as name, str(key)):
                _add_or_remove(turn, live, name, key, was, now)
            case ("units" | "people" as name, _, field, *_) if field in _SET_TOGETHER[name]:
                pass
            case ("people", str(key), "xp" | "tasks" as count) if person := live.people.get(key):
                setattr(person, count, getattr(person, count) + difference.now - difference.was)
            case _:
                carry_over(live, difference)
    for key in (key for key in was.units if key in now.units):
        _set_repairs(turn, live, key, was.units[key], now.units[key], sums)
    for key, person in live.people.items():
        if key in was.people and key in now.people:
            _set_hits(turn.rules, person, was.people[key], now.people[key])
            _check_xp(turn, live, person, was.people[key].xp - now.people[key].xp)
    for held, wanted, old in (
        (live.people, now.people, was.people),
        (live.units, now.units, was.units),
    ):
        if list(wanted) != list(old):
            _put_in_order(held, list(wanted))
    _tidy(turn, live, was)


def _put_in_order(held: dict[str, Any], order: list[str]) -> None:
    for key in sorted(held, key=lambda key: order.index(key) if key in order else len(order)):
        held[key] = held.pop(key)


def _add_or_remove(
    turn: Turn, live: Company, name: str, key: str, was: Company, now: Company
) -> None:
    held, wanted = getattr(live, name), getattr(now, name)
    if key not in wanted:
        if held.pop(key, None) is None:
            cause = f"{getattr(was, name)[key].name} would have to go, and has left since."
            turn.forbid(live, cause, _STANDS)
    elif key in held:
        cause = f"{wanted[key].name} cannot come back, because {held[key].name} has the id '{key}'."
        turn.forbid(live, cause, "Give that one another id in campaign.yaml.")
    else:
        held[key] = deepcopy(wanted[key])


def _set_repairs(turn: Turn, live: Company, key: str, was: Unit, now: Unit, sums: Sums) -> None:
    unit = live.units.get(key)
    if Repairs.of(was) == Repairs.of(now):
        return
    if unit is None:
        if was.state is not now.state:
            turn.forbid(live, f"The {was.name} would be {now.state}, and has gone since.", _STANDS)
    elif Repairs.of(was).work == Repairs.of(now).work:
        if unit.state is was.state:
            unit.take_damage_from(now)
    elif unit.state is was.state:
        # The replay may have priced the job in hand otherwise than it really was.
        sums["repairs"][0] -= unit.repair_paid - was.repair_paid
        Repairs.of(now).put_on(unit)
    elif now.state.step > max(was.state.step, unit.state.step):
        sums["repairs"][0] -= unit.repair_paid
        Repairs.of(now).put_on(unit)


def _set_hits(rules: Rules, person: Person, was: Person, now: Person) -> None:
    if (was.hits, was.healing_since) != (now.hits, now.healing_since):
        hits = min(max(0, person.hits + now.hits - was.hits), Game.of(rules).fatal_hits - 1)
        since = now.healing_since or person.healing_since
        Wounds(hits=hits, healing_since=since if hits else None, injuries=person.injuries).put_on(
            person
        )


def _check_xp(turn: Turn, company: Company, person: Person, lost: int) -> None:
    credit_tasks(turn.rules, person, 0)  # the tasks may have passed either end of their count
    if person.xp < 0:
        cause = f"{person.name} would lose {lost} XP, and has spent all but {lost + person.xp}."
        turn.forbid(company, cause, "If you overrule, they keep what they bought.")
        person.xp = 0


def _tidy(turn: Turn, live: Company, was: Company) -> None:
    """Where later play has given a seat or a tech to another unit, that stands."""
    seated: set[str | None] = set()
    for _, unit in sorted(live.units.items(), key=lambda item: item[0] not in was.units):
        unit.lance = unit.lance if unit.lance in live.lances else None
        unit.pilot = unit.pilot if unit.pilot in live.people.keys() - seated else None
        if unit.repair and unit.repair.tech not in live.people.keys() - seated:
            unit.pause_work(turn.today)
        seated |= {unit.pilot, unit.repair.tech if unit.repair else None}
    staffing = live.staffing
    staffing.treatments = [each for each in staffing.treatments if each.person in live.people]
    if live.commander and live.commander not in live.people:
        appoint_commander(turn, live)


def _update_the_lost(before: Before, was: Company, live: Company) -> None:
    """Rewinding leaves counts such as XP as they are today, so the replay added to them again."""
    for name in ("people", "units"):
        for key, lost in getattr(before, name).items():
            for difference in counts_apart(*(getattr(each, name).get(key) for each in (was, live))):
                carry_over(lost, difference)


def _rate_again(replay: Replay, company: Company) -> None:
    """As of its last assessment, provided that the replay agrees with what that one gave."""
    assess = CampaignSystem.of(replay.turn.rules).rating
    if not (assess and replay.last_rated):
        return
    rules, (was, now) = replay.turn.rules, replay.last_rated
    now.companies[company.id].record = company.record  # with any new verdict
    old, new = (assess(rules, each, each.companies[company.id]).rating for each in (was, now))
    if old is company.rating:
        company.rating = new
        for past in company.record[-1:]:
            if past.ended == now.clock.date and past.rating_after:
                past.rating_after = new
