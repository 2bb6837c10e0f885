import pytest

from kitgen.model.errors import KitgenError
from kitgen.storage import yaml_file
from tests.storage.sample import TEXT, campaign, edit, line_of


def problems_of(folder):
    with pytest.raises(KitgenError) as refusal:
        folder.load()
    return refusal.value.problems


def test_mixed_mistakes_are_all_reported_in_one_run(folder):
    mistakes = [
        ("founded: 3025-01-01", "founded: 3025-02-30", "not a date"),
        ("gunnery: 3", "gunery: 3", "Did you mean 'gunnery'?"),
        ("        piloting: 5", "\tpiloting: 5", "a tab"),
        ("role: tech", "role: tecch", "Did you mean 'tech'?"),
        ("name: Alpha", "name: Raid: night", "double quotes"),
        ("lance: alpha", "tons: 50", "given twice"),
        ("pilot: jo-maitre", "pilot: jo-matre", "Did you mean 'jo-maitre'?"),
        ("amount: 100000.00", "amount: 100,000", "A comma"),
    ]
    edit(folder, *((old, new) for old, new, _ in mistakes))

    for problem, (_, typed, words) in zip(problems_of(folder), mistakes, strict=True):
        assert (problem.file, problem.line) == ("campaign.yaml", line_of(folder, typed))
        assert words in str(problem)
        assert problem.fix


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("name: Mara Voss", "nmae: Mara Voss", "Did you mean 'name'?"),
        ("    people:", "    peple:", "Did you mean 'people'?"),
        ("lance: alpha", "lanse:", "Did you mean 'lance'?"),
        ("to: wolves", "too: wolves", "Did you mean 'to'?"),
        ("      oda-brandt:", "\toda-brandt:", "a tab"),
        ("        role: tech", "\xa0" * 8 + "role: tech", "no-break spaces"),
        ("      oda-brandt:", "      Oda Brandt:", "as in 'oda-brandt'"),
        ("gunnery: 3", "gunnery:3", "no ordinary space"),
        ("gunnery: 3", "gunnery:\xa03", "no ordinary space"),
        ("gunnery: 3", "gunnery 3", "no key"),
        ("        gunnery: 3", "       gunnery: 3", "Line it up"),
        ("Galatea}", "Galatea, x: y", "brackets"),
        ("name: Alpha", "name: 'Mech bay", "double quotes"),
        ("name: Alpha", 'name: "The Ghost" Lance', "double quotes"),
        ("name: Alpha", "name: *Star", "reference"),
        ("name: Alpha", "name: &co Alpha", "reference"),
        ("name: Alpha", "name: !!python/name:len Alpha", "tag"),
        ("name: Alpha", "name: Unit #2", "lost from the value"),
        ("name: Alpha", "name: [Ghost]", "plain text"),
        ("tons: 20", "tons: 2000", "200 or less"),
        ("tons: 20", "tons: heavy", "whole number"),
        ("tons: 20", "tons: ~", "no value"),
        ("founded: 3025-01-01", "founded: 03/04/3025", "more than one date"),
        ("packs: [atb]", "packs: " + "[" * 60 + "]" * 60, "too deep"),
        ("seed: 42", "---", "second document"),
        ("format: 2", "format: 99", "newer kitgen"),
        ("commander: mara-voss", "commander: nobody", "not on the roster"),
        ("lance: alpha", "lance: alfa", "Did you mean 'alpha'?"),
        ("lance: alpha", "repair: {tech: otto, ready: 3025-01-05}", "repaired by 'otto'"),
        ("pilot: jo-maitre", "pilot:  mara-voss", "both wolverine and locust"),
        ("pilot: jo-maitre", "pilot: oda-brandt", "whose role is tech"),
        ("to: wolves", "to: bears", "not under 'companies'"),
        ("to: wolves, category", "ref: x, category", "neither 'from' nor 'to'"),
        ("ledger:", "prompts: {b: {company: wolves, action: battle.report}}\nledger:", "result of"),
    ],
)
def test_one_mistake_gets_one_message_at_its_line(folder, old, new, words):
    edit(folder, (old, new))
    [problem] = problems_of(folder)
    assert problem.line == line_of(folder, new.partition("\n")[0])
    assert words in str(problem)


@pytest.mark.parametrize(
    ("removed", "record", "words"),
    [
        ("        gunnery: 3\n", "mara-voss:", "Mara Voss has no gunnery"),
        ("        skill: veteran\n", "oda-brandt:", "Oda Brandt has no skill"),
        ("        tons: 20\n", "locust:", "'tons' is missing from 'locust'"),
    ],
)
def test_a_missing_key_is_blamed_on_its_record(folder, removed, record, words):
    edit(folder, (removed, ""))
    [problem] = problems_of(folder)
    assert problem.line == line_of(folder, record)
    assert words in problem.cause


def test_a_whole_file_indented_with_tabs_reports_only_tabs(folder):
    (folder.path / "campaign.yaml").write_text(TEXT.replace("  ", "\t"), encoding="utf-8")
    assert {problem.cause for problem in problems_of(folder)} == {
        "This line is indented with a tab."
    }


def test_a_company_cannot_take_an_audiences_id(folder):
    edit(folder, ("  wolves:", "  players:"), ("to: wolves", "to: players"))
    [problem] = problems_of(folder)
    assert "cannot have the id 'players'" in problem.cause


def test_contracts_and_battles_are_checked_even_when_invalid(folder):
    records = (
        "contracts:\n  raid: {company: bears, stage: signed, start: 3025-02-01}\n"
        "battles:\n  ahead: {company: wolves, contract: riad, lance: gone, reinforcing: [b]}\n"
        "  fought: {company: wolves, contract: raid, lance: gone, result: {victory: yes}}\n"
    )
    edit(folder, ("ledger:", records + "ledger:"))
    causes = {problem.cause for problem in problems_of(folder) if "missing" not in problem.cause}
    assert causes == {
        "raid belongs to 'bears', which is not under 'companies'.",
        "Contract raid is signed, and has no end or pay.",
        "ahead is part of 'riad', which is not under 'contracts'.",
        "ahead is to be fought by 'gone', which is not one of the company's lances.",
        "ahead is joined by 'b', which is not one of the company's lances.",
    }


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.rstrip().encode(),
        TEXT.replace("ledger:", "\t\n\t# Money\nledger:").encode(),
        TEXT.replace("role: tech", "role: Technician\n        xp:\n        player: null").encode(),
        TEXT.replace("founded: 3025-01-01", "founded: 1 January 3025").encode(),
        TEXT.replace("amount: 100000.00", 'amount: "100,000"').encode(),
    ],
    ids=range(8),
)
def test_the_file_reads_the_same_however_it_was_saved(folder, saved):
    (folder.path / "campaign.yaml").write_bytes(saved)
    assert folder.load().campaign == campaign()


def test_another_encoding_is_refused_at_the_first_accent(folder):
    line = line_of(folder, "Maître")
    (folder.path / "campaign.yaml").write_bytes(TEXT.encode("cp1252"))
    [problem] = problems_of(folder)
    assert (problem.line, "UTF-8" in problem.fix) == (line, True)


def test_a_file_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(yaml_file, "MOST_MEGABYTES", 1)
    edit(folder, ("ledger:", "#" * 2**20 + "\nledger:"))
    assert problems_of(folder)[0].fix == "Keep it under 1 MB."
