"""The words that groups use for roles, ranks, fates and the parts of a company."""

import re
from collections.abc import Mapping, Sequence

from kitgen.importers.sheet import words_of
from kitgen.model.people import Level, Role
from kitgen.model.units import Damage, UnitKind

SERVES, WOUNDED, GONE, GONE_WITH_UNIT = "serves", "wounded", "gone", "gone-with-unit"
MOTHBALLED, UNIT_GONE = "mothballed", "unit-gone"
WARRIOR = "warrior"  # of whichever kind their unit needs
ENLISTED, OFFICER, COMMANDER = "enlisted", "officer", "commander"
LANCE, STAFF, SPARE, SHIPS, TITLE = "lance", "staff", "spare", "ships", "title"

YES = ("yes", "y", "x", "true", "1", "✓", "✔")
NO = ("no", "n", "false", "0")

_ROLES = {
    Role.MECHWARRIOR: r"me(ch|k) ?(warrior|pilot|jock|krieger(in)?)|mw",
    Role.VEHICLE_CREW: r"(vehicle|tank|vee|vtol) ?(crew\w*|commander|driver|gunner|pilot)|tanker"
    r"|driver|^(crew|vehicle)",
    Role.AEROSPACE_PILOT: r"(aero(space)?|fighter|asf) ?pilot|^aero(space)?",
    Role.INFANTRY: r"infantry\w*|soldier|trooper|^platoon",
    Role.BATTLE_ARMOR: r"(battle ?armou?r|ba|elemental)( (trooper|infantry\w*|squad|point))?",
    Role.TECH: r"(me(ch|k)|aero)?tech(nician|nical)?|mechanic|engineer|techniker(in)?",
    Role.DOCTOR: r"doc(tor)?|medic(al)?|surgeon|physician|cmo|arzt(in)?",
    Role.ADMIN: r"admin\w*|quartermaster|logistics?|clerk|accountant|paymaster|negotiator|hr",
    Role.DEPENDENT: r"depend[ae]nt|spouse|child|civilian|camp follower",
}
_SHORT_LEVELS = {"grn": "green", "reg": "regular", "vet": "veteran", "elt": "elite"}
_QUALIFIERS = (
    r"chief|senior|sr|jr|head|lead|master|junior|staff|me(ch|k)|field|combat|vehicle|aero|command"
    r"|transport|logistical|human resources|player|n?pc"
)
_IN_BATTLE = (
    r"pilot|warrior|scout|recon|striker|brawler|sniper|skirmisher|juggernaut|missile boat|ambusher"
    r"|fire support|wingman|member|line|light|medium|heavy|assault"
)
_OFFICES = {
    COMMANDER: r"(company |unit )?(commander|co|cmdr|cdr)|commanding officer|company leader",
    OFFICER: r"officer|xo|executive officer|second in command|2ic|lance (leader|lead|commander)",
}
# As `company.ranks` names them.
_RANKS = {
    "second-lieutenant": r"(second|2nd|2|junior|sub) ?(lieutenant|lt)|ensign|subaltern|lt ?jg",
    "lieutenant": r"((first|1st|1|senior) ?)?(lieutenant|leftenant|leutnant|lieut|lt)|chu i",
    "captain": r"captain|capt|cpt|hauptmann|tai i",
    "major": r"major|maj|kommandant|sho sa",
    "colonel": r"((lieutenant|lt) ?)?(colonel|col)|ltc|general|gen|tai sa",
    ENLISTED: r"((master|staff|first|gunnery|lance|senior) )?(sergeant|sgt|corporal|cpl)( major)?"
    r"|[sm]sgt|lcpl|private( first class)?|pvt|pfc|recruit|cadet|specialist|spc|warrant officer"
    r"|enlisted|nco|gefreiter",
}
_FATES = (
    r"kia|killed( in action)?|dead|deceased|died|rip|retired|resigned|quit|left|departed|deserted"
    r"|defected|dismissed|fired|discharged|former"
)
_STATUSES: dict[str, str] = {
    SERVES: r"active( duty)?|alive|ok(ay)?|ready|fit|healthy|fine|good|available|serving|deployed"
    r"|on duty|on leave|operational|dispossessed|spare|reserve|unassigned",
    WOUNDED: r"wounded|injured|wia|hurt|recovering|hospital\w*|in (hospital|medbay)",
    GONE: rf"({_FATES})( (on|in|at|\d+)\b.*)?",
    MOTHBALLED: r"mothball(ed|s)?",
    UNIT_GONE: r"sold|scrapped",
    **{state.value: rf"{state}(ly)? damaged?|{state}" for state in Damage},
}
_SIGNS_OF_LEAVING = re.compile(
    r"\b(kia|mia|pow|killed|dead|deceased|died|rip|retired|resigned|quit|deserted|defected|dismissed"
    r"|fired|captured|missing in action|left (the|us|in|after|on|\d+)|no longer|destroyed|sold"
    r"|scrapped|ret|on loan|inactive|not (yet )?hired|wish ?list)\b"
)
_NOBODY = (
    r"vacant|vacancy|tb[adc]|none|n a|na|null|empty|unassigned|spare|open|reserve|nobody|no pilot"
    r"|unmanned|unpiloted|uncrewed|available|salvaged?|mothballed|storage|dispossessed|no me(ch|k)"
)
_GROUP = r"( (staff|team|crews?|section|personnel|members|pilots|me(ch|k) ?warriors|roster))*"
_SECTIONS = {
    GONE_WITH_UNIT: rf"(the |our )?({_FATES}|fallen|casualties|memorial|in memoriam|losses"
    rf"|graveyard|roll of hono?ur|hono?ur roll|sold|past){_GROUP}( (and |or )?({_FATES}|mia))*",
    SPARE: r"(spares?|reserves?|salvaged?|unassigned|hangar|storage|mothballed)"
    r"( me(ch|k)s| units)?",
    STAFF: rf"(support|staff|non combat\w*)( and \w+)?{_GROUP}",
    SHIPS: r"(((drop|jump) ?)?ships?( (and )?(drop|jump) ?ships?)?|fleet|naval)( assets)?",
    TITLE: r"transport(s|ation)?( assets)?"
    r"|(battle)?me(ch|k)s|me(ch|k) ?warriors|pilots|vehicles|armou?r|aerospace|roster"
    r"|(combat )?personnel|active( roster| duty)?|to e|\w+( \w+)? (company|battalion)",
    LANCE: r"\w*lanze|(\w+ ){1,3}(lance|star|platoon|flight)"
    r"( \w{1,2}| (light|medium|heavy|assault))?"
    r"|lance (\w|\d+|i+|one|two|three|four|alpha|bravo|beta|charlie|gamma|delta)( .*)?",
}
_KINDS = {
    UnitKind.BATTLE_ARMOR: r"battle ?armou?r|battlesuit|ba|sqd ?\d",
    UnitKind.VTOL: r"vtol|helicopter",
    UnitKind.VEHICLE: r"(hover)?tank|hover(craft)?|apc|carrier|truck|vehicle",
    UnitKind.FIGHTER: r"fighter",
    UnitKind.INFANTRY: r"platoon|infantry",
}
CREWS = {
    UnitKind.VEHICLE: Role.VEHICLE_CREW,
    UnitKind.VTOL: Role.VEHICLE_CREW,
    UnitKind.TURRET: Role.VEHICLE_CREW,
    UnitKind.FIGHTER: Role.AEROSPACE_PILOT,
    UnitKind.INFANTRY: Role.INFANTRY,
    UnitKind.BATTLE_ARMOR: Role.BATTLE_ARMOR,
}


