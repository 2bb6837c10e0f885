"""What a row's words say of a person: their rank, role, office, and whether they still serve."""

import re
from collections.abc import Container
from difflib import SequenceMatcher, get_close_matches
from itertools import pairwise
from typing import Any

from kitgen.importers.roster import words
from kitgen.importers.roster.layout import ROLES, Member
from kitgen.importers.sheet import DASHES, EMPTY, Sheet, is_merged, spelling, words_of
from kitgen.model.names import slug
from kitgen.model.people import AdminFunction, Role
from kitgen.model.sheet_reading import KEEP, SKIP
from kitgen.model.units import Damage, UnitKind
from kitgen.model.validation import shown
from kitgen.rules.catalogue import Catalogue
from kitgen.rules.rulebook import Rules

Cells = dict[str, Any]

_ROLES = {
    **ROLES,
    words.WARRIOR: "a warrior, as their unit needs",
    words.COMMANDER: "the company’s commander",
    SKIP: "left out",
}
_STATUSES = {
    words.SERVES: "serves",
    words.WOUNDED: "serves, wounded",
    words.GONE: "has left; the unit stays",
    words.GONE_WITH_UNIT: "has left, with the unit",
    words.UNIT_GONE: "the unit is gone",
    words.MOTHBALLED: "the unit is mothballed",
    **{state.value: f"the unit’s damage is {state}" for state in Damage},
}
_FREE_TEXT = ("name", "surname", "callsign", "player", "notes")
_NOTHING = ("n/a", "na", "none", "null")
_OF_A_WARRIOR = {"unit", "gunnery", "skills", "piloting/gunnery", "abilities", "dropped"}
_QUOTED = re.compile(r"""(.+?) ["“'‘]([^"“”]+)["”'’]( .+|)""")
_REMARK = re.compile(r"(.+?) *(?:[(\[](.+)[)\]]| [-–—] (.+)|([†✝]))")
_SEVERAL = re.compile(r"\d+ ?[x×]? .+s|\d+ ?[x×] .+|.+ [x×] ?\d+|.+s \(\d+\)", re.IGNORECASE)
_COPIES = re.compile(r"(?:(\d\d?) ?[x×] )?(.+?)(?: \(?[x×] ?(\d\d?)\)?)?", re.IGNORECASE)
_MARKED = re.compile(r"(.*[^*]) ?(\*{1,3}|[†‡^])")
_SEAT = re.compile("driver|gunner|loader", re.IGNORECASE)
_LONGEST_RANK = 3  # words
_LONGEST_NAME = 5
_LIKENESS = 0.5  # enough to take `Urbie` for an UrbanMech
_PARKED = r"(me(ch|k) |repair )?bay|hangar|garage|motor pool"


