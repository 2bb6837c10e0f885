"""One player's character sheet, and the list of freelancers."""

from kitgen.model.company import Company, names_of
from kitgen.model.names import find, title
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.game import CLASSIC
from kitgen.packs.pbp import posts
from kitgen.packs.pbp.bookkeeping import rolls_left
from kitgen.packs.pbp.characters import (
    Check,
    Ratings,
    members,
    own_ratings,
    perks_of,
    rating_label,
    ratings_of,
    target_of,
)
from kitgen.packs.pbp.guests import is_ready
from kitgen.packs.pbp.listings import candidacies
from kitgen.packs.pbp.state import Character, Perk, Pool, Rating, Ride, read
from kitgen.packs.pbp.views.handout import Column, Handout, Section, cells, figure
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field
from kitgen.views.request import Request

_PERK_COLUMNS = (Column("Perk", 50), Column("Effect"))
_SPARE_PERKS = 3


def characters(request: Request) -> list[str]:
    """The players' own, or everyone's while nobody has a player."""
    people = members(request.find_company())
    return [key for key, person in people.items() if person.player] or list(people)


def character_view(request: Request) -> Handout:
    rules = request.rules
    if request.blank:
        labels = ("Name", "Player", "Rank and post")
        frame = request.frame(
            None,
            None,
            document="Play by post",
            title="Character",
            name="character",
            form="Form F-1",
            fields=[*map(Field, labels)],
            key=Field("Own C-bills"),
        )
        perks = Section("Perks", _PERK_COLUMNS, spare_rows=_SPARE_PERKS * 2)
        return Handout(frame, (*_ratings(rules, None), _record(None), _ride(None, ""), perks))
    company = request.find_company()
    people = members(company)
    names = {key: names_of(person) for key, person in people.items()}
    key = find(request.subject or company.commander or "", names, "character")
    person, unit = people[key], company.unit_of(key)
    standing = [posts.rank_title(rules, person), posts.post_title(company, key)]
    frame = request.frame(
        request.books(),
        company,
        document="Character sheet",
        title=person.name,
        name=f"character {key}",
        deck=person.role.label + (f", called “{person.callsign}”" if person.callsign else ""),
        form="Form F-1",
        fields=[
            Field("Player", person.player or ""),
            Field("Rank and post", ", ".join(filter(None, standing)) or "None"),
            Field("Gunnery / Piloting", skills(person)),
        ],
        key=Field("Own C-bills", cbills(read(person, Character).cash)),
    )
    sections = (
        *_ratings(rules, ratings_of(rules, company, key)),
        _record(_career(rules, company, key)),
        _ride(unit, key),
        Section(
            "Perks",
            _PERK_COLUMNS,
            cells((perk.name, effect_of(rules, perk)) for perk in perks_of(unit, key)),
            aside="for this pilot, in this ’Mech",
            note="A turn order that uses a perk should act it out.",
            spare_rows=_SPARE_PERKS,
        ),
    )
    return Handout(frame, sections)


def skills(person: Person) -> str:
    return "{}/{}".format(*CLASSIC.field_skills(person))


def effect_of(rules: Rules, perk: Perk) -> str:
    grant = f"Grants {rating_label(rules, perk.grants)}." if perk.grants else ""
    return " ".join([perk.effect, grant, "EW: Guardian ECM disrupts it." * perk.ew])


def _ratings(rules: Rules, ratings: Ratings | None) -> tuple[Section, Section]:
    def pair(rating: Rating) -> tuple[str, int | None]:
        return rating_label(rules, rating), ratings[rating] if ratings else None

    def working(check: Check) -> str:
        row = rules.row("pbp.checks", check)
        less = (rating_label(rules, Rating(word)) for word in row.words("less"))
        return " − ".join([row.text("base"), *less])

    order = list(Rating)
    half = len(order) // 2
    table = [(*pair(a), *pair(b)) for a, b in zip(order[:half], order[half:], strict=True)]
    checks = [
        (check.label, working(check), target_of(rules, ratings, check) if ratings else None)
        for check in Check
    ]
    dice, needs = (
        rules.row("pbp.checks", Check.MENTAL).text("roll"),
        rules.integer("pbp.devices", "needs"),
    )
    return (
        Section(
            "Ratings",
            (Column("Rating"), figure("Level", 12), Column("Rating", 35), figure("Level", 11)),
            cells(table),
            is_half=True,
        ),
        Section(
            "Checks",
            (Column("Check", 22), Column("From"), figure("Target", 14)),
            cells(checks),
            aside=f"meet or beat on {dice}",
            note=f"A device needs X-Tech {needs}. Add any shortfall to the Electronics target.",
            is_half=True,
        ),
    )


def _career(rules: Rules, company: Company, key: str) -> list[object]:
    person = company.people[key]
    track = "Officer" if person.is_officer else "NCO" if posts.nco_rank(person) else "None yet"
    next_up = listed(candidacies(rules, company, key), "or") or "None"
    return [
        track,
        next_up,
        person.xp,
        person.kills,
        person.hits,
        rolls_left(rules, company, person),
    ]


def _entries(heading: str, labels: tuple[str, ...], values: list[object] | None) -> Section:
    rows = zip(labels, values or [None] * len(labels), strict=True)
    return Section(heading, (Column("Item", 36), Column("Entry")), cells(rows), is_half=True)


def _record(values: list[object] | None) -> Section:
    labels = ("Track", "May try for", "XP", "Kills", "Hits", "Availability rolls")
    return _entries("Record", labels, values)


def _ride(unit: Unit | None, key: str) -> Section:
    labels = ("Model", "Tons", "State", "Familiarity", "Heirloom", "Merits and flaws")
    if unit is None:
        return _entries("’Mech", labels, None)
    ride, quirks = read(unit, Ride), ", ".join(map(title, unit.quirks)) or "None"
    known, heirloom = ride.familiarity.get(key, 0), "Yes" if ride.heirloom else "No"
    return _entries(
        "’Mech", labels, [unit.name, unit.tons, unit.state.label, known, heirloom, quirks]
    )


def freelancers_view(request: Request) -> Handout:
    rules, books = request.rules, request.books()
    hands = read(books, Pool).freelancers.values()
    ready = [is_ready(rules, hand.person, hand.unit) for hand in hands]
    frame = request.frame(
        books,
        None if len(books.companies) > 1 else books.find_company(None),
        document="Freelancer list",
        title="For hire",
        name="freelancers",
        deck="Characters of no company, whom a CO may draft for one mission",
        form="Form F-3",
        fields=[Field("On the list", str(len(hands)))],
        key=Field("Ready to fight", str(sum(ready))),
    )
    rows = [
        (
            hand.person.name,
            hand.person.player,
            skills(hand.person),
            f"{hand.unit.name}, {hand.unit.tons} t" if hand.unit else "On foot",
            ", ".join(
                f"{rating_label(rules, rating)} {value}"
                for rating, value in own_ratings(rules, hand.person).items()
                if value
            ),
            "Yes" if is_fit else "No",
        )
        for hand, is_fit in zip(hands, ready, strict=True)
    ]
    columns = (
        Column("Name", 32),
        Column("Player", 22),
        Column("G/P", 10),
        Column("’Mech", 44),
        Column("Ratings"),
        Column("Ready", 13),
    )
    note = "Agree any fee with the CO. A freelancer does not count as one of the company’s members."
    return Handout(frame, (Section("Freelancers", columns, cells(rows), note=note, spare_rows=6),))
