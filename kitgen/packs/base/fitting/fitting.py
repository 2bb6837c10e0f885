"""Fitting a battle: who is left out, and what the enemy becomes.

It always starts again from the forces as rolled, which `Battle.fit` keeps.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil
from operator import attrgetter

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Combatant, Fit, Part
from kitgen.model.units import UnitKind
from kitgen.packs.base.battles.odds import strength
from kitgen.packs.base.battles.own_force import own_force
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.fitting import notes, ranks
from kitgen.packs.base.fitting.drafts import Draft, Levers, Shelf
from kitgen.packs.base.fitting.levers import Fitter, Numbers, cross_section, in_proportion
from kitgen.packs.base.fitting.limits import full_places, is_fitting, mini_limit, places, share_of
from kitgen.packs.base.game import Game
from kitgen.rules.rulebook import Rules

_BASE = (Part.CIVILIAN, Part.TURRET)
_strength = attrgetter("strength")


def fit_new_battle(turn: Turn, battle: Battle) -> None:
    if is_fitting(turn.rules):
        keep_the_roll(battle).places = places(turn.rules, battle)
        for line in fit_battle(turn, battle).misfits.values():
            turn.report(f"{battle.name} does not fit well. {line}")


def keep_the_roll(battle: Battle) -> Fit:
    friends = [unit for unit in battle.friends.values() if ranks.is_optional(unit)]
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
    return [*own.values(), *(u for u in battle.friends.values() if not ranks.is_optional(u))]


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
        ranks.field_friends(battle, friends)
        ours = [*core, *friends]
        wanted = strength(rules, ours) * share - strength(rules, base)
        fitter = Fitter(_strength, max(1.0, wanted), rules.integer("fit.terms", "fair") / 100)
        enemy, is_short = self.rolled, False
        if not battle.hand_picked:
            enemy, is_short = self._enemy(fitter, ours, len(ours) + len(base))
        tagged = ranks.field_enemy(rules, battle, enemy, base)

        fit.own_units, fit.own_strength = len(core), strength(rules, core)
        fit.settings, fit.fielded = settings_of(rules), ranks.roll_call(rules, battle)
        if not self.turn.keeps_records:
            return
        fit.notes = notes.changes(self.turn, battle, tagged, len(core), odds)
        has_missed = (self.may_change or battle.hand_picked) and not fitter.is_fair(enemy)
        fit.misfits = notes.misfits(rules, battle, ours, has_missed=has_missed, is_short=is_short)

    def _our_core(self) -> list[Combatant]:
        """Reinforcements and guards come only as far as they leave room for an enemy."""
        company = self.turn.campaign.companies[self.battle.company]
        self.fit.benched = []
        own = own_force(self.rules, company, self.battle)
        lent = [unit for unit in self.battle.friends.values() if not ranks.is_optional(unit)]
        late = [
            key
            for key, unit in own.items()
            if unit.reinforcement or (key in self.battle.also and unit.kind is UnitKind.INFANTRY)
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
        if ranks.is_clan(self.fit):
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
        is_relieved = bool(self.scenario.integer("relief"))
        needed = [1, *(int(rival or (late and is_relieved)) for _, late, rival in list(duties)[1:])]
        # Reinforcements wait behind a main force, unless the battle is about them.
        main = 1 if any(needed[1:]) else self.rules.integer("fit.terms", "main-force")
        queue = in_proportion(groups, [main, *needed[1:]])
        if self.may_change:
            fighters = [group for group in groups if group[0].duty[:2] == (False, False)]
            more = cycle(in_proportion(fighters, [0] * len(fighters)))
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
