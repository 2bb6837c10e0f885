"""The names inside a fillable form, which its drawer and its reader must agree on."""

from hashlib import sha256

from kitgen.model.battle import Battle

FORM = "form"  # the document's id and its number of pages, as in `tally 2`
COMPANY = "company"  # in a form or a YAML file, it stands for `--company`
SEAL = "seal"
LAST = "notes"
ROW_TAG = "tag"  # the ID that is written into a spare row
IN_ROW = ":"  # as in `damage:e1`. To a PDF viewer, a full stop would mean a group of fields.


def in_row(question: str, row: str) -> str:
    return f"{question}{IN_ROW}{row}"


def spare_row(side: str, number: int) -> str:
    return f"{side}_{number}"


def is_spare(row: str) -> bool:
    return "_" in row  # which no id has


def seal_of(battle: Battle) -> str:
    """Tells a battle from one with the same id in another campaign.

    Only what the players know goes in: a short seed could be guessed from its digest.
    """
    facts = (battle.company, battle.contract, battle.id, battle.summary, battle.name, battle.world)
    # After a refit or a rewrite, an older form's rows would name other units or objectives.
    refits = [battle.fit.refits] if battle.fit and battle.fit.refits else []
    rewrites = (
        ["rewritten", battle.script.rewrites] if battle.script and battle.script.rewrites else []
    )
    return seal(*facts, *refits, *rewrites)


def seal(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]
