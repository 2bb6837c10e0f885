"""What a report says of a battle's purpose, and of the employer."""

from kitgen.model.battle import Battle, BattleKind
from kitgen.model.contract import Contract

# Each pair is for a victory, then a defeat.
_AIMS = {
    "stand-up": ("They gave ground first.", "We gave ground first."),
    "probe": ("They felt our strength and drew off.", "We felt their strength and drew off."),
    "hide-and-seek-att": ("We flushed them out.", "They saw us first."),
    "hide-and-seek-def": ("They found us, and regretted it.", "They dug us out of cover."),
    "hold-the-line-att": ("Their line broke.", "Their line would not break."),
    "hold-the-line-def": ("The line held.", "The line gave way."),
    "extraction-att": ("We made the pick-up.", "The pick-up failed."),
    "extraction-def": ("Their people never got out.", "We could not stop their pick-up."),
    "breakthrough-att": ("We punched through.", "Too few of us got through."),
    "breakthrough-def": ("The road stayed shut.", "They forced the road."),
    "chase-att": ("We outran the pursuit.", "They ran us down."),
    "chase-def": ("We ran them down.", "They outran us."),
    "recon-raid-att": ("We saw what we came to see.", "The scouting came to nothing."),
    "recon-raid-def": ("Their scouts paid for the look.", "Their scouts got their look."),
    "base-attack-att": ("Their base is burning.", "Their base still stands."),
    "base-attack-def": ("The base is still ours.", "The base has fallen."),
    "officer-duel": ("Their champion fell.", "Their champion had the better of it."),
    "ace-duel": ("Their ace fell.", "Their ace had the better of it."),
    "ambush": ("The trap closed on the trappers.", "The trap was well laid."),
    "civilian-help": ("The raiders were seen off.", "The raiders had their way."),
    "allied-traitors": ("The traitors are dealt with.", "The traitors had the better of it."),
    "prison-break": ("The break-out succeeded.", "The break-out failed."),
    "cache-1": ("The cache was won.", "The cache was lost."),
    "cache-2": ("The cache was won.", "The cache was lost."),
    "ally-rescue": ("We reached the allies in time.", "We could not save the allies."),
    "civilian-riot": ("The streets are quiet.", "The mob has the streets."),
    "convoy-rescue": ("The convoy rolls on.", "The convoy was cut to pieces."),
    "convoy-attack": ("Their convoy will not arrive.", "Their convoy got through."),
    "pirate-free-for-all": ("We outlasted them all.", "Two enemies were one too many."),
}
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


def aim_of(battle: Battle, victory: bool) -> str:
    """Nothing, for a house scenario."""
    side = "att" if battle.attacking else "def"
    words = _AIMS.get(f"{battle.scenario}-{side}") or _AIMS.get(battle.scenario)
    return words[not victory] if words else ""


def reaction_of(contract: Contract, battle: Battle, victory: bool) -> str:
    # One 'Mech's affair is beneath an employer's notice, and some work has none.
    if battle.kind is BattleKind.SPECIAL or not contract.has_paymaster:
        return ""
    return f"{_EMPLOYERS.get(contract.employer.kind, _ANY_EMPLOYER)[not victory]}."
