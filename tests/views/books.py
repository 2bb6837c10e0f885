"""Small campaigns built by hand, for tests of what gets printed."""

from pathlib import Path
from types import SimpleNamespace

from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.rules.formulas import Formulas
from kitgen.rules.rulebook import Rules
from kitgen.views.document import Request

SEED = "hidden-seed"
WOLVES = {"wolves": {"name": "Grey Wolves", "founded": "3025-01-01", "place": {"world": "Galatea"}}}
RIVALS = {**WOLVES, "hawks": {**WOLVES["wolves"], "name": "Red Hawks"}}


class Past:
    def __init__(self, months):
        self.closed = {closed.month: closed for closed in months}

    def months(self):
        return sorted(self.closed)

    def month(self, month):
        return self.closed[month]


def entry(day, amount, memo="Sundries", category="other", ref=None, company="wolves"):
    side = "from" if amount.startswith("-") else "to"
    line = {"date": day, "amount": amount.lstrip("-"), "category": category, "memo": memo}
    return {**line, side: company, "ref": ref}


def contract(world, stage="offer", company="wolves", **more):
    party = {"id": "steiner", "name": "House Steiner", "kind": "is-house", "units": "steiner"}
    force = {"skill": "regular", "quality": "C"}
    return {
        "company": company, "stage": stage, "offered": "3025-01-01", "lapses": "3025-01-31",
        "employer": party, "enemy": party, "mission": "objective-raid", "months": 3,
        "origin": "Galatea", "world": world, "jumps": 4, "allies": force, "reported_enemy": force,
        "clauses": {"command": "house"}, **more,
    }  # fmt: skip


def battle(day, number=0, *, fought=False, company="wolves", name=None):
    """Without a number, its day has not come."""
    setting = {"id": "plain", "label": "Plain"}
    sides = [f"{s}_{p}" for s in ("own", "enemy") for p in ("zone", "home", "reinforcements")]
    field = {
        **dict.fromkeys(("terrain", "template", "light", "weather"), setting),
        **dict.fromkeys(("width", "height", "sheets_across", "sheets_down"), 2),
        **dict.fromkeys(sides, "north"),
    }
    result = {"method": "played", "victory": True, "field_held": True, "outcome": "Victory"}
    return {
        "company": company, "contract": "raid", "date": day, "scenario": "stand-up",
        "attacking": True, "lance": "alpha", "lance_name": "Alpha", "lance_role": "fight",
        "lance_weight": "light", "number": number, "name": name,
        "field": field if number else None, "result": result if fought else None,
    }  # fmt: skip


def _books(opening, entries, more):
    ledger = {"opening": {"wolves": opening}, "entries": list(entries)}
    return {"format": 2, "revision": 7, "companies": WOLVES, "ledger": ledger, **more}


def live(today, entries=(), opening="0", **more):
    clock = {"date": today}
    return CampaignState(seed=SEED, packs=[], clock=clock, **_books(opening, entries, more))


def closed(month, entries=(), opening="0", **more):
    return ClosedMonth(month=month, closing={}, **_books(opening, entries, more))


def request(campaign, *months, audience="players", outlook=None, **asked):
    rules = Rules({}, {}, dict, list, formulas=Formulas(outlook=outlook))
    return Request(rules, campaign, Past(months) if campaign else None, audience, **asked)


def session(folder: Path | None, documents, campaign, *months):
    facts = request(campaign, *months)
    return SimpleNamespace(
        folder=folder and SimpleNamespace(path=folder),
        campaign=campaign,
        history=facts.history,
        rules=facts.rules,
        playbook=SimpleNamespace(
            site=None, documents={document.id: document for document in documents}
        ),
    )
