"""How companies fare under the default policies: `python benchmarks/economy.py [COUNT] [PACK...]`.

COUNT companies play plain Against the Bot for five years, and a fifth as many play each pack, both
fitted and as written. They are founded on disk and play in memory, on the dice of `advance --auto`.
Any crash stops the run and names the seed.
"""

import gc
import sys
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from kitgen import Campaign
from kitgen.app.founding.new import add_company
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import start_turn
from kitgen.app.session import Session, open_session
from kitgen.app.settings.packs import list_packs
from kitgen.engine import calendar
from kitgen.engine.rolling import Rolled
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.working import Modifier
from kitgen.packs.nobles.state import house_of
from kitgen.storage.pack_data import manifest_of

YEARS = 5
FIRST_YEARS = (3000, 3025, 3031, 3040, 3049, 3055, 3060, 3064)
CASH = 3_000_000
PLAYERS = 4
OPTIONS = {"fatigue": "on", "dropships": "on", "enemy-vehicles": "on", "size-limit": "on"}
PLAIN = "none"
FITTED, AS_WRITTEN, EVEN = "fitted", "as written", "fitted, even games"
HANDICAP = Modifier(label="Against a person", value=-2)  # so that about half the battles are won
CAPITAL = ("capital", "loans")
LIGHT_MECH = 1_500_000  # about the price of a Locust


class Job(NamedTuple):
    pack: str
    rules: str
    seed: int


@dataclass(frozen=True)
class Fate:
    is_alive: bool
    cash: Decimal
    crewed: int
    battles: int
    victories: int
    was_short: bool  # at a month's end after the first year
    income: Decimal
    costs: Decimal


class Life(Turn):
    """One company's five years."""

    keeps_records = False

    def __init__(self, session: Session) -> None:
        campaign = session.campaign
        assert campaign
        watchers: list[Step[Turn]] = [
            *(step for step in session.playbook.steps if not step.for_the_record),
            Step("life-battles", Phase.BATTLE_REPORTED, self._count),
            Step("life-cash", Phase.MONTH_END, self._look),
        ]
        roller, actions = start_turn(session, campaign, Handling()).roller, session.playbook.actions
        super().__init__(
            campaign, session.rules, watchers, roller, unattended=True, actions=actions
        )
        self.company = next(iter(campaign.companies.values()))  # any others are its rivals
        self.results: Counter[bool] = Counter()
        self.income, self.costs, self.was_short = Decimal(0), Decimal(0), False
        self.began = self.today

    def post(
        self, company: Company, amount: Decimal, category: str, memo: str, ref: str | None = None
    ) -> Decimal:
        posted = super().post(company, amount, category, memo, ref)
        if company.id == self.company.id and category not in CAPITAL:
            self.income += max(posted, 0)
            self.costs -= min(posted, 0)
        return posted

    def _count(self, _: Turn, battle: Battle) -> None:
        self.results[bool(battle.result and battle.result.victory)] += 1

    def _look(self, _: Turn, company: Company) -> None:
        is_settled = company is self.company and self.today.year > self.began.year
        self.was_short |= is_settled and self.campaign.cash(company) < LIGHT_MECH

    def live(self) -> Fate:
        calendar.advance(self, self.began.replace(year=self.began.year + YEARS), self.actions)
        company, cash = self.company, self.campaign.cash(self.company)
        crewed = sum(bool(unit.pilot) for unit in company.units.values())
        has_a_home = "nobles" not in self.campaign.packs or bool(house_of(company).regions)
        return Fate(
            crewed >= 3 and cash > -CASH and has_a_home,
            cash,
            crewed,
            self.results.total(),
            self.results[True],
            self.was_short,
            self.income,
            self.costs,
        )


class EvenLife(Life):
    def roll(self, table: str, *known: Any, plus: Iterable[Modifier] = (), **others: Any) -> Rolled:
        harder = [HANDICAP] if table == "auto.result" else []
        return super().roll(table, *known, plus=[*plus, *harder], **others)


def found(folder: Path, job: Job) -> Life:
    """Every fifth has optional rules, every third has shares, and half name their players."""
    Campaign.create(
        folder,
        seed=job.seed,
        date=f"{FIRST_YEARS[job.seed % len(FIRST_YEARS)]}-01-01",
        cash=CASH,
        shares=None if job.seed % 3 or job.pack != PLAIN else 20,
        options=None if job.seed % 5 else OPTIONS,
        packs=[] if job.pack == PLAIN else [job.pack],
        as_written=job.rules == AS_WRITTEN,
    )
    for name in [] if job.pack == PLAIN else manifest_of(job.pack).demo.rivals:
        add_company(folder, {"name": name}, None, Handling())
    life = (EvenLife if job.rules == EVEN else Life)(open_session(folder))
    if job.seed // len(FIRST_YEARS) % 2:
        warriors = [person for person in life.company.people.values() if person.role.fights]
        for number, person in enumerate(warriors[:PLAYERS], start=1):
            person.player = f"Player {number}"
    return life


def play(job: Job) -> Fate:
    with TemporaryDirectory() as scratch:
        try:
            return found(Path(scratch, "company"), job).live()
        except Exception as error:
            raise RuntimeError(f"{job} failed.") from error


def summary(job: Job, fates: list[Fate]) -> str:
    millions = [fate.cash / 10**6 for fate in fates]
    low, *_, high = quantiles(millions * 2, n=10, method="inclusive")
    battles = sum(fate.battles for fate in fates)
    cells = [
        job.pack,
        job.rules,
        len(fates),
        f"{sum(fate.is_alive for fate in fates) / len(fates):.0%}",
        f"{low:,.1f} / {median(millions):,.1f} / {high:,.1f}",
        f"{sum(fate.was_short for fate in fates) / len(fates):.0%}",
        f"{median(fate.costs / max(fate.income, 1) for fate in fates):.0%}",
        f"{battles / len(fates) / YEARS:.0f}",
        f"{sum(fate.victories for fate in fates) / battles:.0%}" if battles else "",
        f"{median(fate.crewed for fate in fates):.0f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main(count: int, packs: list[str]) -> None:
    print("| Pack | Rules | Companies | Alive | Cash, millions: 10th / median / 90th ", end="")
    print("| Ran short | Costs to income | Battles a year | Won | Crewed units |")
    print("| --- " * 10 + "|")
    # The starting cash and the measures of wealth mean nothing in Support Points.
    in_cbills = [pack["id"] for pack in list_packs(Path()) if pack["id"] != "chaos"]
    # Garbage is collected as seldom as on the command line.
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        for pack in packs or [PLAIN, *in_cbills]:
            seeds = range(count if pack == PLAIN else max(1, count // 5))
            for rules in (FITTED, AS_WRITTEN, EVEN)[: 3 if pack == PLAIN else 2]:
                jobs = [Job(pack, rules, seed) for seed in seeds]
                print(summary(jobs[0], list(pool.map(play, jobs))), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 120, sys.argv[2:])
