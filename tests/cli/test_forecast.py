import re
import shutil
from dataclasses import replace
from decimal import Decimal

import pytest

from kitgen import KitgenError
from kitgen.app.play import forecast
from kitgen.app.play.forecast import kept_forecasts
from kitgen.app.printing.sets import campaign_digest
from kitgen.app.session import open_session
from kitgen.engine.trial import Trial, known_to
from kitgen.model.contract import Force
from tests.cli.running import Shell, found_wolves

OFFER = (
    "contract add --employer federated-suns --enemy draconis-combine --mission relief-duty "
    "--months 1 --jumps 0 --world '<b>Rock</b>' --enemy-skill green --notes 'A trap'"
)
QUICK = "forecast --runs 10 --cores 1"


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    """Four 'Mechs with one short offer, and its forecast."""
    kitgen = found_wolves(tmp_path_factory.mktemp("forecast"))
    kitgen("contract decline")
    kitgen(OFFER)
    before = kitgen.files()
    made = kitgen.json(QUICK)
    assert kitgen.files() == before
    return kitgen, made


@pytest.fixture
def kitgen(offered, tmp_path):
    """A copy with no forecast kept."""
    leave = shutil.ignore_patterns("forecasts")
    return Shell(shutil.copytree(offered[0].folder, tmp_path / "wolves", ignore=leave))


def edit(kitgen, old, new):
    path = kitgen.folder / "campaign.yaml"
    text, count = re.subn(old, new, path.read_text("utf-8"), flags=re.MULTILINE)
    assert count == 1
    path.write_text(text, "utf-8")


def trial_of(kitgen):
    session = open_session(kitgen.folder)
    company, (offer,) = session.campaign.find_company(None), session.campaign.contracts.values()
    known = known_to(session.campaign, company, offer)
    return Trial(
        known, session.rules, session.playbook.steps, offer.id, 0
    ), session.playbook.actions


def test_the_runs_differ_and_the_summary_is_in_order(offered):
    profit = offered[1]["profit"]
    low, middle, high = (Decimal(profit[name]["amount"]) for name in ("p10", "p50", "p90"))
    assert low < middle < high
    assert offered[1]["battles"]["mean"] > 0


def test_neither_the_seed_nor_a_secret_changes_it(offered, kitgen):
    edit(kitgen, r"^seed: .*", "seed: another")
    edit(kitgen, r"notes: A trap", "morale: invincible")
    assert kitgen.json(QUICK) == offered[1]


def test_the_true_enemy_is_not_known(kitgen):
    campaign = open_session(kitgen.folder).campaign
    company, (offer,) = campaign.find_company(None), campaign.contracts.values()
    offer.secret.enemy = Force(skill="elite", quality="A")
    assert known_to(campaign, company, offer).contracts[offer.id].true_enemy.skill == "green"
    assert offer.true_enemy.skill == "elite"


def test_a_contract_that_ended_this_month_stays_for_its_battles_to_refer_to(kitgen):
    kitgen(f"contract sign {kitgen.wolves['offers'][0]['id']}")
    kitgen("contract close")
    kitgen(OFFER)
    campaign = open_session(kitgen.folder).campaign
    ended, offer = campaign.contracts.values()
    known = known_to(campaign, campaign.find_company(None), offer)
    assert list(known.contracts) == [ended.id, offer.id]


def test_two_cores_give_what_one_gives(offered, kitgen, monkeypatch):
    monkeypatch.setattr(forecast, "_RUNS_TO_START_A_PROCESS", 1)
    assert kitgen.json("forecast --runs 10 --cores 2") == offered[1]


def test_ship_hire_counts_against_profit_and_a_loan_does_not(kitgen):
    def profit(*postings):
        trial, actions = trial_of(kitgen)
        for amount, category in postings:
            trial.post(trial.campaign.find_company(None), Decimal(amount), category, "Test")
        return trial.play(actions, "contract.sign").profit

    assert profit((-60_000, "transport"), (60_000, "loans")) == profit() - 60_000


def test_running_out_of_cash_counts_though_it_comes_back(kitgen):
    trial, actions = trial_of(kitgen)
    for amount in (-2_000_001, 2_000_001):
        trial.post(trial.campaign.find_company(None), Decimal(amount), "loans", "Test")
    assert trial.play(actions, "contract.sign").ran_out_of_cash


def test_an_offer_that_signing_leaves_open_is_refused(kitgen):
    trial, actions = trial_of(kitgen)
    bid = replace(actions["contract.sign"], run=lambda *_: None)
    with pytest.raises(KitgenError, match="cannot be forecast"):
        trial.play({**actions, bid.id: bid}, bid.id)


@pytest.mark.parametrize("runs", [-1, 9, 20_001])
def test_runs_have_limits(offered, runs):
    assert "Give 10 to 20,000." in offered[0].refused(f"forecast --runs {runs}")


def test_refusals_name_the_cause(kitgen):
    assert "There is no offer 'zeta'" in kitgen.refused("forecast zeta")
    kitgen(OFFER)
    assert "several offers" in kitgen.refused("forecast")
    first, _ = (offer["id"] for offer in kitgen.wolves["offers"])
    kitgen(f"contract sign {first}")
    assert "under contract until" in kitgen.refused("forecast")
    assert "If we sign" not in page(kitgen)
    kitgen("contract decline")
    assert "has no offer" in kitgen.refused("forecast")


def test_a_refusal_offers_no_flag_that_the_command_lacks(kitgen):
    edit(kitgen, r"^( +)founded: (.*)", r"\1founded: \2\n\1rogue_since: \2")
    refusal = kitgen.refused("forecast")
    assert "rogue company" in refusal
    assert "--reason" not in refusal


def page(kitgen, flags=""):
    out = kitgen.folder.parent / "offers.html"
    kitgen(f"print offers --out '{out}' {flags}")
    return out.read_text("utf-8")


def test_printing_makes_what_is_missing_and_sets_notice(offered, kitgen, monkeypatch):
    monkeypatch.setattr("kitgen.app.play.forecast.RUNS_FOR_PRINTING", 10)
    before = campaign_digest(open_session(kitgen.folder))
    assert "If we sign" not in page(kitgen, "--no-forecast")

    html = page(kitgen)
    middle = round(Decimal(offered[1]["profit"]["p50"]["amount"]), -3)
    assert f"{middle:,.0f}<small>".replace("-", "−") in html
    assert "&lt;b&gt;Rock&lt;/b&gt;</text>" in html
    assert campaign_digest(open_session(kitgen.folder)) != before


def test_a_forecast_is_kept_until_what_the_company_knows_changes(offered, tmp_path):
    kitgen = Shell(shutil.copytree(offered[0].folder, tmp_path / "moved"))
    edit(kitgen, "A trap", "No trap")
    assert list(kept_forecasts(open_session(kitgen.folder))) == [offered[1]["offer"]]

    (kitgen.folder / "house" / "notes.md").write_text("A house rule")
    assert not kept_forecasts(open_session(kitgen.folder))
    (kitgen.folder / "house" / "notes.md").unlink()
    kitgen("unit sell scrapheap")
    assert not kept_forecasts(open_session(kitgen.folder))
