"""A villain on paper: what the company has learned, and apart from it what the GM knows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.battle import Battle, Combatant
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.dates import long_date
from kitgen.model.villain import Meeting, PilotFate, Standing, Villain
from kitgen.model.wording import counted
from kitgen.packs.base.game import skills_text
from kitgen.packs.base.villains.recovery import healed, mended
from kitgen.packs.base.villains.wording import chassis, grudge_in_words, machine_in_words
from kitgen.rules.rulebook import Rules

_MOST_OLD_FOES = 2  # on a dossier


class MeetingLine(NamedTuple):
    day: date
    battle: str
    outcome: str  # for the company
    machine: str
    state: str
    kills: int
    fate: str


@dataclass(frozen=True)
class Profile:
    """Only what the company has seen, or been told."""

    name: str
    role: str
    status: str
    reputation: str  # Markdown
    bounty: Decimal
    currency: str
    record: str  # in sentences
    meetings: tuple[MeetingLine, ...]

    @property
    def paragraphs(self) -> list[str]:
        """Near enough to what a briefing prints, to leave it room."""
        return [f"ON THE FIELD {self.name}, {self.role}. {self.record}", " ", self.reputation]


@dataclass(frozen=True)
class Secrets:
    name: str
    tag: str
    facts: str
    conduct: str
    notes: str  # Markdown

    def __str__(self) -> str:
        return " ".join([self.name, self.tag, self.facts, self.conduct, self.notes])


def profile(rules: Rules, villain: Villain, role: str = "", before: str = "") -> Profile:
    known = villain.standing(before, as_known=True)
    return Profile(
        name=villain.name,
        role=role,
        status=known.fate.status,
        reputation=villain.reputation,
        bounty=villain.bounty,
        currency=rules.currency.short,
        record=_record(rules, villain.name, known),
        meetings=tuple(_line(rules, meeting) for meeting in known.meetings),
    )


def _record(rules: Rules, name: str, known: Standing) -> str:
    if not known.meetings:
        return "Not yet met."
    last, times = known.meetings[-1], len(known.meetings)
    met = f"Met {({1: 'once', 2: 'twice'}).get(times, f'{times} times')}"
    kills = f", with {counted(known.kills, 'kill')} against the company" * bool(known.kills)
    where = f"{last.battle} on {long_date(last.date)}"
    if last.fate is not PilotFate.ESCAPED:
        return f"{met}{kills}. {last.fate.label} at {where}."
    if last.unit_lost:
        seen = f"Lost the {chassis(rules, last.unit)} at {where}, but got away."
    else:
        seen = f"Last seen at {where}, in {machine_in_words(rules, last.unit, last.state)}."
    return f"{met}{kills}. {seen} {grudge_in_words(rules, name, known)}".strip()


def _line(rules: Rules, meeting: Meeting) -> MeetingLine:
    return MeetingLine(
        meeting.date,
        meeting.battle,
        "Victory" if meeting.was_beaten else "Defeat",
        chassis(rules, meeting.unit),
        meeting.state.label,
        meeting.kills,
        meeting.fate.label,
    )


def _present(company: Company, battle: Battle) -> list[tuple[Villain, Combatant]]:
    units = (unit for unit in battle.enemies.values() if unit.pilot_name)
    return [(company.villains[u.villain], u) for u in units if u.villain in company.villains]


def announced(company: Company, battle: Battle) -> list[tuple[Villain, Combatant]]:
    """Those in a battle whom the company knows by name, and believes to be at large."""
    if battle.script and battle.script.surprise:
        return []
    return [
        (villain, unit)
        for villain, unit in _present(company, battle)
        if (known := villain.standing(battle.id, as_known=True)).is_at_large
        and (known.meetings or villain.commands)
    ]


def for_the_briefing(rules: Rules, company: Company, battle: Battle) -> tuple[Profile, ...]:
    return tuple(
        replace(each, reputation="") if each.meetings else each  # the page has little room
        for villain, _ in announced(company, battle)
        for each in [profile(rules, villain, _role(villain, battle.contract), battle.id)]
    )


def for_the_gm_sheet(rules: Rules, company: Company, battle: Battle) -> tuple[Secrets, ...]:
    told, found = [unit for _, unit in announced(company, battle)], []
    for villain, unit in _present(company, battle):
        standing = villain.standing(battle.id)
        facts = [
            "The briefing warns the players." if unit in told else _why_unwarned(villain, battle),
            _condition(unit.state.label, unit.damage_in_words, unit.hits),
            _tally(standing),
        ]
        found.append(_secrets(rules, villain, standing, facts, unit.tag))
    return tuple(found)


def _why_unwarned(villain: Villain, battle: Battle) -> str:
    is_known = villain.standing(battle.id, as_known=True).meetings or villain.commands
    return "The players are not warned." if is_known else "The players have not heard the name."


def _role(villain: Villain, contract: str) -> str:
    return "Opposing commander" if contract in villain.commands else "An old enemy"


def _against(company: Company, contract: Contract, *, as_known: bool) -> list[Villain]:
    villains = company.villains.values()
    commanders = [each for each in villains if contract.id in each.commands]
    others = [
        each
        for each in villains
        if contract.id not in each.commands
        and contract.verdict is None
        and each.meetings
        and each.side == contract.enemy.id
        and each.standing(as_known=as_known).is_at_large
    ]
    others.sort(key=lambda each: -each.standing(as_known=as_known).grudge)
    return [*commanders, *others[:_MOST_OLD_FOES]]


def for_the_dossier(rules: Rules, company: Company, contract: Contract) -> tuple[Profile, ...]:
    foes = _against(company, contract, as_known=True)
    return tuple(profile(rules, villain, _role(villain, contract.id)) for villain in foes)


def for_the_annex(
    rules: Rules, company: Company, contract: Contract, day: date
) -> tuple[Secrets, ...]:
    found = []
    for villain in _against(company, contract, as_known=False):
        standing = villain.standing()
        damage = mended(rules, standing, day)
        facts = [f"{standing.fate.status}."]
        if standing.is_at_large:
            skills = ", ".join(
                filter(None, [skills_text(tuple(villain.skills)), *villain.abilities])
            )
            facts += [
                f"{standing.unit.name if standing.unit else 'Any machine of the force'}, {skills}.",
                _condition(
                    damage.state.label, damage.damage_in_words, healed(rules, standing, day)
                ),
            ]
        found.append(_secrets(rules, villain, standing, [*facts, _tally(standing)]))
    return tuple(found)


def _condition(state: str, detail: str, hits: int) -> str:
    damage = f"{state} damage" * (state != "Undamaged")
    wounds = f"{counted(hits, 'hit')} on the pilot" if hits else ""
    words = "; ".join(filter(None, [damage, detail, wounds]))
    return f"{words[:1].upper()}{words[1:].rstrip('.')}." if words else ""


def _tally(standing: Standing) -> str:
    return f"{counted(standing.kills, 'kill')} so far." * bool(standing.kills)


def _secrets(
    rules: Rules, villain: Villain, standing: Standing, facts: Iterable[str], tag: str = ""
) -> Secrets:
    conduct = rules.row("villain.grudge", standing.grudge).text("conduct")
    blames = f"Blames {standing.blames}. " * bool(standing.blames and standing.grudge)
    conduct = f"{blames}{conduct}" * standing.is_at_large
    return Secrets(villain.name, tag, " ".join(filter(None, facts)), conduct, villain.notes)


def for_the_yearbook(
    rules: Rules, company: Company, contracts: Iterable[Contract], year: int
) -> tuple[Profile, ...]:
    """Those met in the year, the most often met first, and the commanders who kept away."""
    titles, found = {contract.id: contract.title for contract in contracts}, []
    for villain in company.villains.values():
        commands = [titles[key] for key in villain.commands if key in titles]
        if commands or any(meeting.date.year == year for meeting in villain.meetings.values()):
            role = f"Opposing commander: {'; '.join(commands)}" if commands else ""
            found.append(profile(rules, villain, role))
    return tuple(sorted(found, key=lambda each: -len(each.meetings)))
