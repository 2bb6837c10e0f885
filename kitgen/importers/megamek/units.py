"""MegaMek's unit files, `.mtf` for 'Mechs and `.blk` for the rest, loose or inside a save."""

import zlib
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from math import ceil
from xml.etree.ElementTree import Element

from pydantic import ValidationError

from kitgen.importers.megamek.files import UnreadableError
from kitgen.model.units import MOST_SUITS, Technology, UnitKind
from kitgen.rules.catalogue import Design

_MOST_TONS = 200
_TROOPER_TONS = {UnitKind.INFANTRY: Decimal("0.1"), UnitKind.BATTLE_ARMOR: Decimal(1)}
_KINDS = {
    **dict.fromkeys(["tank", "supporttank", "largesupporttank", "naval"], UnitKind.VEHICLE),
    **dict.fromkeys(["vtol", "supportvtol"], UnitKind.VTOL),
    **dict.fromkeys(
        ["aero", "aerospacefighter", "convfighter", "fixedwingsupport"], UnitKind.FIGHTER
    ),
    **dict.fromkeys(["mech", "mek"], UnitKind.MECH),
    "infantry": UnitKind.INFANTRY,
    "battlearmor": UnitKind.BATTLE_ARMOR,
}


def mtf_fields(text: str) -> dict[str, str]:
    """By key in lower case. Of keys that repeat, or recur in a description, the first counts."""
    lines = [line for line in map(str.strip, text.splitlines()) if not line.startswith("#")]
    fields: dict[str, str] = {}
    for line in lines:
        key, colon, value = line.partition(":")
        if colon:
            fields.setdefault(key.strip().lower(), value.strip())
    start = next((n for n, line in enumerate(lines) if line.lower().startswith("version")), None)
    if start is not None and "chassis" not in fields:
        # Old files give chassis and model bare, and the model may be blank.
        bare = "\n".join(lines[start + 1 : start + 9]).lstrip().split("\n")[:2]
        for key, line in zip(("chassis", "model"), bare, strict=False):
            if line.partition(":")[0].strip().lower() not in ("config", "model"):
                fields.setdefault(key, line)
    return fields


def blk_fields(text: str) -> dict[str, str]:
    """By tag in lower case, with each block's lines joined by spaces."""
    blocks: dict[str, str] = {}
    tag, values = None, list[str]()
    for line in map(str.strip, text.splitlines()):
        lowered = line.lower()
        if tag and lowered == f"</{tag}>":
            blocks.setdefault(tag, " ".join(values))
            tag = None
        elif line[:1] == "<" and line.find(">") == len(line) - 1 and line[1] != "/":
            tag, values = lowered[1:-1], []  # so a block left open does not swallow the rest
        elif line and not line.startswith("#"):
            values.append(line)
    return blocks


def read_mtf(text: str) -> Design | None:
    fields = mtf_fields(text)
    chassis = _required(fields, "chassis")
    parts = " ".join(fields.get(part, "") for part in ("engine", "cockpit")).lower()
    is_basic = fields.get("rules level", "1") in ("0", "1")
    return _design(
        f"{chassis} ({clan})" if (clan := fields.get("clanname")) else chassis,
        fields,
        _number(fields, "mass"),
        kind=UnitKind.MECH,
        year=int(_number(fields, "era", 0)),
        walk=_number(fields, "walk mp"),
        jump=_number(fields, "jump mp", 0),
        tech=_technology(fields.get("techbase", ""), is_basic, "primitive" in parts),
        omni="omni" in fields.get("config", "").lower(),
    )


def read_blk(text: str) -> Design | None:
    """None for a kind that no company fields as a unit, such as a ship or a ProtoMech."""
    fields = blk_fields(text)
    chassis = _required(fields, "name")
    kind = _KINDS.get(_required(fields, "unittype").lower().replace(" ", ""))
    if kind is None:
        return None
    if kind in _TROOPER_TONS:
        squads = _number(fields, "squad_size", 1) * _number(fields, "squadn", 1)
        tons = _TROOPER_TONS[kind] * _number(fields, "trooper count", int(squads))
    else:
        tons = _number(fields, "tonnage")
    level = fields.get("type", "IS Level 1").lower()
    has_motive = kind in (UnitKind.VEHICLE, UnitKind.VTOL, UnitKind.INFANTRY)
    return _design(
        chassis,
        fields,
        tons,
        kind=kind,
        suits=min(int(tons), MOST_SUITS) if kind is UnitKind.BATTLE_ARMOR else 0,
        motive=(fields.get("motion_type", "").lower() or None) if has_motive else None,
        year=int(_number(fields, "year", 0)),
        walk=_number(fields, "safethrust" if kind is UnitKind.FIGHTER else "cruisemp", 1),
        jump=_number(fields, "jumpingmp", 0),
        tech=_technology(level, level.endswith(("level 1", "introductory")), is_primitive=False),
        omni=fields.get("omni", "").lower() in ("1", "true"),
    )


def _design(
    chassis: str, fields: Mapping[str, str], tons: Decimal, **figures: object
) -> Design | None:
    if tons > _MOST_TONS:
        return None
    name = f"{chassis} {fields.get('model', '')}".strip()
    bv = _number(fields, "bv", 0)
    try:
        return Design.model_validate(
            {"name": name, "chassis": chassis, "tons": ceil(tons), "bv": bv, **figures}
        )
    except ValidationError as error:
        raise UnreadableError(f"Its {error.errors()[0]['loc'][0]} cannot be right.") from None


def _technology(base: str, is_basic: bool, is_primitive: bool) -> Technology:
    if "clan" in base.lower():  # `Mixed (Clan Chassis)` too
        return Technology.CLAN
    if is_primitive:
        return Technology.PRIMITIVE
    return Technology.INTRODUCTORY if is_basic else Technology.ADVANCED


def _required(fields: Mapping[str, str], key: str) -> str:
    if not fields.get(key):
        raise UnreadableError(f"It gives no {key}, so it is cut short or not a unit file.")
    return fields[key]


def _number(fields: Mapping[str, str], key: str, default: int | None = None) -> Decimal:
    if default is not None and not fields.get(key):
        return Decimal(default)
    text = _required(fields, key)
    try:
        if 0 <= (number := Decimal(text.split()[0])) < 10**9:
            return round(number, 3)
    except InvalidOperation:
        pass
    raise UnreadableError(f"Its {key} is {text[:40]!r}, where a number is needed.")


_MOST_BYTES = 200_000  # a unit file is a few thousand
_GZIP = 16 + zlib.MAX_WBITS


def design_in(text: str) -> Design | None:
    """None if it cannot be read, and the unit then goes by its name, as in MegaMek."""
    with suppress(UnreadableError):
        return (read_blk if "<unittype>" in text.lower() else read_mtf)(text)
    return None


def packed_design(element: Element | None) -> Design | None:
    if element is not None:
        with suppress(ValueError, zlib.error):
            data = zlib.decompressobj(_GZIP).decompress(b64decode(element.text or ""), _MOST_BYTES)
            return design_in(data.decode(errors="replace"))
    return None
