"""A few lines about a battle, for when the GM has written none."""

from collections.abc import Iterator

from kitgen.model.battle import (
    Battle,
    Battlefield,
    BattleKind,
    BattleResult,
    Fate,
    Method,
    Part,
    UnitResult,
)
from kitgen.model.contract import Contract
from kitgen.model.units import Damage
from kitgen.model.wording import counted, listed
from kitgen.packs.base.papers.common.engagement import Engagement, Model, zone_name

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# The battle's number picks among them, so that a reprint reads the same.
_OPENINGS = {
    "Decisive victory": ("We broke them", "It was never in doubt"),
    "Narrow victory": ("It was a near thing", "We won, but only just"),
    "Rout": ("It was a disaster", "We were driven off in disorder"),
}
_LIGHTS = {
    "daylight": "",
    "dusk": "in the half-light",
    "full-moon": "under a full moon",
    "moonless-night": "on a moonless night",
    "pitch-black": "in pitch darkness",
}
_WON = ("The day was ours", "We did what we came to do", "The plan held")
_LOST = ("The day went against us", "We could not do it", "The plan did not hold")

# Each pair is for a victory, then a defeat.
_EMPLOYERS = {
    "is-house": ("The high command has sent its compliments", "The high command wants answers"),
    "minor-faction": ("The council is relieved", "The council is counting the cost"),
    "corporation": ("The board is pleased", "The board has called a meeting"),
    "mercenary": ("Our paymasters know good work", "Our paymasters have heard every excuse"),
    "planetary-government": ("The governor is taking the credit", "The governor is not at home"),
    "regional-government": ("The province is celebrating", "The province is losing heart"),
    "private-citizen": ("The client is delighted", "The client takes it personally"),
}
_ANY_EMPLOYER = ("The employer is content", "The employer is not content")


def account_of(fight: Engagement, result: BattleResult) -> tuple[str, str]:
    """The opening words, and the rest."""
    battle = fight.battle
    if result.method is Method.REFUSED:
        fit = bool(battle.friends_of(Part.OWN))
        why = "was ordered out, and stayed where it was" if fit else "had no unit fit to fight"
        entered = ", and the employer has entered a defeat and a breach of contract"
        return "We did not deploy.", (
            f"{battle.lance_name} {why}. The enemy took {fight.name} without a shot"
            f"{entered if fight.has_paymaster else ''}."
        )
    openings = _OPENINGS.get(result.outcome, _WON if result.victory else _LOST)
    opening = f"{openings[battle.number % len(openings)]}."
    sentences = [
        *_approach(fight),
        fight.sections.aim,
        *_fighting(fight, result),
        *_cost(fight, result),
        _reaction(fight.contract, battle, result.victory),
    ]
    return opening, " ".join(filter(None, sentences))


def _in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _some(number: int, noun: str) -> str:
    return counted(number, noun).replace(str(number), _in_words(number), 1)


def _approach(fight: Engagement) -> Iterator[str]:
    battle, field = fight.battle, fight.field
    seen = sum(contact.units for contact in battle.contacts)
    contacts = _some(seen, "enemy unit") if seen else "the enemy"
    if battle.attacking:
        met = f"went in against {contacts} at {fight.name}"
    else:
        met = f"met {contacts} coming at {fight.name} from {zone_name(field.enemy_zone)}"
        met = met.removesuffix(" edge").removesuffix(" corner")
    yield f"{battle.lance_name} {met}{_conditions(field)}."
    late = [unit for unit in battle.friends.values() if unit.reinforcement]
    if lances := dict.fromkeys(unit.group for unit in late):
        yield f"{listed(lances)} came up in support."


def _conditions(field: Battlefield) -> str:
    """Daylight and a clear sky go without saying."""
    light = _LIGHTS.get(field.light.id, f"in {field.light.label.lower()}")
    if field.weather.id == "clear":
        return f" {light}" if light else ""
    weather = "tornado" if field.weather.id.startswith("tornado") else field.weather.label.lower()
    if weather.endswith(("gale", "storm", "downpour", "tornado")):
        weather = f"{'an' if weather[0] in 'aeiou' else 'a'} {weather}"
    return f" {light}, in {weather}" if light else f" in {weather}"


def _fighting(fight: Engagement, result: BattleResult) -> Iterator[str]:
    battle = fight.battle
    out = sum(
        unit_result.state.is_out
        for key, unit_result in result.unit_results.items()
        if key in battle.enemies
    )
    kills = {
        unit.pilot_name: result.unit_results[key].kills
        for key, unit in battle.friends_of(Part.OWN).items()
        if key in result.unit_results and result.unit_results[key].kills
    }
    if not out:
        yield "None of the enemy was put out of action."
        return
    told = f"The enemy lost {_some(out, 'unit')}"
    if kills:
        most = max(kills.values())
        best = [name for name, count in kills.items() if count == most]
        each = " each" if len(best) > 1 else ""
        told += f", and {listed(best)}{each} accounted for {_in_words(most)}"
    yield f"{told}."


def _cost(fight: Engagement, result: BattleResult) -> Iterator[str]:
    battle = fight.battle
    own = [
        (u, result.unit_results[k])
        for k, u in battle.friends_of(Part.OWN).items()
        if k in result.unit_results
    ]
    chassis = {unit.tag: f"the {Model.of(fight.rules, unit.name).chassis}" for unit, _ in own}
    down = [chassis[unit.tag] for unit, unit_result in own if unit_result.state.is_out]
    crippled = [
        chassis[unit.tag] for unit, unit_result in own if unit_result.state is Damage.CRIPPLED
    ]
    if down:
        yield f"It cost us {listed(down)}."
    elif len(own) == 1:
        how = ", barely" if crippled else " under its own power"
        yield f"Our machine came back{how}."
    elif crippled:
        yield f"All our machines came back, {listed(crippled)} barely."
    else:
        yield "All our machines came back under their own power."
    for key, unit in battle.friends_of(Part.ATTACHED).items():
        if result.unit_results.get(key, UnitResult()).state.is_out:
            model = Model.of(fight.rules, unit.name).chassis
            yield f"The employer’s {model} went down, and we shall hear more of that."
    if dead := [unit.pilot_name for unit, result in own if fight.game.is_fatal(result.hits)]:
        yield f"{listed(dead)} did not survive."
    if civilians := len(battle.friends_of(Part.CIVILIAN)):
        saved = _in_words(result.civilians_saved) if result.civilians_saved else "none"
        yield f"Of {_some(civilians, 'civilian')}, {saved} came through."
    if result.field_held:
        taken = [
            f"the {Model.of(fight.rules, unit.name).chassis}"
            for key, unit in battle.enemies.items()
            if result.unit_results.get(key, UnitResult()).fate is Fate.SALVAGED
        ]
        held = "We hold the field" if result.victory else "Even so, we hold the field"
        yield f"{held}, and the techs have hauled in {listed(taken)}." if taken else f"{held}."
    elif any(unit_result.fate is Fate.LOST for _, unit_result in own):
        yield "The enemy holds the field, and what we left on it."
    else:
        yield "The enemy holds the field."


def _reaction(contract: Contract | None, battle: Battle, victory: bool) -> str:
    # One 'Mech's affair is beneath an employer's notice, and some work has none.
    if battle.kind is BattleKind.SPECIAL or not (contract and contract.has_paymaster):
        return ""
    return f"{_EMPLOYERS.get(contract.employer.kind, _ANY_EMPLOYER)[not victory]}."
