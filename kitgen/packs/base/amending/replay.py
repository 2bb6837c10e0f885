"""Playing the days since a result twice, on scratch copies: as it was, and as it should have been.

Both copies are wound back to just before the result. They then go through the later results and
the steps and commands in `Pack.replayed`, on the dice that were rolled. All else is taken as given.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from kitgen.engine.calendar import run_step
from kitgen.engine.recorder import found_at, put
from kitgen.engine.rolling import Roller
from kitgen.engine.steps import Step
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.campaign import CampaignState, Clock
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.journal import Edit, Event, JournalEntry
from kitgen.model.ledger import Ledger
from kitgen.model.money import ZERO
from kitgen.model.names import new_id
from kitgen.model.people import Person
from kitgen.model.units import Damage, Unit
from kitgen.packs.base.amending.differences import carry_over
from kitgen.packs.base.amending.records import Before, GoingIn, Repairs, Wounds, counts_apart
from kitgen.packs.base.amending.timeline import (
    books_since,
    cash_for_repairs,
    contracts_in,
    journal_since,
    moments_since,
)
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.personnel import close_vacancy, strike_off
from kitgen.rules.slots import Slot, nothing

Facts = dict[tuple[str, ...], tuple[str, str]]  # by what each is about: a heading and a value


class Played(Protocol):
    """A battle or mission that has its result."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def company(self) -> str: ...
    @property
    def date(self) -> date: ...
    @property
    def before(self) -> Before: ...
    @property
    def fought(self) -> dict[str, list[str]]:
        """The ids of the company's `people` and `units` that took part."""

    def rewind(self, scratch: "Scratch") -> None:
        """Undo the aftermath, on a copy from which all later ones have been undone."""

    def play(self, scratch: "Scratch", *, corrected: bool) -> None: ...


@dataclass(frozen=True)
class Amendments(Slot):
    """The points at which a pack takes part in an amendment."""

    # More facts about a company, whose changes are listed for the GM.
    facts: tuple[Callable[[Company], Facts], ...] = ()
    # Results of a pack's own kind since a day, for these companies. They are played again too.
    other_results: Callable[[Turn, date, set[str]], list[Played]] = lambda *_: []
    # Before a result is played again, in the copy as it was and in the corrected one.
    before_result: Callable[[Turn, Turn, Played], None] = nothing
    # Corrects the record of those results, once both copies have been played to today.
    after_replay: Callable[[Turn, "Replay"], None] = nothing


class Scratch(Turn):
    """It refuses nothing, but notes what a rule forbids."""

    def __init__(self, turn: Turn, campaign: CampaignState, roller: Roller) -> None:
        super().__init__(campaign, turn.rules, turn.steps, roller, actions=turn.actions)
        self.forbidden: list[tuple[str, str]] = []
        self.to_come: dict[str, Battle] = {}  # rewound, and not yet fought again

    def forbid(self, company: Company | None, cause: str, fix: str = "") -> None:
        self.forbidden.append((cause, fix))


