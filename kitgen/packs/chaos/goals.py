"""A track's objectives, and what a filled sheet makes of them."""

import re

from kitgen.model.battle import Battle
from kitgen.packs.base.game import Game
from kitgen.packs.chaos.money import by_game
from kitgen.packs.chaos.state import Objective, Outcome, Salvagers, Sheet, Track, track_of
from kitgen.rules.rulebook import Rules

OURS, THEIRS = "o", "t"  # how the ids of each side's objectives start

# The tables speak to the side that scores, and a paper speaks to its opponent too.
_AS_THEIRS = {
    "the enemy’s": "your",
    "the enemy": "you",
    "every enemy": "every one of your units",
    "no enemy": "none of your units",
    "your": "its",
}


def lay_down(rules: Rules, kind: str, scale: int, *, attacking: bool) -> Track:
    row, game = rules.row("chaos.tracks", kind), Game.of(rules)
    turns = row.integer(game.id, row.integer("classic"))
    set_up = rules.column("chaos.set-up").get(kind)
    ours, theirs = ("attacker", "defender") if attacking else ("defender", "attacker")
    return Track(
        scale=scale,
        turns=row.integer("from-scale-2", turns) if scale > 1 else turns,
        salvagers=row.choice(Salvagers, "salvage"),
        set_up=worded(rules, set_up.text("text"), scale) if set_up else "",
        objectives=numbered(OURS, _objectives(rules, kind, ours, scale))
        | numbered(THEIRS, list(map(_as_theirs, _objectives(rules, kind, theirs, scale)))),
    )


def _as_theirs(objective: Objective) -> Objective:
    phrases = rf"\b({'|'.join(_AS_THEIRS)})\b"
    text = re.sub(phrases, lambda found: _AS_THEIRS[found[1]], objective.text)
    return objective.model_copy(update={"text": text})


def zone_in_words(rules: Rules) -> str:
    """How far from its home edge a side may set up."""
    game = Game.of(rules)
    table = game.open_table
    depth = table.zone_depth(rules) if table else rules.integer("table.mapsheets", "edge-rows")
    return f"{depth} {game.distance_unit}"


def numbered(side: str, objectives: list[Objective]) -> dict[str, Objective]:
    return {f"{side}{number}": each for number, each in enumerate(objectives, start=1)}


def _objectives(rules: Rules, kind: str, side: str, scale: int) -> list[Objective]:
    columns = (c for c in rules.table("chaos.objectives").columns if c.key in ("every", kind))
    return [
        Objective(
            text=worded(rules, row.text("text"), scale), vp=row.integer("vp"), each=row.flag("each")
        )
        for column in columns
        for row in column.rows
        if row.text("side") in (side, "both")
    ]


def worded(rules: Rules, text: str, scale: int | None) -> str:
    """With no Scale, as the booklet words it."""
    game = Game.of(rules)
    for row in rules.column("chaos.props", game=game.id).rows:
        text = text.replace(row.key.upper(), row.text("text"))
    return re.sub(
        r"SCALE×(\d{1,3})",
        lambda found: str(scale * int(found[1])) if scale else f"{found[1]} × Scale",
        text.replace("POINTS", game.strength_name),
    )


def of_side(track: Track, side: str) -> dict[str, Objective]:
    return {key: each for key, each in track.objectives.items() if key.startswith(side)}


def other_side(key: str) -> str:
    return (THEIRS if key.startswith(OURS) else OURS) + key[1:]


def times_met(sheet: Sheet, key: str) -> int:
    return sheet.times.get(key, int(key in sheet.scored))


def points_for(track: Track, sheet: Sheet, side: str) -> int:
    return sum(each.vp * times_met(sheet, key) for key, each in of_side(track, side).items())


def by_points(track: Track, sheet: Sheet) -> Outcome:
    ours, theirs = (points_for(track, sheet, side) for side in (OURS, THEIRS))
    return Outcome.DRAW if ours == theirs else Outcome.VICTORY if ours > theirs else Outcome.DEFEAT


def outcome_of(track: Track, sheet: Sheet) -> Outcome:
    return by_points(track, sheet) if sheet.result is Outcome.POINTS else sheet.result


def met_every(track: Track, sheet: Sheet) -> bool:
    ours = of_side(track, OURS)
    return bool(ours) and all(times_met(sheet, key) for key in ours)


def may_salvage(salvagers: Salvagers, outcome: Outcome, *, attacking: bool) -> bool:
    as_winner = Salvagers.WINNING_ATTACKER if attacking else Salvagers.WINNING_DEFENDER
    has_won = outcome is Outcome.VICTORY and salvagers in (Salvagers.WINNER, as_winner)
    return has_won or salvagers is Salvagers.POOL


def salvage_in_words(salvagers: Salvagers, *, attacking: bool) -> str:
    if salvagers is Salvagers.POOL:
        return "The sides pick wrecks in turn, winner first."
    if salvagers is Salvagers.WINNER:
        return "The winner salvages."
    if salvagers is Salvagers.NOBODY:
        return "Nobody salvages."
    is_ours = may_salvage(salvagers, Outcome.VICTORY, attacking=attacking)
    return "You salvage if you win." if is_ours else "Only the enemy can salvage, if it wins."


def handicap_bonus(rules: Rules, battle: Battle) -> tuple[int, int]:
    """Ours and theirs: support points in Classic, and PV in Alpha Strike."""
    ours, theirs = track_of(battle).handicaps or (0, 0)
    rate = "bv-support" if Game.of(rules).id == "classic" else "bv-pv"
    in_bv = abs(ours - theirs) * rules.number("chaos.pilots", "handicap") / 10
    bonus = int(in_bv / max(1, rules.integer("chaos.pilots", rate)))
    return (bonus, 0) if ours < theirs else (0, bonus)


def support_in_words(rules: Rules, battle: Battle) -> tuple[str, str]:
    """Ours and theirs, such as `32 BSP, and 6 more for handicap`."""
    usual = int(track_of(battle).scale * by_game(rules, "chaos.scale", "support"))
    more = "more" if Game.of(rules).id == "classic" else "PV of support"
    ours, theirs = (
        f"{usual} BSP" + f", and {bonus} {more} for handicap" * bool(bonus)
        for bonus in handicap_bonus(rules, battle)
    )
    return ours, theirs
