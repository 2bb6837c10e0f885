"""`pbp.promotion`."""

from collections.abc import Iterator
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.fields import Choice
from kitgen.model.money import ZERO
from kitgen.model.wording import cbills, counted
from kitgen.packs.atb.company.shares import holds_shares
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pbp.bookkeeping import attempts_left, require_open, spend_roll
from kitgen.packs.pbp.characters import Who
from kitgen.packs.pbp.posts import give_post, nco_rank, why_no_xo
from kitgen.packs.pbp.ratings import (
    Check,
    commander_of,
    find_member,
    make_check,
    members,
    unit_roll,
)
from kitgen.packs.pbp.state import PACK, Character, Outfit, Post, read
from kitgen.rules.rulebook import Rules


class Promotion(Choice):
    OCS = "ocs"
    XO = "xo"
    CORPORAL = "corporal"
    SERGEANT = "sergeant"


def unmet(rules: Rules, company: Company, key: str, kind: Promotion) -> Iterator[str]:
    """Why someone is no candidate, whatever the price."""
    person, row = company.people[key], rules.row("pbp.promotion", kind)
    is_commission, holds = row.text("track") == "officer", row.integer("holds")
    held, other = (person.rank, nco_rank(person))[:: 1 if is_commission else -1]
    if other:
        is_now = "an NCO" if is_commission else "an officer"
        yield f"{person.name} is {is_now}, and nobody is both officer and NCO"
    elif held != holds:
        ranks = counted(holds, "officer rank" if is_commission else "NCO rank")
        yield f"{row.label} is for someone with {ranks}, and {person.name} has {held}"
    if person.leadership < (least := row.integer("leadership")):
        yield f"{row.label} needs Leadership {least}, and {person.name} has {person.leadership}"
    if kind is Promotion.OCS and read(person, Character).passed_ocs:
        yield f"{person.name} has been through OCS once"
    if kind is Promotion.XO and (cause := why_no_xo(rules, company, key)):
        yield cause
    if not is_commission:
        lance = _lance_of(company, key)
        for peer, member in members(company).items():
            if peer != key and nco_rank(member) == holds + 1 and _lance_of(company, peer) == lance:
                yield f"A lance has one {row.label}, and {member.name} is this one’s"


def unaffordable(rules: Rules, company: Company, key: str) -> Iterator[str]:
    points, cash = rules.integer("pbp.command", "points"), rules.number("pbp.command", "cash")
    person = company.people[key]
    if points > (held := read(company, Outfit).points):
        yield f"A promotion takes {points} unit points, and the company has {held}"
    if cash > (purse := read(person, Character).cash):
        yield f"A promotion costs {cbills(cash)}, and {person.name} has {cbills(purse)}"


def _lance_of(company: Company, key: str) -> str | None:
    unit = company.unit_of(key)
    return unit.lance if unit else None


class Promote(Arguments):
    person: Who
    kind: Annotated[Promotion, Positional()]


def promote(turn: Turn, company: Company, order: Promote) -> None:
    """At bookkeeping, try for a promotion of this KIND: ocs, xo, corporal or sergeant."""
    rules, key = turn.rules, find_member(company, order.person)
    person, row = company.people[key], rules.row("pbp.promotion", order.kind)
    require_open(turn, company, "A promotion")
    for cause in (*unmet(rules, company, key, order.kind), *unaffordable(rules, company, key)):
        turn.forbid(company, f"{cause} (pbp.promotion).")
    if not attempts_left(rules, company):
        spend_roll(turn, company, company.people[commander_of(company)], "pbp.promotion")
    company.kept_by(PACK, Outfit).promotion_attempts += 1

    modifier, what = row.integer("modifier"), f"{row.label} for {person.name}"
    backing = unit_roll(turn, company, modifier)
    if not backing.passed:
        turn.report(f"{what}: the Unit Roll is {backing}. Nothing is paid.", company)
        return
    exam = make_check(turn, company, key, Check.MENTAL, "pbp.promotion", modifier)
    rolls = f"{what}: the Unit Roll is {backing}, and the Mental check {exam}."
    if not exam.passed:
        turn.report(f"{rolls} Nothing is paid.", company)
        return
    turn.report(rolls, company)
    _confer(turn, company, key, order.kind)


def _confer(turn: Turn, company: Company, key: str, kind: Promotion) -> None:
    rules, person = turn.rules, company.people[key]
    character, terms = person.kept_by(PACK, Character), rules.column("pbp.command")
    points, cash, xp = (terms.row(name).integer() for name in ("points", "cash", "xp"))
    company.kept_by(PACK, Outfit).points_spent += points
    character.cash = max(ZERO, character.cash - cash)
    person.xp += xp
    if rules.row("pbp.promotion", kind).text("track") == "officer":
        person.rank, character.nco_rank = person.rank + 1, 0
        person.shares += holds_shares(company, person) * rules.integer("company.shares", "officer")
    else:
        character.nco_rank += 1
    character.passed_ocs |= kind is Promotion.OCS
    if kind is Promotion.XO:
        give_post(company, key, Post.XO)
    turn.report(
        f"{person.name} is now {ranked_name(rules, person)}{', the XO' * (kind is Promotion.XO)}, "
        f"with {xp} more XP, for {points} unit points and {cash:,} C-bills of their own.",
        company,
    )
