"""What the GM types is the GM's alone, unless it is a name or its field says who else reads it."""

import re
from dataclasses import replace
from datetime import timedelta
from typing import get_args

import pytest
import yaml

from kitgen.api import Campaign
from kitgen.app.exporting.force import export_force
from kitgen.app.exporting.ledger import export_ledger
from kitgen.app.for_desk.choices import Picker
from kitgen.app.importing.roster import export_roster, import_roster
from kitgen.app.outcome import Handling
from kitgen.app.requests import request_for
from kitgen.desk.fields import fields_of
from kitgen.model.journal import PLAYERS
from tests.app.campaigning import TERMS, eventful
from tests.desk.sitting import Sitting
from tests.desk.touring import PACKS, begin
from tests.sweeps import swept

SAYS_WHO_READS = re.compile(r"(Players|Everyone) reads? it")
# Fields that name a thing in the game, or give one of its figures.
NAMES = {
    *("name", "callsign", "player", "title", "world", "employer", "enemy", "target", "state"),
    *("model", "design", "into", "mini", "brought", "quirk", "weapon", "munition", "artemis"),
    *("part", "item", "intact", "wrecked", "perk", "hex", "portion", "tons", "price"),
    *("salvage", "support", "transport", "partner", "force", "buy", "modify", "fit", "clear"),
    *("villain", "unit", "skills", "armor", "fate", "met", "scored", "times"),
}


def every_record(field, records):
    return lambda gm: [{field: key} for key in records(gm)]


def offers(gm):
    packs = gm.campaign.packs
    return [] if "nobles" in packs else [{}] if "chaos" in packs else [TERMS]


# For each action with a secret field: the other arguments, once for each time that it is run.
RECIPES = {
    "contract.add": offers,
    "contract.adjust": every_record(
        "contract", lambda gm: [c.id for c in gm.campaign.contracts.values() if c.stage == "active"]
    ),
    "person.set": every_record("person", lambda gm: list(gm.company.people)[:3]),
    "unit.set": every_record("unit", lambda gm: list(gm.company.units)[:3]),
    "battle.add": lambda gm: [
        {"on": gm.campaign.clock.date + timedelta(days=1)}
        | ({} if "chaos" in gm.campaign.packs else {"contract": "none"})
    ],
    "battle.edit": lambda gm: [],  # the same field, which tests/cli/test_own_battles.py follows
    "villain.add": lambda gm: [{"name": "Ox Vane"}],
    "villain.set": lambda gm: [{"villain": key, "fate": "killed"} for key in gm.company.villains],
    "person.add": lambda gm: [{"name": "Ida Marsh"}],
    "unit.add": lambda gm: [{"name": "Wasp WSP-1A"}],
    "orders.enter": lambda gm: [{}],
}


def holds_text(kind):
    return kind is str or any(map(holds_text, get_args(kind)))


def secret_fields(gm):
    """By action. A field with a closed pick-list takes no text of the GM's own."""
    opened, company, found = gm.desk.watch.open(), gm.company.id, {}
    for key, action in opened.session.playbook.actions.items():
        for each in fields_of(key, action.arguments, Picker(opened, company)):
            info = action.arguments.model_fields[each.name]
            kind = get_args(info.annotation)[1] if each.widget == "grid" else info.annotation
            is_free = holds_text(kind) and each.widget not in ("choice", "ticks")
            if is_free and each.name not in NAMES and not SAYS_WHO_READS.search(each.help):
                found.setdefault(key, []).append(each.name)
    return found


def all_that_players_get(gm):
    opened, shown = gm.desk.watch.open(), {"their view": gm.get("/players/").text}
    session, request = opened.session, request_for(opened.session, PLAYERS)
    for document in session.playbook.documents.values():
        if document.needs_campaign and not document.is_backup:
            editions = replace(document, in_kit=True).editions(request)
            shown[document.id] = repr([document.show(each) for each in editions])
    lines = (line for entry in opened.history.journal() for line in entry.report)
    shown["the news"] = repr([line.text for line in lines if line.audience != "gm"])
    for export in (export_roster, export_ledger, export_force):
        shown[export.__name__] = export(session).decode()
    return shown


