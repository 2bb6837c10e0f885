"""The unit sheet."""

from kitgen.model.company import Company
from kitgen.model.wording import cbills, counted, plain, true_minus, with_sign
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pbp import buying, posts
from kitgen.packs.pbp.characters import members, unit_roll_target
from kitgen.packs.pbp.state import Outfit, Post, read
from kitgen.packs.pbp.views.character import skills
from kitgen.packs.pbp.views.handout import Column, Handout, Section, cells, figure
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field
from kitgen.views.request import Request


def unit_roll_field(rules: Rules, company: Company) -> Field:
    target = unit_roll_target(rules, company)
    return Field("Unit Roll", "No CO" if target is None else f"{target} or more")


def points_field(company: Company) -> Field:
    return Field("Unit points", true_minus(read(company, Outfit).points))


def unit_sheet_view(request: Request) -> Handout:
    rules, books, company = request.rules, request.books(), request.find_company()
    people = members(company)
    carried, most = buying.transport_tons(rules, company), buying.transport_allowance(company)
    frame = request.frame(
        books,
        company,
        document="Unit sheet",
        title=company.name,
        name="unit sheet",
        deck=f"{counted(len(people), 'member')}, with their posts and stock",
        form="Form F-2",
        fields=[
            unit_roll_field(rules, company),
            Field("Transports", f"{carried} of {most} tons"),
            Field("Treasury", cbills(books.cash(company))),
        ],
        key=points_field(company),
    )
    roll = []
    for key, person in people.items():
        unit = company.unit_of(key)
        lance = company.lances[unit.lance].title if unit and unit.lance else ""
        ride = unit.name if unit else "On foot"
        roll.append((ranked_name(rules, person), person.player, skills(person), ride, lance))
    columns = (
        Column("Name"),
        Column("Player", 28),
        Column("G/P", 11),
        Column("’Mech", 52),
        Column("Lance", 30),
    )
    stores = [(s.name, s.count, plain(s.tons * s.count)) for s in company.holdings.spares.values()]
    transports = [(u.name, u.tons) for u in company.units.values() if buying.is_transport(rules, u)]
    sections = (
        _posts(rules, company),
        stock_section(rules, company),
        Section("Members", columns, cells(roll)),
        Section(
            "Stores",
            (Column("Item"), figure("Count", 14), figure("Tons", 14)),
            cells(stores),
            spare_rows=2,
            is_half=True,
        ),
        Section(
            "Transports",
            (Column("Vehicle"), figure("Tons", 14)),
            cells(transports),
            aside=f"up to {most} tons",
            spare_rows=2,
            is_half=True,
        ),
    )
    return Handout(frame, sections)


def _posts(rules: Rules, company: Company) -> Section:
    def name(key: str | None) -> str:
        return ranked_name(rules, company.people[key]) if key else "Vacant"

    keeper = posts.holder(company, Post.LOGISTICS)
    rows = [
        ("CO", name(company.commander), with_sign(posts.initiative(rules, company, with_co=True))),
        (
            "XO",
            name(posts.holder(company, Post.XO)),
            with_sign(posts.initiative(rules, company, with_co=False)),
        ),
        (posts.post_title(company, keeper) if keeper else "LO or QM", name(keeper), "–"),
    ]
    return Section(
        "Posts",
        (Column("Post", 18), Column("Held by"), figure("Initiative", 18)),
        cells(rows),
        note="The CO’s lance adds the CO’s figure to initiative. Every other lance adds the XO’s.",
        is_half=True,
    )


def stock_section(rules: Rules, company: Company) -> Section:
    rows = []
    for kind, cap in buying.caps(rules, company).items():
        tons = buying.held(rules, company, kind)
        room = plain(cap - tons) if tons <= cap else "Over"
        rows.append((rules.row("pbp.inventory", kind).label, plain(tons), plain(cap), room))
    columns = (Column("Class"), figure("Held", 14), figure("Cap", 14), figure("Room", 14))
    return Section("Stock", columns, cells(rows), aside="in tons", is_half=True)
