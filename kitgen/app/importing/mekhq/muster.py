"""A save's units, crews and forces, put into a company."""

from collections import Counter
from collections.abc import Container, Iterable

from kitgen.app.importing.arrivals import unit_from
from kitgen.app.importing.mekhq import staff
from kitgen.app.importing.mekhq.notes import Notes, naming_all
from kitgen.app.importing.mekhq.ranks import keep_titles
from kitgen.app.megamek_names.ships import ship_from, ship_kind
from kitgen.importers.mekhq.people import SavedPerson
from kitgen.importers.mekhq.save import Save
from kitgen.importers.mekhq.units import SavedUnit
from kitgen.importers.xml_file import as_name
from kitgen.model.company import Company
from kitgen.model.holdings import ShipKind
from kitgen.model.messages import Message
from kitgen.model.names import new_id, slug
from kitgen.model.people import Role
from kitgen.model.units import Damage, Lance, UnitKind
from kitgen.model.wording import counted, listed
from kitgen.packs.base.roster.crews import crew_for
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules

_GUESSED = Message("battle value and price (see {import.megamek} or {unit.set})")

_REASONS = (
    "as the only warrior",
    "as the warrior of highest rank",
    "as the only MechWarrior of the highest rank",
    "for having the best command skills in the highest rank",
    "for being the best warrior in the highest rank",
    "for having the heaviest unit among equals in rank and skill",
)


def _ship_kind(rules: Rules, saved: SavedUnit) -> ShipKind | None:
    """Its parts give its weight, which tells a small craft from a ship."""
    if saved.is_large_craft:
        return ship_kind(rules, saved.entity) or ShipKind.DROPSHIP
    return (
        None
        if saved.tons or saved.kind not in (None, UnitKind.FIGHTER)
        else ship_kind(rules, saved.entity)
    )


