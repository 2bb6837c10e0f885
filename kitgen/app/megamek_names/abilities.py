"""kitgen's special abilities as MegaMek's pilot options, and back."""

import re
from collections.abc import Iterable

from kitgen.model.names import slug
from kitgen.packs.base.roster.abilities import ability_id, ability_names
from kitgen.rules.rulebook import Rules

_SWITCHES = """
    allweather animal_mimic aptitude_gunnery aptitude_piloting blind_fighter blood_stalker
    clan_pilot_training cluster_hitter cluster_master cross_country dodge_maneuver eagle_eyes
    ei_implant foot_cav forward_observer golden_goose gunnery_ballistic gunnery_laser
    gunnery_missile hopping_jack hot_dog hvy_lifter iron_man jumping_jack maneuvering_ace
    melee_master melee_specialist multi_tasker oblique_artillery oblique_attacker pain_resistance
    sensor_geek shaky_stick small_pilot sniper some_like_it_hot tactical_genius tm_forest_ranger
    tm_frogman tm_mountaineer tm_nightwalker tm_swamp_beast urban_guerrilla weathered wind_walker
    zweihander
""".split()  # noqa: SIM905
_WITH_A_WEAPON = ("weapon_specialist", "sandblaster")
_WITH_A_CHOICE = (*_WITH_A_WEAPON, "specialist", "range_master", "human_tro", "env_specialist")
_RENAMED = {
    "dodge": "dodge_maneuver",
    "single-weapon-specialist": "weapon_specialist",
    "natural-aptitude": "aptitude_gunnery",
    "all-weather": "allweather",
    "ballistic-specialist": "specialist Ballistic",
    "laser-specialist": "specialist Energy",
    "missile-specialist": "specialist Missile",
}
_TERRAIN_MASTER, _TERRAIN_PREFIX = "Terrain Master", "tm_"
_PILOTING_APTITUDE = "Natural Aptitude (Piloting)"
_SHORT_FOR = {"ml": "medium laser", "ll": "large laser", "sl": "small laser", "mg": "machine gun"}
_WEAPON_FORMS = {
    r"^(?:autocannon|ac)\W*(\d+)$": r"ac/\1",
    r"^(?:uac|ultra ?ac)\W*(\d+)$": r"ultra ac/\1",
    r"^(?:rac|rotary ?ac)\W*(\d+)$": r"rotary ac/\1",
    r"^lb\W*x?\W*(\d+)\W*x?\W*(?:ac)?$": r"lb \1-x ac",
    r"(lrm|srm|mrm|mml|atm)\W*(\d+)": r"\1 \2",
    r"^er ?ppc$": "er ppc",
    r"^gauss$": "gauss rifle",
    r"\bmed\b\.?": "medium",
    r"lasers$": "laser",
}
_CAPITALS = re.compile(r"\b(ac|lac|ams|atm|er|hag|lb|lrm|mml|mrm|ppc|srm|tag|vsp|iv)\b", re.I)


def option_for(ability: str) -> str | None:
    """None if MegaMek lacks it, or if it needs a choice, such as a weapon, and has none."""
    key = ability_id(ability)
    choice = " ".join(ability.partition("(")[2].removesuffix(")").replace(":", " ").split())
    name, _, fixed = _RENAMED.get(key, key.replace("-", "_")).partition(" ")
    if key == slug(_TERRAIN_MASTER):
        name = _TERRAIN_PREFIX + slug(choice).replace("-", "_")
    elif slug(ability) == slug(_PILOTING_APTITUDE):
        name = "aptitude_piloting"
    if name in _WITH_A_CHOICE and (choice := fixed or choice):
        as_spelt = _weapon(choice) if name in _WITH_A_WEAPON else choice[0].upper() + choice[1:]
        return f"{name} {as_spelt}"
    return name if name in _SWITCHES else None


def options_for(abilities: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(option_for, abilities))))


def _weapon(typed: str) -> str:
    """MegaMek gives the bonus only to a weapon whose name matches letter for letter."""
    name = _SHORT_FOR.get(typed.lower(), typed.lower())
    for form, spelling in _WEAPON_FORMS.items():
        name = re.sub(form, spelling, name)
    if name == typed.lower() and not (typed.islower() or typed.isupper()):
        name = " ".join(word.title() if word.islower() else word for word in typed.split())
    else:
        name = name.title()
    return _CAPITALS.sub(lambda word: word[0].upper(), name)


def abilities_for(rules: Rules, options: Iterable[str]) -> list[str]:
    """One that the rules lack keeps MegaMek's name, so that it goes back as it came."""
    keys = {option: key for key, option in _RENAMED.items()}

    def ability(option: str) -> str:
        if option.startswith(_TERRAIN_PREFIX):
            ground = option.removeprefix(_TERRAIN_PREFIX).replace("_", " ")
            return f"{_TERRAIN_MASTER} ({ground.title()})"
        name, _, choice = (option, "", "") if option in keys else option.partition(" ")
        label = ability_names(rules).get(keys.get(name, slug(name)), name.replace("_", " ").title())
        return f"{label} ({choice})" if choice else label

    return list(map(ability, options))
