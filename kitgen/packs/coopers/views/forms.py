"""The order form and the tally sheet: the fields of `Orders` and `Report`, by their names."""

from collections.abc import Iterable
from functools import partial

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import long_date, month_of, short_date
from kitgen.model.form_fields import COMPANY, LAST, spare_row
from kitgen.model.units import Consent, Unit
from kitgen.model.wording import listed, plain
from kitgen.packs.base.battles.reporting import Result
from kitgen.packs.base.papers.common.engagement import STATE_HEADS
from kitgen.packs.base.papers.form import DETAIL, damage_words
from kitgen.packs.coopers import orders, tallies
from kitgen.packs.coopers.applications import terms_of
from kitgen.packs.coopers.missions import name_of
from kitgen.packs.coopers.reputation import kill_worth
from kitgen.packs.coopers.state import (
    Category,
    Grade,
    Progress,
    Stage,
    Victim,
    cr,
    purse,
    standing_of,
    vehicle_of,
    world_of,
)
from kitgen.packs.coopers.suppliers import may_approach
from kitgen.packs.coopers.troops import NOT_FROM_THE_ARMY, category_name, described, market_price
from kitgen.packs.coopers.vehicles import condition_of, repair_price, vehicles_of
from kitgen.rules.rulebook import Rules
from kitgen.views.form import HOW_TO_ENTER, FormRow, FormTable, FormView, Question
from kitgen.views.frame import Field
from kitgen.views.request import Request, date_of

Rows = dict[str, list[FormRow]]
_TIGHT = 7  # millimetres


def _text(name: str, label: str, width: int) -> Question:
    return Question(name, label, "text", width)


_NOTES = _text(LAST, "Notes", 114)
_ANSWER = Question(
    "answer", "Answer", "choice", 40, (("accept", "Accept"), ("withdraw", "Walk away"))
)
# The title, its aside, the heading over the names, and the questions.
_ORDER_TABLES = {
    "missions": (
        "Applications",
        "partners each send the same ask · no forces named sends all",
        "Mission",
        (
            _text("ask", "Ask, Cr", 20),
            _text("partner", "Jointly with", 36),
            _text("force", "Forces", 50),
        ),
    ),
    "offers": ("Offers", "an offer lapses on the mission’s day", "Mission, terms", (_ANSWER,)),
    "bids": ("Sealed bids", "one bid for each", "Troop unit (TU)", (_text("bid", "Fee, Cr", 30),)),
    "wars": ("Bidding wars", "no lower than your first", "TU", (_text("rebid", "Fee, Cr", 30),)),
    "hiring": (
        "Hiring",
        "how many · a tank crew drives a ’Mech too, as does your Captain",
        "Category",
        (_text("regular", "Regular", 22), _text("untrained", "Untrained", 22)),
    ),
    "suppliers": (
        "Orders",
        "as in: 2 x Wasp, PPC · S1 is the first catalogue",
        "Supplier",
        (_text("buy", "Items", 88), _text("modify", "Fit to each vehicle", 40)),
    ),
    "vehicles": (
        "Adverts and the workshop",
        "an advert at 0 is withdrawn",
        "Vehicle",
        (
            Question("dealer", "To a dealer", "tick", 19),
            _text("advert", "Advert, Cr", 21),
            Question("repair", "Rebuild", "tick", 15),
            _text("overhaul", "Overhaul +", 21),
            _text("fit", "Fit this", 32),
        ),
    ),
}
_BLANK_ROWS = {"missions": 2, "offers": 1, "bids": 3, "wars": 1, "vehicles": 4}


def _spares(side: str, count: int) -> list[FormRow]:
    return [FormRow(spare_row(side, number)) for number in range(1, count + 1)]


def _numbered(letter: str, rows: Iterable[tuple[str, str, str]]) -> list[FormRow]:
    return [
        FormRow(key, f"{letter}{number}", name, detail)
        for number, (key, name, detail) in enumerate(rows, start=1)
    ]


