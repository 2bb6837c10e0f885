"""A contract as the dossier and the offer comparison put it: pitch, clauses and profit."""

import re
from hashlib import sha256

from kitgen.model.contract import Clause, Clauses, CommandRights, Contract, Party
from kitgen.model.money import to_cents
from kitgen.model.wording import counted
from kitgen.packs.atb.company.lances import attachment
from kitgen.packs.atb.contracts.clauses import clauses_of, set_clause
from kitgen.packs.atb.contracts.pay import prospect
from kitgen.packs.atb.contracts.score import VICTORIES, all_battles
from kitgen.packs.atb.points import Contracts
from kitgen.packs.base.papers.dossier.pay import Profit, Sum
from kitgen.packs.base.papers.sections import Pitch, Term
from kitgen.packs.base.papers.story.phrases import Phrases, in_words
from kitgen.packs.base.universe.factions import HOUSE, PIRATES, REBELS
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Found, date_of

_OPENING = re.compile(r"[^,.]{1,45}[,.]")
_STEPS = 10


def pitch(rules: Rules, contract: Contract) -> Pitch:
    job, manner = _phrases(rules, contract)
    opening = _OPENING.match(job)
    cut = opening.end() if opening else 0
    names = {"WORLD": contract.world, "ENEMY": _in_a_sentence(rules, contract.enemy)}
    lead, rest = (
        re.sub("WORLD|ENEMY", lambda found: names[found[0]], part)
        for part in (job[:cut], f"{job[cut:].strip()} {_facts(rules, contract)} {manner}")
    )
    return Pitch(lead, " ".join(rest.split()))


def _facts(rules: Rules, contract: Contract) -> str:
    """Whom the company was told to expect, and afterwards how it fared."""
    row, facts = contract.reported_enemy.skill.value, {}
    if contract.verdict:
        battles = all_battles(contract)
        if not battles:
            return ""
        won = sum(line.event in VICTORIES for line in battles)
        row = "unbeaten" if won == len(battles) else "record" if won else "winless"
        facts = {"COUNT": in_words(won), "TOTAL": in_words(len(battles))}
    return Phrases(rules, f"{contract.id} {contract.world}").remark("story.dossier", facts, row)


def _phrases(rules: Rules, contract: Contract) -> tuple[str, str]:
    """The job and the employer's manner. The offer's facts pick them, so a reprint is the same."""
    picks = sha256(f"{contract.id} {contract.employer.id} {contract.enemy.id}".encode()).digest()
    job = _phrase(rules, "dossier.mission", contract.mission, picks[0])
    manner = _phrase(rules, "dossier.employer", contract.employer.kind, picks[1])
    if contract.verdict:  # hindsight takes the place of the employer's manner
        manner = _phrase(rules, "dossier.verdict", contract.verdict, picks[2])
    return Contracts.of(rules).briefing(rules, contract, job, manner) or (job, manner)


def _phrase(rules: Rules, table: str, key: str, pick: int) -> str:
    known = rules.column(table)
    row = known.get(key) or known.row("other")
    versions = row.text("words").split(" OR ")
    return versions[pick % len(versions)]


def _in_a_sentence(rules: Rules, party: Party) -> str:
    listed = rules.column("faction.list").get(party.id)
    if listed is None or party.name.startswith(("Clan ", "The ", "ComStar")):
        return party.name
    is_common_noun = party.id == party.kind and party.kind != HOUSE
    if is_common_noun and party.kind not in (PIRATES, REBELS):
        return f"a hostile {party.name.lower()}"
    return f"the {party.name.lower() if is_common_noun else party.name}"


def terms(rules: Rules, contract: Contract) -> tuple[Term, ...]:
    clauses = contract.clauses
    meanings = {
        Clause.COMMAND: _command(rules, contract),
        Clause.SALVAGE: _salvage(clauses),
        Clause.SUPPORT: _support(clauses),
        Clause.TRANSPORT: _transport(clauses.transport),
    }
    return tuple(
        Term(clause.label, clauses.label(clause), meaning, *_standing(rules, clauses, clause))
        if clause in clauses_of(contract)
        else Term(clause.label, "Local", "There is no journey, and so no fare to share.", 0, 0)
        for clause, meaning in meanings.items()
    )


def _standing(rules: Rules, clauses: Clauses, clause: Clause) -> tuple[int, int]:
    if clause is Clause.COMMAND:
        return clauses.command.step + 1, len(CommandRights)
    if clause is not Clause.SUPPORT:
        return -(-getattr(clauses, clause.value) * _STEPS // 100), _STEPS
    # Support is of two kinds, which only the order of its table ranks.
    ladder, rung = [], clauses.model_copy()
    for row in rules.column("contract.clauses", clause=clause).rows:
        try:
            set_clause(rung, clause, row.result)
        except ValueError as error:
            row.source.refuse(f"has '{row.result}' in row {row.key} of {clause}.", str(error))
        if rung.battle_loss or rung.support:
            ladder.append((rung.battle_loss, rung.support))
    return sum(step <= (clauses.battle_loss, clauses.support) for step in ladder), len(ladder)


def _command(rules: Rules, contract: Contract) -> str:
    attached = attachment(rules, contract)
    units = attached.integer("units")
    if not units:
        return "You give the orders. No employer’s unit joins your lances."
    them = "it" if units == 1 else "them"
    runner = "The GM runs" if attached.text("run-by", "") == "gm" else "You run"
    cost = counted(-rules.integer("contract.score", "breach"), "point")
    return (
        f"Each lance takes {counted(units, 'employer unit')}. {runner} {them}; a loss costs {cost}."
    )


def _salvage(clauses: Clauses) -> str:
    if not clauses.salvage:
        return "Every wreck belongs to the employer."
    if clauses.exchange:
        return f"The employer takes the wrecks and pays you {clauses.salvage}% of their value."
    if clauses.salvage == 100:
        return "Hold the field, and every wreck on it is yours."
    return f"Hold the field and pick wrecks, up to {clauses.salvage}% of their total value."


def _support(clauses: Clauses) -> str:
    if clauses.battle_loss:
        return f"The employer pays {clauses.battle_loss}% of battle damage, but no routine upkeep."
    if clauses.support:
        return f"The employer pays {clauses.support}% of routine upkeep, but no battle damage."
    return "You pay for all your own upkeep and battle damage."


def _transport(percent: int) -> str:
    if percent in (0, 100):
        return f"{'The employer pays' if percent else 'You pay'} the whole fare, there and back."
    return f"The employer pays {percent}% of the fare, there and back. You pay the rest."


def profit(rules: Rules, found: Found[Contract]) -> Profit:
    expected = prospect(rules, found.company, found.record, date_of(found.books))
    return Profit(
        lines=tuple(map(Sum.of, expected.lines)),
        total=expected.profit,
        months_away=expected.months_away,
        monthly=to_cents(expected.profit / expected.months_away),
    )
