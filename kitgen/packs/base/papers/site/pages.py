"""The site's pages, put together from its parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.wording import counted, true_minus
from kitgen.packs.base.papers.common.accounts import battles_in
from kitgen.packs.base.papers.common.engagement import Measures
from kitgen.packs.base.papers.site.ahead import Ahead, Decisions, ahead, decisions
from kitgen.packs.base.papers.site.people import Character, characters
from kitgen.packs.base.papers.site.story import Passage, story
from kitgen.packs.base.papers.villains import Profile, profile
from kitgen.packs.base.papers.yearbook import Fallen, fallen
from kitgen.views.frame import Field, Frame
from kitgen.views.index import Link
from kitgen.views.site import HOME, Filed, Kit, Page, Site

_DOCUMENT = "Players’ site"
_LATEST = 4  # passages of the story on the home page
_AT_HAND = ("toe", "month", "ledger", "repairs", "reference", "booklet")


@dataclass(frozen=True)
class HomeView:
    frame: Frame
    ahead: Ahead
    decisions: Decisions
    latest: tuple[Passage, ...]
    characters: tuple[Character, ...]
    handouts: tuple[Filed, ...]
    at_hand: tuple[Filed, ...]
    shelves: tuple[tuple[str, tuple[Filed, ...]], ...]  # every paper, by its kind


@dataclass(frozen=True)
class StoryView:
    frame: Frame
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class DecisionsView:
    frame: Frame
    decisions: Decisions


@dataclass(frozen=True)
class PeopleView:
    frame: Frame
    characters: tuple[Character, ...]
    fallen: tuple[Fallen, ...]


@dataclass(frozen=True)
class EnemiesView:
    frame: Frame
    enemies: tuple[Profile, ...]


@dataclass(frozen=True)
class CharacterView:
    frame: Frame
    character: Character
    measures: Measures


def site(kit: Kit) -> Site:
    request, company = kit.request, kit.request.find_company()
    months = [books for books in request.books_until(request.live) if company.id in books.companies]
    months.reverse()
    battles = battles_in(months, company.id)
    people, passages = tuple(characters(kit, company, battles)), story(kit, company, months)
    choices = decisions(kit, company, people)
    years = sorted({each.died.year for each in company.fallen})
    dead = tuple(each for year in years for each in fallen(company, battles, year))
    won = sum(battle.result.victory for battle in battles if battle.result)

    def frame(stem: str, title: str, deck: str, fields: Sequence[Field] = ()) -> Frame:
        made = request.frame(request.live, company, document=_DOCUMENT, title=title, name=stem)
        key = fields[-1] if fields else None
        return replace(made, stem=stem, deck=deck, fields=tuple(fields[:-1]), key=key)

    record = f"{counted(len(battles), 'battle')} fought, and {won} won" if battles else ""
    told = frame("story", "The story so far", record or "No battle has been fought yet")
    asked = frame("decisions", "Decisions", "Talk them over, and tell your GM before the next game")
    listed = frame("people", "People", "Each has a page of their own")
    pages = {
        "Story": Page("base/site/story.html", StoryView(told, passages)),
        "Decisions": Page("base/site/decisions.html", DecisionsView(asked, choices)),
        "People": Page("base/site/people.html", PeopleView(listed, people, dead)),
    }
    if enemies := _enemies(kit, company):
        hunted = frame("enemies", "Enemies", "What the company has learned of them")
        pages["Enemies"] = Page("base/site/enemies.html", EnemiesView(hunted, enemies))
    measures = Measures.of(request.rules)
    own = [
        CharacterView(frame(each.stem, each.person.name, _about(each)), each, measures)
        for each in people
    ]
    today = long_date(request.live.clock.date)
    home = HomeView(
        frame(HOME, company.name, f"As things stand on {today}", _standing(kit, company)),
        ahead(kit, company),
        choices,
        latest=_latest(passages),
        characters=people,
        handouts=_newest_first(kit.all_of("handout")),
        at_hand=tuple(found[0] for name in _AT_HAND if (found := _newest_first(kit.all_of(name)))),
        shelves=_shelves(kit),
    )
    menu = (
        Link("Home", f"{HOME}.html"),
        *(Link(label, f"{page.view.frame.stem}.html") for label, page in pages.items()),
        Link("Papers", f"{HOME}.html#papers"),
    )
    personal = (Page("base/site/character.html", view) for view in own)
    return Site(menu, [*pages.values(), *personal, Page("base/site/home.html", home)])


def _enemies(kit: Kit, company: Company) -> tuple[Profile, ...]:
    """Those whom the company has met or a dossier names. The one seen last comes first."""
    found = []
    for villain in company.villains.values():
        dossiers = filter(None, (kit.paper("dossier", key) for key in villain.commands))
        commands = "; ".join(dossier.frame.title for dossier in dossiers)
        known = profile(kit.request.rules, villain, commands and f"Opposing commander: {commands}")
        if commands or known.meetings:
            found.append(known)
    found.sort(key=lambda each: each.meetings[-1].day if each.meetings else date.min, reverse=True)
    return tuple(found)


def _about(character: Character) -> str:
    person = character.person
    callsign = f"“{person.callsign}”" if person.callsign else ""
    player = f"played by {person.player}" if person.player else ""
    return " · ".join(filter(None, [callsign, person.job, player]))


def _standing(kit: Kit, company: Company) -> list[Field]:
    campaign, money = kit.request.live, kit.request.rules.currency
    contract = campaign.running_contract(company)
    place = f"Bound for {company.journey.to.world}" if company.journey else company.place.world
    return [
        Field("Place", place),
        Field("Contract", contract.title if contract else "None"),
        Field(f"Cash, {money.short}", true_minus(money.figure(campaign.cash(company)))),
    ]


def _latest(passages: Sequence[Passage]) -> tuple[Passage, ...]:
    """Newest first, and only the last battle is told in full."""
    latest = list(reversed(passages[-_LATEST:]))
    last = next((passage for passage in latest if passage.battle), None)
    return tuple(each if each is last else each._replace(battle=None) for each in latest)


def _newest_first(papers: Sequence[Filed]) -> tuple[Filed, ...]:
    return tuple(sorted(papers, key=lambda paper: paper.frame.day or date.min)[::-1])


def _shelves(kit: Kit) -> tuple[tuple[str, tuple[Filed, ...]], ...]:
    shelves: dict[str, list[Filed]] = {}
    for paper in kit.papers:
        shelves.setdefault(paper.frame.document, []).append(paper)
    return tuple((name, _newest_first(papers)) for name, papers in sorted(shelves.items()))
