"""The words of briefings and reports: never the same twice, and never against the page."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date

import pytest

from kitgen import Campaign
from kitgen.app.session import open_session
from kitgen.packs.atb.views.contract_terms import pitch
from kitgen.packs.base.papers.briefing.players import briefing_view
from kitgen.packs.base.papers.report import report_view
from kitgen.packs.base.papers.story.phrases import versions_of
from kitgen.packs.base.papers.yearbook import yearbook_view
from kitgen.views.request import Request
from tests.packs.atb.field.fighting import meet, on_contract
from tests.packs.atb.views.company_papers import MARKUP
from tests.packs.atb.views.histories import fight, html_of, pass_quietly, request

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NUMBER = rf"\b({'|'.join(NUMBERS[1:])})\b"
STATES = ["undamaged", "light", "heavy", "crippled", "inoperable", "destroyed"]


def sentences(text):
    return re.split(r"(?<!\bLt)(?<!Capt)(?<!Maj)(?<!Col)(?<!\b[A-Z])\. ", text.removesuffix("."))


def told(view):
    return f"{view.opening} {view.account}".strip()


def account(table, key, **asked):
    return told(report_view(request(table, subject=key, **asked)))


def repeats(texts):
    counts = Counter(sentence for text in texts if text for sentence in sentences(text))
    return [sentence for sentence, count in counts.items() if count > 1]


def opened(folder):
    session = open_session(folder)
    return Request(session.rules, session.campaign, session.history, "players")


@pytest.fixture(scope="module", params=[(1, False), (9, False), (6, True)], ids=str)
def played(request, tmp_path_factory):
    """Each battle of ten unattended months, with its report and its briefing."""
    seed, as_written = request.param
    folder = tmp_path_factory.mktemp("stories") / "wolves"
    campaign = Campaign.create(folder, seed=seed, cash=20_000_000, as_written=as_written)
    campaign.advance(months=10, auto=True)
    asked = opened(folder)
    battles = [found.record for found in asked.battles() if found.record.result]
    assert len(battles) >= 8
    each = [replace(asked, subject=battle.id) for battle in battles]
    return list(zip(battles, map(report_view, each), map(briefing_view, each), strict=True))


def test_no_sentence_is_used_twice_in_a_contract(played):
    texts = defaultdict(list)
    for battle, report, briefing in played:
        texts[battle.contract] += [told(report), briefing.layout.situation]
    assert [sentence for each in texts.values() for sentence in repeats(each)] == []
    assert not re.search(r"\b(PLACE|LANCE|PILOTS?|COUNT|TOTAL|MACHINES?|LAST)\b", str(texts))


def test_what_is_said_of_damage_and_closeness_is_on_the_page(played):
    for _, view, _ in played:
        text = told(view)
        worst = max((STATES.index(unit.state) for unit in view.units), default=0)
        if re.search(
            "near thing|only just|close[r ]|either way|scraped|little in it", view.opening
        ):
            assert view.victory, text
            assert worst >= 3, text
        if re.search("in doubt|cheaply|short work|clean day|next to nothing", view.opening):
            assert view.victory, text
            assert worst <= 1, text
        if re.search("unmarked|no damage|found nothing|scratched", text):
            assert worst == 0, text
        if re.search("light damage|in the armour|dented|plate to hang|Fresh armour", text):
            assert worst == 1, text
        if re.search("heavy damage|more than fresh armour", text):
            assert worst == 2, text
        own = [unit for unit in view.units if unit.crew != "Attached"]
        assert ("crippled" in text) == any(unit.state == "crippled" for unit in own), text
        for unit in own:
            assert unit.model.chassis in text or STATES.index(unit.state) < 3, text
            assert unit.crew in text or not unit.is_dead, text


def test_the_star_is_whoever_has_most_kills_and_no_standing_enemy_is_named(played):
    stars = 0
    for battle, view, briefing in played:
        text, own = told(view), [unit for unit in view.units if unit.crew != "Attached"]
        most = max((unit.kills for unit in own), default=0)
        best = [unit.crew.split()[-1] for unit in own if unit.kills == most]
        for sentence in sentences(text):
            if claim := re.search(rf"{NUMBER} kill", sentence, re.IGNORECASE):
                stars += 1
                assert NUMBERS.index(claim[1].lower()) == most, text
                assert all(name in sentence for name in best), text
        seen = {line.model.chassis for line in (*view.units, *view.wrecks)}
        for unit in battle.enemies.values():
            if not any(unit.name.startswith(chassis) for chassis in seen):
                assert unit.name.rpartition(" ")[0] not in text + briefing.layout.situation, text
    assert stars


def test_sixty_identical_battles_are_all_told_differently_and_in_full():
    table, _ = on_contract(months=24)
    table.dice("names.place", *range(1, 61))
    wrecks = {"E1": "destroyed", "E2": "destroyed"}
    keys = [f"fight-{number}" for number in range(60)]
    for key in keys:
        fight(table, key, damage=wrecks, kills={"A2": 2})
    accounts = [account(table, key) for key in keys]
    assert repeats(accounts) == []
    assert all(
        "two kills" in text.lower() and "four enemy units" in text.lower() for text in accounts
    )


def test_the_toll_is_that_of_the_heading_and_reinforcements_are_counted_apart():
    table, _ = on_contract()
    key = meet(table, {}, {}, {}, {"reinforcement": True})
    table.do(
        "battle.report", result="victory", damage=dict.fromkeys(["E1", "E2", "E4"], "destroyed")
    )
    text = account(table, key).lower()
    assert "three enemy units" in text
    assert re.search(r"\btwo\b.*one unit", text)
    assert "four" not in text


@pytest.mark.parametrize(
    ("scenario", "result"),
    [("hold-the-line", "victory"), ("hold-the-line", "defeat"), ("chase", "victory")],
)
def test_the_account_says_whether_the_scenario_was_won(scenario, result):
    table, _ = on_contract()
    key = meet(table, scenario=scenario, attacking=False)
    table.do("battle.report", result=result)
    row = f"{scenario}-def-{'won' if result == 'victory' else 'lost'}"
    name, text = table.campaign.battles[key].name, account(table, key)
    versions = versions_of(table.rules, "story.scenario", row)
    assert any(version.replace("PLACE", name) in text for version in versions)


def test_a_refused_battle_claims_no_fighting():
    table, _ = on_contract()
    key = meet(table)
    table.do("battle.refuse")
    assert "breach" in account(table, key)
    assert "enemy unit" not in account(table, key)


def test_a_battle_that_patrols_won_claims_no_fighting():
    table, _ = on_contract()
    key = meet(table, scenario="probe")
    table.company.spoils.patrol_victories = 1
    table.do("battle.patrol")
    assert re.search("without a shot|never had to fire|before we got there", account(table, key))


def test_later_battles_leave_a_closed_month_alone_and_the_yearbook_agrees():
    table, _ = on_contract(months=6)
    fight(table, "first", damage={"E1": "destroyed"})
    before = account(table, "first"), briefing_view(request(table, subject="first")).layout
    pass_quietly(table, date(3025, 2, 8))
    fight(table, "second", damage={"E1": "destroyed"})

    assert account(table, "first") == before[0]
    assert briefing_view(request(table, subject="first")).layout == before[1]
    assert repeats([before[0], account(table, "second")]) == []
    year = yearbook_view(request(table))
    assert list(map(told, year.battles)) == [before[0], account(table, "second")]


def test_a_briefing_does_not_change_when_its_battle_is_fought():
    table, _ = on_contract()
    key = meet(table)
    before = briefing_view(request(table)).layout.situation
    table.do("battle.report", result="defeat")
    assert table.campaign.battles[key].name in before
    assert briefing_view(request(table, subject=key)).layout.situation == before


def test_a_name_is_only_ever_a_name():
    table, _ = on_contract()
    table.company.people["alpha-pilot-2"].name = "COUNT von PLACE"
    fight(table, "first", damage={"E1": "destroyed"}, kills={"A2": 1}).name = MARKUP
    assert "COUNT von PLACE" in account(table, "first")
    assert MARKUP not in html_of("briefing", table, subject="first")


def test_a_battlefield_is_never_named_twice_over():
    table, _ = on_contract()
    table.dice("names.place", 36).dice("names.feature", 11)  # Hollow, on both tables
    key = meet(table)
    assert table.campaign.battles[key].name == "The Hollow"


def test_a_dossier_tells_of_the_reported_enemy_and_then_of_the_record():
    table, contract = on_contract()
    before = pitch(table.rules, contract)
    assert re.search("know its trade|line troops|regulars, no better", before.rest)
    contract.secret.enemy = contract.reported_enemy.model_copy(update={"skill": "elite"})
    assert pitch(table.rules, contract) == before

    for number, result in enumerate(["victory", "defeat", "victory"]):
        fight(table, f"fight-{number}", result)
    table.do("contract.close", verdict="success")
    ending = pitch(table.rules, contract).rest
    assert "won two" in ending
    assert "three battles" in ending


def test_a_house_table_with_one_row_and_an_old_dossier_table_both_serve(tmp_path):
    campaign = Campaign.create(tmp_path / "wolves", seed=1, cash=20_000_000)
    (tmp_path / "wolves/house").mkdir(exist_ok=True)
    (tmp_path / "wolves/house/words.yaml").write_text(
        "story.account:\n  title: Ours\n  replaces: true\n"
        "  rows: {contact: {words: PPC fire lit up PLACE.}}\n"
        "dossier.mission:\n  title: Ours\n  replaces: true\n"
        "  rows: {other: {words: 'Go to WORLD, and be quick.'}}\n",
        "utf-8",
    )
    campaign.advance(months=4, auto=True)
    asked = opened(tmp_path / "wolves")
    view = report_view(replace(asked, subject="1"))
    assert f"PPC fire lit up {asked.find_battle(fought=True).record.name}." in told(
        report_view(asked)
    )
    assert view.opening.startswith(("Victory", "Defeat", "Narrow", "Decisive", "Rout"))
    contract = asked.find_contract().record
    assert pitch(asked.rules, contract).lead == f"Go to {contract.world},"


def test_an_amendment_rewords_only_the_battle_whose_story_changed(tmp_path):
    campaign = Campaign.create(tmp_path / "wolves", seed=1, cash=20_000_000)
    campaign.advance(months=5, auto=True)

    def accounts(**asked):
        books = replace(opened(tmp_path / "wolves"), **asked)
        fought = (found.record.id for found in books.battles() if found.record.result)
        return {key: told(report_view(replace(books, subject=key))) for key in fought}

    before, april = accounts(), accounts(month="3025-04")
    amended = min(april)  # a special mission, which one Griffin fought
    campaign.do("battle.amend", battle=amended, damage={"griffin-grf-2n": "heavy"})

    after = accounts()
    assert len(after) > 3
    assert after[amended] != before[amended]
    assert repeats(after.values()) == []
    assert accounts(month="3025-04") == april
    assert {key for key in after if after[key] != before[key]} == {amended}
