"""`players-survive`: whom the dice may not kill, or unhorse, away from the table."""

from kitgen.model.company import Company
from kitgen.model.people import Role
from kitgen.model.units import Damage
from kitgen.packs.base.game import Game
from kitgen.packs.base.points import Roster
from kitgen.rules.rulebook import Rules


def is_spared(rules: Rules, company: Company, key: str | None) -> bool:
    if key is None or key not in company.people or not rules.is_on("players-survive"):
        return False
    if company.has_players:
        return bool(company.people[key].player)
    return may_be_played(rules, company, key)


def may_be_played(rules: Rules, company: Company, key: str) -> bool:
    """On a roster that names no players, any pilot or crew may be somebody's character."""
    role = company.people[key].role
    is_pilot = role.fights and role is not Role.INFANTRY
    return key == company.commander or (is_pilot and Roster.of(rules).pilots_are_played)


def at_worst(rules: Rules, state: Damage, hits: int) -> tuple[Damage, int]:
    """Alive, in a unit that can leave the field."""
    return Damage.CRIPPLED if state.is_out else state, min(hits, Game.of(rules).fatal_hits - 1)