class Muster:
    def __init__(self, rules: Rules, save: Save, company: Company, notes: Notes) -> None:
        self._rules, self._save, self._company, self._notes = rules, save, company, notes
        self._free = staff.present(save, notes)  # those who have no record yet
        self._saved: dict[str, list[SavedPerson]] = {}  # by the record that they make up
        self._copies: Counter[tuple[int, str]] = Counter()
        self._unskilled: list[str] = []
        self._unweighed: list[str] = []
        self._one_job: list[str] = []  # whose second role has no place here

    def run(self) -> None:
        company, save = self._company, self._save
        # A crew that has moved on from a mothballed unit stays with its new one.
        units = sorted(save.units, key=lambda u: u.is_mothballed and u.id not in save.stowed)
        keys = {}
        for saved in units:
            if kind := _ship_kind(self._rules, saved):
                self._add_ship(saved, kind)
            else:
                keys[saved.id] = self._add_unit(saved)
        for person in self._free.values():
            self._add_people(staff.role_of(person), [person])
        company.fallen = list(staff.fallen(save))
        self._form_lances(keys)
        self._appoint_officers()
        keep_titles(self._rules, save, company, self._saved, self._notes)
        seats = {unit.pilot: unit for unit in company.units.values()}
        for key, record in company.people.items():
            is_founder = self._saved[key][0].is_founder
            CampaignSystem.of(self._rules).welcome(
                self._rules, company, record, seats.get(key), founder=is_founder
            )
        self._take_notes()

    def _key(self, name: str, taken: Container[str]) -> str:
        """Counts namesakes, so that many of one name take no longer than many names."""
        copy = self._copies[id(taken), name] = self._copies[id(taken), name] + 1
        return new_id(name if copy == 1 else f"{slug(name)[:40]} {copy}", taken)

    def _take(self, ids: Iterable[str]) -> list[SavedPerson]:
        return [self._free.pop(key) for key in ids if key in self._free]

    def _add_people(self, role: Role, crew: list[SavedPerson], of: SavedUnit | None = None) -> str:
        crew.sort(key=lambda person: not person.is_commander)  # who gives the record its name
        gunners = [person for person in crew if of and person.id in of.gunners]
        drivers = [person for person in crew if of and person.id in of.drivers]
        record, is_guess = staff.record_for(self._rules, self._save, role, crew, gunners, drivers)
        key = self._key(record.name, self._company.people)
        self._company.people[key], self._saved[key] = record, crew
        self._unskilled += [record.name] * is_guess
        self._one_job += [p.name for p in crew if staff.has_lost_second_role(p, record)]
        return key

    def _add_unit(self, saved: SavedUnit) -> str:
        figures = {name: getattr(saved, name) for name in ("kind", "tons", "walk", "jump", "tech")}
        arrival = unit_from(self._rules, saved.entity, **figures)
        unit = arrival.unit
        unit.condition = saved.condition
        unit.notes = f"{saved.nickname}\n\n{saved.history}".strip()[: staff.LONGEST_NOTES]
        unit.mothballed = saved.is_mothballed and saved.id not in self._save.stowed
        unit.damaged = None if unit.state is Damage.UNDAMAGED else self._save.date
        if crew := self._take(saved.crew):
            unit.pilot = self._add_people(crew_for(unit), crew, saved)
        self._unweighed += [unit.name] * arrival.is_weight_guessed
        key = self._key(unit.name, self._company.units)
        self._company.units[key] = unit
        return key

    def _add_ship(self, saved: SavedUnit, kind: ShipKind) -> None:
        ship, guesses = ship_from(self._rules, saved.entity, kind, saved.tons)
        guessed = listed(guess for guess in guesses if guess != "crew")
        self._notes.estimated.append(f"the {guessed} of the {ship.name}.")
        crew = self._take(saved.crew)
        self._notes.skipped += naming_all(
            f"all but the names of the {ship.name}’s crew, such as the abilities or awards of",
            [person.name for person in crew if staff.has_more_than_a_name(person)],
        )
        self._one_job += [p.name for p in crew if staff.has_lost_second_role(p, None)]
        ship.crew, ship.crewmates = len(crew), {person.id: person.name for person in crew}
        ship.name = f"{saved.nickname[:50]}, {ship.name[:60]}" if saved.nickname else ship.name
        ships = self._company.holdings.ships
        ships[self._key(saved.nickname or ship.name, ships)] = ship

    def _form_lances(self, keys: dict[str, str]) -> None:
        """The tree wins over a unit's own word, which is all that a mothballed one has."""
        company, forces = self._company, self._save.forces
        homes = {unit.id: unit.force for unit in self._save.units}
        homes |= {unit: force.id for force in forces for unit in force.units}
        in_use = {homes[unit] for unit in keys}
        lances = {}
        for force in (force for force in forces if force.id in in_use):
            key = lances[force.id] = self._key(
                slug(force.name).removesuffix("-lance"), company.lances
            )
            part_of = as_name(", ".join(force.above)) or None
            company.lances[key] = Lance(name=force.name, part_of=part_of, external_id=force.id)
        for unit, key in keys.items():
            company.units[key].lance = lances.get(homes[unit])
        named = {name for force in forces if force.id in in_use for name in force.above}
        others = [f.name for f in forces[1:] if f.id not in in_use and f.name not in named]
        self._notes.skipped += naming_all("forces that are empty, or hold only ships", others)

    def _appoint_officers(self) -> None:
        company = self._company

        tons = {unit.pilot: unit.tons for unit in company.units.values()}

        def seniority(key: str) -> tuple[int, ...]:
            """MekHQ's own mark, and then the grounds that `_REASONS` names."""
            crew, person = self._saved[key], company.people[key]
            return (
                any(member.is_commander for member in crew),
                person.role.fights,
                max(member.rank for member in crew),
                person.role is Role.MECHWARRIOR,
                person.leadership + person.tactics + person.strategy,
                -sum(person.skills) if person.role.fights else 0,
                tons.get(key, 0),
            )

        ranked = sorted(company.people, key=seniority, reverse=True)
        company.commander = next(iter(ranked), None)
        if leader := company.leader:
            is_marked, *best = seniority(ranked[0])
            if not is_marked:
                rival = seniority(ranked[1])[1:] if ranked[1:] else best
                ahead = (why for why, a, b in zip(_REASONS, best, rival, strict=True) if a > b)
                why = next(ahead, "for being listed first among equals")
                self._notes.estimated.append(
                    f"the commander, whom the save does not mark. It is {leader.name}, "
                    f"{why if leader.role.fights else 'as the company has no warrior'}."
                )
            leader.rank = leader.rank or 3
        # A lance with no officer cannot take the field.
        pilots: dict[str, list[str]] = {}
        for unit in company.units.values():
            if unit.lance and unit.pilot:
                pilots.setdefault(unit.lance, []).append(unit.pilot)
        promoted = []
        for keys in pilots.values():
            people = [company.people[key] for key in keys]
            has_mechs = any(person.role is Role.MECHWARRIOR for person in people)
            if has_mechs and not any(person.is_officer for person in people):
                senior = company.people[max(keys, key=seniority)]
                senior.rank = 1
                promoted.append(senior.name)
        self._notes.changed += naming_all("made officers, to lead their lances", promoted)

    def _take_notes(self) -> None:
        company, save, notes = self._company, self._save, self._notes
        guessed = [unit.name for unit in company.units.values() if unit.estimated]
        notes.estimated += naming_all(_GUESSED, guessed)
        notes.skipped += naming_all("the weapons and armour of custom designs", save.customs)
        notes.skipped += [f"{listed(save.unread)}."] if save.unread else []
        noted = [p.name for crew in self._saved.values() for p in crew if p.implants or p.awards]
        notes.changed += naming_all("implants and awards, now in the notes on", noted)
        notes.estimated += naming_all("tonnage", self._unweighed)
        notes.estimated += naming_all("a skill that the save lacks", self._unskilled)
        notes.skipped += naming_all("second roles that kitgen has no place for", self._one_job)
        unfinished = [unit.entity.name for unit in save.units if unit.is_unfinished]
        notes.skipped += naming_all("refits and delivery times", unfinished)
        if woken := sum(unit.is_mothballed and unit.id in save.stowed for unit in save.units):
            notes.changed.append(
                f"{counted(woken, 'unit')} mothballed only for the journey, now back in service."
            )
        if any(person.crew > 1 for person in company.people.values()):
            notes.changed.append(
                "each crew or platoon is one record, under its first driver’s name, "
                f"so the roster lists {counted(len(company.people), 'person', 'people')}."
            )
