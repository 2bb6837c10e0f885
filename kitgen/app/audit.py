"""`kitgen check`: everything that can be wrong in a campaign folder, found in one run."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from pathlib import Path

from kitgen.app.house_audit import idle_in_house, mistakes_in_house
from kitgen.app.house_doubts import doubts_in_house
from kitgen.app.own_battles import missing_maps
from kitgen.app.queries.status import status_parts
from kitgen.app.session import open_despite_mistakes, open_folder
from kitgen.app.theme import theme_of
from kitgen.model.books_audit import ledger_problems, month_problems, sequence_problems
from kitgen.model.campaign import ClosedMonth
from kitgen.model.dates import month_of
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.money import Currency
from kitgen.model.theme import STANDARD
from kitgen.model.wording import counted, listed
from kitgen.packs.base.papers.booklet.outline import check_prose
from kitgen.rules.rulebook import Rules
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.history import FolderHistory
from kitgen.storage.pack_data import load_rules, shipped_problems
from kitgen.storage.stamped import read_stamped
from kitgen.storage.yaml_file import YamlFile


@dataclass(frozen=True)
class Audit:
    """What was checked and found in order."""

    people: int
    units: int
    house_tables: int
    contracts: int
    battles: int
    villains: int
    handouts: int
    idle: tuple[str, ...]  # what house/ holds that kitgen passes over, or that may be a slip
    months: int
    journal_entries: int
    ledger_entries: int
    cash: Mapping[str, Decimal]  # by the company's name
    currency: Currency

    @property
    def lines(self) -> list[str]:
        people, units = counted(self.people, "person", "people"), counted(self.units, "unit")
        months = counted(self.months, "closed month")
        commands = counted(self.journal_entries, "command")
        entries = counted(self.ledger_entries, "entry", "entries")
        story = {
            "contract": self.contracts,
            "battle": self.battles,
            "villain": self.villains,
            "handout": self.handouts,
        }
        house = [
            counted(self.house_tables, "table"),
            *(counted(n, what) for what, n in story.items() if n),
        ]
        return [
            f"campaign.yaml is in order: {people} and {units}.",
            f"house/ is in order: {listed(house)}.",
            *self.idle,
            f"The history is whole: {months} and {commands}.",
            f"The ledger balances over {entries}.",
            *(f"{name} has {self.currency.amount(cash)}." for name, cash in self.cash.items()),
        ]


def check(path: Path) -> Audit:
    folder = CampaignFolder(path)
    file, revision = folder.peek()
    problems: list[Problem] = []
    campaign = rules = None
    with _collected(problems):
        campaign = folder.load().campaign
    with _collected(problems, file):
        rules = _rules(folder, file)
    if campaign and rules:
        with _collected(problems):
            # As the next command will, which reads each pack's own records and any unit index.
            session = open_folder(folder)
            rules = session.rules
            problems += mistakes_in_house(session, folder.house)
            problems += file.locate(missing_maps(folder.house, session))
    elif campaign and all((problem.file or "").startswith("house/") for problem in problems):
        with _collected(problems):
            problems += mistakes_in_house(open_despite_mistakes(folder), folder.house)

    problems += theme_of(STANDARD, folder.house).problems

    history = folder.history(campaign.revision if campaign else revision)
    months = _closed_months(history, problems)
    began = []
    for number in history.revisions():
        with _collected(problems):
            began.append(month_of(history.entry(number).date))
    if campaign:
        open_month = month_of(campaign.clock.date)
        # A company's `founded` may be years before its first month of play.
        first_month = min([*began[:1], *history.months(), open_month])
        problems += file.locate(sequence_problems(list(months), open_month, first_month))
        problems += file.locate(ledger_problems(campaign, open_month, months))
        problems += _journal_gaps(history, campaign.revision)
    refuse_if_any(dict.fromkeys(problems))

    assert campaign
    assert rules
    companies = campaign.companies.values()
    ledgers = [campaign.ledger, *(month.ledger for month in months.values() if month)]
    return Audit(
        people=sum(len(company.people) for company in companies),
        units=sum(len(company.units) for company in companies),
        house_tables=sum(table.is_house for table in rules.tables.values()),
        contracts=sum(not each.is_battle for each in rules.episodes.values()),
        battles=sum(each.is_battle for each in rules.episodes.values()),
        villains=len(rules.villains),
        handouts=len(rules.handouts),
        idle=(
            *idle_in_house(rules, campaign, folder.house),
            *doubts_in_house(session, folder.house),
        ),
        months=len(months),
        journal_entries=len(history.revisions()),
        ledger_entries=sum(len(ledger.entries) for ledger in ledgers),
        cash={company.name: campaign.cash(company) for company in companies},
        currency=status_parts(campaign.packs).currency,
    )


@contextmanager
def _collected(problems: list[Problem], file: YamlFile | None = None) -> Iterator[None]:
    try:
        yield
    except KitgenError as error:
        problems += file.locate(error.problems) if file else error.problems


def _rules(folder: CampaignFolder, file: YamlFile) -> Rules | None:
    """From the file as typed, so that a mistake elsewhere in it hides none in house/."""
    data = file.data if isinstance(file.data, dict) else {}
    packs, options = data.get("packs"), data.get("options")
    if not (isinstance(packs, list) and all(isinstance(pack, str) for pack in packs)):
        return None
    typed = options.items() if isinstance(options, dict) else ()
    chosen = {name: value for name, value in typed if isinstance(value, str)}
    rules = load_rules(packs, house=folder.house, options=chosen)
    refuse_if_any(shipped_problems(rules))  # a house table can break a shipped one that uses it
    check_prose(rules)
    return rules


def _closed_months(
    history: FolderHistory, problems: list[Problem]
) -> dict[str, ClosedMonth | None]:
    """Each by its id, or None if it cannot be read."""
    months: dict[str, ClosedMonth | None] = dict.fromkeys(history.present)
    for month_id in months:
        with _collected(problems):
            file = history.month_file(month_id)
            month = months[month_id] = read_stamped(file, ClosedMonth)
            if found := [
                *month_problems(month, month_id),
                *ledger_problems(month, month_id, months),
            ]:
                problems += file.locate(found)
    return months


def _journal_gaps(history: FolderHistory, revision: int) -> Iterator[Problem]:
    present = [0, *history.revisions(), revision + 1]
    for before, after in pairwise(present):
        if after > before + 1:
            others = f", with those after it up to {after - 1:04}" if after > before + 2 else ""
            fix = "Restore it from your own backup. Play can go on without it."
            yield Problem(
                f"The file is missing{others}.", fix, file=f"journal/{before + 1:04}.yaml"
            )