class Interpreter:
    def __init__(self, sheet: Sheet, rules: Rules, known: Container[str]) -> None:
        self.sheet, self.catalogue, self.known = sheet, rules.catalogue, known
        self.ranks = {
            slug(row.label): rank
            for rank in range(20, 0, -1)
            if (row := rules.row("company.ranks", rank))
        }
        officers = {name: name.replace("-", " ").title() for name in reversed(self.ranks)}
        self.rank_options = {words.ENLISTED: "not an officer", **officers}
        self.seen: dict[str, int] = {}
        self.last_seat: tuple[str | None, str] = None, ""  # the unit and role of the row above
        self.gone: list[tuple[int, str]] = []
        alone = (cell for row in sheet.rows if len(row.cells) == 1 for cell in row.cells.values())
        self.footnotes = dict(filter(None, map(words.footnote, alone)))
        self.commander = _commander_in_title(sheet)
        self.has_warriors = bool(sheet.cells("unit", "variant", "gunnery", "skills"))

    def cells(self, member: Member) -> Cells | None:
        """The row's values under kitgen's own headings, or None if it is left out."""
        row, given = member.row, member.question.given
        cells = _tidied(member)
        if row.get("exported"):  # kitgen wrote its name and notes, so they hide nothing
            remarks: list[str] = []
        else:
            remarks = self._take_footnotes(cells, member)
            remarks += self._take_name_apart(cells, member) + self._take_unit_apart(cells)
            self._look_over(cells, member)
        if given == words.SPARE and "name" in cells:
            cells.setdefault("unit", cells["name"])
        fates = self._fates(cells, member, remarks)
        if given == words.SPARE or fates.keys() & {words.GONE, words.GONE_WITH_UNIT}:
            self._drop_person(cells, member, fates)
        if fates.keys() & {words.UNIT_GONE, words.GONE_WITH_UNIT}:
            self._drop(cells, "unit", member, fates.get(words.UNIT_GONE))
        if "name" in cells:
            self._office(cells, member, remarks)
            if not self._role(cells, member, remarks):
                return None
            self._check_for_namesake(cells, member)
        if "unit" in cells:
            self._choose_model(cells, member)
        cells.pop("typed_rank", None)
        is_empty = "name" not in cells and "unit" not in cells
        if is_empty and (cells.get("without") or row.all("name", "unit")):
            why = "; ".join(cells.get("without", [])) or "an empty place"
            self.sheet.reading.leave_out(row.line, why)
            return None
        return cells

    def _take_footnotes(self, cells: Cells, member: Member) -> list[str]:
        """`Mara Voss*`, with `* = commander` under the table."""
        remarks = []
        for key in ("name", "unit"):
            found = _MARKED.fullmatch(cells.get(key, "")[:200])
            if not found or slug(found[1]) in self.known:
                continue
            if note := self.footnotes.get(found[2]):
                remarks.append(note)
                cells["notes"] = "\n".join(filter(None, (cells.get("notes"), note)))
            elif found[2] == "†":
                continue
            else:
                doubt = f"Nothing says what the mark in {shown(found[0])} means."
                member.question.insist(member.row.line, doubt, KEEP, words.GONE, SKIP)
            cells[key] = found[1].strip()
        return remarks

    def _take_name_apart(self, cells: Cells, member: Member) -> list[str]:
        """`Capt. Mara "Lodestar" Voss (CO)`. Returns what was remarked of them."""
        name, remarks = cells.get("name", ""), []
        if "unit" not in cells and self.catalogue.get(name):
            cells["unit"] = name
        if not name or name == cells.get("unit") or words.is_nobody(name):
            cells.pop("name", None)
            return []
        if slug(name) in self.known:
            return []
        if found := _REMARK.fullmatch(name[:200]):
            remark = found[2] or found[3] or "dead"
            if words.status(remark) or words.office(remark) or words.named_role(remark):
                name, remarks = found[1], [remark]
        parts = name.split()
        for length in range(min(_LONGEST_RANK, len(parts) - 1), 0, -1):
            if words.rank(title := " ".join(parts[:length])):
                name = " ".join(parts[length:])
                cells.setdefault("typed_rank", title)
                break
        if "callsign" not in cells and (found := _QUOTED.fullmatch(name[:200])):
            name, cells["callsign"] = found[1] + found[3], found[2]
        cells["name"] = name
        return remarks

    def _take_unit_apart(self, cells: Cells) -> list[str]:
        """`Wasp WSP-1A (crippled)`, or one with a pet name in quotes."""
        name = cells.get("unit", "")[:200]
        if self.catalogue.get(unnumbered := re.sub(r" #\d+$", "", name)):
            cells["unit"] = name = unnumbered
        copies = _COPIES.fullmatch(name)
        is_counted = copies and int(copies[1] or copies[3] or 0) and not self.catalogue.get(name)
        if copies and is_counted and "name" not in cells and self.catalogue.get(copies[2]):
            cells["unit"], cells["copies"] = copies[2], int(copies[1] or copies[3])
            return []
        found = _QUOTED.fullmatch(name) or _REMARK.fullmatch(name)
        if self.catalogue.get(name) or not (found and self.catalogue.get(found[1])):
            return []
        if found.re is _QUOTED or words.status(found[2] or "") in (*Damage, words.MOTHBALLED):
            cells["unit"] = found[1]
            return [] if found.re is _QUOTED else [found[2]]
        return []

    def _look_over(self, cells: Cells, member: Member) -> None:
        row, doubts = member.row, []
        if look := row.look("name", "unit"):
            doubts.append(f"The row is {look}, so it may not count.")
        for text in (cells.get("name", ""), cells.get("unit", "")):
            if _SEVERAL.fullmatch(text[:200]) and not self.catalogue.get(text):
                doubts.append(f"{shown(text)} seems to be several. Each needs a row of its own.")
        name = cells.get("name", "")
        if re.search(r"^#|[:~&]| / ", name) or len(name.split()) > _LONGEST_NAME:
            doubts.append(f"{shown(name)} may be more than a name.")
        if slug(name) not in self.known and (words.may_be_nobody(name) or words.is_lance(name)):
            doubt = f"{shown(name)} may not be a person."
            member.question.insist(row.line, doubt, KEEP, words.SPARE, SKIP)
        unit, seat = cells.get("unit"), cells.get("role", "")
        is_second_seat = unit and unit == self.last_seat[0] and seat != self.last_seat[1]
        if is_second_seat and _SEAT.search(f"{seat} {self.last_seat[1]}"):
            doubt = f"This may be the same {unit} as in the row above."
            member.question.insist(row.line, doubt, KEEP, words.UNIT_GONE)
        self.last_seat = unit, seat
        if is_merged(row.get("unit")):
            cells.pop("unit", None)
            self._drop(cells, "unit", member, None)
            doubts.append("The row shares its unit with the one above. A crew takes one row.")
        for doubt in doubts:
            member.question.insist(row.line, doubt)

    def _fates(self, cells: Cells, member: Member, remarks: list[str]) -> dict[str, str]:
        """What has become of the person and the unit, each with the word that says so."""
        row, given = member.row, member.question.given
        if given in (words.GONE, words.UNIT_GONE):
            return {given: "as you said"}
        said = [(cell, words.status(cell)) for cell in remarks if words.status(cell)]
        for column in (c for c in row.table if c.meaning in ("status", "gone") and c.cells):
            cell = row.cells.get(column, "")
            is_yes, is_no = cell.lower() in words.YES, cell.lower() in words.NO
            if column.meaning == "gone":
                is_gone = cell and cell not in DASHES and not is_no
                said += [(column.heading or cell, words.GONE)] if is_gone else []
            elif is_yes or is_no:
                if_not = words.GONE if spelling(column.heading) == "alive" else None
                said.append((cell, words.SERVES if is_yes else if_not))
            elif cell and cell not in DASHES:
                said.append((cell, words.status(cell)))
            elif "name" in cells and all(each.lower() in words.YES for each in column.cells):
                said.append((EMPTY, None))
        if words.section(member.lance) == words.GONE_WITH_UNIT:
            said.append((cells.pop("lance"), words.GONE))

        fates = {words.GONE_WITH_UNIT: "under a heading for those who have gone"}
        fates = fates if member.section == words.GONE_WITH_UNIT else {}
        for word, guess in said:
            question = self.sheet.word(word, _STATUSES, guess)
            if not question.answer and words.is_damaged(word):
                doubt = f"{question.label} does not say how badly, which sets the cost of repair."
                question.insist(row.line, doubt, *Damage)
            elif not question.answer:
                question.insist(row.line, f"kitgen does not know what {question.label} means here.")
            fates[question.answer or words.SERVES] = word
        if given:
            fates = {fate: word for fate, word in fates.items() if "gone" not in fate}
        self._apply(fates, cells)
        if not row.get("exported") and not any("gone" in fate for fate in fates):
            texts = (cells.get(key, "") for key in ("name", "unit", "notes"))
            word = next(filter(None, map(words.sign_of_leaving, texts)), "")
            if word and word not in fates and not self.catalogue.get(word):
                doubt = f"The row says '{word}', so the person or the unit may be gone."
                member.question.insist(row.line, doubt, KEEP, words.GONE, words.UNIT_GONE, SKIP)
        return fates

    def _apply(self, fates: dict[str, str], cells: Cells) -> None:
        if words.WOUNDED in fates and "name" in cells and "hits" not in cells:
            cells["hits"] = "1"
        for fate in fates if "unit" in cells else ():
            if fate in tuple(Damage):
                cells.setdefault("state", fate)
            elif fate == words.MOTHBALLED:
                cells.setdefault("mothballed", "yes")

    def _drop_person(self, cells: Cells, member: Member, fates: dict[str, str]) -> None:
        why = fates.get(words.GONE_WITH_UNIT) or fates.get(words.GONE)
        if why and "name" in cells:
            self.gone.append((member.row.line, cells["name"]))
        self._drop(cells, "name", member, why)

    def _drop(self, cells: Cells, key: str, member: Member, why: str | None) -> None:
        cells.setdefault("dropped", []).append(key)
        if (name := cells.pop(key, None)) and why:
            cells.setdefault("without", []).append(f"{name} is left out ({why})")

    def _office(self, cells: Cells, member: Member, remarks: list[str]) -> None:
        line = member.row.line
        role = cells.get("role", "")
        title = cells.get("typed_rank") or (role if words.rank(role) else "")
        offices = {words.office(text) for text in (role, title, *remarks)}
        if self.commander.endswith(f"-{slug(cells['name'])}"):
            offices.add(words.COMMANDER)
        if not member.row.get("exported"):
            offices.add(words.office(cells.get("notes", "")))
        for column in ("officer", "commander"):
            typed = cells.pop(column, "no")
            if typed.lower() in words.YES:
                offices.add(column)
            elif office := words.office(typed):
                offices.add(office)
            elif words.rank(typed):
                title = title or typed
            elif typed.lower() not in words.NO:
                cause = f"{shown(typed)} is not a choice for '{column}'."
                self.sheet.object_to(line, cause, "Write commander, yes or no.")
        rank = int(any(offices))
        if title and not words.office(title):
            guess = words.rank(title) or (words.ENLISTED if words.role(title) else None)
            guess = guess if guess in self.rank_options else None
            question = self.sheet.word(title, self.rank_options, guess)
            if not question.answer:
                question.insist(line, f"kitgen does not know the rank {shown(title)}.")
            rank = max(rank, self.ranks.get(question.answer or "", 0))
        cells |= {"rank": rank} if rank else {}
        cells["is_commander"] = words.COMMANDER in offices

    def _role(self, cells: Cells, member: Member, remarks: list[str]) -> bool:
        """False if people of this role are left out."""
        line, given, typed = member.row.line, member.question.given, cells.pop("role", "")
        hints = (*remarks, cells.get("typed_rank", ""))
        role: str | None = next(filter(None, map(words.named_role, hints)), None)
        if given in ROLES:
            role = given
        elif typed:
            guess = SKIP if words.is_ships_crew(typed) else words.role(typed)
            question = self.sheet.word(typed, _ROLES, guess)
            if not (role := question.answer):
                question.insist(line, f"kitgen does not know the role {shown(typed)}.")
        elif member.section in ROLES:
            role = role or member.section
        if role == words.COMMANDER:
            cells |= {"is_commander": True, "rank": cells.get("rank", 1)}
        if role == SKIP and given != KEEP:
            aboard = ", and a ship comes with its crew" * words.is_ships_crew(typed)
            self.sheet.reading.leave_out(line, f"the role is {typed}{aboard}")
            return False
        if role in ROLES:
            cells["role"] = role
            functions = filter(None, map(AdminFunction._missing_, words_of(typed).split()))
            if role == Role.ADMIN and (function := next(functions, None)):
                cells.setdefault("function", function)
            return True
        cells["likely_role"] = words.CREWS.get(self._kind(cells), Role.MECHWARRIOR)
        is_staff = member.section == words.STAFF
        is_dispossessed = "dispossessed" in map(words_of, member.row.cells.values())
        is_bare = not cells.keys() & _OF_A_WARRIOR
        is_bare = is_bare and not is_dispossessed and (self.has_warriors or is_staff)
        is_hinted = "unit" not in cells and words.named_role(cells.get("notes", ""))
        is_unclear = is_bare or is_hinted or words.section(cells["name"]) or "Dr. " in cells["name"]
        is_stated = typed and not is_staff
        is_new = slug(cells["name"]) not in self.known and not member.row.get("exported")
        if is_unclear and is_new and "unit" not in cells and not is_stated:
            doubt = f"Nothing says whether {shown(cells['name'])} is a warrior, or what else."
            member.question.insist(line, doubt, *ROLES, words.LANCE, SKIP)
        return True

    def _kind(self, cells: Cells) -> UnitKind:
        name = cells.get("unit", "")
        design = self.catalogue.get(name)
        kinds = {each.kind for each in ([design] if design else self.catalogue.variants(name))}
        stated = UnitKind._missing_(cells.get("kind", ""))
        likely = kinds.pop() if len(kinds) == 1 else words.unit_kind(name)
        by_crew = next((k for k, role in words.CREWS.items() if role == cells.get("role")), None)
        return stated or likely or by_crew or UnitKind.MECH

    def _choose_model(self, cells: Cells, member: Member) -> None:
        name = cells["unit"]
        if self.catalogue.get(name):
            return
        if "kind" not in cells and (kind := self._kind(cells)) is not UnitKind.MECH:
            cells["kind"] = kind
        if "tons" in cells or slug(name) in self.known or re.search(r"(?i)\(sqd ?[1-6]\)", name):
            return
        short = _shortened(name, self.catalogue) or _reordered(name, self.catalogue)
        exact = [design.name for design in self.catalogue.variants(name)]
        if models := short or exact or _resembled(name, self.catalogue):
            guess = short[0] if len(short) == 1 else None
            question = self.sheet.word(name, {model: model for model in models}, guess)
            doubt = f"{shown(name)} does not say which model it is."
            if not (short or exact):
                nearest = max(models, key=lambda model: SequenceMatcher(a=model, b=name).ratio())
                doubt = (
                    f"kitgen does not know the unit {shown(name)}. Did you mean '{nearest}'? "
                    "If it is a design of your own, give its tons in the sheet."
                )
            if not guess:
                question.insist(member.row.line, doubt)
            cells["unit"] = question.answer or name

    def _check_for_namesake(self, cells: Cells, member: Member) -> None:
        line = member.row.line
        first = self.seen.setdefault(slug(cells["name"]), line)
        if first != line and not self.sheet.having("exported"):
            doubt = f"{cells['name']} is also on line {first}. To keep this row adds a second."
            member.question.insist(line, doubt, KEEP, words.SPARE, SKIP)


