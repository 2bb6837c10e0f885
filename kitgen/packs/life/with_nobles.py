"""`life.with-other-packs`: the founders of a noble house. Read only when both packs are on."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.wording import with_sign
from kitgen.packs.atb.points import Founders
from kitgen.packs.life.founding import COMMANDER, commission, saddle
from kitgen.packs.life.paths import (
    NO_MECH,
    CombatSkill,
    Given,
    Growing,
    Improves,
    roll_warrior,
)
from kitgen.packs.life.state import founders_of
from kitgen.packs.nobles.limits import guarded
from kitgen.packs.nobles.switching import BARONET, KNIGHT
from kitgen.packs.pack import Pack


def roll_founder(turn: Turn, company: Company, subject: str) -> Person:
    rules, number = turn.rules, len(founders_of(company)) + 1
    liege = rules.row("nobles.lieges", rules.option("liege")).text("faction")
    given = Given(affiliation=liege, social_class="nobility" if number == 1 else None)
    person, life = roll_warrior(turn, company, subject, given)
    life.founder = number
    return person


def outfit_household(turn: Turn, company: Company, warriors: dict[str, str]) -> None:
    """The bonuses and rerolls of `nobles.creation` stand in for `life.officers`."""
    company.commander = next(iter(warriors), None)
    tie = CombatSkill(turn.rules.option("baronet-tie"))
    for key, life in founders_of(company).items():
        life.post = BARONET if key == company.commander else KNIGHT
        post = turn.rules.row("nobles.creation", life.post)
        growing = Growing(turn, warriors[key], life, life.mustering, tie)
        effects = []
        for _step in range(post.integer("skills-improved")):
            effects += growing.improve(Improves.HIGHER, COMMANDER)
        if bonus := post.integer("mech-bonus"):
            life.mech_modifier += bonus
            effects.append(f"’Mech rolls {with_sign(bonus)}")
        commission(growing, company.people[key], effects, post.integer("skill-rolls"))
        saddle(growing, company, key, barred=(NO_MECH,))


PACK = Pack(
    id="life",
    fills=[Founders(roll_warrior=roll_founder, outfit=outfit_household)],
    around={"person.roll": guarded},
)
