"""`pbp.posts` and `pbp.initiative`: who holds which post, and what rank means here."""

from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.fields import Choice
from kitgen.model.messages import Message
from kitgen.model.people import Person
from kitgen.packs.base.battles.forces import starters
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pbp.characters import Who
from kitgen.packs.pbp.ratings import find_member, members, own_ratings, ratings_of
from kitgen.packs.pbp.state import PACK, Character, Post, Rating, read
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


def appoint(turn: Turn, company: Company, order: Appoint) -> None:
    """Give someone a POST: co, lo or qm, or none. An XO is made by {person.promote}."""
    key = find_member(company, order.person)
    person = company.people[key]
    if order.post is Appointment.CO:
        take_command(turn, company, key)
        return
    if key == company.commander:
        turn.forbid(
            company,
            f"{person.name} is the CO, and holds no other post (pbp.posts).",
            "Appoint another CO first.",
        )
    post = None
    if order.post is Appointment.XO:
        post, cause = Post.XO, why_no_xo(turn.rules, company, key) or "An XO is made by promotion"
        turn.forbid(company, f"{cause} (pbp.posts).", Message("See {person.promote}."))
    elif order.post is not Appointment.NONE:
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
