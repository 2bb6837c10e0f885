"""A forecast's run leaves out whatever nobody will read, and that must not bear on play."""

from contextlib import suppress
from datetime import date

import pytest

from kitgen import Campaign
from kitgen.app.session import open_session
from kitgen.engine import calendar
from kitgen.engine.rolling import Roller
from kitgen.engine.steps import Phase, Step
from kitgen.engine.trial import Trial, known_to
from kitgen.engine.turn import Turn
from kitgen.packs.atb.contracts.offers import SIGN
from tests.cli.running import Shell

GAMES = {
    "defaults": ({}, "objective-raid"),
    "a garrison, with its subcontracts": ({}, "garrison-duty"),
    "as written": ({"as_written": True, "date": "3052-03-01"}, "planetary-assault"),
    "camops and life": ({"packs": ("camops", "life")}, "relief-duty"),
    "keep": ({"packs": ("keep",)}, "objective-raid"),
    "pbp": ({"packs": ("pbp",)}, "objective-raid"),
}


class EndedError(Exception):
    pass


def play_for_the_record(campaign, session, offer):
    def stop(_, contract):
        if contract.id == offer:
            raise EndedError

    actions, campaign.seed = session.playbook.actions, "forecast 0"
    steps = [Step("stop", Phase.CONTRACT_ENDED, stop), *session.playbook.steps]
    turn = Turn(campaign, session.rules, steps, Roller(campaign.seed), unattended=True)
    actions[SIGN].run(turn, campaign.find_company(None), actions[SIGN].arguments(offer=offer))
    with suppress(EndedError):
        calendar.advance(turn, date(3060, 1, 1), actions)
    return turn


def ending(campaign, offer):
    company = campaign.find_company(None)
    held = (company, campaign.contracts[offer], campaign.ledger, campaign.clock)
    return [record.model_dump() for record in held]


@pytest.mark.parametrize("game", GAMES)
def test_a_run_ends_as_the_same_unattended_play_does(tmp_path, game):
    settings, mission = GAMES[game]
    Campaign.create(tmp_path / "wolves", name="Wolves", seed=1, cash=3_000_000, **settings)
    Shell(tmp_path / "wolves")(f"contract add --mission {mission} --months 3 --jumps 0")
    session = open_session(tmp_path / "wolves")
    offer = list(session.campaign.contracts.values())[-1]
    company = session.campaign.find_company(None)
    quick, whole = (known_to(session.campaign, company, offer) for _ in range(2))

    trial = Trial(quick, session.rules, session.playbook.steps, offer.id, 0)
    run = trial.play(session.playbook.actions, SIGN)
    turn = play_for_the_record(whole, session, offer.id)

    assert ending(quick, offer.id) == ending(whole, offer.id)
    books = [*turn.closed_months, whole]
    fought = [battle for each in books for battle in each.battles.values() if battle.result]
    assert run.battles == len(fought) > 0
