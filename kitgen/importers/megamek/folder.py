"""Everything that kitgen uses from a MegaMek or MekHQ folder."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from kitgen.importers.assignment_table import parse_assignment_table
from kitgen.importers.megamek.availability import Chassis, era_of, read_availability
from kitgen.importers.megamek.files import File, Kind, UnreadableError, list_files
from kitgen.importers.megamek.tables import Found, Purpose, indexed_purposes
from kitgen.importers.megamek.trees import xml_records, yaml_record
from kitgen.importers.megamek.unit_lists import Figures, read_figures, read_renames
from kitgen.importers.megamek.units import read_blk, read_mtf
from kitgen.importers.megamek.universe import Universe
from kitgen.model.errors import Problem
from kitgen.rules.catalogue import Design

_XML_ROOTS = ("planets", "systems", "factions", "rat")


@dataclass
class Contents:
    designs: dict[str, Design] = field(default_factory=dict)
    others: int = 0  # unit files of kinds that no company fields
    renames: dict[str, str] = field(default_factory=dict)
    figures: list[Figures] = field(default_factory=list)
    tables: dict[str, Found] = field(default_factory=dict)
    purposes: dict[str, list[Purpose]] = field(default_factory=dict)
    availability: dict[int, list[Chassis]] = field(default_factory=dict)  # by era
    universe: Universe = field(default_factory=Universe)
    skipped: list[Problem] = field(default_factory=list)

    def skip(self, file: str, cause: str, line: int | None = None) -> None:
        self.skipped.append(Problem(cause, file=file, line=line))

    @contextmanager
    def skipping(self, file: File) -> Iterator[None]:
        try:
            yield
        except UnreadableError as error:
            self.skip(file.name, str(error), error.line)
        except OSError as error:
            self.skip(file.name, f"It cannot be read ({error.strerror}).")


def read_folder(
    source: Path, on_progress: Callable[[int, int], None], eras: range = range(10_000)
) -> Contents:
    """Of the force generator's files, which are large, only those of `eras` are read."""
    contents = Contents()
    with ExitStack() as closing:
        files = [
            file
            for file in list_files(source, closing)
            if file.kind is not Kind.AVAILABILITY or era_of(file) in eras
        ]
        done, total = 0, sum(file.size for file in files) + 1
        for file in files:
            with contents.skipping(file):
                _read(contents, file)
            on_progress(done := done + file.size, total)
    return contents


def _read(contents: Contents, file: File) -> None:
    match file.kind:
        case Kind.MTF | Kind.BLK:
            if design := (read_mtf if file.kind is Kind.MTF else read_blk)(file.text()):
                contents.designs[design.name] = design
            else:
                contents.others += 1
        case Kind.RENAMES:
            contents.renames |= read_renames(file.text())
        case Kind.FIGURES:
            contents.figures += read_figures(file.text(), partial(contents.skip, file.name))
        case Kind.TABLE:
            table = parse_assignment_table(file.text())
            if not table.rows:
                raise UnreadableError("It has no rows of a unit, a comma and a weight.")
            contents.tables[table.name or Path(file.name).stem] = Found(file.name, table)
            for line, text in table.skipped:
                contents.skip(file.name, f"{text[:80]!r} has no usable weight.", line)
        case Kind.AVAILABILITY:
            contents.availability[era_of(file)] = read_availability(file)
        case Kind.XML:
            _read_xml(contents, file)
        case Kind.YAML:
            tree = yaml_record(file)
            if "xcood" in tree or "planet" in tree:
                contents.universe.add_system(tree)
            else:
                contents.universe.add_faction(tree)


def _read_xml(contents: Contents, file: File) -> None:
    for tag, tree in xml_records(file, _XML_ROOTS):
        with contents.skipping(file):
            if tag in ("planet", "system"):
                contents.universe.add_system(tree)
            elif tag == "faction":
                contents.universe.add_faction(tree)
            elif tag == "era":
                for name, purpose in indexed_purposes(tree):
                    contents.purposes.setdefault(name, []).append(purpose)
