"""`life.officers`: the players' own choice of posts, on the day of the founding."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.wording import listed
from kitgen.packs.atb.company.rating import update_rating
from kitgen.packs.base.roster.lances import form_lances
from kitgen.packs.base.roster.skills import highest_rank
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.life import founding
from kitgen.packs.life.state import Life, founders_of
from kitgen.rules.rulebook import Rules


class ChooseOfficers(Arguments):
    commander: Annotated[str | None, Shown("PERSON")] = Field(
        default=None, description="The founder who commands."
    )
    officer: Annotated[list[str], Shown("PERSON")] = Field(
        default_factory=list, description="Posts left over are filled as usual."
    )


def choose_officers(turn: Turn, company: Company, arguments: ChooseOfficers) -> None:
    """Choose the founding commander and officers, on the first day. Every die stands."""
    lives = founders_of(company)
    _check_time(turn, company, lives)
    posts = founding.posts_for(_chosen(turn, company, lives, arguments))
    passed_over = [
        k for k, life in lives.items() if life.education.makes_officers and k not in posts
    ]
    if passed_over and any(not lives[key].education.makes_officers for key in posts):
        names = listed(f"{company.people[key].name} ({lives[key].school})" for key in passed_over)
        turn.forbid(
            company,
            f"Graduates of officer school get posts first (life.officers), and this leaves out "
            f"{names}.",
        )
    changed = [key for key, life in lives.items() if life.post != posts.get(key, "")]
    if not changed:
        raise KitgenError(
            f"That changes nothing. {founding.describe_posts(company, posts)}",
            Message("Give another {commander} or {officer}."),
        )

    journal = turn.history.journal(newest_first=True) if turn.history else iter(())
    today = takewhile(lambda entry: entry.until >= turn.today, journal)
    earlier = [*(roll for entry in today for roll in entry.rolls), *turn.rolls]
    own_dice, turn.roller = turn.roller, turn.roller.again(earlier, takes_dice=True)
    for key in changed:
        _muster_again(turn, company, key, lives[key], posts.get(key, ""))
    turn.roller = own_dice

    company.lances = {}
    for unit in company.units.values():
        unit.lance = None
    form_lances(turn.rules, company)
    company.people[next(iter(posts))].rank = highest_rank(turn.rules, company)
    turn.report(f"{founding.describe_posts(company, posts)} The lances are formed anew.", company)
    update_rating(turn, company)


def summary(_: Rules, campaign: CampaignState, company: Company) -> Iterator[tuple[str, str]]:
    if _has_posts(founders_of(company)) and _is_still_open(campaign, company):
        yield "Founders", Message("{company.officers} changes their posts, today only.")


def _has_posts(lives: dict[str, Life]) -> bool:
    return any(life.post == founding.COMMANDER for life in lives.values())


def _is_still_open(campaign: CampaignState, company: Company) -> bool:
    own = (c for c in campaign.contracts.values() if c.company == company.id and not c.standing)
    return campaign.clock.date == company.founded and all(c.stage is Stage.OFFER for c in own)


def _check_time(turn: Turn, company: Company, lives: dict[str, Life]) -> None:
    later = Message("{person.promote} makes officers from now on.")
    if not _has_posts(lives):
        raise KitgenError("This company’s posts were not filled by life paths.", later)
    if not _is_still_open(turn.campaign, company):
        raise KitgenError(
            "Founding posts are chosen on the first day, before a contract is signed "
            "(life.officers).",
            later,
        )


def _chosen(
    turn: Turn, company: Company, lives: dict[str, Life], arguments: ChooseOfficers
) -> list[str]:
    """The commander first."""
    count = turn.rules.integer("company.personnel", "officers")
    commander = [company.find_person(arguments.commander)] if arguments.commander else []
    named = [*commander, *map(company.find_person, arguments.officer)]
    for key in named:
        if key not in lives:
            raise KitgenError(f"{company.people[key].name} is not a founding MechWarrior.")
        if named.count(key) > 1:
            raise KitgenError(f"{company.people[key].name} is named twice.", "Keep one of them.")
    if len(named) - len(commander) >= count:
        raise KitgenError(
            f"There are {count - 1} officers beside the commander (life.officers).",
            Message("Name fewer, or give one of them as {commander}."),
        )
    others = [key for key in founding.by_precedence(lives) if key not in named]
    if not commander and others:
        named.insert(0, others.pop(0))
    return [*named, *others][:count]


def _muster_again(turn: Turn, company: Company, key: str, life: Life, post: str) -> None:
    person, unit = company.people[key], company.unit_of(key)
    if (unit.name if unit else "") != life.mech:
        raise KitgenError(
            f"{person.name} has changed ’Mechs since the founding, and a post changes that roll.",
            Message("Take that back with {}, then choose the officers.", Command("undo")),
        )
    company.units = {name: other for name, other in company.units.items() if other is not unit}
    if life.post:
        life.mech_modifier -= turn.rules.row("life.officers", life.post).integer("mech", 0)
    life.gunnery, life.piloting, life.mustering = life.path[-1].gunnery, life.path[-1].piloting, []
    person.rank = person.leadership = person.tactics = person.strategy = person.negotiation = 0
    person.abilities, person.edge = [], 0
    founding.outfit(turn, company, key, f"{company.id}.warrior-{life.founder}", life, post)
    CampaignSystem.of(turn.rules).welcome(
        turn.rules, company, person, company.unit_of(key), founder=True
    )
    turn.report(
        f"{person.name} is now {life.gunnery}/{life.piloting}, with "
        f"{f'the {life.mech}' if life.mech else 'no ’Mech'}.",
        company,
    )
