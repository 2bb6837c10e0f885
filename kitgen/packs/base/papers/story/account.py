"""The account of a battle. It says only what the players' report shows, or earlier ones did."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from kitgen.model.battle import Battle, BattleKind, Combatant, Fate, Method, Part, UnitResult
from kitgen.model.contract import Contract
from kitgen.model.units import Damage
from kitgen.model.wording import listed
from kitgen.packs.base.game import Game
from kitgen.packs.base.papers.common.engagement import Model, is_wreck
from kitgen.packs.base.papers.story.facts import Record, facts_of, scenario_rows
from kitgen.packs.base.papers.story.phrases import Phrases, in_words, some
from kitgen.rules.rulebook import Rules

_TABLE = "story.account"
_LONG_ENOUGH = 430  # letters, after which only what must be told is added
_VOWELS = tuple("AEIOU")
_VERDICT = {"method", "victory", "field_held", "outcome", "civilians_saved"}
_MOST_NAMED = 3  # in one list of machines or pilots
_LEAST_RUN, _LEAST_TALLY = 3, 5  # of battles and of kills, to be worth a remark


class Fighter(NamedTuple):
    unit: Combatant
    after: UnitResult


class Account:
    """Telling it uses up its sentences in `phrases`."""

    def __init__(
        self,
        rules: Rules,
        phrases: Phrases,
        battle: Battle,
        contract: Contract | None,
        past: Record,
    ) -> None:
        assert battle.result
        self.rules, self.phrases, self.contract, self.past = rules, phrases, contract, past
        self.battle, self.result = battle, battle.result
        self.facts = facts_of(rules, battle, contract)
        self.facts["TURNS"] = some(turns, "turn") if (turns := self.result.turns) else ""
        self.own = self._fighters(battle.friends_of(Part.OWN))
        self.dead = [f for f in self.own if Game.of(rules).is_fatal(f.after.hits)]
        self.down = [f for f in self.own if f.after.state.is_out]
        self.lent = self._fighters(battle.friends_of(Part.ATTACHED))
        self.lent_down = [f for f in self.lent if f.after.state.is_out]
        states = (f.after.state for f in self.own + self.lent)
        self.worst = reduce(Damage.worst, states, Damage.UNDAMAGED)
        self.wrecks = [f for f in self._fighters(battle.enemies) if is_wreck(f.after)]
        self.ending = "won" if self.result.victory else "lost"
        self.told: list[str] = []  # its sentences, of which the first is the lead-in

    def gist(self) -> object:
        """All that an amendment can change and that the sentences depend on."""
        result = self.result
        return (
            result.model_dump(include=_VERDICT),
            {key: (u.state, u.hits, u.kills, u.fate) for key, u in result.unit_results.items()},
            [(f.unit.hits, self.past.kills_of(f.unit.pilot_name)) for f in self.own],
            [self.past.run_of(victories=way) for way in (True, False)],
            self.facts,
        )

    def tell(self) -> None:
        if self.result.method is Method.REFUSED:
            self._refusal()
        elif self._was_unfought():
            self._lead("unfought")
        elif self.result.outcome == "Draw":  # the phrases know only winners and losers
            self.told = [f"Neither side won at {self.facts['PLACE']}."]
            self._contact()
            self._toll()
            self._kills()
            self._damage()
            self._people()
        else:
            self._opening()
            self._contact()
            self._remark(*scenario_rows(self.battle, self.ending), table="story.scenario")
            self._toll()
            self._kills()
            self._damage()
            self._people()
            self._civilians()
            self._field()
            self._closing()

    def _lead(self, row: str) -> None:
        self._state(row)
        self.told = self.told or [f"{self.result.outcome} at {self.facts['PLACE']}."]

    def _state(self, *rows: str, **facts: str) -> None:
        self.told += filter(None, [self.phrases.state(_TABLE, self.facts | facts, *rows)])

    def _remark(self, *rows: str, table: str = _TABLE, **facts: str) -> bool:
        if sum(map(len, self.told)) > _LONG_ENOUGH:
            return False
        sentence = self.phrases.remark(table, self.facts | facts, *rows)
        self.told += filter(None, [sentence])
        return bool(sentence)

    def _refusal(self) -> None:
        self._lead("refused" if self.battle.friends_of(Part.OWN) else "unfit")
        self._state("forfeit")
        if self.contract and self.contract.has_paymaster:
            self._state("forfeit-breach")

    def _was_unfought(self) -> bool:
        """Dice that settle a real fight always say how the company's units came out."""
        return self.result.method is Method.RESOLVED and not self.own and not self.wrecks

    def _opening(self) -> None:
        """The outcome is the dice's or the GM's word, so the cost decides how it is put."""
        outcome, worst = self.result.outcome.lower(), self.worst.step
        is_mauled = worst >= Damage.CRIPPLED.step or bool(self.dead)
        is_unhurt = worst <= Damage.LIGHT.step and not any(f.after.hits for f in self.own)
        if not self.result.victory:
            is_ruin = outcome == "rout" or 2 * len(self.down) > len(self.own)
            row = "lost-badly" if is_ruin and self.down else "lost-cheaply" if is_unhurt else "lost"
        elif self.down or self.dead:
            row = "won-dearly"
        elif outcome.startswith("narrow"):
            row = "won-narrowly" if is_mauled else "won-modestly"
        else:
            row = "won-easily" if is_unhurt and self.wrecks else "won"
        self._lead(row)

    def _contact(self) -> None:
        battle = self.battle
        starting = sum(unit.counts_for_victory for unit in battle.enemies.values())
        foe = some(starting, "enemy unit") if starting else "the enemy"
        ours = [unit for unit in battle.friends.values() if unit.part is not Part.CIVILIAN]
        if len(ours) == 1 and ours[0].pilot_name:
            self._state("alone", FOE=foe, PILOT=ours[0].pilot_name, MACHINE=self._chassis(ours[0]))
        else:
            self._state("contact" if self.facts["LANCE"] else "contact-picked", FOE=foe)
        late = dict.fromkeys(unit.group for unit in ours if unit.reinforcement and unit.pilot)
        if late:
            self._state("support", LANCE=listed(late))

    def _toll(self) -> None:
        """The figures are those of the report's heading, which counts only the starting force."""
        starting = sum(unit.counts_for_victory for unit in self.battle.enemies.values())
        counted = [f for f in self.wrecks if f.unit.counts_for_victory]
        others = [f for f in self.wrecks if not f.unit.counts_for_victory]
        figures = {"COUNT": in_words(len(counted)), "TOTAL": in_words(starting)}
        if len(counted) == 1:
            self._state("toll-one", MACHINE=self._chassis(counted[0].unit))
        elif counted:
            self._state("toll-all" if len(counted) == starting else "toll", **figures)
        elif not others:
            self._remark("toll-none")
        if others:
            row = "toll-besides" if counted else "toll-outside"
            self._state(row, COUNT=some(len(others), "unit"))

    def _kills(self) -> None:
        scorers = [f for f in self.own if f.after.kills and f.unit.pilot_name]
        if not scorers:
            return
        most = max(f.after.kills for f in scorers)
        best = [f.unit for f in scorers if f.after.kills == most]
        kills = some(most, "kill")
        if best[1:]:
            if len(best) <= _MOST_NAMED:
                self._state("stars", PILOTS=listed(map(self._name, best)), KILLS=kills)
            return
        star = {"PILOT": self._name(best[0]), "MACHINE": self._chassis(best[0]), "KILLS": kills}
        before = self.past.kills_of(best[0].pilot_name)
        is_ace = before and before + most >= _LEAST_TALLY
        rows = ["star" if most > 1 else "kill", *(["ace"] if is_ace else [])]
        self._state(*rows, **star, TOTAL=in_words(before + most))

    def _damage(self) -> None:
        back = [f for f in self.own if f.after.fate is not Fate.LOST]
        if self.down:
            self._state("down", MACHINES=self._whose(self.down))
        if crippled := [f for f in back if f.after.state is Damage.CRIPPLED]:
            self._state("crippled", MACHINES=self._whose(crippled))
        # These say that nothing worse befell any unit in the report's list.
        worst = [f for f in back if f.after.state is self.worst]
        if worst and back == self.own and not self.dead:
            if self.worst is Damage.HEAVY:
                self._state("heavy", MACHINES=self._whose(worst))
            elif self.worst.step <= Damage.LIGHT.step:
                self._remark("light" if self.worst is Damage.LIGHT else "untouched")
        if self.lent_down:
            self._state("attached-down", MACHINES=self._models(self.lent_down))

    def _people(self) -> None:
        if dead := [f.unit.pilot_name for f in self.dead if f.unit.pilot_name]:
            self._state("dead", PILOTS=listed(dead))
        living = (f for f in self.own if f not in self.dead and f.unit.pilot_name)
        hurt = [f for f in living if f.after.hits > max(1, f.unit.hits)]
        if hurt:
            worst = max(hurt, key=lambda f: f.after.hits)
            self._remark(
                "wounded", PILOT=self._name(worst.unit), HITS=some(worst.after.hits, "hit")
            )

    def _civilians(self) -> None:
        total, saved = len(self.battle.friends_of(Part.CIVILIAN)), self.result.civilians_saved
        # At the table nobody has to count them, so there none may only mean not counted.
        if total > 1 and (saved or self.result.method is Method.RESOLVED):
            row = "civilians-all" if saved >= total else "civilians" if saved else "civilians-none"
            self._state(row, COUNT=in_words(saved), TOTAL=in_words(total))

    def _field(self) -> None:
        taken = [f for f in self.wrecks if f.after.fate is Fate.SALVAGED]
        if taken:
            self._state("salvage", MACHINES=self._models(taken, are_known=False))
        if any(f.after.fate is Fate.LOST for f in self.own) and not self.result.field_held:
            self._state("abandoned")
        elif self.result.field_held != self.result.victory:
            self._remark("held-in-defeat" if self.result.field_held else "left-in-victory")
        elif not taken:
            self._remark("held" if self.result.field_held else "not-held")

    def _closing(self) -> None:
        if any(self._remark(row, **facts) for row, facts in self._turning_points()):
            return
        contract = self.contract
        # One 'Mech's affair is beneath an employer's notice, and some work has none.
        if not (contract and contract.has_paymaster) or self.battle.kind is BattleKind.SPECIAL:
            return
        if not (self.dead or self.lent_down):  # after which a compliment would jar
            rows = (f"{kind}-{self.ending}" for kind in (contract.employer.kind, "any"))
            self._remark(*rows, table="story.employer")

    def _turning_points(self) -> Iterator[tuple[str, dict[str, str]]]:
        past, victory = self.past, self.result.victory
        if self.battle.number == 1:
            yield f"first-{self.ending}", {}
        if (run := past.run_of(victories=victory) + 1) >= _LEAST_RUN and run % 2:
            yield f"run-{self.ending}", {"COUNT": in_words(run)}
        if (ended := past.run_of(victories=not victory)) >= _LEAST_RUN - victory:
            yield f"turn-{self.ending}", {"COUNT": in_words(ended)}

    def _fighters(self, units: dict[str, Combatant]) -> list[Fighter]:
        results = self.result.unit_results
        return [Fighter(unit, results[key]) for key, unit in units.items() if key in results]

    def _name(self, unit: Combatant) -> str:
        """In full at first, and then the surname, if it is plainly one and nobody shares it."""
        surname = unit.pilot_name.rpartition(" ")[2]
        is_plain = surname.isalpha() and surname.istitle()
        is_shared = sum(f.unit.pilot_name.endswith(surname) for f in self.own) > 1
        is_known = any(unit.pilot_name in sentence for sentence in self.told)
        return surname if is_known and is_plain and not is_shared else unit.pilot_name

    def _chassis(self, unit: Combatant) -> str:
        return Model.of(self.rules, unit.name).chassis

    def _whose(self, fighters: list[Fighter]) -> str:
        """`Ivo Rask’s Griffin`, or only the models when there are many."""
        if len(fighters) >= _MOST_NAMED or not all(f.unit.pilot_name for f in fighters):
            return self._models(fighters)
        return listed(f"{self._name(f.unit)}’s {self._chassis(f.unit)}" for f in fighters)

    def _models(self, fighters: Iterable[Fighter], *, are_known: bool = True) -> str:
        """`the Griffin and two Locusts`."""
        models = Counter(self._chassis(f.unit) for f in fighters)
        if len(models) > _MOST_NAMED + 1:
            return some(models.total(), "unit")

        def one(name: str) -> str:
            return f"{'the' if are_known else 'an' if name.startswith(_VOWELS) else 'a'} {name}"

        return listed(
            one(name) if n == 1 else f"{in_words(n)} {_plural(name)}" for name, n in models.items()
        )


def _plural(model: str) -> str:
    return f"{model}s" if model[-1:].islower() and model[-1] not in "sxh" else f"of the {model}"
