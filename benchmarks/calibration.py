"""Whether forecasts come true: `python benchmarks/calibration.py`.

Eight companies each have a rolled offer forecast. Each offer is then signed and played through the
ordinary calendar on 25 other seeds, with every secret in place, and its profit is read from the
ledgers.
"""

from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen import Campaign
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import start_turn
from kitgen.app.play.forecast import forecast
from kitgen.app.session import Session, open_session
from kitgen.engine import calendar
from kitgen.model.contract import Verdict
from kitgen.model.forecast import Forecast

YEARS = (3000, 3025, 3031, 3040, 3049, 3055, 3060, 3064)
PLAYS, RUNS = 25, 100
ASSETS_AND_DEBTS = {"capital", "loans", "purchases", "sales", "ships"}

Ending = tuple[Decimal, bool]  # the profit, and whether it was a success


def play(session: Session, offer: str, seed: str) -> Ending:
    assert session.campaign
    campaign, actions = session.campaign.model_copy(deep=True), session.playbook.actions
    campaign.seed = seed
    company, signing = campaign.find_company(None), actions["contract.sign"]
    earlier = len(campaign.ledger.entries)
    turn = start_turn(session, campaign, Handling())
    signing.run(turn, company, signing.arguments.model_validate({"offer": offer}))
    turn, contract = (
        start_turn(session, campaign, Handling(), unattended=True),
        campaign.contracts[offer],
    )
    while contract.is_running:
        calendar.advance(turn, turn.today + timedelta(days=1), actions)

    books = [*turn.closed_months, campaign]
    entries = [entry for month in books for entry in month.ledger.entries][earlier:]
    # On the last day, only the settlement comes before the end.
    counted = (entry for entry in entries if entry.date < contract.term[1] or entry.ref == offer)
    changes = (e.change_for(company.id) for e in counted if e.category not in ASSETS_AND_DEBTS)
    return sum(changes, Decimal(0)), contract.verdict is Verdict.SUCCESS


def trial(number: int) -> tuple[Forecast, list[Ending]]:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "company")
        campaign = Campaign.create(path, seed=number, date=f"{YEARS[number]}-01-01", cash=3_000_000)
        campaign.do("contract.decline")
        campaign.do("contract.add", months=2 + number % 3, jumps=number % 4)
        session = open_session(path)
        made = forecast(session, runs=RUNS)
        return made, [play(session, made.offer, f"play {number} {n}") for n in range(PLAYS)]


def main() -> None:
    places, foreseen, won = [], 0.0, 0
    with ProcessPoolExecutor() as pool:
        for made, endings in pool.map(trial, range(len(YEARS))):
            own = [(profit > made.p90.amount) - (profit < made.p10.amount) for profit, _ in endings]
            successes = sum(succeeded for _, succeeded in endings)
            print(f"{made.title:44} {own.count(0)} of {PLAYS} within; ", end="")
            print(f"success {successes / PLAYS:.0%}, forecast {made.success}")
            places += own
            foreseen += float(made.success.fraction) * PLAYS
            won += successes
    below, within, above = (places.count(place) / len(places) for place in (-1, 0, 1))
    print(
        f"Of {len(places)} contracts, {within:.1%} end between the 10th and 90th percentile ",
        end="",
    )
    print(f"(goal: about 80%), {below:.1%} below and {above:.1%} above.")
    print(f"{won} succeed, where {foreseen:.0f} were forecast.")


if __name__ == "__main__":
    main()