def leaks_in(shown):
    markers = {where: set(re.findall(r"zqx[\w.-]*", text, re.I)) for where, text in shown.items()}
    return {where: found for where, found in markers.items() if found}


def overrule(campaign, folder):
    """A rule and a roll, and a note that comes from a spreadsheet."""
    campaign.do("unit.add", name="Wasp WSP-1A", paid=900_000_000, reason="zqx-reason-rule")
    campaign.do("ledger.add", amount=900_000_000, memo="Put back")
    rolls = campaign.advance(days=7, auto=True, dry_run=True).rolls
    ruling = {roll["key"]: roll["result"] for roll in rolls if roll["result"]}
    ruling = dict([*ruling.items()][:1])
    campaign.advance(days=7, auto=True, rolls=ruling, reason="zqx-reason-roll")
    (folder / "notes.csv").write_text("name,notes\nIda Marsh,zqx-roster-notes\n")
    import_roster(folder, folder / "notes.csv", Handling())


@pytest.mark.parametrize("pack", swept(PACKS, "atb", "chaos", "coopers"))
def test_no_secret_field_reaches_the_players(tmp_path, pack):
    folder = tmp_path / "wolves"
    eventful(folder, [pack] * (pack != "atb"))
    campaign, gm = Campaign(folder), Sitting(folder)
    secrets = secret_fields(gm)
    assert secrets.keys() <= RECIPES.keys(), "say who reads the field, or add a recipe"
    for action, fields in secrets.items():
        markers = {name: f"zqx-{action}-{name}" for name in fields}
        for others in RECIPES[action](gm):
            campaign.do(action, **others, **markers, reason=f"zqx-{action}-reason")
    assert leaks_in(all_that_players_get(gm)) == {}
    overrule(campaign, folder)
    campaign.do("ledger.add", amount=1, memo="zqp-memo")

    shown = all_that_players_get(gm)
    assert leaks_in(shown) == {}
    for where in ("their view", "ledger", "export_ledger", "the news"):
        assert "zqp-memo" in shown[where]
    journal = repr(list(gm.desk.watch.open().history.journal()))
    noted = ("person.set", "unit.set", "contract.add" if pack == "chaos" else "contract.adjust")
    planted = [*(f"zqx-{action}-notes" for action in noted), "zqx-reason-rule", "zqx-reason-roll"]
    assert [each for each in planted if each not in journal] == []


def test_the_gms_roster_holds_the_notes_and_the_players_copy_does_not_clear_them(tmp_path):
    gm = begin(tmp_path / "wolves", "atb", 1, 1)
    key = gm.company.commander
    Campaign(gm.folder).do("person.set", person=key, notes="zqx", callsign="Ox")
    assert "zqx" in gm.get("/export/roster.csv?for=gm").text
    (tmp_path / "roster.csv").write_bytes(gm.get("/export/roster.csv").data.replace(b"Ox", b"Yak"))
    import_roster(gm.folder, tmp_path / "roster.csv", Handling())
    assert (gm.company.people[key].callsign, gm.company.people[key].notes) == ("Yak", "zqx")


def test_a_journal_of_format_1_no_longer_shows_them(tmp_path):
    gm = begin(tmp_path / "wolves", "atb", 1, 1)
    lines = ["Overruled (zqx why): It may not.", "Li Na now has notes zqx spy.", "Li Na leaves."]
    old = {
        "format": 1,
        "revision": 1,
        "command": "person.set",
        "arguments": {"notes": "zqx spy", "reason": "zqx why"},
        "date": "3025-01-01",
        "until": "3025-01-01",
        "report": [{"date": "3025-01-01", "text": text, "audience": "wolves"} for text in lines],
        "end": "of file",
    }
    (entry,) = (gm.folder / "journal").rglob("*.yaml")
    entry.write_text(yaml.safe_dump(old, sort_keys=False))
    page = gm.get("/players/").text
    assert ("Li Na leaves." in page, "zqx" in page) == (True, False)
