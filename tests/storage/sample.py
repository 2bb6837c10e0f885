"""A small campaign with one of everything, and the commands that tests run on it."""

from decimal import Decimal

from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.model.dates import add_months, month_of
from kitgen.model.journal import JournalEntry
from kitgen.model.ledger import Entry, Ledger
from kitgen.storage.folder import CampaignFolder

WAGES = Decimal("1500.00")

TEXT = """\
# A kitgen campaign. It holds the GM's secrets, so keep it from the players.
# Edit it between commands, then run 'kitgen check'. Your own comments are kept.
format: 2
revision: 1
seed: 42
packs: [atb]
options: {enemy-vehicles: on}
clock: {date: 3025-01-01}
companies:
  wolves:
    name: Grey Wolves
    founded: 3025-01-01
    commander: mara-voss
    place: {world: Galatea}
    people:
      mara-voss:
        name: Mara Voss
        role: mechwarrior
        gunnery: 3
        piloting: 4
      jo-maitre:
        name: Jo Maître
        callsign: No
        role: mechwarrior
        gunnery: 4
        piloting: 5
        notes: |-
          Owes Mara a favour.
          # of drinks owed: 3
      oda-brandt:
        name: Oda Brandt
        role: tech
        skill: veteran
    lances:
      alpha:
        name: Alpha
    units:
      wolverine:
        name: Wolverine WVR-6R
        tons: 55
        pilot: mara-voss
        lance: alpha
      locust:
        name: Locust LCT-1V
        tons: 20
        pilot: jo-maitre
ledger:
  entries:
  - {date: 3025-01-01, amount: 100000.00, to: wolves, category: capital, memo: Starting cash}
end: of file
"""


def campaign():
    warrior = {"role": "mechwarrior"}
    company = {
        "name": "Grey Wolves",
        "founded": "3025-01-01",
        "commander": "mara-voss",
        "place": {"world": "Galatea"},
        "people": {
            "mara-voss": {"name": "Mara Voss", **warrior, "gunnery": 3, "piloting": 4},
            "jo-maitre": {
                "name": "Jo Maître",
                "callsign": "No",
                **warrior,
                "gunnery": 4,
                "piloting": 5,
                "notes": "Owes Mara a favour.\n# of drinks owed: 3",
            },
            "oda-brandt": {"name": "Oda Brandt", "role": "tech", "skill": "veteran"},
        },
        "lances": {"alpha": {"name": "Alpha"}},
        "units": {
            "wolverine": {
                "name": "Wolverine WVR-6R",
                "tons": 55,
                "pilot": "mara-voss",
                "lance": "alpha",
            },
            "locust": {"name": "Locust LCT-1V", "tons": 20, "pilot": "jo-maitre"},
        },
    }
    cash = {"date": "3025-01-01", "amount": 100000, "category": "capital", "memo": "Starting cash"}
    return CampaignState(
        format=2,
        revision=1,
        seed="42",
        packs=["atb"],
        options={"enemy-vehicles": "on"},
        clock={"date": "3025-01-01"},
        companies={"wolves": company},
        ledger={"entries": [{**cash, "to": "wolves"}]},
    )


def entry(state, command):
    today = state.clock.date
    return JournalEntry(format=2, revision=state.revision, command=command, date=today, until=today)


def found(path, state=None):
    state = state or campaign()
    return CampaignFolder.create(path, state, entry(state, "new"))


def run(folder, change=lambda state: None, command="edit"):
    """One command. `change` returns the months that it closes, if any."""
    with folder.lock():
        loaded = folder.load()
        state = loaded.campaign
        state.revision += 1
        began = entry(state, command)
        months = change(state) or []
        folder.save(loaded, state, began.model_copy(update={"until": state.clock.date}), months)


def close_month(state):
    today = state.clock.date
    wages = Entry(date=today, amount=WAGES, payer="wolves", category="wages", memo="Wages")
    state.ledger.entries.append(wages)
    closing = {"wolves": state.ledger.cash("wolves")}
    month = ClosedMonth(
        format=2,
        revision=state.revision,
        month=month_of(today),
        companies=state.companies,
        ledger=state.ledger,
        closing=closing,
    )
    state.ledger = Ledger(opening=closing)
    state.clock.date = add_months(today, 1)
    return [month]


def text_of(folder, name="campaign.yaml"):
    return (folder.path / name).read_text(encoding="utf-8")


def edit(folder, *changes, name="campaign.yaml"):
    """Hand edits, each an (old, new) pair."""
    text = text_of(folder, name)
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (folder.path / name).write_text(text, encoding="utf-8")


def line_of(folder, piece, name="campaign.yaml"):
    rows = text_of(folder, name).split("\n")
    return next(number for number, row in enumerate(rows, start=1) if piece in row)