def _commander_in_title(sheet: Sheet) -> str:
    """`Commander: Capt. Mara Voss` as a slug, which ends with their name."""
    for _, cells in sheet.above:
        pieces = [piece for cell in cells for piece in cell.split(":") if piece.strip()]
        for label, name in pairwise(pieces):
            if words.office(label) == words.COMMANDER:
                return slug(f"{label} {name}")
    return ""


def _shortened(name: str, catalogue: Catalogue) -> list[str]:
    """The models that `Shadow Hawk 2H` may be short for."""
    chassis, _, ending = name.rpartition(" ")
    models = (design.name for design in catalogue.of_chassis(chassis))
    return [model for model in models if slug(model).endswith(f"-{slug(ending)}")]


def _reordered(name: str, catalogue: Catalogue) -> list[str]:
    """The books write `Warrior H-7 Attack Helicopter`, and MegaMek puts the model last."""
    typed = sorted(slug(name).split("-"))
    alike = (model for model in catalogue.designs if len(model) == len(name))
    return [model for model in alike if sorted(slug(model).split("-")) == typed]


def _resembled(name: str, catalogue: Catalogue) -> list[str]:
    """The models of the chassis that a nickname or a slip of the keys is nearest to."""
    plain = name.partition("(")[0].strip()
    if design := catalogue.get(plain):
        return [design.name]
    typed = re.sub(r"\S*\d\S*|\W", "", plain[:60]).lower()
    alike = [chassis for chassis in catalogue.by_chassis if typed and chassis[:2] == typed[:2]]
    near = get_close_matches(typed, alike, n=1, cutoff=_LIKENESS)
    return [model for chassis in near for model in catalogue.by_chassis[chassis]]