def orders_view(request: Request) -> FormView:
    rules = request.rules
    books, company = (None, None) if request.blank else (request.live, request.find_company())
    rows: Rows = {name: _spares(name, count) for name, count in _BLANK_ROWS.items()}
    rows |= {"suppliers": _spares("suppliers", 3), "hiring": _hiring(rules, Stage.OPERATING)}
    fields, key, name = [], Field("Company"), "order form"
    if books and company:
        standing, rows = standing_of(company), _own_rows(rules, books, company)
        fields = [
            Field("Cash", cr(purse(rules, books, company))),
            Field("Honour", str(standing.honour)),
            Field("Notoriety", str(standing.notoriety)),
        ]
        key = Field("Form number", str(standing.forms_read + 1))
        name = f"{month_of(date_of(books))} orders {key.value}"
    return FormView(
        frame=request.frame(
            books,
            company,
            document="Order form",
            title="Sealed orders",
            name=name,
            deck="Fill in what you want, save it, and send it to the umpire alone",
            form="Form W-7",
            fields=fields,
            key=key,
        ),
        document=orders.Orders.document,
        printed_for=((COMPANY, company.id if company else ""),),
        seal=orders.seal_of(company) if company else "",
        verdicts=(),
        tables=tuple(
            FormTable(*words, tuple(rows[name]), _TIGHT)
            for name, words in _ORDER_TABLES.items()
            if rows.get(name)
        ),
        closing_title="Anything else",
        closing_aside=HOW_TO_ENTER,
        closing=(_text("clear", "Notoriety to clear", 20),),
        notes=_NOTES,
    )


def _hiring(rules: Rules, stage: Stage) -> list[FormRow]:
    def prices(category: Category) -> str:
        regular, untrained = (
            market_price(rules, category, g) for g in (Grade.REGULAR, Grade.UNTRAINED)
        )
        return f"{category_name(rules, category)}: {cr(regular)}, or {cr(untrained)} Untrained"

    barred = NOT_FROM_THE_ARMY if stage is Stage.ARRIVAL else ()
    return _numbered("H", ((c.value, prices(c), "") for c in Category if c not in barred))


def _own_rows(rules: Rules, books: CampaignState, company: Company) -> Rows:
    world, standing = world_of(books), standing_of(company)
    rows: Rows = {name: [] for name in _ORDER_TABLES}
    for mission in (each for each in world.missions.values() if each.is_open):
        own = {a.portion: a for a in mission.secret.applications if company.id in a.companies}
        for portion in mission.portions:
            named = portion, portion.upper(), name_of(mission, portion)
            if portion in own and own[portion].progress is Progress.OFFERED:
                rows["offers"].append(FormRow(*named, terms_of(rules, own[portion])))
            elif not (
                portion in own or mission.engaged(portion) or company.id in mission.engaged()
            ):
                rows["missions"].append(FormRow(*named, f"On {short_date(mission.day)}"))
    for key, troop in world.wire.items():
        name = f"{troop.name}, {described(rules, troop.category, troop.grade)}"
        bid = standing.bids.get(key)
        if bid and bid.contested and not bid.rebid:
            rows["wars"].append(FormRow(key, key.upper(), name, f"You bid {cr(bid.fee)}"))
        elif not (bid or troop.closed):
            when = "before departure" if troop.home else f"by {short_date(troop.closes)}"
            rows["bids"].append(
                FormRow(key, key.upper(), name, f"Market {cr(troop.price)}, {when}")
            )
    firms = _numbered("S", ((key, firm.name, "") for key, firm in world.suppliers.items()))
    fleet = (
        (key, unit.name, _prospects(rules, books, company, unit))
        for key, unit in vehicles_of(company).items()
    )
    return rows | {
        "hiring": _hiring(rules, standing.stage),
        "suppliers": [row for row in firms if may_approach(company, row.key)],
        "vehicles": _numbered("V", fleet),
    }


def _prospects(rules: Rules, books: CampaignState, company: Company, unit: Unit) -> str:
    if job := vehicle_of(unit).job:
        return f"No work until {short_date(job.ready)}"
    if unit.repair_held or unit.consent is Consent.ASKED:
        return f"To rebuild: {cr(repair_price(rules, books, company, unit))}"
    return f"Condition {condition_of(rules, unit)}"


def waiting_missions(request: Request) -> list[str]:
    return tallies.waiting_for(request.live, request.find_company())


