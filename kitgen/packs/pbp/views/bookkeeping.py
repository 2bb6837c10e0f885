"""The bookkeeping checklist."""

from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.wording import cbills, counted, listed, with_sign
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pbp import bookkeeping, posts
from kitgen.packs.pbp.characters import members, unit_roll_target
from kitgen.packs.pbp.listings import candidacies
from kitgen.packs.pbp.posts import Promotion
from kitgen.packs.pbp.state import Character, Outfit, Post, read
from kitgen.packs.pbp.views.company import points_field, stock_section, unit_roll_field
from kitgen.packs.pbp.views.handout import TICK, Column, Handout, Section, cells, figure
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field
from kitgen.views.request import Request


def is_open(request: Request) -> bool:
    return read(request.find_company(), Outfit).bookkeeping is not None


def bookkeeping_view(request: Request) -> Handout:
    rules, books, company = request.rules, request.books(), request.find_company()
    since = read(company, Outfit).bookkeeping
    frame = request.frame(
        books,
        company,
        document="Checklist",
        title="Bookkeeping",
        name="bookkeeping",
        deck=f"Open from {long_date(since)} until the next contract begins"
        if since
        else "Closed until the contract ends",
        form="Form F-6",
        fields=[unit_roll_field(rules, company), Field("Treasury", cbills(books.cash(company)))],
        key=points_field(company),
    )
    attempts = counted(bookkeeping.attempts_left(rules, company), "free attempt")
    extra = counted(bookkeeping.stock_rolls_left(rules, company), "extra roll")
    has_keeper = posts.holder(company, Post.LOGISTICS)
    steps = [
        ("Promote", f"The CO has {attempts}, and may spend their own roll on another."),
        ("Fill the posts", "An LO or QM sets the stock caps, so appoint one before buying."),
        (
            "Buy stock",
            f"The LO or QM has {extra} for it."
            if has_keeper
            else f"The company tech has {extra}, if the CO passes a Leadership check.",
        ),
        ("Buy machines", "Each member names one item and rolls. A roll is spent, pass or fail."),
        ("Post the sheets", "Rolls that are left over are lost."),
    ]
    rolls = [
        (
            ranked_name(rules, person),
            read(person, Character).cash,
            bookkeeping.rolls_left(rules, company, person),
            listed(candidacies(rules, company, key), "or"),
            "",
        )
        for key, person in members(company).items()
    ]
    columns = (
        Column("Member", 48),
        figure("Own C-bills", 28),
        figure("Rolls", 13),
        Column("May try for", 32),
        Column("Wants to buy"),
    )
    sections = (
        Section(
            "In this order",
            (Column("", 7), Column("Step", 30), Column("How")),
            cells((TICK, *step) for step in steps),
        ),
        _promotions(rules, company),
        stock_section(rules, company),
        Section("Members", columns, cells(rolls)),
    )
    return Handout(frame, sections)


def _promotions(rules: Rules, company: Company) -> Section:
    target, terms = unit_roll_target(rules, company), rules.column("pbp.command")
    rows = []
    for kind in Promotion:
        row = rules.row("pbp.promotion", kind)
        harder = row.integer("modifier")
        needs = None if target is None else target + harder
        rows.append((row.label, row.integer("leadership") or "–", needs, with_sign(harder)))
    return Section(
        "Promotions",
        (Column("To"), figure("Leadership", 21), figure("Unit Roll", 19), figure("Mental", 16)),
        cells(rows),
        note=f"Only a success is paid for: {terms.row('points').integer()} unit points, and "
        f"{terms.row('cash').integer():,} C-bills from the candidate’s purse.",
        is_half=True,
    )
