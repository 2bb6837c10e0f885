"""From the shipped packs and a campaign's `house/` to the `Rules` in force."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache, partial
from pathlib import Path

from kitgen.model.errors import KitgenError, Location, Problem, refuse_if_any
from kitgen.model.names import slug, suggest
from kitgen.resources import DATA
from kitgen.rules.catalogue import Design
from kitgen.rules.formulas import Formulas
from kitgen.rules.manifest import Manifest, option_problems
from kitgen.rules.rulebook import Chapter, Rules
from kitgen.rules.star_map import StarMap, World
from kitgen.storage.adventure_files import handouts_earned_in, link_problems, read_episodes
from kitgen.storage.handout_files import read_handouts
from kitgen.storage.pack_files import HOUSE, PackFile, PackFiles, list_files
from kitgen.storage.pack_tables import Tables
from kitgen.storage.unit_files import ALPHA_STRIKE, catalogue_of, read_cards, read_designs
from kitgen.storage.villain_files import read_villains
from kitgen.storage.yaml_file import decode, read_bytes, read_yaml


@cache
def faction_ids() -> dict[str, str]:
    """By MekHQ's codes. Those that mean nobody have an empty id."""
    return {row["code"]: row["id"] for row in _rows("realms")}


@cache
def starter_map() -> StarMap:
    names = {row["id"]: row["name"] for row in _rows("realms") if row["id"]}
    return StarMap([_world(**row) for row in _rows("worlds")], names)


def _world(world: str, x: str, y: str, owners: str, since: str) -> World:
    """`owners` reads `DC 3034:FRR 3053:FRR+CS`. No contract is rolled there before `since`."""
    eras = [era.rpartition(":") for era in owners.split()]
    changes = [date(int(year or 1), 1, 1).toordinal() for year, _, _ in eras]
    holders = [" ".join(faction_ids()[code] for code in codes.split("+")) for _, _, codes in eras]
    return World(
        world, float(x), float(y), changes, holders, date(int(since or 1), 1, 1).toordinal()
    )


