"""Fitting a battle: who is left out, what the enemy becomes, and what the GM is told.

It always starts again from the forces as rolled, which `Battle.fit` keeps.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil
from operator import attrgetter

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Combatant, Fit, Misfit, Part
from kitgen.model.company import Company
from kitgen.model.wording import counted, listed
from kitgen.packs.base.battles.forces import own_force
from kitgen.packs.base.battles.resolving import strength
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.fitting import drafts
from kitgen.packs.base.fitting.drafts import Draft, Levers, Shelf, is_clan, is_optional
from kitgen.packs.base.fitting.levers import Fitter, Numbers, cross_section, in_proportion
from kitgen.packs.base.fitting.seats import full_places, is_fitting, mini_limit, places, share_of
from kitgen.packs.base.game import Game
from kitgen.rules.rulebook import Rules

_NOUNS = {
    Part.ALLY: ("ally", "allies"),
    Part.CIVILIAN: ("civilian", "civilians"),
    Part.TURRET: ("turret", "turrets"),
    Part.INFANTRY: ("squad of battle armor", "squads of battle armor"),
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
    verdict = "" if battle.hand_picked else f", which for these tables is {roll}"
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
    if len(lines) > 1:
        return lines
    return ["Nothing was changed." if battle.hand_picked else "It fits as it was rolled."]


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


_BASE = (Part.CIVILIAN, Part.TURRET)
_strength = attrgetter("strength")


def fit_new_battle(turn: Turn, battle: Battle) -> None:
    if is_fitting(turn.rules):
        keep_the_roll(battle).places = places(turn.rules, battle)
        for line in fit_battle(turn, battle).misfits.values():
            turn.report(f"{battle.name} does not fit well. {line}")


def keep_the_roll(battle: Battle) -> Fit:
    friends = [unit for unit in battle.friends.values() if drafts.is_optional(unit)]
    battle.fit = Fit(friends=friends, enemies=list(battle.enemies.values()))
    battle.fit.counts = battle.counts()
    return battle.fit


def fit_battle(turn: Turn, battle: Battle) -> Fit:
    fitting = _Fitting(turn, battle)
    fitting.run()
    return fitting.fit


def settings_of(rules: Rules) -> str:
    return " ".join(map(rules.option, ("mini-limit", "opfor-limit", "opfor-share", "players")))


def our_core(turn: Turn, battle: Battle) -> list[Combatant]:
    """Those on the company's side whom fitting never leaves out."""
    own = own_force(turn.rules, turn.campaign.companies[battle.company], battle)
    return [*own.values(), *(u for u in battle.friends.values() if not drafts.is_optional(u))]


