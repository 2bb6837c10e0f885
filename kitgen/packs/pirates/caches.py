"""`pirates.star-league`: a band keeps what it finds, and may walk away from the second cache."""

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.messages import Command, Message
from kitgen.packs.base.battles.reporting import Which, find_waiting
from kitgen.packs.pirates.scenarios import DECLINABLE
from kitgen.packs.pirates.state import fight_of


def offer_to_decline(turn: Turn, battle: Battle) -> None:
    prompt = turn.campaign.prompts.get(battle.id)
    if prompt and battle.scenario == DECLINABLE and fight_of(battle):
        decline = Command("battle.decline", battle.id)
        prompt.question += Message(" The band may walk away: {}", decline, spelling="bare")


class Decline(Arguments):
    battle: Which = None


def decline(turn: Turn, company: Company, order: Decline) -> None:
    """On a raid, walk away from Star League Cache 2. It costs no score."""
    battle = find_waiting(turn, company, order.battle)
    if battle.scenario != DECLINABLE or not fight_of(battle):
        turn.forbid(
            company,
            "A band may decline only Star League Cache 2, on a raid (pirates.star-league).",
            Message("{battle.refuse} forfeits any battle."),
        )
    del turn.campaign.battles[battle.id]
    turn.campaign.prompts.pop(battle.id, None)
    turn.report(f"The band leaves {battle.name} alone.", company)
