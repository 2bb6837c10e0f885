from datetime import date

import pytest

from kitgen.model.campaign import CampaignState
from kitgen.model.contract import Clause, Clauses
from kitgen.model.errors import KitgenError
from kitgen.packs.atb.contracts.clauses import one_level_below
from kitgen.packs.atb.contracts.signing import sign_the_best
from tests.cli.running import found_wolves
from tests.packs.atb.contracts.jobs import admin, clauses, game, look, offers, running
from tests.playing import rules


def garrisoned(rating="B", months=18, also=("subcontract",), **facts):
    table = game(rating=rating, also=also, **facts)
    terms = {"command": "liaison", "salvage": "40", "support": "blc 10", "transport": "100"}
    table.contract(mission="garrison-duty", months=months, **terms)
    return table


def subcontract(table, mission="recon-raid"):
    table.do("contract.add", subcontract=True, mission=mission)
    key = offers(table)[-1].id
    table.do("contract.sign", offer=key)
    return table.campaign.contracts[key]


@pytest.mark.rules("example.atb-subcontract", "contract.subcontract")
@pytest.mark.parametrize(("die", "mission"), [(5, "objective-raid"), (3, "pirate-hunting")])
def test_the_worked_subcontract(die, mission):
    table = garrisoned(months=5)
    admin(table, "human-resources", "green")
    subcontract(table)
    table.dice("contract.subcontract", 11).dice("contract.mission-type", die).advance(1)
    [offer] = offers(table)
    assert table.rolls("contract.subcontract")[0].total == 10
    assert (offer.mission, offer.employer.id) == (mission, "federated-suns")
    assert clauses(offer) == ["House", "30%", "Straight 100%", "None"]
    if mission == "pirate-hunting":
        with pytest.raises(KitgenError, match=r"2 Jul 3025, and the garrison on 1 Jun 3025"):
            table.do("contract.sign", offer=offer.id)
        return
    table.do("contract.sign", offer=offer.id)
    raid = table.campaign.contracts[offer.id]
    assert (raid.stage, raid.start, raid.world) == ("active", date(3025, 1, 2), "Nowhere")
    # 5% of 24,000,000, for 3 months, at 1.5 x 1.2 x 1.6.
    assert raid.pay.lines[0].amount == 10_368_000
    assert "Transport" not in [line.label for line in raid.pay.lines]


@pytest.mark.rules("contract.subcontract")
@pytest.mark.parametrize(("rating", "limit"), [("A*", 3), ("B", 2), ("C", 1), ("D", 0)])
def test_the_rating_limits_how_many_run_at_once(rating, limit):
    table = garrisoned(rating)
    for _ in range(limit):
        subcontract(table)
    table.advance(1)
    assert not table.rolls("contract.subcontract")
    with pytest.raises(KitgenError, match=rf"allows {limit} .*contract\.subcontract"):
        subcontract(table)


@pytest.mark.rules("contract.subcontract")
def test_only_garrison_duty_brings_subcontracts():
    table = game(rating="A", also=["subcontract"])
    table.contract(mission="security-duty")
    table.advance(1)
    assert not table.rolls("contract.subcontract")


@pytest.mark.rules("contract.subcontract", "event.roll")
def test_a_subcontract_adds_a_lance_and_has_rolls_of_its_own():
    table = garrisoned(also=["events", "battle-rolls"]).dice("event.roll", 18, 18)
    subcontract(table)
    roles = sorted(lance.role for lance in table.company.lances.values())
    assert roles == ["defend", "defend", "scout"]
    table.advance(date(3025, 1, 4))
    assert (len(table.rolls("event.roll")), len(table.rolls("battle.type"))) == (2, 6)


@pytest.mark.rules("contract.clause-steps")
@pytest.mark.parametrize(
    ("base", "expected"),
    [
        ({"command": "integrated"}, ["Integrated", "None", "None"]),
        (
            {"command": "house", "salvage": 10, "support": 20},
            ["Integrated", "Exchange 10%", "None"],
        ),
        (
            {"command": "independent", "salvage": 60, "exchange": True, "battle_loss": 40},
            ["Liaison", "None", "BLC 20%"],
        ),
        (
            {"command": "house", "salvage": 45, "support": 100},
            ["Integrated", "40%", "Straight 80%"],
        ),
    ],
)
def test_one_level_below(base, expected):
    lower = one_level_below(rules(), Clauses(**base))
    assert [lower.label(clause) for clause in Clause] == [*expected, "None"]


def test_a_subcontract_cannot_be_bargained_over():
    table = garrisoned()
    admin(table, "command", negotiation=2)
    table.do("contract.add", subcontract=True)
    with pytest.raises(KitgenError, match="follow the garrison"):
        table.do("contract.negotiate", offer=offers(table)[0].id, clause="command")


def test_subcontracts_and_their_offers_end_with_the_garrison():
    table = garrisoned(also=["open-offers"])
    raid = subcontract(table)
    table.do("contract.add", subcontract=True, mission="recon-raid")
    table.do("contract.close", verdict="breached")
    assert (raid.stage, running(table), offers(table)) == ("ended", None, [])
    assert not table.campaign.prompts


@pytest.mark.parametrize(("units", "taken"), [(12, True), (4, False)])
def test_unattended_play_takes_one_only_with_a_lance_to_spare(units, taken):
    table = garrisoned(units=units)
    table.do("contract.add", subcontract=True, mission="recon-raid")
    sign_the_best(table.turn, table.company)
    assert (not offers(table)) is taken


@pytest.mark.rules("fault#11")
def test_a_subcontract_and_a_ruling_survive_a_reload(tmp_path):
    kitgen = found_wolves(tmp_path / "first")
    kitgen("contract add --mission garrison-duty --employer federated-suns --started 3024-12-01")
    kitgen("contract add --subcontract --mission recon-raid")
    kitgen("contract adjust --points 2 --memo 'Saved the duke'")
    kitgen("contract event diversion")
    offered = kitgen.json("contract show 4")
    kitgen("contract sign 4 --reason 'Any rating will do'")
    signed, garrison = kitgen.json("contract show 4"), kitgen.json("contract show 3")
    assert (signed["stage"], signed["garrison"]) == ("active", garrison["id"])
    assert all(signed[part] == offered[part] for part in ("kind", "pay", "net", "end"))
    assert [line["points"] for line in garrison["score_lines"]] == [2, 1]
    assert garrison["secrets"][-1]["secret"] == "Diversion"


@pytest.mark.rules("fault#11")
def test_a_reload_before_signing_changes_nothing():
    tables = [garrisoned(), garrisoned()]
    for table in tables:
        table.do("contract.add", subcontract=True, mission="recon-raid")
        table.do("contract.adjust", points=2, memo="Saved the duke")
    saved = tables[0].campaign.model_dump(mode="json", exclude_defaults=True)
    tables[0].campaign.contracts = CampaignState.model_validate(saved).contracts
    for table in tables:
        table.do("contract.sign", offer="2")
    assert tables[0].campaign == tables[1].campaign
    assert look(tables[0], "contract.show", "2") == look(tables[1], "contract.show", "2")
