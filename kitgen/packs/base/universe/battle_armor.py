"""Models of battle armor: the size and price of a squad, rolling one, and what can carry it."""

import re
from collections.abc import Sequence
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.money import to_cents
from kitgen.model.units import MOST_SUITS, Machine, Technology, UnitKind
from kitgen.rules.catalogue import Design
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_IN_NAME = re.compile(r"(?i)\(Sqd ?([1-6])\)")
_COMPARTMENT = re.compile(r"IT(\d+(?:\.\d+)?)")


def usual_suit(rules: Rules, tech: object) -> Row:
    return rules.row("battle-armor.suits", "clan" if tech == Technology.CLAN else "inner-sphere")


def squad_size(rules: Rules, name: str, tech: object, tons: object = None) -> int:
    """For a squad that does not say. A trooper in a suit counts as one ton."""
    if named := _IN_NAME.search(name):
        return int(named[1])
    if isinstance(tons, int) and 1 < tons <= MOST_SUITS:
        return tons
    return usual_suit(rules, tech).integer("suits")


def squad_figures(
    rules: Rules, name: str, design: Design | None, given: dict[str, Any]
) -> dict[str, Any] | None:
    """To lay over the design, if it is battle armor. Another size of a listed squad is scaled."""
    model = design or (rules.catalogue.get(_IN_NAME.sub("", name)) if "(" in name else None)
    model = model if model and model.kind is UnitKind.BATTLE_ARMOR else None
    is_squad = model or (not design and ("suits" in given or _IN_NAME.search(name)))
    if given.get("kind", UnitKind.BATTLE_ARMOR if is_squad else None) != UnitKind.BATTLE_ARMOR:
        return None
    tech = given.get("tech") or (model.tech if model else Technology.ADVANCED)
    listed = (model.suits or model.tons) if model else 0
    suits = given.get("suits") or (design and listed)
    suits = suits or squad_size(rules, name, tech, given.get("tons") or listed)
    figures: dict[str, Any] = {"kind": UnitKind.BATTLE_ARMOR, "tech": tech}
    if model and (model is not design or suits != listed):
        sized = resized(model, listed, suits)
        exact = rules.catalogue.get(sized["name"])
        figures = {**(exact or model).specification(), **({} if exact else sized)}
        figures["estimated"] = [each for each in figures["estimated"] if each not in given]
    return figures | given | {"suits": suits, "tons": suits}


def resized(squad: Machine, was: int, suits: int) -> dict[str, Any]:
    """What changes with the number of suits."""
    card = squad.alpha_strike
    pv = {"pv": max(1, card.pv * suits // was), "estimated": True} if card else {}
    return {
        "name": _IN_NAME.sub(f"(Sqd{suits})", squad.name),
        "bv": squad.bv * suits // was,
        "price": to_cents(squad.price * suits / was),
        "alpha_strike": card and card.model_copy(update=pv),
        "estimated": list(dict.fromkeys(["bv", *squad.estimated])),
    }


def squad_estimates(rules: Rules, squad: Machine) -> dict[str, object]:
    suit = usual_suit(rules, squad.tech)
    return {
        "bv": suit.integer("bv") * squad.suits,
        "price": suit.number("price") * squad.suits,
        "walk": suit.integer("walk"),
    }


def why_not_carried(
    rules: Rules, squad: Machine, carrier: Machine, aboard: Sequence[Machine]
) -> str:
    """The special abilities on a card tell it in either game. With no card, the GM is trusted."""
    own, theirs = (
        each.alpha_strike or rules.catalogue.alpha_strike_of(each.name) for each in (squad, carrier)
    )
    grips = set(own.specials) if own and not own.estimated else {"MEC"}
    is_vehicle = carrier.kind in (UnitKind.VEHICLE, UnitKind.VTOL)
    if not (is_vehicle or carrier.kind is UnitKind.MECH):
        return f"The {carrier.name} is not a ’Mech or a vehicle"
    clings = "XMEC" in grips or (carrier.omni and "MEC" in grips)
    if is_vehicle and not theirs:
        return ""
    holds = (_COMPARTMENT.fullmatch(special) for special in (theirs.specials if theirs else ()))
    room = sum(float(hold[1]) for hold in holds if hold)
    squads = [each for each in (*aboard, squad) if each.suits]
    load = sum(each.tons for each in (*aboard, squad)) - clings * max(s.tons for s in squads)
    if load <= room:
        return ""
    if room:
        return f"The {carrier.name} has room inside for {room:g} tons, and that would make {load}"
    if clings:
        return f"The {carrier.name} carries one squad already"
    if carrier.omni:
        return f"The {squad.name} cannot cling to a machine, and needs a transport"
    return f"The {carrier.name} is not an Omni, and has no infantry compartment"


def maker_of(turn: Turn, family: str) -> str:
    """The column of `battle-armor.model` for a family of unit tables."""
    rules = turn.rules
    index = rules.column("rat.tables", year=turn.today.year).get(family)
    known = [column.key for column in rules.table("battle-armor.model").columns]
    table = index.result.removeprefix("rat.") if index else family
    return next((maker for maker in known if table.startswith(maker)), known[0])