def _whole(text: str, patterns: Mapping[str, str]) -> str | None:
    words = words_of(text[:200])
    return next((key for key, pattern in patterns.items() if re.fullmatch(pattern, words)), None)


def named_role(text: str) -> Role | None:
    """`Chief Tech` names one. `MechWarrior/Tech` names two, and so none."""
    words = words_of(text)
    found = [role for role, names in _ROLES.items() if re.search(rf"\b({names})s?\b", words)]
    if found == [Role.INFANTRY, Role.BATTLE_ARMOR]:  # a `Battle armor trooper`
        return Role.BATTLE_ARMOR
    return found[0] if len(found) == 1 else None


def role(text: str) -> str | None:
    if text in tuple(Role):
        return text
    if _whole(text, {WARRIOR: rf"({_IN_BATTLE})( ({_IN_BATTLE}))?", **_OFFICES, **_RANKS}):
        return WARRIOR
    plain = "|".join((*_ROLES.values(), *_OFFICES.values(), *_RANKS.values(), _QUALIFIERS))
    rest = re.sub(rf"\b({plain})s?\b", "", words_of(text[:200]))
    return None if rest.strip() else named_role(text)  # `Former tech` is not plainly one


def is_ships_crew(role: str) -> bool:
    return bool(
        re.fullmatch(r"((drop|jump) ?)?ship( s)? (captain|crew\w*|pilot|engineer)", words_of(role))
    )


