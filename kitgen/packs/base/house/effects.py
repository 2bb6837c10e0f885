"""Applying the effects of a house table's result, or of any other reward of the GM's own."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract, ScoreLine, Stage
from kitgen.model.effects import Effects, Loss, Newcomer, Who
from kitgen.model.errors import KitgenError, Location, Problem
from kitgen.model.names import suggest
from kitgen.model.people import Person
from kitgen.model.units import Damage, Machine
from kitgen.model.wording import cbills, counted, listed, signed
from kitgen.model.working import Modifier
from kitgen.packs.base.battles.accounts import on_the_report, participants, result_of
from kitgen.packs.base.game import Game
from kitgen.packs.base.house.handouts import release
from kitgen.packs.base.roster.enlisting import fill_in_skills, receive_unit
from kitgen.packs.base.roster.healing import may_be_played
from kitgen.packs.base.roster.personnel import enrol, roll_name, strike_off
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.universe.machines import listed_model
from kitgen.rules.rulebook import Rules

CATEGORY = "events"  # in the ledger


def apply_effects(
    turn: Turn,
    company: Company,
    effects: Effects,
    cause: str,
    subject: str,
    battle: Battle | None = None,
) -> None:
    """Players read `cause`. `subject` keys the dice that pick who or what is affected.

    With a battle, call it from a `BATTLE_REPORTED` step between `deaths` and `keepsake`. The
    effects then fall on those who fought, stand on the report, and follow an amendment.
    """
    scene = _Scene(turn, company, cause, subject, battle)
    with on_the_report(turn, battle) if battle else nullcontext():
        contract = scene.contract
        ref = battle.id if battle else contract.id if contract else None
        posted = turn.post(company, effects.cash, CATEGORY, cause, ref)
        if posted:
            scene.tell(f"the company {'gets' if posted > 0 else 'pays'} {cbills(abs(posted))}")
        if effects.score:
            scene.score(effects.score)
        if effects.xp:
            scene.teach(effects.xp, effects.earners)
        with turn.recorder.adding():
            if effects.wounds:
                scene.wound(effects.wounds, effects.patients)
            if effects.damage:
                scene.damage(effects.damage)
        if effects.lose is Loss.UNIT:
            scene.lose_unit()
        if effects.lose is Loss.PERSON:
            scene.lose_person()
        if effects.unit:
            scene.gain_unit(effects.unit)
        if effects.person:
            scene.gain_person(effects.person)
    if effects.handout:
        release(turn, company, effects.handout, battle)


def effect_problems(rules: Rules, effects: Effects | None, at: Location) -> Iterator[Problem]:
    """What the rules in force cannot supply. `at` is the place of the effects in their file."""
    if effects is None:
        return
    if (name := effects.handout) and name not in rules.handouts:
        fix = suggest(name, rules.handouts) if rules.handouts else ""
        fix = f"{fix} To make it, write house/handouts/{name}.md.".strip()
        yield Problem(f"There is no handout '{name}'.", fix, (*at, "handout"))
    elif name and not (handout := rules.handouts[name]).heading.hold:
        cause = f"The handout {name} is not held, so the players can see it already."
        yield Problem(cause, f"Add 'hold: yes' to the heading of {handout.file}.", (*at, "handout"))
    if effects.unit:
        try:
            _model(rules, effects.unit)
        except KitgenError as error:
            yield from (Problem(p.cause, p.fix, (*at, "unit")) for p in error.problems)


def _model(rules: Rules, name: str) -> Machine:
    return listed_model(rules, name, "For a model of your own, list it in house/units/.")


@dataclass(frozen=True)
class _Scene:
    turn: Turn
    company: Company
    cause: str
    subject: str
    battle: Battle | None

    def tell(self, what: str) -> None:
        self.turn.report(f"{self.cause}: {what}.", self.company)

    @property
    def contract(self) -> Contract | None:
        campaign = self.turn.campaign
        if self.battle:
            return campaign.contract_of(self.battle)
        return next(campaign.contracts_of(self.company, Stage.ACTIVE), None)

    def _one_of(self, keys: list[str], rule: str) -> list[str]:
        return [self.turn.pick(rule, self.subject, sorted(keys))] if keys else []

    def _warriors(self) -> list[str]:
        people = self.company.people
        if self.battle:
            return [each.pilot for each in participants(self.battle) if each.pilot in people]
        return [key for key, person in people.items() if person.role.fights]

    def _units(self) -> list[str]:
        units = self.company.active_units
        if self.battle:
            return [each.key for each in participants(self.battle) if each.key in units]
        return list(units)

    def _people(self, who: Who, among: list[str], rule: str) -> list[Person]:
        if who is Who.COMMANDER:
            return [self.company.leader] if self.company.leader else []
        keys = among if who is Who.EVERYONE else self._one_of(among, rule)
        return [self.company.people[key] for key in keys]

    def score(self, points: int) -> None:
        contract, battle = self.contract, self.battle
        if contract is None or contract.standing:
            self.turn.report(f"{self.cause}: no contract is being served, so nothing is scored.")
            return
        line = ScoreLine(date=self.turn.today, event="ruling", points=points, label=self.cause)
        contract.score_lines.append(line)
        if battle:
            line.battle = battle.id
            result_of(battle).score_lines.append(Modifier(label=self.cause, value=points))
        self.tell(f"{signed(points)} to the score, which is {contract.score}")

    def teach(self, xp: int, who: Who) -> None:
        people = self._people(who, self._warriors(), "effect.xp")
        for person in people:
            person.xp = max(0, person.xp + xp)
        if people:
            self.tell(f"{signed(xp)} XP for {listed(person.name for person in people)}")

    def wound(self, hits: int, who: Who) -> None:
        """Nobody dies of it."""
        worst = Game.of(self.turn.rules).fatal_hits - 1
        among = [key for key in self._warriors() if hits > 0 or self.company.people[key].hits]
        for person in self._people(who, among, "effect.wounds"):
            was, person.hits = person.hits, min(max(0, person.hits + hits), worst)
            if person.hits > was:
                person.healing_since = self.turn.today
                self.tell(f"{person.name} takes {counted(person.hits - was, 'hit')}")
            elif person.hits < was:
                person.healing_since = person.healing_since if person.hits else None
                self.tell(f"{person.name} heals {counted(was - person.hits, 'hit')}")

    def damage(self, state: Damage) -> None:
        """It falls on a unit that is less damaged. `undamaged` mends one instead."""
        units, mends = self.company.units, state is Damage.UNDAMAGED
        among = [
            key
            for key in self._units()
            if (units[key].state.step > 0 if mends else units[key].state.step < state.step)
        ]
        for key in self._one_of(among, "effect.damage"):
            unit = units[key]
            unit.set_state(state)
            if not mends:
                unit.damaged = self.turn.today
                unit.damaged_in = self.battle.id if self.battle else None
            self.tell(f"the {unit.name}’s damage is now {'repaired' if mends else state}")

    def lose_unit(self) -> None:
        for key in self._one_of(self._units(), "effect.lose"):
            unit = self.company.units.pop(key)
            self.tell(f"the {unit.name} is lost")
            report_forfeit(self.turn, self.company, unit)

    def lose_person(self) -> None:
        """Never the commander, or anyone who may be a player's character."""
        company = self.company
        among = [
            key
            for key, person in company.people.items()
            if not (person.player or key == company.commander)
            and (company.has_players or not may_be_played(self.turn.rules, company, key))
        ]
        for key in self._one_of(among, "effect.lose"):
            self.tell(f"{company.people[key].name} leaves")
            strike_off(self.turn, company, key)

    def gain_unit(self, name: str) -> None:
        machine = _model(self.turn.rules, name)
        receive_unit(self.turn, self.company, machine)
        self.tell(f"the {machine.name} joins the company")

    def gain_person(self, newcomer: Newcomer) -> None:
        turn, company = self.turn, self.company
        if any(each.name == newcomer.name for each in company.people.values()):
            self.tell(f"{newcomer.name} is with the company already")
            return
        name = newcomer.name or roll_name(turn, company, self.subject)
        person = Person.model_validate(newcomer.model_dump() | {"name": name})
        fill_in_skills(turn.rules, person)
        CampaignSystem.of(turn.rules).welcome(turn.rules, company, person, None, founder=False)
        enrol(turn, company, person)
