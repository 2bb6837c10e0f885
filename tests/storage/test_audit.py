import pytest

from kitgen.app.audit import check
from kitgen.model.errors import KitgenError
from tests.storage.sample import close_month, edit, line_of, run

JANUARY = "months/3025-01.yaml"


@pytest.fixture
def played(folder):
    edit(folder, ("packs: [atb]\noptions: {enemy-vehicles: on}", "packs: [base]"))
    for _ in range(3):
        run(folder, close_month)
    return folder


def findings(folder):
    with pytest.raises(KitgenError) as refusal:
        check(folder.path)
    return refusal.value.problems


def test_a_sound_campaign_is_summed_up(played):
    played.undo()
    audit = check(played.path)
    assert (audit.people, audit.units, audit.months, audit.journal_entries) == (3, 2, 2, 3)
    assert audit.lines[-1] == "Grey Wolves has 97,000.00 C-bills."  # 100,000 less 2 x 1,500


def test_an_opening_balance_must_equal_the_last_closing_one(played):
    edit(played, ("wolves: 95500.00", "wolves: 99999"))
    [problem] = findings(played)
    assert (problem.file, problem.line) == ("campaign.yaml", line_of(played, "opening"))
    assert "99,999.00" in problem.cause
    assert "3025-03 closed with 95,500.00" in problem.cause


def test_a_closed_month_must_add_up_and_keep_to_its_dates(played):
    edit(played, ("3025-01-01, amount: 1500.00", "3025-02-01, amount: 500.00"), name=JANUARY)
    total, dated = findings(played)
    assert (total.file, total.line) == (JANUARY, line_of(played, "closing", JANUARY))
    assert "add up to 99,500.00" in total.cause
    assert dated.line == line_of(played, "Wages", JANUARY)


@pytest.mark.parametrize("name", [JANUARY, "months/3025-03.yaml", "journal/0002.yaml"])
def test_a_missing_file_is_named(played, name):
    (played.path / name).unlink()
    assert [(p.file, p.cause) for p in findings(played)] == [(name, "The file is missing.")]


def test_a_date_set_back_into_a_closed_month_is_found(played):
    edit(played, ("date: 3025-04-01", "date: 3025-03-15"))
    assert "changed from 3025-04-01" in findings(played)[0].cause


def test_a_broken_campaign_hides_no_problem_elsewhere(played):
    edit(played, ("gunnery: 3", "gunery: 3"), ("clock:", "options: {fog: on}\nclock:"))
    edit(played, ("end: of file\n", ""), name=JANUARY)
    edit(played, ("command:", "comand:"), name="journal/0003.yaml")
    (played.house / "ours.yaml").write_text("finds:\n  titel: Finds\n  rows: {a: b}\n")

    assert [(problem.file, problem.line) for problem in findings(played)] == [
        ("campaign.yaml", line_of(played, "gunery")),
        ("campaign.yaml", line_of(played, "fog")),
        ("house/ours.yaml", 2),
        (JANUARY, line_of(played, "closing", JANUARY)),
        ("journal/0003.yaml", 3),
    ]
