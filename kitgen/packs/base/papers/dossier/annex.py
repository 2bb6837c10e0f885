"""The GM's annex to a dossier: the truth about the enemy, and the dice behind the offer."""

import re
from dataclasses import dataclass
from datetime import date

from kitgen.model.contract import Contract, Force
from kitgen.model.journal import Origin, RollRecord
from kitgen.model.names import title
from kitgen.model.people import Level
from kitgen.views.request import Found, Request, date_of


@dataclass(frozen=True)
class Strength:
    skill: str
    pips: int
    quality: str

    @classmethod
    def of(cls, force: Force) -> "Strength":
        quality = f"{force.quality}, primitive" if force.primitive else force.quality.value
        return cls(force.skill.label, force.skill.step - Level.ULTRA_GREEN.step, quality)


@dataclass(frozen=True)
class Roll:
    day: date
    table: str
    about: str
    dice: str
    natural: int
    modifier: int
    total: int
    result: str
    remark: str


def rolls_behind(
    request: Request, found: Found[Contract], tables: tuple[str, ...], first: str
) -> list[Roll]:
    """A contract's rolls on tables whose ids start so, back to the one for `ID.first`."""
    contract = found.record
    its_key = re.compile(rf"([^/]+)/([^/]+)/{re.escape(contract.id)}(?![\w-])\.?([a-z.-]*)")
    packs = tuple(f"{pack}." for pack in contract.ext)  # which had a hand in the offer
    signed_on = str(contract.signed or contract.lapses)
    rolls: list[Roll] = []
    for entry in request.history.journal(newest_first=True) if request.history else ():
        own = [(roll, key) for roll in entry.rolls if (key := its_key.match(roll.key))]
        rolls[:0] = (
            _roll(request, roll, *key.groups())
            for roll, key in own
            if key[2].startswith(tables) or (key[2].startswith(packs) and key[1] <= signed_on)
        )
        made_here = any(f"{contract.id}.{first}" in roll.key for roll, _ in own)
        if made_here or entry.until < contract.offered:
            break
    return [roll for roll in rolls if roll.day <= date_of(found.books)]


def _roll(request: Request, roll: RollRecord, day: str, rule: str, about: str) -> Roll:
    table = request.rules.tables.get(rule)
    remark = "" if roll.origin is Origin.SEED else roll.origin.label
    return Roll(
        day=date.fromisoformat(day),
        table=table.spec.title if table else title(rule.rpartition(".")[2]),
        about=re.sub(r"[.-]+", " ", about).strip(),
        dice=roll.dice,
        natural=roll.natural,
        modifier=roll.total - roll.natural,
        total=roll.total,
        result=title(roll.result) if roll.result.islower() else roll.result,
        remark=": ".join(filter(None, [remark, roll.reason])),
    )