def tally_view(request: Request) -> FormView:
    rules, framed = request.rules, partial(request.frame, document="Tally sheet", form="Form W-8")
    closing: tuple[Question, ...] = (_text("bonus", "Bonus earned, Cr", 24),)
    if request.blank:
        frame = framed(
            None,
            None,
            title="Deeds and misdeeds",
            name="tally sheet",
            key=Field("Mission"),
            deck="One for each company, kept by the umpire during the game",
        )
        troops, printed_for, seal = _spares("own", 12), (("mission", ""), (COMPANY, "")), ""
        closing += (_text(COMPANY, "Company", 36),)
    else:
        books, company = request.live, request.find_company()
        key, mission = tallies.find_waiting(books, company, request.subject)
        frame = framed(
            books,
            company,
            title=mission.title,
            name=f"{mission.day} tally {key}",
            deck=f"{mission.employer}, {long_date(mission.day)}",
            key=Field("Mission", key.upper()),
        )
        fielded = mission.tallies[company.id].fielded.items()
        troops = _numbered("T", ((at, tu.name, tu.machine or "On foot") for at, tu in fielded))
        printed_for = ("mission", key), (COMPANY, company.id)
        seal = tallies.seal_of(mission, company.id)
    result = Question(
        "result",
        "Result",
        "choice",
        60,
        ((Result.VICTORY.value, "Victory"), (Result.DEFEAT.value, "Defeat")),
        required=True,
    )
    unit_results = (
        Question("damage", "Damage", "choice", 60, tuple(STATE_HEADS.items())),
        Question("recovered", "Recovered", "tick", 17),
        _text("hits", "Hits", 12),
        _text("ammo", "Ammo", 12),
    )
    own = FormTable(
        "Our TUs",
        "each crew’s hits in all, old ones too",
        "Troop unit, vehicle",
        unit_results,
        tuple(troops),
        line=DETAIL,
    )
    return FormView(
        frame=frame,
        document=tallies.Report.document,
        printed_for=printed_for,
        seal=seal,
        verdicts=(result, _text("objectives", "Key objectives taken single-handed", 60)),
        tables=(*_deeds(rules), *[own] * bool(troops)),
        closing_title="Key moments",
        closing_aside=HOW_TO_ENTER,
        closing=closing,
        notes=_text(LAST, "Notes, which everyone will read", 114),
        reminders=(damage_words(rules), *_reminders(rules)),
    )


def _deeds(rules: Rules) -> tuple[FormTable, ...]:
    def worth(victim: Victim) -> str:
        shot, close = (plain(kill_worth(rules, victim, close=c)) for c in (False, True))
        return f"{victim.label}: {shot} Honour each, or {close} in close combat"

    kills = _numbered("K", ((victim.value, worth(victim), "") for victim in Victim))
    awards = [
        (row.key, f"{row.label}: {row.text('least')} to {row.text('most')} Honour", "")
        for row in rules.column("coopers.awards").rows
    ]
    misdeeds = [
        (row.key, f"{row.label}: {row.text()} Notoriety {per}", "")
        for row in rules.column("coopers.notoriety").rows
        if (per := f"for every {row.text('per')}" if row.integer("per") > 1 else "each")
    ]
    ways = _text("kills", "By fire", 24), _text("close", "Close combat", 24)
    points, count = (_text("award", "Honour", 24),), (_text("misdeed", "How many", 24),)
    return (
        FormTable(
            "Kills",
            "count each once · an AFV is a ’Mech or a combat vehicle",
            "Enemy",
            ways,
            tuple(kills),
            _TIGHT,
        ),
        FormTable("Awards", "the umpire’s", "For", points, (*_numbered("A", awards),), _TIGHT),
        FormTable(
            "Misdeeds",
            "one loss may count on several lines",
            "Misdeed",
            count,
            (*_numbered("N", misdeeds),),
            _TIGHT,
        ),
    )


def _reminders(rules: Rules) -> tuple[str, ...]:
    table = rules.table("coopers.civilians")
    chances = listed(
        f"{row.key.replace('..', '–')} for {table.label(column.key).lower()}"
        for column in table.columns
        for row in column.rows
        if row.result != "none"
    )
    return (
        f"Civilians: roll {table.dice} for each weapon attack on troops in a built-up area. "
        f"One is killed on {chances}.",
        "Gossip: any player may raise it against another at any time, and must bring evidence. "
        "The umpire notes key moments as they happen, and weighs them for awards at the end.",
    )
