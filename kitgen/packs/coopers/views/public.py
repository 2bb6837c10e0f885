"""What everyone may read: the news sheet, rosters, catalogues and after-action reports."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.dates import add_months, long_date, month_name, month_of, short_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import find
from kitgen.model.units import Unit
from kitgen.model.wording import counted, listed
from kitgen.model.working import Modifier, total_value
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.coopers.calendar import league
from kitgen.packs.coopers.missions import names_of
from kitgen.packs.coopers.selling import adverts
from kitgen.packs.coopers.state import (
    Hireling,
    Item,
    Mission,
    Stage,
    Supplier,
    Tally,
    cr,
    in_cbills,
    share,
    standing_of,
    vehicle_of,
    world_of,
)
from kitgen.packs.coopers.suppliers import machine_for
from kitgen.packs.coopers.troops import category_name, category_of, grade_of, troops_of
from kitgen.packs.coopers.vehicles import condition_of, list_price, vehicles_of
from kitgen.packs.coopers.views.sheet import (
    Column,
    Notice,
    Section,
    Sheet,
    Table,
    number,
    sheet,
    table,
    text,
    world_frame,
)
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field
from kitgen.views.request import Request, date_of


def _fought(request: Request) -> Iterator[tuple[str, Mission, Books]]:
    """Newest first."""
    for books in [request.books()] if request.month else request.books_until(request.live):
        missions = reversed(world_of(books).missions.items())
        yield from ((key, each, books) for key, each in missions if each.over and each.tallies)


def fought_missions(request: Request) -> list[str]:
    return list(dict.fromkeys(key for key, _, _ in _fought(request)))


def is_recent(request: Request) -> bool:
    since = add_months(request.live.clock.date, -1)
    return any(key == request.subject and each.day >= since for key, each, _ in _fought(request))


def debrief_view(request: Request) -> Sheet:
    fought: dict[str, tuple[Mission, Books]] = {}
    for key, mission, books in _fought(request):
        fought.setdefault(key, (mission, books))  # an amended one is in later books too
    if not fought:
        raise KitgenError(
            "No mission is over yet.", Message("Enter every tally with {mission.report}.")
        )
    names = {key: [mission.title, key[1:]] for key, (mission, _) in fought.items()}
    latest = max(fought, key=lambda key: fought[key][0].day)
    key = find(request.subject, names, "finished mission") if request.subject else latest
    mission, books = fought[key]
    frame = world_frame(
        request,
        books,
        document="After-action report",
        title=mission.title,
        name=f"{mission.day} debrief {key}",
        deck=f"Fought by {names_of(books, list(mission.tallies))}",
        form="Form W-4",
        fields=[Field("Employer", mission.employer), Field("Fought on", long_date(mission.day))],
        key=Field("Mission", key.upper()),
    )
    parts = (_part(names_of(books, [at]), tally) for at, tally in mission.tallies.items())
    return sheet(replace(frame, day=mission.day, revision=None), parts)


def _part(company: str, tally: Tally) -> Section:
    columns = [Column("TU", 44, "name"), Column("Vehicle", 52), Column("Fate"), number("XP", 11)]
    rows = (
        (t.name, t.machine, t.fate.capitalize() or "Unhurt", t.xp) for t in tally.fielded.values()
    )
    after = "It left the field with {} Honour and {} Notoriety.".format(*tally.after or "??")
    if total_value(tally.notoriety):
        after = f"Notoriety earned also comes off Honour. {after}"
    absent = f" Left behind: {' '.join(tally.absent)}" if tally.absent else ""
    return Section(
        company,
        "mission achieved" if tally.achieved else "mission failed",
        table(columns, rows),
        pair=(_lines("Honour", tally.honour), _lines("Notoriety", tally.notoriety)),
        prose=tally.notes,
        note=after + absent,
    )


def _lines(what: str, lines: list[Modifier]) -> Table:
    rows = [
        (f"{line.label}: {line.working[:1].lower()}{line.working[1:]}", line.value)
        for line in lines
    ]
    return table(
        [Column(what), number("Points", 14)], rows or [("None", 0)], ("Earned", total_value(lines))
    )


TAG, DATE = Column("No.", 12, "tag"), Column("Date", 16, "date")


def news_view(request: Request) -> Sheet:
    rules, books = request.rules, request.books()
    world, day = world_of(books), date_of(books)
    troops = {key: troop for key, troop in world.wire.items() if troop.closes >= day.replace(day=1)}
    closing = [troop for troop in troops.values() if not troop.closed]
    deadline = long_date(min(troop.closes for troop in closing)) if closing else "Closed"
    frame = world_frame(
        request,
        books,
        document="News sheet",
        title="Mercenary Wires",
        name=f"{month_of(day)} news",
        deck=f"Work, troops and trade for {month_name(day)}",
        form="Form W-1",
        fields=[
            Field("Missions open", str(sum(each.is_open for each in world.missions.values()))),
            Field("Troops for hire", str(len(closing))),
            Field("Contract ends", long_date(world.ends) if world.ends else "Open"),
        ],
        key=Field("Bids close", "On departure" if any(t.home for t in closing) else deadline),
    )
    hirelings = table(
        [
            TAG,
            Column("TU", 0, "name"),
            Column("Category", 31),
            Column("Grade", 17),
            Column("Standing", 52),
            number("Price, Cr", 18),
        ],
        (
            (
                key.upper(),
                t.name,
                category_name(rules, t.category),
                t.grade.label,
                _hireling_state(books, t),
                t.price,
            )
            for key, t in troops.items()
        ),
    )
    for_sale = table(
        [
            Column("Vehicle", 0, "name"),
            Column("Seller", 44),
            Column("Damage", 22),
            number("Condition"),
            number("List, Cr"),
            number("Asking, Cr"),
        ],
        (
            (
                with_modifications(unit),
                seller.name,
                unit.state.label,
                condition_of(rules, unit),
                list_price(rules, unit),
                price,
            )
            for seller, _, unit, price in adverts(books)
        ),
    )
    news = (
        (short_date(note.date), note.text)
        for note in world.news
        if note.date >= add_months(day, -1)
    )
    notices = tuple(_notice(books, key, mission) for key, mission in world.missions.items())
    return sheet(
        frame,
        [
            Section("Missions", "name your price", notices=notices, empty="None is posted."),
            Section("Troops for hire", "by sealed bid", hirelings, empty="The wire is silent."),
            Section("Modern Mercenary", "vehicles for sale", for_sale, empty="No adverts."),
            reputation_section(books),
            Section("Dispatches", "the past month’s", table([DATE, Column("News")], news)),
        ],
    )


def reputation_section(books: Books) -> Section:
    rows = (
        (
            place,
            each.name,
            len(troops_of(each)),
            len(vehicles_of(each)),
            standing_of(each).honour,
            standing_of(each).notoriety,
        )
        for place, each in enumerate(league(list(books.companies.values())), start=1)
    )
    columns = [TAG, Column("Company", 0, "name"), number("TUs"), number("Vehicles")]
    return Section("Reputation", "", table([*columns, number("Honour"), number("Notoriety")], rows))


def _hireling_state(books: Books, troop: Hireling) -> str:
    if troop.hired_by:
        return f"Joined {names_of(books, [troop.hired_by])}"
    if troop.closed:
        return "Bidding has closed"
    return "In the home pool" if troop.home else f"Open until {short_date(troop.closes)}"


def _notice(books: Books, key: str, mission: Mission) -> Notice:
    facts = [Field("Employer", mission.employer), Field("Fought on", long_date(mission.day))]
    facts += [Field("Key objectives", str(mission.objectives))] * bool(mission.objectives)
    facts += [Field("Wanted", mission.requirements)] * bool(mission.requirements)
    for portion, name in mission.portions.items():
        holders = names_of(books, mission.engaged(portion))
        if portion != key:
            facts.append(Field(portion.upper(), f"{name}: {holders or 'not let'}"))
        elif holders:
            facts.append(Field("Let to", holders))
    if mission.over:
        status = "Fought" if mission.tallies else "Lapsed"
    else:
        status = "Let" if all(map(mission.engaged, mission.portions)) else "Open"
    status = "Under way" if mission.tallies and not mission.over else status
    return Notice(key.upper(), mission.title, status, tuple(facts), mission.briefing)


def with_modifications(unit: Unit) -> str:
    fitted = vehicle_of(unit).modifications
    return f"{unit.name}, with {listed(fitted)}" if fitted else unit.name


def rosters_view(request: Request) -> Sheet:
    books = request.books()
    companies, day = list(books.companies.values()), date_of(books)
    frame = world_frame(
        request,
        books,
        document="Rosters",
        title="Troop rosters",
        name=f"{month_of(day)} rosters",
        deck="Every company’s troops, as the umpire has them",
        form="Form W-2",
        fields=[
            Field("Companies", str(len(companies))),
            Field("Vehicles", str(sum(len(vehicles_of(each)) for each in companies))),
            Field("As of", long_date(day)),
        ],
        key=Field("Troop units", str(sum(len(troops_of(each)) for each in companies))),
    )
    return sheet(frame, (_roster(request.rules, each) for each in companies))


def _roster(rules: Rules, company: Company) -> Section:
    rows = []
    for key, person in troops_of(company).items():
        unit = company.unit_of(key)
        skills = skills_text(Game.of(rules).field_skills(person)) if person.role.fights else ""
        trade = category_name(rules, category_of(person)), grade_of(rules, person).label
        machine = with_modifications(unit) if unit else ""
        rows.append((ranked_name(rules, person), *trade, machine, skills, person.xp))
    columns = [Column("TU", 44, "name"), Column("Category", 31), Column("Grade", 19)]
    columns += [Column("Vehicle"), number("Skills", 13), number("XP", 11)]
    spares = listed(with_modifications(u) for u in company.units.values() if not u.pilot)
    standing = standing_of(company)
    return Section(
        company.name,
        f"Honour {standing.honour} · Notoriety {standing.notoriety}",
        table(columns, rows),
        empty="Nobody is on the roster.",
        note=f"Without a crew: {spares}." if spares else "",
    )


def catalogues_view(request: Request) -> Sheet:
    rules, books = request.rules, request.books()
    suppliers = world_of(books).suppliers.values()
    frame = world_frame(
        request,
        books,
        document="Catalogues",
        title="Arms and armour",
        name="catalogues",
        deck="What each supplier sells, to those it cares to deal with",
        form="Form W-3",
        fields=[
            Field("One credit", f"{text(in_cbills(rules, 1))} C-bills"),
            Field(
                "Answer within",
                counted(rules.row("coopers.suppliers", "reply").integer("days"), "day"),
            ),
            Field("As of", long_date(date_of(books))),
        ],
        key=Field("Suppliers", str(len(suppliers))),
    )
    catalogues = [_catalogue(rules, each) for each in suppliers]
    # The terms come last, so that catalogue 1 is S1 on the order form.
    return sheet(frame, [*catalogues, _opening_terms(rules, books)])


def _opening_terms(rules: Rules, books: Books) -> Section:
    """Without them a new player learns the set-up rules only from a refused order form."""
    stages = {standing_of(each).stage for each in books.companies.values()}
    grade, budget, discount = (
        rules.integer("coopers.setup", row) for row in ("weapon-grade", "arrival", "discount")
    )
    departure = (
        "**Before departure** every catalogue sells at once, but no vehicle other than a ’Mech, "
        f"and no weapon above grade {grade}. A further {cr(budget)} comes on arrival."
    )
    arrival = (
        f"**On arrival** the CMC sells at once, at {discount}% off these prices, though no "
        "command, engineering, medical or artillery equipment."
    )
    terms = [departure] if Stage.DEPARTURE in stages else []
    if stages & {Stage.DEPARTURE, Stage.ARRIVAL}:
        terms.append(arrival)
    return Section("Setting up", "unspent money is kept", prose="\n\n".join(terms))


def _catalogue(rules: Rules, supplier: Supplier) -> Section:
    fitting = rules.row("coopers.modifications", "manufacturer").number("factor")
    rows = (
        (
            item.name,
            _particulars(rules, item),
            share(item.price, supplier.prices),
            None if item.is_vehicle else share(item.price, fitting * 100),
        )
        for item in supplier.catalogue.values()
    )
    columns = [
        Column("Item", 66, "name"),
        Column("Particulars"),
        number("Cr"),
        number("Fitted, Cr"),
    ]
    condition = rules.integer("coopers.condition", "poor" if supplier.poor_quality else "new")
    markup = f" · {cr(supplier.prices)} for every 100 of list" * (supplier.prices != 100)
    aside = f"new at condition {condition}{markup}"
    return Section(supplier.name, aside, table(columns, rows), empty="Nothing is in stock.")


def _particulars(rules: Rules, item: Item) -> str:
    facts = []
    if item.is_vehicle:
        machine = machine_for(rules, item)
        kind = "’Mech" if machine.kind == "mech" else machine.motive or machine.kind
        worth = f"{Game.of(rules).strength_name} {Game.of(rules).strength(machine):,}"
        facts += [f"{machine.tons} t {kind}", *[worth] * (not machine.estimated)]
    facts += [f"Grade {item.grade}"] * bool(item.grade)
    facts += [f"{item.weight.label} vehicles only"] if item.weight else []
    facts += [category_name(rules, item.crew)] if item.crew else []
    return " · ".join(facts)
