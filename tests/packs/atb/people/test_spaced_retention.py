"""By default nobody rolls to stay before an extension, or twice in six months."""

from datetime import date

import pytest

from kitgen.model.staffing import RetentionRound
from tests.packs.atb.contracts.jobs import finish, game, look, running

EMPLOYERS = {3025: "federated-suns", 3051: "federated-commonwealth"}


def serving(year, last_round=None, **options):
    table = game(date(year, 1, 1), also=["closing-retention"], fitted=True, **options)
    table.company.staffing.last_round = last_round and RetentionRound(date=last_round)
    return table, table.contract(employer=EMPLOYERS[year], mission="planetary-assault")


@pytest.mark.parametrize(
    ("rolls", "die", "is_called"),
    [("spaced", 2, False), ("spaced", 3, True), ("every-contract", 2, True)],
)
def test_an_extension_puts_off_the_roll(rolls, die, is_called):
    table, contract = serving(3051, retention_rolls=rolls)
    finish(table.dice("contract.emergency", die), contract)
    assert (running(table) is not None) == (die == 2)
    assert (table.company.staffing.next_round is not None) == is_called


@pytest.mark.parametrize(
    ("options", "last", "is_called"),
    [
        ({}, date(3024, 7, 1), True),
        ({}, date(3024, 7, 2), False),
        ({"retention_rolls": "every-contract"}, date(3024, 12, 31), True),
    ],
)
def test_six_months_lie_between_rounds(options, last, is_called):
    table, _ = serving(3025, last, **options)
    table.do("contract.close")
    assert (table.company.staffing.next_round is not None) == is_called


def test_the_listing_says_when_the_next_round_can_come():
    table, _ = serving(3025, date(3024, 12, 1))
    assert "no extension on or after 1 Jun 3025" in look(table, "person.retention")["next_roll"]
