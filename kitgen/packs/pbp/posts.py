"""Who holds which post, what rank means here, and promotion."""

from collections.abc import Iterator
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.fields import Choice
from kitgen.model.messages import Message
from kitgen.model.money import ZERO
from kitgen.model.people import Person
from kitgen.model.wording import cbills, counted
from kitgen.packs.atb.company.shares import holds_shares
from kitgen.packs.base.battles.forces import starters
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pbp.bookkeeping import attempts_left, require_open, spend_roll
from kitgen.packs.pbp.characters import (
    Check,
    Who,
    commander_of,
    find_member,
    make_check,
    members,
    own_ratings,
    ratings_of,
    unit_roll,
)
from kitgen.packs.pbp.state import PACK, Character, Outfit, Post, Rating, read
from kitgen.rules.rulebook import Rules


class Appointment(Choice):
    CO = "co"
    XO = "xo"
    LO = "lo"
    QM = "qm"
    NONE = "none"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"commander": "co", "logistics": "lo", "quartermaster": "qm"}


def holder(company: Company, post: Post) -> str | None:
    posted = (k for k, p in company.people.items() if PACK in p.ext and _post(p) is post)
    return next(posted, None)


def _post(person: Person) -> Post | None:
    character = read(person, Character)
    return None if character.guest_in else character.post


def nco_rank(person: Person) -> int:
    """A commission ends it."""
    return 0 if person.is_officer or PACK not in person.ext else read(person, Character).nco_rank


def post_title(company: Company, key: str) -> str:
    person = company.people[key]
    if key == company.commander:
        return "CO"
    if _post(person) is Post.LOGISTICS:
        return "LO" if person.is_officer else "QM"
    return "XO" if _post(person) else ""


def rank_title(rules: Rules, person: Person) -> str:
    if person.is_officer:
        return rules.row("company.ranks", person.rank).label
    return rules.row("pbp.nco-ranks", rank).label if (rank := nco_rank(person)) else ""


def why_no_xo(rules: Rules, company: Company, key: str) -> str:
    count, least = len(members(company)), rules.integer("pbp.command", "members-for-xo")
    if count < least:
        return f"An XO needs a company of {least} members, and this one has {count}"
    if key == company.commander:
        return "The CO cannot also be the XO"
    if xo := holder(company, Post.XO):
        return f"A company has one XO, who is {company.people[xo].name}"
    return ""


class Appoint(Arguments):
    person: Who
    post: Annotated[Appointment, Positional()]


def appoint(turn: Turn, company: Company, arguments: Appoint) -> None:
    """Give someone a post: {co, lo or qm|CO, LO or QM}, or none.

    An XO is made by {person.promote}.
    """
    key = find_member(company, arguments.person)
    person = company.people[key]
    if arguments.post is Appointment.CO:
        take_command(turn, company, key)
        return
    if key == company.commander:
        turn.forbid(
            company,
            f"{person.name} is the CO, and holds no other post (pbp.posts).",
            "Appoint another CO first.",
        )
    post = None
    if arguments.post is Appointment.XO:
        post, cause = Post.XO, why_no_xo(turn.rules, company, key) or "An XO is made by promotion"
        turn.forbid(company, f"{cause} (pbp.posts).", Message("See {person.promote}."))
    elif arguments.post is not Appointment.NONE:
        post = Post.LOGISTICS
        if not rank_title(turn.rules, person):
            turn.forbid(
                company, f"An LO or QM holds a rank, and {person.name} has none (pbp.posts)."
            )
        if _post(person) is Post.XO:
            turn.forbid(company, f"{person.name} is the XO, and holds no other post (pbp.posts).")
    give_post(company, key, post)
    title = post_title(company, key)
    turn.report(f"{person.name} {f'is the {title}' if title else 'holds no post'}.", company)


def give_post(company: Company, key: str, post: Post | None) -> None:
    if post and (old := holder(company, post)):
        company.people[old].kept_by(PACK, Character).post = None
    company.people[key].kept_by(PACK, Character).post = post


def take_command(turn: Turn, company: Company, key: str) -> None:
    person = company.people[key]
    company.commander = key
    person.rank = max(person.rank, turn.rules.integer("pbp.command", "first-rank"))
    character = person.kept_by(PACK, Character)
    character.post, character.nco_rank = None, 0
    turn.report(f"{ranked_name(turn.rules, person)} takes command.", company)


def succeed(turn: Turn, company: Company) -> None:
    """The XO, or else the senior member."""
    people = members(company)

    def seniority(key: str) -> tuple[int, ...]:
        person = people[key]
        return _post(person) is Post.XO, person.rank, nco_rank(person), person.leadership

    company.commander = None
    if people:
        take_command(turn, company, max(people, key=seniority))


def first_rank(rules: Rules, company: Company) -> int:
    return rules.integer("pbp.command", "first-rank")


def by_nco_rank(pilots: list[Person]) -> list[Person]:
    return sorted(pilots, key=nco_rank, reverse=True)


def with_nco_rank(rules: Rules, person: Person) -> str | None:
    rank = nco_rank(person)
    return f"{rules.row('pbp.nco-ranks', rank).text('short')} {person.name}" if rank else None


def by_post(rules: Rules, company: Company, battle: Battle, senior: Person | None) -> Person | None:
    """The CO commands in battle, even beside an XO with more ranks."""
    present = {unit.pilot for unit in starters(rules, company, battle).values()}
    for key in (company.commander, holder(company, Post.XO)):
        if key and key in present:
            return company.people[key]
    return senior


def initiative(rules: Rules, company: Company, *, with_co: bool) -> int:
    key = company.commander if with_co else holder(company, Post.XO)
    if key is None:
        return 0
    ratings = own_ratings(rules, company.people[key])
    return ratings[Rating.MENTAL] + ratings[Rating.LEADERSHIP]


def initiative_in(rules: Rules, company: Company, battle: Battle) -> int:
    """For those who start a mustered battle."""
    pilots = {u.pilot for u in battle.friends.values() if u.pilot and not u.reinforcement}
    return initiative(rules, company, with_co=company.commander in pilots)


def heirloom_tactics(rules: Rules, company: Company, battle: Battle) -> None:
    """An heirloom's Tactics gives its pilot rerolls, as their own would."""
    if (orders := battle.orders) and not orders.tactics:
        for unit in company.units.values():
            pilot = company.pilot_of(unit) if PACK in unit.ext else None
            if unit.pilot and pilot and ranked_name(rules, pilot) == orders.commander:
                orders.tactics = ratings_of(rules, company, unit.pilot)[Rating.TACTICS]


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


def promote(turn: Turn, company: Company, arguments: Promote) -> None:
    """At bookkeeping, try for a promotion: {ocs, xo|OCS, XO}, corporal or sergeant."""
    rules, key = turn.rules, find_member(company, arguments.person)
    person, row = company.people[key], rules.row("pbp.promotion", arguments.kind)
    require_open(turn, company, "A promotion")
    for cause in (*unmet(rules, company, key, arguments.kind), *unaffordable(rules, company, key)):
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
    _confer(turn, company, key, arguments.kind)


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
