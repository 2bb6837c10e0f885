"""What was read from a MegaMek folder, kept with the campaign in one SQLite file.

A command looks up only the few keys that it needs, however many units there are.
"""

import json
import sqlite3
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kitgen.model.errors import refuse_file
from kitgen.model.messages import Message
from kitgen.model.units import Weight
from kitgen.rules.assignments import Assignments, Entry, Service
from kitgen.rules.catalogue import Catalogue, Design, OnDemand, spelling
from kitgen.rules.rulebook import Rules
from kitgen.rules.star_map import Link, StarMap, World

Facts = Iterable[tuple[str, object]]


def unit_facts(catalogue: Catalogue) -> Facts:
    yield "units", list(catalogue.designs)
    for name, design in catalogue.designs.items():
        facts = design.model_dump(mode="json", exclude_defaults=True, exclude={"alpha_strike"})
        yield f"unit/{name}", facts
        yield from ((f"alias/{alias}", name) for alias in design.aliases)
    yield from ((f"spelling/{key}", name) for key, name in catalogue.by_spelling.items())
    yield from ((f"chassis/{key}", names) for key, names in catalogue.by_chassis.items())


def table_facts(
    rows: Mapping[str, list[Entry]], services: Mapping[tuple[str, Weight, str], list[Service]]
) -> Facts:
    yield from ((f"table/{name}", entries) for name, entries in rows.items())
    yield from ((f"serves/{'/'.join(key)}", tables) for key, tables in services.items())


def map_facts(
    worlds: list[World], realms: Mapping[str, str], spellings: Mapping[str, int], links: list[Link]
) -> Facts:
    # In columns, which are read several times faster than rows.
    yield "worlds", list(zip(*worlds, strict=True))
    yield "realms", realms
    yield "world-spellings", spellings
    yield "links", list(zip(*links, strict=True))


def index_bytes(facts: Facts) -> bytes:
    rows = sorted({key: json.dumps(fact, separators=(",", ":")) for key, fact in facts}.items())
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("create table facts (key text primary key, json text)")
        database.executemany("insert into facts values (?, ?)", rows)
        database.commit()
        return database.serialize()


def with_index(rules: Rules, path: Path, house: Callable[[], Iterable[Design]]) -> Rules:
    index = _Index(path)

    def star_map() -> StarMap:
        if not (columns := index.get("worlds")):
            return rules.star_map
        return StarMap(
            list(map(World, *columns)),
            index.get("realms"),
            spellings=lambda: index.get("world-spellings"),
            links=lambda: zip(*index.get("links"), strict=True),
        )

    return replace(
        rules,
        load_catalogue=lambda: _IndexedCatalogue(index, house(), rules.catalogue),
        load_star_map=star_map,
        assignments=Assignments(
            lambda *key: [Service(*row) for row in index.get(f"serves/{'/'.join(key)}") or ()],
            lambda table: [Entry(*row) for row in index.get(f"table/{table}") or ()],
        ),
    )


class _Index:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen: dict[str, Any] = {}

    @cached_property
    def _database(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, check_same_thread=False)
        weakref.finalize(self, database.close)
        return database

    def get(self, key: str) -> Any:
        if key not in self._seen:
            try:
                found = self._database.execute("select json from facts where key = ?", [key])
                self._seen[key] = json.loads((found.fetchone() or ["null"])[0])
            except (sqlite3.Error, ValueError):
                fix = Message("Delete it, and run {import.megamek} again if you wish.")
                name = "/".join(self._path.parts[-2:])
                refuse_file(name, "The index is damaged.", fix)
        return self._seen[key]


class _Designs(Mapping[str, Design]):
    def __init__(self, index: _Index, own: Mapping[str, Design]) -> None:
        self._index, self._own, self._read = index, own, dict(own)

    def __getitem__(self, name: str) -> Design:
        if name not in self._read and (fields := self._index.get(f"unit/{name}")):
            self._read[name] = Design.model_validate(fields)
        return self._read[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._index.get("units"), *self._own]))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _IndexedCatalogue(Catalogue):
    """The house's designs, then the folder's, then those of a pack that was added since."""

    is_imported = True

    def __init__(self, index: _Index, own: Iterable[Design], rest: Catalogue) -> None:
        self._index, self._own, self._rest = index, Catalogue(own, rest.cards), rest
        self.cards = rest.cards
        self._in_full = _Designs(index, self._own.designs)
        self.designs = OnDemand(self._in_full, self._read)

    def _read(self, name: str) -> Design:
        return self._for_the_game(self._in_full[name])

    def get(self, name: str) -> Design | None:
        if design := self._own.get(name) or self.designs.get(name):
            return design
        meant = self._index.get(f"alias/{name}") or self._index.get(f"spelling/{spelling(name)}")
        return self.designs[meant] if meant else self._rest.get(name)

    def ammo_of(self, name: str) -> int | None:
        return self._rest.ammo_of(name)  # the index does not hold it

    def of_chassis(self, chassis: str) -> list[Design]:
        own = [design.name for design in self._own.of_chassis(chassis)]
        names = self._index.get(f"chassis/{spelling(chassis)}") or ()
        found = [self.designs[name] for name in dict.fromkeys([*names, *own])]
        return found or self._rest.of_chassis(chassis)