class _Fitting:
    def __init__(self, turn: Turn, battle: Battle) -> None:
        assert battle.fit
        self.turn, self.rules, self.battle, self.fit = turn, turn.rules, battle, battle.fit
        self.scenario = Scenario.of(self.rules, battle)
        self.limit = mini_limit(self.rules, battle)
        rolled = self.fit.enemies
        self.rolled = [Draft.of(self.rules, u, rolled) for u in rolled if u.part not in _BASE]
        # With a limit alone, the enemy is only cut down.
        is_asked = bool(self.fit.minis or self.fit.harder)
        self.may_change = not battle.hand_picked and (is_asked or self.rules.is_on("opfor-limit"))

    def run(self) -> None:
        rules, fit, battle = self.rules, self.fit, self.battle
        core = self._our_core()
        odds = self._rolled_odds(core)
        share = self._share(odds)
        friends, base = self._extras(core, share)
        drafts.field_friends(battle, friends)
        ours = [*core, *friends]
        wanted = strength(rules, ours) * share - strength(rules, base)
        fitter = Fitter(_strength, max(1.0, wanted), rules.integer("fit.terms", "fair") / 100)
        enemy, is_short = self.rolled, False
        if not battle.hand_picked:
            enemy, is_short = self._enemy(fitter, ours, len(ours) + len(base))
        tagged = drafts.field_enemy(rules, battle, enemy, base)

        fit.own_units, fit.own_strength = len(core), strength(rules, core)
        fit.settings, fit.fielded = settings_of(rules), drafts.roll_call(rules, battle)
        if not self.turn.keeps_records:
            return
        fit.notes = changes(self.turn, battle, tagged, len(core), odds)
        has_missed = (self.may_change or battle.hand_picked) and not fitter.is_fair(enemy)
        fit.misfits = misfits(rules, battle, ours, has_missed=has_missed, is_short=is_short)

    def _our_core(self) -> list[Combatant]:
        """Reinforcements and guards come only as far as they leave room for an enemy."""
        company = self.turn.campaign.companies[self.battle.company]
        self.fit.benched = []
        own = own_force(self.rules, company, self.battle)
        lent = [unit for unit in self.battle.friends.values() if not drafts.is_optional(unit)]
        late = [
            key
            for key, unit in own.items()
            if unit.reinforcement or (key in self.battle.also and unit.kind.is_troops)
        ]
        if late and self.limit:
            room = share_of(self.rules, "own-side", self.limit) - len(own) - len(lent) + len(late)
            room -= sum(map(min, zip(map(len, self._extra_groups()), self._needed(), strict=True)))
            worth = Game.of(self.rules).strength
            late.sort(key=lambda k: (not company.people[own[k].pilot or ""].player, -worth(own[k])))
            self.fit.benched = late[max(1, room) :]
        return [*(unit for key, unit in own.items() if key not in self.fit.benched), *lent]

    def _rolled_odds(self, core: Sequence[Combatant]) -> float:
        """The company's strength over the enemy's, had the battle been played as printed."""
        ours = float(strength(self.rules, core))
        if self.battle.kind is BattleKind.BIG and self.fit.places:
            ours *= full_places(self.rules) / self.fit.places
        ours += strength(self.rules, self.fit.friends)
        return max(1, ours) / max(1, strength(self.rules, self.fit.enemies))

    def _share(self, odds: float) -> float:
        """The enemy's strength over the company's, as it should be."""
        rules, share = self.rules, 1 / odds
        if rules.is_on("opfor-limit"):
            by_roll = rules.row("fit.share", int(100 * odds)).integer("share")
            share = by_roll * int(rules.option("opfor-share")) / 100**2
        return share * (1 + rules.integer("fit.terms", "harder") / 100) ** self.fit.harder

    def _extra_groups(self) -> list[list[Combatant]]:
        """Our allies, civilians and turrets, and the enemy's civilians and turrets."""
        friends = [[u for u in self.fit.friends if u.part is part] for part in (Part.ALLY, *_BASE)]
        friends[0] = cross_section(friends[0], Game.of(self.rules).strength)
        return [*friends, *([u for u in self.fit.enemies if u.part is part] for part in _BASE)]

    def _needed(self) -> list[int]:
        """The fewest of each of those groups with which the goals still stand."""
        return [int(bool(self.scenario.share("keep-allies"))), 1, 1, 1, 1]

    def _extras(
        self, core: Sequence[Combatant], share: float
    ) -> tuple[list[Combatant], list[Combatant]]:
        """Those of our side and of theirs, as many as leave the enemy the room that it needs."""
        groups, needed = self._extra_groups(), self._needed()
        kept = self.rules.integer("fit.terms", "kept")
        wished = [kept * needed[0] or 1, kept, 1, kept, 1]
        sizes = [len(group) for group in groups]
        firsts = in_proportion([g[:n] for g, n in zip(groups, wished, strict=True)], needed)
        queue = firsts + in_proportion(groups, wished)[len(firsts) :]
        count = sum(map(min, zip(sizes, needed, strict=True))) if self.limit else len(queue)
        theirs = {id(unit) for unit in self.fit.enemies}

        def split(units: Sequence[Combatant]) -> tuple[list[Combatant], list[Combatant]]:
            return [u for u in units if id(u) not in theirs], [u for u in units if id(u) in theirs]

        average = sum(map(_strength, self.rolled)) / max(1, len(self.rolled))
        while count < len(queue):
            ours = [*core, *split(queue[: count + 1])[0]]
            enemies = self._usual_fewest(ours)
            if self.battle.hand_picked:
                enemies = len(self.rolled)
            elif count >= len(firsts) and average:
                enemies = max(enemies, round(strength(self.rules, ours) * share / average))
            if len(core) + count + 1 + min(enemies, self._most(ours)) > self.limit:
                break
            count += 1
        return split(queue[:count])

    def _usual_fewest(self, ours: Sequence[Combatant]) -> int:
        """Enough to make a game of it, and to give every player a unit."""
        fighters = sum(unit.part not in _BASE for unit in ours)
        seats = int(self.rules.option("players")) - fighters
        if self.battle.kind is BattleKind.SPECIAL:
            seats = 0
        for_a_game = ceil(fighters * read_fraction(self.rules.row("fit.terms", "fewest")))
        return min(len(self.rolled), max(for_a_game, seats))

    def _most(self, ours: Sequence[Combatant]) -> int:
        """A duel stays a duel and a Clan never outnumbers its foe, but a rabble may grow."""
        if not self.may_change or self.battle.kind is BattleKind.SPECIAL:
            return len(self.rolled)
        fighters = sum(unit.part not in _BASE for unit in ours)
        if drafts.is_clan(self.fit):
            return fighters
        return max(len(self.rolled), share_of(self.rules, "most", fighters))

    def _queue(self, most: int) -> tuple[list[Draft], int]:
        """The enemy in the order of keeping, and how many of them the goals need."""
        duties: dict[tuple[bool, bool, bool], list[Draft]] = {}
        for draft in sorted(self.rolled, key=attrgetter("duty")):
            duties.setdefault(draft.duty, []).append(draft)
        groups = [cross_section(group, _strength) for group in duties.values()]
        if not groups:
            return [], 0
        groups[0].sort(key=lambda draft: not draft.rolled.villain)
        is_relieved = bool(self.scenario.integer("relief"))
        needed = [1, *(int(rival or (late and is_relieved)) for _, late, rival in list(duties)[1:])]
        # Reinforcements wait behind a main force, unless the battle is about them.
        main = 1 if any(needed[1:]) else self.rules.integer("fit.terms", "main-force")
        queue = in_proportion(groups, [main, *needed[1:]])
        if self.may_change:
            fighters = [group for group in groups if group[0].duty[:2] == (False, False)]
            more = cycle(
                d for d in in_proportion(fighters, [0] * len(fighters)) if not d.rolled.villain
            )
            added = islice(more, max(0, most - len(queue)))
            queue += [draft._replace(is_added=True) for draft in added]
        return queue, sum(needed)

    def _enemy(
        self, fitter: Fitter[Draft], ours: Sequence[Combatant], taken: int
    ) -> tuple[list[Draft], bool]:
        """With whether the shelf fell short."""
        most = min(self._most(ours), self.limit - taken) if self.limit else self._most(ours)
        if self.fit.minis:
            most = self.limit - taken
        queue, needed = self._queue(most)
        most = max(most, needed)
        fewest = most if self.fit.minis else needed
        usual_fewest = max(fewest, self._usual_fewest(ours))
        numbers = Numbers(fewest, min(usual_fewest, most), most)
        levers = Levers(self.turn, self.battle, self.rolled)
        models, skills = (levers.models, levers.skills) if self.may_change else ([], [])
        free_choice = fitter.tune(fitter.choose(queue, numbers, models), skills)
        if not (self.turn.campaign.shelf and self.rules.is_on("shelf-swaps")):
            return free_choice, False

        shelf = Shelf(self.turn, self.battle)
        if not self.may_change:
            return shelf.swap_in(free_choice), False
        numbers = replace(numbers, most=max(numbers.usual_fewest, min(most, shelf.size)))
        owned = fitter.tune(shelf.swap_in(fitter.choose(queue, numbers, models)), [shelf.lever])
        if fitter.is_fair(owned):
            return owned, len(owned) > shelf.size
        owned = fitter.tune(owned, skills)
        # Stand-ins and counters make a better game than an unfair enemy does.
        is_better = not fitter.is_fair(owned) and fitter.is_fair(free_choice)
        return free_choice if is_better else owned, True