def is_damaged(text: str) -> bool:
    """It says that a unit has damage, and not how much."""
    unsaid = r"damaged?|((in|under|needs?|awaiting|being) )?repair(s|ed|ing)?"
    return bool(re.fullmatch(unsaid, words_of(text[:200])))


def is_no_player(text: str) -> bool:
    return is_nobody(text) or bool(re.fullmatch(r"npc|gm|dm|bot|ai|no|gm npc", words_of(text)))


def office(text: str) -> str | None:
    """Also in `MechWarrior (CO)` and `XO, owns his 'Mech`."""
    parts = re.split(r"[,;/()]| - ", text[:200])
    return next(filter(None, (_whole(part, _OFFICES) for part in parts)), None)


def rank(text: str) -> str | None:
    return _whole(text, _RANKS)


def level(text: str) -> Level | None:
    return Level._missing_(_SHORT_LEVELS.get(words_of(text), text))


def footnote(text: str) -> tuple[str, str] | None:
    """The mark and the words of `* = commander`."""
    found = re.fullmatch(r"(\*{1,3}|[†‡^]) *[=:–-]? *([^*]{2,200})", text)
    return (found[1], found[2]) if found else None


def status(text: str) -> str | None:
    return _whole(text, _STATUSES)


def sign_of_leaving(text: str) -> str | None:
    """The word that suggests that somebody, or their unit, is no longer with the company."""
    found = _SIGNS_OF_LEAVING.search(words_of(text))
    return found[0] if found else None


def is_nobody(text: str) -> bool:
    """What stands in for a pilot, a unit or a lance where there is none."""
    is_question = not text.strip("?() ")
    return is_question or bool(re.fullmatch(rf"({_NOBODY})( slot| \d+)?", words_of(text)))


def may_be_nobody(name: str) -> bool:
    stand_in = r"recruit|npc|spare|pilot|me(ch|k)|vacant|tb[ad]|hire|unknown|unnamed|example|crew"
    return bool(re.search(rf"\b({stand_in})s?\b", words_of(name)))


def section(text: str) -> str | None:
    """What a heading in the middle of a roster says of the rows under it."""
    text = text.partition("(")[0] or text
    words = words_of(text)
    if kind := _whole(text, _SECTIONS) or _whole(re.split(r":| [-–—] ", text)[0], _SECTIONS):
        return kind
    found = (role for role, names in _ROLES.items() if re.fullmatch(rf"({names})s?{_GROUP}", words))
    return next(found, None)


def are_parts(worksheets: Sequence[str]) -> bool:
    """One roster with its staff beside it is one company too, whatever the roster is called."""
    staff = (STAFF, Role.TECH, Role.DOCTOR, Role.ADMIN)
    others = [name for name in worksheets if section(name) not in staff]
    return len(others) <= 1 or all(map(_is_part, others))


def _is_part(worksheet: str) -> bool:
    """`Fire Lance` and `Techs` are parts of one company. `Alpha Company` may be a rival."""
    is_outfit = re.search(r"\b(company|battalion|roster|to e)\b", words_of(worksheet))
    return bool(section(worksheet)) and not is_outfit


def is_lance(text: str) -> bool:
    return section(text) == LANCE


def unit_kind(name: str) -> UnitKind | None:
    words = words_of(name)
    return next((k for k, names in _KINDS.items() if re.search(rf"\b({names})\b", words)), None)


def is_total(text: str) -> bool:
    rest = r"( (tons|tonnage|weight|bv2?|battle value|cost|value|price))?"
    sums = r"(sub|grand)? ?totals?|sum|average|avg"
    return bool(re.fullmatch(rf"(\w+ ){{0,2}}?({sums}){rest}( \d+)*", words_of(text[:80])))
