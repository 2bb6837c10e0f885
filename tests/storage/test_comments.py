import re

import pytest

from tests.storage.sample import TEXT, close_month, edit, run, text_of


def at_first_revision(folder):
    return re.sub(r"revision: \d+", "revision: 1", text_of(folder))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format: 2", "# Tuesdays at Sam's\nformat: 2"),
        ("gunnery: 3", "gunnery: 3  # was 4"),
        ("      jo-maitre:", "      # Sam's\n      # second pilot\n      jo-maitre:"),
        ("piloting: 4", "piloting: 4\n        # promote her"),
        ("notes: |-", "notes: |-  # private"),
        ("owed: 3", "owed: 3\n        # ask Sam"),
        ("Starting cash}", "Starting cash}  # from the bank"),
        ("end: of file\n", "end: of file\n# the last word\n"),
        ("gunnery: 3\n        piloting: 4", "piloting: 4\n        gunnery: 3"),
        ("seed: 42\npacks: [atb]", "packs: [atb]\nseed: 42"),
        ("to: wolves, category: capital", "category: capital, to: wolves"),
    ],
)
def test_comments_and_order_stay_where_they_were(folder, old, new):
    edit(folder, (old, new))
    run(folder)
    run(folder)
    assert at_first_revision(folder) == TEXT.replace(old, new)


def test_a_comment_stays_with_a_value_that_changes(folder):
    def train(state):
        mara = state.companies["wolves"].people["mara-voss"]
        mara.callsign, mara.gunnery = "Ace #1", 2

    edit(folder, ("gunnery: 3", "gunnery: 3 # the best"))
    run(folder, train)
    assert "        gunnery: 2  # the best\n" in text_of(folder)
    run(folder)
    assert text_of(folder).count("#1") == 1


def test_a_comment_on_a_removed_record_says_what_it_was_about(folder):
    def dismiss(state):
        del state.companies["wolves"].people["oda-brandt"]

    edit(folder, ("skill: veteran", "skill: veteran # underpaid"))
    run(folder, dismiss)
    run(folder)
    assert "    # [oda-brandt, skill] underpaid\n    people:\n" in text_of(folder)


def test_a_comment_in_the_ledger_outlives_the_month(folder):
    edit(folder, ("Starting cash}", "Starting cash} # a loan?"))
    run(folder, close_month)
    assert "# [entries, 3025-01-01 Starting cash] a loan?\nledger:\n" in text_of(folder)


def test_comments_in_an_entry_typed_over_several_lines_stay_with_it(folder):
    typed = (
        "  - date: 2 Jan 3025 # payday\n    amount: 1,500 # too much\n"
        "    from: wolves\n    category: other\n    memo: Drinks\n"
    )
    edit(folder, ("end: of", typed + "end: of"))
    run(folder)
    assert (
        "  # too much\n"
        "  - {date: 3025-01-02, amount: 1500.00, from: wolves, category: other, memo: Drinks}"
        "  # payday\n"
    ) in text_of(folder)


def test_a_number_sign_after_quotes_is_still_a_comment_once_they_go(folder):
    edit(folder, ("name: Alpha", 'name: "Alpha" #2'))
    run(folder)
    assert "name: Alpha  # 2\n" in text_of(folder)


def test_the_marker_stays_last_when_the_gm_adds_below_it(folder):
    edit(folder, ("end: of file\n", "end: of file\next: {mine: {mood: grim}}\n"))
    run(folder)
    assert text_of(folder).endswith("{mood: grim}\nend: of file\n")


def test_no_comment_on_any_line_is_lost_when_nearly_everything_goes(folder):
    def disband(state):
        company = state.companies["wolves"]
        company.people, company.units, company.lances, company.commander = {}, {}, {}, None
        state.options = {}
        return close_month(state)

    rows = TEXT.splitlines()[2:]
    noted = [
        row if row.startswith(" " * 10) else f"# <above {n}>\n{row} # <beside {n}>"
        for n, row in enumerate(rows)
    ]
    (folder.path / "campaign.yaml").write_text("\r\n".join(noted), encoding="utf-8", newline="")
    notes = sorted(re.findall("<.*?>", text_of(folder)))
    run(folder)
    run(folder, disband)
    run(folder)
    assert sorted(re.findall("<.*?>", text_of(folder))) == notes