class Replay:
    def __init__(self, turn: Turn, amended: Played, others: Sequence[Played]) -> None:
        """`others` are the results since its day, of each company that it can affect."""
        self.turn, self.amended = turn, amended
        self.company = turn.campaign.companies[amended.company]
        self._results = {each.id: each for each in others} | {amended.id: amended}
        self._books = books_since(turn, amended.date)
        self._journal = journal_since(turn, amended.date)
        self._rolls = [*(roll for entry in self._journal for roll in entry.rolls), *turn.rolls]
        self._used_keys = _keys_before(self._journal, amended.id)
        dates = {key: each.date for key, each in self._results.items()}
        self._moments = moments_since(turn, amended.id, dates)
        events = (m.what for m in self._moments[1:] if isinstance(m.what, Event))
        self.later = [self._results[e.result] for e in events if e.result in self._results]
        self.was = self._rewound()
        self.now = self._scratch(deepcopy(self.was.campaign), takes_dice=True)
        self.now.to_come = deepcopy(self.was.to_come)
        self._both = self.was, self.now
        self.last_rated: list[CampaignState] = []  # both copies, when ratings were last assessed

    def run(self) -> None:
        assessments = [moment for moment in self._moments if _brings_a_rating(moment.what)]
        for moment in self._moments:
            day, _, what = moment
            if day != self.was.today:
                self._begin(day)
            for scratch in self._both:
                scratch.campaign.clock.done = [what.id if isinstance(what, Step) else what.after]
            if assessments and moment is assessments[-1]:
                self.last_rated = [deepcopy(scratch.campaign) for scratch in self._both]
            if isinstance(what, Step):
                self._run_step(what)
            elif what.result in self._results:
                self._play(self._results[what.result], what)
            elif what.action:
                self._give_again(what)
            else:
                self._take_as_given(_comings_and_goings(what) if what.replayed else what.edits)
        known = {roll.key for roll in self.was.rolls}
        self.turn.rolls += [roll for roll in self.now.rolls if roll.key not in known]
        self._note_new_moves()

    def _note_new_moves(self) -> None:
        """Who comes or goes on a later day only with the right result, for the next amendment."""
        was, now = ([e for e in each.recorder.events if e.replayed] for each in self._both)
        known = [edit.at for event in was for edit in _comings_and_goings(event)]
        for event in now:
            if edits := [edit for edit in _comings_and_goings(event) if edit.at not in known]:
                moved = Event(date=event.date, after=event.after, replayed=True, edits=edits)
                self.turn.recorder.events.append(moved)

    def _scratch(self, campaign: CampaignState, *, takes_dice: bool = False) -> Scratch:
        roller = self.turn.roller.again(self._rolls, self._used_keys, takes_dice=takes_dice)
        return Scratch(self.turn, campaign, roller)

    def _rewound(self) -> Scratch:
        live = self.turn.campaign
        ledger = Ledger(opening={key: live.ledger.cash(key) for key in live.companies})
        contracts, clock = contracts_in(self._books), Clock(date=self._moments[0].day)
        fresh = {
            "contracts": contracts,
            "battles": {},
            "prompts": {},
            "ledger": ledger,
            "clock": clock,
        }
        scratch = self._scratch(deepcopy(live.model_copy(update=fresh)))
        for place, moment in reversed(list(enumerate(self._moments))):
            if isinstance(what := moment.what, Event):
                self._moments[place] = moment._replace(what=_undone(scratch.campaign, what))
                if what.result in self._results:
                    self._results[what.result].rewind(scratch)
        rewound = self._scratch(scratch.campaign)
        rewound.to_come = scratch.to_come
        return rewound

    def _begin(self, day: date) -> None:
        for scratch in self._both:
            campaign = scratch.campaign
            scratch.today = campaign.clock.date = day
            campaign.prompts = {k: p for k, p in campaign.prompts.items() if not p.optional}

    def _run_step(self, step: Step[Turn]) -> None:
        day = self.was.today
        if step.id == "repairs":  # which wait for their money
            to_come = [played.name for played in self.later if played.date > day]
            for key in self.was.campaign.companies:
                gap = cash_for_repairs(
                    self._books, key, day, to_come
                ) - self.was.campaign.ledger.cash(key)
                for opening in (scratch.campaign.ledger.opening for scratch in self._both):
                    opening[key] = opening.get(key, ZERO) + gap
        spans = (entry for entry in self._journal if entry.date <= day < entry.until)
        is_unattended = any(entry.arguments.get("auto") for entry in spans)
        for scratch in self._both:
            scratch.unattended = is_unattended
            with scratch.recorder.replayed():
                run_step(scratch, step)

    def _companies(self, key: str) -> tuple[Company, Company]:
        return self.was.campaign.companies[key], self.now.campaign.companies[key]

    def _play(self, played: Played, event: Event) -> None:
        if going_in := played.before.going_in:
            self._agree_with(played.company, going_in)
        go_by_the_record(self.was, self.now, played)
        self._recount(played)
        borrowed = self._borrow(played)
        for scratch in self._both:
            scratch.unattended, scratch.forbidden, scratch.warnings = event.unattended, [], []
            _drop_what_is_missing(scratch.campaign.companies[played.company], scratch.today)
            played.play(scratch, corrected=scratch is self.now and played is self.amended)
        company = self.now.campaign.companies[played.company]
        for name, key in borrowed:
            getattr(company, name).pop(key, None)
        _drop_what_is_missing(company, self.now.today)
        for cause, fix in self.now.forbidden:
            if (cause, fix) in self.was.forbidden:
                continue  # it was overruled then
            if played is self.amended:
                self.turn.forbid(self.company, cause, fix)
            else:
                self._ask(f"At {played.name}, since: {cause}", "that result stands")
        if played is self.amended:
            self.turn.warnings += self.now.warnings

    def _agree_with(self, company: str, going_in: GoingIn) -> None:
        """Wherever the amendment has made no difference, both copies go by the record."""
        was, now = self._companies(company)
        for key in was.units.keys() & now.units.keys():
            repairs = [Repairs.of(each.units[key]) for each in (was, now)]
            if repairs[0].work == repairs[1].work:
                for each, own in zip((was, now), repairs, strict=True):
                    going_in.units.get(key, Repairs()).put_on(unit := each.units[key])
                    if repairs[0] != repairs[1] and unit.state is own.state:
                        unit.take_damage_from(own)
        for key in was.people.keys() & now.people.keys():
            if Wounds.of(was.people[key]) == Wounds.of(now.people[key]):
                for each in (was, now):
                    going_in.people.get(key, Wounds()).put_on(each.people[key])
        for contract in self.was.campaign.contracts_of(was, standing=True):
            other = self.now.campaign.contracts[contract.id]
            if contract.bonus_parts == other.bonus_parts:
                contract.bonus_parts = other.bonus_parts = going_in.bonus_parts.get(contract.id, 0)

    def _recount(self, played: Played) -> None:
        """Rewinding leaves counts such as XP alone. Those of the lost are on record."""
        was, now = self._companies(played.company)
        for name in ("people", "units"):
            for key, kept in getattr(played.before, name).items():
                pair = [getattr(each, name).get(key) for each in (was, now)]
                for difference in list(counts_apart(pair[0], kept)):
                    for record in filter(None, pair):
                        carry_over(record, difference)

    def _borrow(self, played: Played) -> list[tuple[str, str]]:
        """Those who fought, though they would have been gone. They are there for this alone."""
        was, now = self._companies(played.company)
        borrowed = []
        for name, keys in played.fought.items():
            had, has = getattr(was, name), getattr(now, name)
            for key in (key for key in keys if key in had and key not in has):
                cause = f"{had[key].name} would not be with the company, and has since fought"
                self._ask(f"{cause} at {played.name}.", "that result stands")
                has[key] = deepcopy(had[key])
                borrowed.append((name, key))
        return borrowed

    def _give_again(self, event: Event) -> None:
        """A command that the right result leaves no room for is taken back."""
        if not self._can_give(self.was, event):
            self._take_as_given(event.edits, is_hiring=event.action == "person.hire")
            return
        self._give(self.was, event)
        if self._can_give(self.now, event):
            self._give(self.now, event)
            self._take_as_given(_comings_and_goings(event))
        elif moved := [(edit.was or edit.now)["name"] for edit in _comings_and_goings(event)]:
            given = f"'{event.action.replace('.', ' ')}' for {moved[0]}, on {long_date(event.date)}"
            self._ask(f"{given}, would have been impossible.", "it is taken back, with its money")

    def _can_give(self, scratch: Scratch, event: Event) -> bool:
        if event.action not in scratch.actions or event.company not in scratch.campaign.companies:
            return False
        try:
            self._give(self._scratch(deepcopy(scratch.campaign)), event)
        except KitgenError:
            return False
        return True

    def _give(self, scratch: Scratch, event: Event) -> None:
        action, company = scratch.actions[event.action], scratch.campaign.companies[event.company]
        scratch.unattended = event.unattended
        if event.prompt and action.policy:
            action.policy(scratch, company, event.prompt)
            scratch.campaign.prompts.pop(event.prompt, None)
        else:
            action.run(scratch, company, action.arguments.model_validate(event.arguments))

    def _take_as_given(self, edits: Iterable[Edit], *, is_hiring: bool = False) -> None:
        for edit in edits:
            was, now = (found_at(scratch.campaign, edit.at) for scratch in self._both)
            if edit.field in ("bonus_parts", "count"):
                for record in filter(None, (was, now)):
                    count = getattr(record, edit.field) + int(edit.now) - int(edit.was)
                    setattr(record, edit.field, max(0, count))
            elif edit.adds:
                for record in filter(None, (was, now)):
                    self._add_to(record, edit)
            elif edit.field:
                for scratch in self._both:
                    put(scratch.campaign, edit, edit.now)
            elif edit.now is None:
                self._leave(edit, self.was.today)
            elif was is None:
                if now is not None:
                    self._make_room(edit)
                for scratch in self._both:
                    put(scratch.campaign, edit, edit.now)
                    if is_hiring and edit.at[2] == "people":
                        role = found_at(scratch.campaign, edit.at).role
                        close_vacancy(scratch.campaign.companies[edit.at[1]], role)

    def _add_to(self, record: Person | Unit, edit: Edit) -> None:
        if isinstance(record, Person) and edit.field == "hits":
            more, worst = int(edit.now) - int(edit.was), Game.of(self.turn.rules).fatal_hits - 1
            record.hits = min(max(0, record.hits + more), worst)
            if more > 0 or not record.hits:
                record.healing_since = self.was.today if record.hits else None
        elif isinstance(record, Unit) and edit.field == "state":
            state = Damage(edit.now)
            if state is Damage.UNDAMAGED or state.step > record.state.step:
                record.set_state(state)

    def _leave(self, edit: Edit, day: date) -> None:
        was, now = (found_at(scratch.campaign, edit.at) for scratch in self._both)
        _, company, collection, *_, key = edit.at
        fix = "that stands, at the price that was paid"
        if was and not now and collection in ("people", "units"):
            self._ask(f"{was.name} would not be there to leave on {long_date(day)}.", fix)
        elif was and collection == "units" and was.state is not now.state:
            self._ask(f"The {was.name} would be {now.state}, and went on {long_date(day)}.", fix)
        for scratch in self._both if was else ():
            if collection == "people" and found_at(scratch.campaign, edit.at):
                strike_off(scratch, scratch.campaign.companies[company], key)
            put(scratch.campaign, edit, None)

    def _make_room(self, arrival: Edit) -> None:
        """A newcomer has taken the id of one who now comes back, and keeps it."""
        *place, key = arrival.at
        held = found_at(self.now.campaign, place)
        free = new_id(key, {*held, *found_at(self.turn.campaign, place)})
        held[free] = held.pop(key)
        for unit in self.now.campaign.companies[place[1]].units.values():
            if place[-1] == "people" and unit.pilot == key:
                unit.pilot = free

    def _ask(self, cause: str, if_overruled: str) -> None:
        self.turn.forbid(self.company, cause, f"If you overrule, {if_overruled}.")


