"""Whom and what each row of a roster is about, and which of its cells the GM meant to change."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cached_property

from kitgen.engine.turn import Turn
from kitgen.importers.roster.stamp import COLUMNS, Stamp, fingerprint, read_stamp
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import Problem, refuse_if_any
from kitgen.model.fields import Record
from kitgen.model.names import slug
from kitgen.model.people import Person
from kitgen.model.roster import Roster, RosterEdit, RosterRow, RosterUnit
from kitgen.model.sheet_reading import SKIP, SheetReading
from kitgen.model.units import Damage, Unit

Cells = Mapping[str, object]

_CONFLICTS = {"campaign": "keep what the campaign has", "sheet": "take what the sheet says"}
_SAME, _NEW, _TAKES_OVER = "same", "new", "takes-over"
_UNIT_COLUMNS = tuple(column for column in RosterUnit.model_fields if column not in ("name", "pv"))
_PERSON_COLUMNS = tuple(column for column in COLUMNS if column in Person.model_fields)
_CHANGED_BY_PLAY = ("xp", "kills", "hits", "gunnery", "piloting", "skill", "abilities", "edge")
_ALIKE = 0.8


class RosterMatcher:
    """`today` holds each person's and each unit's cells, by id, as an export would now."""

    def __init__(
        self,
        turn: Turn,
        company: Company,
        roster: Roster,
        reading: SheetReading,
        today: tuple[Mapping[str, Cells], Mapping[str, Cells]],
    ) -> None:
        self.turn, self.company, self.roster, self.reading = turn, company, roster, reading
        self.people_now, self.units_now = today
        self.conflicts = reading.ask("conflicts", "Where play has moved on", _CONFLICTS)
        self.problems: list[Problem] = []
        self.by_name: dict[str, list[str]] = {}  # namesakes are matched in order
        for key, person in company.people.items():
            self.by_name.setdefault(slug(person.name), []).append(key)
        self.stamps = self._stamps()
        named = {slug(row.person.name) for row in roster.rows if row.person}
        stamped = {stamp.person for stamp in self.stamps.values()}
        self.absent = {
            key: person
            for key, person in company.people.items()
            if slug(person.name) not in named and key not in stamped
        }
        self.claimed = stamped & company.people.keys()
        self.is_whole = len(self.absent) * 2 <= len(company.people)
        self.has_played = turn.today > company.founded or bool(turn.campaign.battles)

    def edits(self) -> list[RosterEdit]:
        edits = [RosterEdit(row.model_copy(deep=True)) for row in self.roster.rows]
        edits = [edit for edit in edits if self._find_person(edit)]
        self._find_units(edits)
        for edit in edits:
            if stamp := self.stamps.get(edit.row.line):
                self._keep_to_edits(edit, stamp)
            else:
                self._guard_play(edit)
        for line, name in self.roster.gone:
            if slug(name) in self.by_name:
                self._warn(line, f"{name} stays, as an import dismisses nobody.")
        refuse_if_any(self.problems)
        self.reading.require_answers()
        return edits

    def _warn(self, line: int, text: str) -> None:
        self.turn.warn(f"{self.roster.file}:{line}: " + text)

    def _ask(self, line: int, doubt: str, options: dict[str, str], guess: str | None = None) -> str:
        question = self.reading.ask_of_row(line, options | {SKIP: "leave the row out"}, guess)
        if not guess:
            question.insist(line, doubt)
        return question.answer or SKIP

    def _stamps(self) -> dict[int, Stamp]:
        """Those of this company's own export. Of copies of a row, only one keeps its stamp."""
        kept: dict[tuple[str, str], tuple[RosterRow, Stamp]] = {}
        for row in self.roster.rows:
            cell = row.typed.get("exported", "")
            if stamp := read_stamp(cell):
                first, _ = kept.setdefault(stamp[:2], (row, stamp))
                if _is_edited(first, stamp, "name") and not _is_edited(row, stamp, "name"):
                    kept[stamp[:2]] = row, stamp
            elif cell:
                cause = "The cell under 'exported' is not as kitgen wrote it."
                fix = "Export the roster again, and leave that column alone."
                self.problems.append(Problem(cause, fix, file=self.roster.file, line=row.line))
        fallen = [casualty.name for casualty in self.company.fallen]
        is_ours = any(
            stamp.person in self.company.people
            or any(stamp.had("name", name) for name in fallen)
            or (not stamp.person and stamp.unit in self.company.units)
            for _, stamp in kept.values()
        )
        return {row.line: stamp for row, stamp in kept.values()} if is_ours else {}

    @cached_property
    def _past(self) -> str:
        entries = self.turn.history.journal() if self.turn.history else ()
        return "\n".join(line.text for entry in entries for line in entry.report)

    def _find_person(self, edit: RosterEdit) -> bool:
        """False if the whole row is left out."""
        row, stamp = edit.row, self.stamps.get(edit.row.line)
        if row.person is None:
            return True
        if stamp and stamp.person:
            return self._find_exported(edit, row.person, stamp)
        namesakes = self.by_name.get(slug(row.person.name), [])
        free = namesakes if stamp else [key for key in namesakes if key not in self.claimed]
        if free:
            edit.person = free[0]
            self.claimed.add(free[0])
            return True
        if namesakes and self.stamps:
            doubt = f"{row.person.name} has another row in this file."
            return self._ask(row.line, doubt, {_NEW: "a second person of that name"}) == _NEW
        return self._find_stranger(edit, row.person)

    def _find_exported(self, edit: RosterEdit, person: Person, stamp: Stamp) -> bool:
        row, known = edit.row, self.company.people.get(stamp.person)
        if not _is_edited(row, stamp, "name"):
            if known is None:
                self.reading.leave_out(row.line, self._fate(person.name) or "has left since")
                row.person = None
            edit.person = stamp.person if known else None
            return True
        if (others := self.by_name.get(slug(person.name))) and stamp.person not in others:
            cause = f"This row was exported for somebody else than {person.name}."
            fix = "Put the name back. To move a pilot, change the cell under 'unit'."
            self.problems.append(Problem(cause, fix, file=self.roster.file, line=row.line))
            return False
        options = {_TAKES_OVER: "a newcomer, who takes over the unit"}
        if known is None:
            doubt = f"This row was exported for somebody who has left. Is {person.name} new?"
            return self._ask(row.line, doubt, options) == _TAKES_OVER
        shares_a_word = set(slug(known.name).split("-")) & set(slug(person.name).split("-"))
        guess = _SAME if shares_a_word or _are_alike(known.name, person.name) else None
        doubt = f"This row was {known.name}’s, and now says {person.name}."
        if self._ask(row.line, doubt, {_SAME: f"{known.name}, renamed"} | options, guess) == _SAME:
            edit.person, edit.is_renamed = stamp.person, True
        return True

    def _fate(self, name: str) -> str:
        died = (each.died for each in self.company.fallen if slug(each.name) == slug(name))
        return next((f"died on {long_date(day)}" for day in died), "")

    def _find_stranger(self, edit: RosterEdit, person: Person) -> bool:
        """A name that the company lacks may be a recruit, a correction or somebody who has gone."""
        row = edit.row
        if fate := self._fate(person.name):
            options = {_NEW: "a newcomer of the same name"}
            if self._ask(row.line, "", options, SKIP) == SKIP:
                self.reading.leave_out(row.line, fate)
                return False
            return True
        signs = {key: self._likeness(row, person, key) for key in self.absent}
        key = max(signs, key=signs.__getitem__, default=None)
        if key is None or not signs[key]:
            if self.is_whole and person.name in self._past:
                doubt = f"{person.name} is in the campaign’s log, and may have left the company."
                return self._ask(row.line, doubt, {_NEW: "take them on"}) == _NEW
            return True
        former = self.absent[key].name
        options = {_SAME: f"{former}, renamed", _NEW: "a newcomer"}
        options[_TAKES_OVER] = f"a newcomer, who takes over {former}’s unit"
        doubt = f"{person.name} is not on the roster, and may be {former}."
        is_sure = _are_alike(former, person.name) and signs[key] > 1
        answer = self._ask(row.line, doubt, options, _SAME if is_sure else None)
        if answer == _SAME:
            edit.person, edit.is_renamed = key, True
        if answer == _TAKES_OVER:
            edit.unit = self._unit_of(key)
        if answer != _NEW:
            del self.absent[key]
        return True

    def _likeness(self, row: RosterRow, person: Person, key: str) -> int:
        known, unit = self.absent[key], self.company.unit_of(key)
        is_alike = _are_alike(known.name, person.name)
        has_unit = bool(unit and row.unit and self._is_model(unit, row.unit))
        is_staff = not (unit or row.unit) and known.role is person.role
        return (
            is_alike
            + bool(person.callsign and person.callsign == known.callsign)
            + (has_unit and (is_alike or self.is_whole))
            + (is_staff and is_alike and self.is_whole)
        )

    def _unit_of(self, person: str | None) -> str | None:
        return next(
            (k for k, u in self.company.units.items() if person and u.pilot == person), None
        )

    def _is_model(self, unit: Unit, typed: RosterUnit) -> bool:
        design = self.turn.rules.catalogue.get(typed.name)
        return unit.name.casefold() in (typed.name.casefold(), (design or typed).name.casefold())

    def _find_units(self, edits: list[RosterEdit]) -> None:
        """Each row's unit among those owned: its pilot's own, or else a free one of that model."""
        units, open_rows = self.company.units, []
        for edit in edits:
            row, stamp = edit.row, self.stamps.get(edit.row.line)
            if stamp and not _is_edited(row, stamp, "unit"):
                edit.unit = stamp.unit if stamp.unit in units else None
                edit.is_seated = _is_edited(row, stamp, "name") and not edit.is_renamed
                if row.unit and not edit.unit:
                    self._leave_out_unit(edit, "is no longer the company’s")
            elif row.unit and not edit.unit:
                open_rows.append(edit)
            elif stamp and edit.person:
                edit.cleared.add("unit")
        moving = {edit.person for edit in edits if edit in open_rows or "unit" in edit.cleared}
        taken = {edit.unit for edit in edits if edit.is_seated}
        free = {key: unit for key, unit in units.items() if key not in taken}
        for is_exact in (True, False):
            for edit in (edit for edit in open_rows if not edit.unit):
                assert edit.row.unit
                own = {edit.person} if edit.person or not edit.row.person else set()
                seats, typed = own if is_exact else {None, *moving}, edit.row.unit
                keys = (k for k, u in free.items() if u.pilot in seats and self._is_model(u, typed))
                if key := next(keys, None):
                    edit.unit = key
                    del free[key]
        for edit in (edit for edit in open_rows if not edit.unit):
            self._find_unowned(edit, free)

    def _leave_out_unit(self, edit: RosterEdit, why: str) -> None:
        assert edit.row.unit
        shown = self.reading.rows[edit.row.line]
        if not shown.is_left_out:
            shown.taken_as, shown.is_partly_left_out = f"{edit.row.unit.name} {why}", True
        edit.row.unit, edit.row.lance = None, None

    def _find_unowned(self, edit: RosterEdit, free: dict[str, Unit]) -> None:
        """A model that no free unit has may be a correction, somebody else's, or long gone."""
        row, stamp, typed = edit.row, self.stamps.get(edit.row.line), edit.row.unit
        assert typed
        held = next((key for key, unit in free.items() if self._is_model(unit, typed)), None)
        own = stamp.unit if stamp else self._unit_of(edit.person)
        is_recruits = row.person and not edit.person
        options = {_NEW: "a further unit, at no cost"}
        if held and stamp:
            doubt = f"The company’s {typed.name} has another pilot."
            if self._ask(row.line, doubt, options | {_TAKES_OVER: "that one"}) == _TAKES_OVER:
                edit.unit = held
        elif own in free and (not row.person or self._are_kin(free[own].name, typed.name)):
            doubt = f"{typed.name} may be the company’s {free[own].name}."
            options[_SAME] = f"{free[own].name}, corrected"
            if self._ask(row.line, doubt, options, _SAME if stamp else None) == _SAME:
                edit.unit, edit.is_remodelled = own, True
        elif not stamp and self.is_whole and not is_recruits and typed.name in self._past:
            doubt = f"The company has no free {typed.name}. It may have been sold or lost."
            if self._ask(row.line, doubt, options | {"unit-gone": "it is gone"}) != _NEW:
                self._leave_out_unit(edit, "is gone, as you said")
        free.pop(edit.unit or "", None)

    def _are_kin(self, owned: str, typed: str) -> bool:
        return _are_alike(owned, typed) or slug(owned).split("-")[0] == slug(typed).split("-")[0]

    def _keep_to_edits(self, edit: RosterEdit, stamp: Stamp) -> None:
        """A cell that is as it was exported says nothing, whatever has happened since."""
        row = edit.row
        now = {**self.people_now.get(edit.person or "", {})}
        now |= self.units_now.get(edit.unit or "", {}) if edit.unit == stamp.unit else {}
        moved = next((s for s in self.stamps.values() if edit.unit and s.unit == edit.unit), stamp)
        edited = set()
        for column in (column for column in COLUMNS if _is_edited(row, stamp, column)):
            cell = row.typed[column]
            if column in _UNIT_COLUMNS and moved.had(column, cell):
                continue  # it came along with its unit from another row
            ours = fingerprint(column, now.get(column, cell))
            has_moved_on = ours not in (stamp.prints[column], fingerprint(column, cell))
            if not has_moved_on or self._sheet_wins(row, column, cell, now[column]):
                edited.add(column)
        stale = {column for column in COLUMNS if column in row.typed} - edited
        edit.cleared |= {column for column in edited - {"unit"} if not row.typed[column]}
        if row.person and edit.person:
            row.person.model_fields_set.difference_update(stale)
            row.person.model_fields_set.update(edit.cleared & {*_PERSON_COLUMNS} - {"role"})
            row.age = None if "age" in stale else row.age
            if "officer" in edited and not row.person.is_officer:
                edit.cleared.add("officer")
            if "officer" in stale and "rank" not in row.typed:
                row.is_commander, row.person.rank = False, 0
        elif row.person and "officer" in stale:
            row.is_commander = False
        if row.unit:
            given = row.unit.model_fields_set - stale | edit.cleared & {*_UNIT_COLUMNS}
            row.unit = RosterUnit(**{key: getattr(row.unit, key) for key in {"name", *given}})
        if "lance" in stale and edit.unit == stamp.unit:
            row.lance = None

    def _sheet_wins(self, row: RosterRow, column: str, typed: object, ours: object) -> bool:
        whose = row.person if row.person and column not in _UNIT_COLUMNS else row.unit
        doubt = f"The sheet has {column} '{typed}' for {whose.name if whose else 'this row'}, "
        self.conflicts.insist(row.line, f"{doubt}and the campaign has moved on to '{ours}'.")
        return self.conflicts.given == "sheet"

    def _guard_play(self, edit: RosterEdit) -> None:
        """With no record of the export, a figure that goes backwards may just be an old one."""
        row = edit.row
        clashes: list[tuple[Record, str, object, object]] = []
        person = self.company.people.get(edit.person or "")
        if person and row.person:
            for column in (c for c in _CHANGED_BY_PLAY if c in row.person.model_fields_set):
                typed, ours = getattr(row.person, column), getattr(person, column)
                if self._is_backwards(column, typed, ours):
                    clashes.append((row.person, column, typed, ours))
        unit = self.company.units.get(edit.unit or "")
        if unit and row.unit and "state" in row.unit.model_fields_set:
            was_touched = self.has_played or unit.state is not Damage.UNDAMAGED
            if was_touched and row.unit.state is not unit.state:
                clashes.append((row.unit, "state", row.unit.state, unit.state))
        for record, column, typed, ours in clashes:
            if not self._sheet_wins(row, column, typed, ours):
                record.model_fields_set.discard(column)

    def _is_backwards(self, column: str, typed: object, ours: object) -> bool:
        match typed, ours:
            case int(theirs), int(mine) if column in ("xp", "kills"):
                return theirs < mine
            case int(theirs), int(mine) if column in ("gunnery", "piloting"):
                return self.has_played and theirs > mine
            case list(theirs), list(mine):
                return self.has_played and bool({*map(slug, mine)} - {*map(slug, theirs)})
        was_touched = self.has_played or (column == "hits" and bool(ours))
        return was_touched and ours is not None and typed != ours


def _is_edited(row: RosterRow, stamp: Stamp, column: str) -> bool:
    return column in row.typed and not stamp.had(column, row.typed[column])


def _are_alike(one: str, other: str) -> bool:
    match = SequenceMatcher(None, slug(one), slug(other))
    return match.quick_ratio() >= _ALIKE and match.ratio() >= _ALIKE