def _rows(name: str) -> list[dict[str, str]]:
    with (DATA / "base" / "map" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


_NO_FORMULAS = Formulas()


def shipped_packs() -> list[str]:
    return list(_packs_in(DATA))


@cache
def _packs_in(folder: Path) -> list[str]:
    return sorted(path.parent.name for path in folder.glob("*/pack.yaml"))


def pack_order(ids: Iterable[str]) -> list[str]:
    """The packs and those that they require, each after its requirements."""
    shipped, ids = shipped_packs(), list(ids)
    order: dict[str, Location] = {}
    games = [pack for pack in ids if pack in shipped and manifest_of(pack).game]
    problems = []

    def add(pack: str, at: Location, needed_by: tuple[str, ...]) -> None:
        if pack not in shipped:
            problems.append(Problem(f"There is no pack '{pack}'.", suggest(pack, shipped), at))
        elif pack not in order and pack not in needed_by:
            manifest = manifest_of(pack)
            for earlier in (*manifest.requires, *(p for p in manifest.after if p in ids)):
                add(earlier, at, (*needed_by, pack))
            order[pack] = at

    for index, pack in sorted(enumerate(ids), key=lambda each: each[1] in games):
        add(pack, ("packs", index), ())
    clashes = {
        frozenset((pack, other)): _why_not(pack, other, at)
        for pack, at in order.items()
        for other in order
        if clash(pack, other)
    }
    # A pack that comes only because a refused one needs it is not worth a message of its own.
    typed = [problem for pair, problem in clashes.items() if pair <= set(ids)]
    refuse_if_any([*problems, *(typed or clashes.values())])
    return list(order)


def _why_not(pack: str, other: str, at: Location) -> Problem:
    if pack in manifest_of(other).refuses:
        pack, other = other, pack
    one = manifest_of(pack)
    if why := one.refuses.get(other):
        cause = f"The pack {other} does not work with {one.title}. {why}"
        elsewhere = "a Classic campaign" if one.game else "a campaign of its own"
        return Problem(cause, f"Leave that pack out, or use it in {elsewhere}.", at)
    return Problem(
        f"The packs {pack} and {other} cannot be used together.", "Keep one of them.", at
    )


def clash(pack: str, other: str) -> bool:
    """A campaign system goes with another only by taking over from it, as it says in `after`."""
    one, two = manifest_of(pack), manifest_of(other)
    takes_over = other in one.after or pack in two.after
    are_rivals = bool(one.system and two.system) and pack != other and not takes_over
    return are_rivals or other in one.conflicts or other in one.refuses


def default_system() -> str:
    return next(pack for pack in shipped_packs() if manifest_of(pack).system == "default")


def with_a_system(ids: Iterable[str]) -> list[str]:
    """The default system comes first, unless these have one of their own and do not need it."""
    ids, default = list(dict.fromkeys(ids)), default_system()
    known = [manifest_of(pack) for pack in ids if pack in shipped_packs()]
    needs_it = any(default in m.requires for m in known) and not any(
        default in m.refuses for m in known
    )
    stands_alone = any(m.system for m in known) and not needs_it
    return ids if stands_alone else list(dict.fromkeys([default, *ids]))


def load_rules(
    pack_ids: Iterable[str],
    *,
    house: Path | None = None,
    options: Mapping[str, str] = {},
    formulas: Formulas = _NO_FORMULAS,
    despite_mistakes: bool = False,
) -> Rules:
    """Shipped data is read when first used. `house` is checked whole, here and now.

    Rules that are loaded `despite_mistakes` serve only to look for more of them.

    Problems with `pack_ids` and `options` carry their place in a campaign, for `Loaded.locate`.
    """
    manifests = {pack: manifest_of(pack) for pack in pack_order(pack_ids)}
    shipped = [_shipped_files(DATA / pack) for pack in manifests]
    own = list_files(HOUSE, house, HOUSE) if house else PackFiles()
    packs = [*shipped, own]
    changes = [file for pack in shipped for file in pack.changes]
    tables = Tables((file for pack in packs for file in pack.tables), changes)
    awaited = [entry for file in own.tables for entry in _handouts_named(file, tables)]
    episodes, broken = read_episodes(own)
    held = {*(name for name, _ in awaited), *handouts_earned_in(episodes)}
    handouts, faults = read_handouts(own.handouts, held)
    faults += broken
    if own.handouts:  # a closed month's rules are kept without them
        faults += [
            replace(place, cause=f"There is no handout '{name}'.", fix=suggest(name, handouts))
            for name, place in awaited
            if name not in handouts
        ]
    faults += link_problems(own, episodes, handouts)
    villains, miswritten = read_villains(own.villains)
    rules = Rules(
        manifests=manifests,
        tables=tables,
        load_catalogue=lambda: catalogue_of(packs, with_cards=ALPHA_STRIKE in manifests),
        load_chapters=lambda: _chapters([*_listed_text(manifests), *own.text]),
        chosen_options=dict(options),
        formulas=formulas,
        house_tables=[key for file in own.tables for key in file.entries],
        handouts=handouts,
        villains=villains,
        episodes=episodes,
        load_star_map=starter_map,
    )
    if despite_mistakes:
        return rules
    refuse_if_any(
        [
            *option_problems(_without_resting(options, rules), rules.option_specs),
            *own.problems,
            *faults,
            *miswritten,
            *(problem for file in own.tables for problem in tables.problems(file)),
            *_problems_of(partial(read_designs, own.units)),
            *_problems_of(partial(read_cards, own.units)),
            *(p for file in own.text for p in _problems_of(partial(_chapters, [file]))),
        ]
    )
    return rules


@cache
def _shipped_files(folder: Path) -> PackFiles:
    """They do not change while kitgen runs, so the desk parses each only once."""
    return list_files(folder.name, folder, f"data/{folder.name}")


def _handouts_named(file: PackFile, tables: Tables) -> Iterator[tuple[str, Problem]]:
    """Those that the file's effects release, each with its file and line."""
    for key in file.entries:
        with suppress(KitgenError):  # a broken table is reported in its turn
            for name, result in tables[key].spec.results.items():
                if result.effects and result.effects.handout:
                    place = Problem("", at=(key, "results", name, "effects", "handout"))
                    yield result.effects.handout, file.yaml.locate([place])[0]


def house_designs(house: Path) -> list[Design]:
    return read_designs(list_files(HOUSE, house, HOUSE).units)


def shipped_problems(rules: Rules) -> list[Problem]:
    """Read all that `load_rules` put off: every table and link, unit and chapter."""
    tables = rules.tables
    assert isinstance(tables, Tables)
    return [
        *(problem for file in tables.files for problem in tables.problems(file)),
        *_problems_of(lambda: [*map(rules.catalogue.alpha_strike_of, rules.catalogue.designs)]),
        *_problems_of(rules.load_chapters),
    ]


def _problems_of(read: Callable[[], object]) -> Sequence[Problem]:
    try:
        read()
    except KitgenError as error:
        return error.problems
    return ()


def manifest_of(pack: str) -> Manifest:
    return _manifest(DATA / pack)


def _without_resting(options: Mapping[str, str], rules: Rules) -> dict[str, str]:
    """A pack that is off keeps its options in the campaign."""
    unknown = options.keys() - rules.option_specs.keys()
    resting = {name for pack in shipped_packs() if unknown for name in manifest_of(pack).options}
    return {name: typed for name, typed in options.items() if name not in unknown & resting}


@cache
def _manifest(folder: Path) -> Manifest:
    return read_yaml(folder / "pack.yaml", f"data/{folder.name}/pack.yaml").validated(Manifest)


def _listed_text(manifests: Mapping[str, Manifest]) -> Iterator[PackFile]:
    for pack, manifest in manifests.items():
        for chapter in manifest.chapters:
            name = f"{pack}/text/{chapter}.md"
            yield PackFile(pack, DATA / name, f"data/{name}")


LONGEST_PARAGRAPH = 50_000  # setting one takes ever longer for each further line


def _chapters(files: Iterable[PackFile]) -> list[Chapter]:
    """A chapter with the name of an earlier one takes its place."""
    chapters: dict[str, Chapter] = {}
    for file in files:
        key = slug(file.path.stem)
        text = "\n".join(decode(read_bytes(file.path, file.name), file.name).splitlines())
        longest = max(re.split(r"\n[ \t]*\n", text), key=len)
        if len(longest) > LONGEST_PARAGRAPH:
            cause = f"A paragraph has over {LONGEST_PARAGRAPH:,} characters."
            line = text[: text.index(longest)].count("\n") + 1
            fix = "Break it up with empty lines."
            raise KitgenError([Problem(cause, fix, file=file.name, line=line)])
        chapters[key] = Chapter(key, text, file.name, file.is_house, chapters.get(key))
    return list(chapters.values())
