"""The papers take their measures of skill and strength from the game on the table."""

from dataclasses import replace

from kitgen.packs.base.game import Game
from kitgen.packs.pack import Pack, Playbook
from tests.packs.atb.views.company_papers import company, text_of

BY_WEIGHT = Game(
    skills=("gunnery",),
    skill_names=("Gunnery",),
    strength_name="PV",
    strength=lambda unit: unit.tons // 2,
)


def test_the_toe_and_cards_use_the_games_own_skills_and_strength():
    table = company(lances=["alpha"])
    playbook = Playbook([Pack("game", fills=[BY_WEIGHT])])
    table.rules = replace(table.rules, formulas=playbook.formulas)
    toe, cards = text_of("toe", table, blank=True), text_of("cards", table, blank=True)
    assert "Tons, PV" in toe
    assert "Gunnery" in toe
    assert not any(word in toe + cards for word in ("BV", "G/P", "Piloting"))
    assert "PV 100" in text_of("toe", table)  # four units of 50 tons
