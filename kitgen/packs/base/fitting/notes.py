"""Telling the GM what fitting changed, and where it fell short."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Combatant, Fit, Misfit, Part
from kitgen.model.company import Company
from kitgen.model.wording import counted, listed
from kitgen.packs.base.battles.odds import strength
from kitgen.packs.base.fitting.drafts import Draft
from kitgen.packs.base.fitting.limits import full_places, mini_limit
from kitgen.packs.base.fitting.ranks import is_clan, is_optional
from kitgen.rules.rulebook import Rules

_NOUNS = {
    Part.ALLY: ("ally", "allies"),
    Part.CIVILIAN: ("civilian", "civilians"),
    Part.TURRET: ("turret", "turrets"),
    Part.INFANTRY: ("Elemental Point", "Elemental Points"),
}


def changes(
    turn: Turn, battle: Battle, enemy: Mapping[str, Draft], core: int, odds: float
) -> list[str]:
    """`core` is how many of the company's side were never in question."""
    rules, fit = turn.rules, battle.fit
    assert fit
    fewer = full_places(rules) - fit.places if battle.kind is BattleKind.BIG else 0
    minis = core + fewer + len(fit.benched) + len(fit.friends) + len(fit.enemies)
    roll = rules.row("fit.share", int(100 * odds)).text("roll")
    verdict = "" if battle.hand_picked else f": {'an' if roll[:1] in 'aeiou' else 'a'} {roll} roll"
    lines = [
        f"As rolled it had {minis} miniatures, and the company {int(100 * odds)}% of the enemy’s "
        f"strength{verdict}."
    ]
    if fewer:
        lines.append(f"The company has {counted(fit.places, 'place')}, not {fit.places + fewer}.")
    lines += _left_out(battle, enemy)
    lines += _altered(enemy)
    if fit.benched:
        lines.append(no_room(turn.campaign.companies[battle.company], fit))
    if fit.harder:
        steps = counted(abs(fit.harder), "step")
        lines.append(f"You made it {steps} {'harder' if fit.harder > 0 else 'easier'}.")
    return lines if len(lines) > 1 else ["It fits as it was rolled."]


def no_room(company: Company, fit: Fit) -> str:
    tags = company.unit_tags(loose=True)
    return f"The table has no room for {listed(tags[key] for key in fit.benched)}."


def _left_out(battle: Battle, enemy: Mapping[str, Draft]) -> Iterator[str]:
    fit = battle.fit
    assert fit
    kept = [unit for unit in battle.enemies.values() if unit.tag not in enemy]
    kept += [draft.rolled for draft in enemy.values() if not draft.is_added]
    theirs = _kinds(fit.enemies) - _kinds(kept)
    ours = _kinds(fit.friends) - _kinds(filter(is_optional, battle.friends.values()))
    if theirs:
        who = "The Clan commander bid away" if is_clan(fit) else "The enemy leaves out"
        yield f"{who} {_said(theirs)}."
    if ours:
        yield f"The company’s side leaves out {_said(ours)}."


def _kinds(units: Iterable[Combatant]) -> Counter[tuple[str, str]]:
    return Counter(
        _NOUNS.get(unit.part)
        or (("reinforcement", "reinforcements") if unit.reinforcement else ("unit", "units"))
        for unit in units
    )


def _said(kinds: Counter[tuple[str, str]]) -> str:
    return listed(counted(number, *nouns) for nouns, number in kinds.items())


def _altered(enemy: Mapping[str, Draft]) -> Iterator[str]:
    if added := [tag for tag, draft in enemy.items() if draft.is_added]:
        yield f"{listed(added)} {'were' if added[1:] else 'was'} added."
    swapped = {t: d for t, d in enemy.items() if d.model.name != d.rolled.name and not d.is_added}
    if swapped:
        pairs = (f"{tag} (rolled as {draft.rolled.name})" for tag, draft in swapped.items())
        yield f"Other models: {listed(pairs)}."
    for word, sign in (("Better", -1), ("Worse", 1)):
        if tags := [tag for tag, draft in enemy.items() if draft.skill_shift * sign > 0]:
            yield f"{word} skills: {listed(tags)}."


def misfits(
    rules: Rules, battle: Battle, ours: Sequence[Combatant], *, has_missed: bool, is_short: bool
) -> dict[Misfit, str]:
    """`has_missed` is whether the enemy is far from the strength that was wanted."""
    found = {}
    limit, minis = mini_limit(rules, battle), len(ours) + len(battle.enemies)
    percent = 100 * strength(rules, ours) // max(1, strength(rules, battle.enemies.values()))
    least, most = (rules.integer("fit.terms", f"{end}-odds") for end in ("least", "most"))
    is_unfair = has_missed and not least <= percent <= most
    odds = f"the company has {percent}% of the enemy’s strength"
    is_over, is_full = 0 < limit < minis, 0 < limit <= minis
    if battle.hand_picked:
        faults = [f"there are {minis} miniatures"] * is_over + [odds] * is_unfair
        if faults:
            found[Misfit.NAMED] = f"The enemy is as you named it, so {listed(faults)}."
    elif is_over:
        found[Misfit.ROOM] = (
            f"The table is too small: the company’s side alone has {len(ours)} miniatures, for a "
            f"limit of {limit}. The nearest fit has {minis}, and {odds}."
        )
    elif is_unfair and is_full and percent > 100:
        found[Misfit.ROOM] = (
            f"The table is too small for a fair enemy: the company’s side has {len(ours)} of the "
            f"{limit} miniatures. In the nearest fit, {odds}."
        )
    elif is_unfair:
        cause = Misfit.WEAK if percent > 100 else Misfit.STRONG
        found[cause] = f"No model or skill brings this enemy nearer: {odds}."
    if is_short:
        found[Misfit.SHELF] = (
            "The shelf cannot make a fair enemy by itself, so stand-ins, counters or other skills "
            "make up for it."
        )
    return found
