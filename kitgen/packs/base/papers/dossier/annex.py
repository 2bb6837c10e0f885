"""The GM's annex to a dossier: the truth about the enemy, and the dice behind the offer."""

import re
from dataclasses import dataclass
from datetime import date

from kitgen.model.contract import Contract, Effect, Force, Stage
from kitgen.model.dates import long_date
from kitgen.model.journal import Origin, RollRecord
from kitgen.model.names import title
from kitgen.model.people import Level
from kitgen.model.wording import signed
from kitgen.views.request import Request

# Every offer makes this roll once, and a declined offer's id may be used again.
_FIRST_ROLLED = ".ally-skill"
_RULES = ("contract.", "world.", "morale.")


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


@dataclass(frozen=True)
class Annex:
    enemy: Strength | None  # none until signing settles it
    morale: str
    routed_until: date | None
    effects: tuple[str, ...]
    notes: str
    rolls: tuple[Roll, ...]


def annex(request: Request, contract: Contract, today: date) -> Annex:
    secret = contract.secret
    is_settled = secret.enemy or contract.stage is not Stage.OFFER
    return Annex(
        enemy=Strength.of(contract.true_enemy) if is_settled else None,
        morale=secret.morale.label,
        routed_until=secret.routed_until,
        effects=tuple(_effect(e) for e in secret.effects if today <= (e.until or today)),
        notes=secret.notes,
        rolls=tuple(roll for roll in _rolls(request, contract) if roll.day <= today),
    )


def _effect(effect: Effect) -> str:
    change = f": {effect.on} {signed(effect.value).replace('-', '−')}" if effect.value else ""
    return f"{effect.label}{change}{f', until {long_date(effect.until)}' if effect.until else ''}"


def _rolls(request: Request, contract: Contract) -> list[Roll]:
    its_key = re.compile(rf"([^/]+)/([^/]+)/{re.escape(contract.id)}(?![\w-])\.?([a-z.-]*)")
    packs = tuple(f"{pack}." for pack in contract.ext)  # which had a hand in the offer
    signed_on = str(contract.signed or contract.lapses)
    rolls: list[Roll] = []
    for entry in request.history.journal(newest_first=True) if request.history else ():
        found = [(roll, key) for roll in entry.rolls if (key := its_key.match(roll.key))]
        rolls[:0] = (
            _roll(request, roll, *key.groups())
            for roll, key in found
            if key[2].startswith(_RULES) or (key[2].startswith(packs) and key[1] <= signed_on)
        )
        made_here = any(f"{contract.id}{_FIRST_ROLLED}" in roll.key for roll, _ in found)
        if made_here or entry.until < contract.offered:
            break
    return rolls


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