def _tidied(member: Member) -> Cells:
    row = member.row
    cells: Cells = {
        column.meaning: cell
        for column, cell in row.cells.items()
        if cell not in DASHES and (column.meaning in _FREE_TEXT or cell.lower() not in _NOTHING)
    }
    if "notes" in cells:
        cells["notes"] = "\n".join(cell for _, cell in row.all("notes"))
    if is_merged(cells.get("name", "")):  # one pilot beside two units
        cells = {key: cell for key, cell in cells.items() if key not in ("name", "surname")}
        cells["dropped"] = ["name"]
    for whole, rest in (("name", "surname"), ("unit", "variant")):
        first, second = cells.get(whole, ""), cells.pop(rest, "")
        if second and not (whole == "unit" and second in first):
            cells[whole] = second if whole == "unit" and first in second else f"{first} {second}"
            cells[whole] = cells[whole].strip()
    if words.level(cells.get("gunnery", "")) and "skill" not in cells:
        cells["skill"] = cells.pop("gunnery")
    if level := words.level(cells.get("skill", "")):
        cells["skill"] = level
    if not row.get("exported") and words.is_no_player(cells.get("player", "")):
        cells.pop("player", None)
    if "rank" in cells:
        cells["typed_rank"] = cells.pop("rank")
    is_parked = not row.get("exported") and re.fullmatch(_PARKED, words_of(member.lance))
    cells["lance"] = "" if is_parked else member.lance
    for key in ("unit", "lance"):
        is_word = not row.get("exported") and words.is_nobody(cells.get(key, ""))
        if is_word or cells.get(key) in ("", *DASHES):
            cells.pop(key, None)
    return cells
