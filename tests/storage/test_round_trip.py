from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.model.campaign import CampaignState
from kitgen.model.fields import Day, Money, Record
from kitgen.model.journal import JournalEntry, ReportLine, RollRecord
from kitgen.model.ledger import Entry
from kitgen.model.people import Person
from kitgen.storage.drafting import draft, draft_campaign
from kitgen.storage.stamped import read_stamped
from kitgen.storage.yaml_file import parse_yaml
from tests.storage.sample import campaign, run, text_of

AWKWARD = [
    "No", "~", "null", "Null", "Unit #2", "010", "1:30", "1.10", "3025-02-30", "'Mech", '"Ace"',
    "*Star", "&Co", "!", "a: b", "a, b", "[x]", "{x}", "- x", "? x", "|", "%", "---", "C:\\new",
    "Łukasz 田中 🐺", "end: of file", "O'Hara, Jr.",
]  # fmt: skip
PIECES = st.sampled_from([*AWKWARD, " ", "\n", "\t", "\xa0", "\u2028", "#", "\ufeff"])
TEXTS = st.lists(PIECES | st.characters(exclude_categories=["Cc", "Cs", "Cn"]), max_size=6).map(
    "".join
)


def reread(content, model):
    return read_stamped(parse_yaml(content, "file"), model)


@pytest.mark.parametrize("callsign", AWKWARD)
def test_any_callsign_reads_back(callsign):
    state = campaign()
    state.companies["wolves"].people["mara-voss"].callsign = callsign
    after = reread(draft_campaign(state), CampaignState)
    assert after.companies["wolves"].people["mara-voss"].callsign == callsign


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(TEXTS, TEXTS, st.integers(0, 10**16))
def test_any_state_reads_back_equal_and_saves_to_the_same_bytes(text, other, cents):
    state = campaign()
    tech = Person(name=f"x{text}"[:100], role="tech", skill="green", notes=other)
    state.companies["wolves"].people["name"] = tech
    amount = Decimal(cents) / 100
    state.ledger.entries.append(
        Entry(date=state.clock.date, amount=amount, payer="wolves", category="x", memo=text)
    )
    state.clock.done = [text, other]
    state.ext = {"mine": {text: [other, None, {other: text}]}}

    content = draft_campaign(state)
    assert reread(content, CampaignState) == state
    assert draft_campaign(reread(content, CampaignState), parse_yaml(content, "file")) == content

    commented = parse_yaml(content.replace(b"\nledger:", b"\nledger: # mine"), "file")
    assert draft_campaign(state, commented).replace(b"  # mine", b"") == content


def test_equal_amounts_are_written_alike():
    states = campaign(), campaign()
    for state, amount in zip(states, ("1E+3", "1000.000"), strict=True):
        state.ledger.opening["wolves"] = Decimal(amount)
    assert draft_campaign(states[0]) == draft_campaign(states[1])
    assert b"opening: {wolves: 1000.00}" in draft_campaign(states[0])


def test_a_packs_state_is_kept_untouched_while_the_pack_is_off(folder):
    class Landhold(Record):
        taxes: Money
        since: Day
        walled: bool = False
        farms: int = 0

    def settle(state):
        held = Landhold(taxes=1200, since=date(3025, 1, 1), walled=True)
        state.companies["wolves"].ext["nobles"] = held

    run(folder, settle)
    run(folder)
    written = "    ext:\n      nobles: {taxes: 1200.00, since: 3025-01-01, walled: true}\nledger:"
    assert written in text_of(folder)


def test_a_journal_entry_has_a_line_for_each_roll_and_no_machine_path(tmp_path):
    day = date(3025, 3, 3)
    roll = RollRecord(key="k", dice="2d6", faces=[1, 2], natural=3, modifiers={"A": -1}, total=2)
    entry = JournalEntry(
        format=2,
        revision=7,
        command="new",
        arguments={"roster": tmp_path / "roster.csv"},
        date=day,
        until=day,
        report=[ReportLine(date=day, text="Maître joins.")],
        rolls=[roll],
    )
    assert draft(entry, "file").decode().splitlines()[3:] == [
        "arguments: {roster: roster.csv}",
        "date: 3025-03-03",
        "until: 3025-03-03",
        "report:",
        "- {date: 3025-03-03, text: Maître joins.}",
        "rolls:",
        "- {key: k, dice: 2d6, faces: [1, 2], natural: 3, modifiers: {A: -1}, total: 2}",
        "end: of file",
    ]