def go_by_the_record(was: Turn, now: Turn, played: Played) -> None:
    """Before a result is played again: the counts that rewinding leaves as they are today."""
    old, new = (each.campaign.companies[played.company] for each in (was, now))
    if going_in := played.before.going_in:
        if old.spoils.rescues_made == new.spoils.rescues_made:
            old.spoils.rescues_made = new.spoils.rescues_made = going_in.rescues_made
        if old.staffing.vacancies == new.staffing.vacancies:
            old.staffing.vacancies = dict(going_in.vacancies)
            new.staffing.vacancies = dict(going_in.vacancies)
    Amendments.of(now.rules).before_result(was, now, played)


def _keys_before(journal: Sequence[JournalEntry], result: str) -> list[str]:
    """A roll that is made twice in a day is numbered, so the replay must count the earlier ones."""
    for place, entry in enumerate(journal):
        if any(event.result == result for event in entry.events):
            return [roll.key for earlier in journal[:place] for roll in earlier.rolls]
    return []


def _brings_a_rating(what: Step[Turn] | Event) -> bool:
    if isinstance(what, Step):
        return what.id == "payroll"
    return any((edit.field, edit.now) == ("stage", Stage.ENDED) for edit in what.edits)


def _undone(campaign: CampaignState, event: Event) -> Event:
    """Undo its edits. It comes back without any that an earlier amendment has overturned."""
    edits = []
    for edit in reversed(event.edits):
        if edit.field or (found_at(campaign, edit.at) is None) == (edit.now is None):
            put(campaign, edit, edit.was)
            edits.append(edit)
    return event.model_copy(update={"edits": edits[::-1]})


def _comings_and_goings(event: Event) -> list[Edit]:
    """What is replayed may have had a reason that the copies lack, such as a leaver's claim."""
    return [edit for edit in event.edits if not edit.field and edit.at[2] in ("people", "units")]


def _drop_what_is_missing(company: Company, today: date) -> None:
    for unit in company.units.values():
        unit.pilot = unit.pilot if unit.pilot in company.people else None
        if unit.repair and unit.repair.tech not in company.people:
            unit.pause_work(today)
