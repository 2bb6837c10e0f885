from datetime import date

from kitgen.storage.layout import Layout

ENTRY = """\
format: 2
revision: {revision}
command: advance
date: {began}
until: 3025-03-01
rolls:
- {{key: {day}/morale/raid, dice: 1d6, natural: 1, total: {total}}}
end: of file
"""


def write_entry(folder, revision, **facts):
    Layout(folder.path).entry(revision).write_text(ENTRY.format(revision=revision, **facts))


def test_an_advance_that_rolled_nothing_today_is_not_parsed(folder):
    write_entry(folder, 2, began="3025-01-01", day="3025-02-28", total="unreadable")
    write_entry(folder, 3, began="3025-03-01", day="3025-03-01", total=1)
    assert list(folder.history(3).roll_keys_on(date(3025, 3, 1))) == ["3025-03-01/morale/raid"]


def test_an_advance_that_stopped_part_way_through_today_counts(folder):
    write_entry(folder, 2, began="3025-01-01", day="3025-03-01", total=1)
    assert list(folder.history(2).roll_keys_on(date(3025, 3, 1))) == ["3025-03-01/morale/raid"]


def test_a_months_revision_is_found_below_any_comment(folder):
    layout = Layout(folder.path)
    month = layout.month("3025-01")
    month.parent.mkdir(exist_ok=True)
    for length in range(230, 260):  # across the end of the first read
        month.write_text(f"#{'-' * length}\nrevision: 1234\n")
        assert layout.months() == {month: 1234}
