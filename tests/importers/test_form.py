import shlex
from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from kitgen.app.arguments import check_origin
from kitgen.importers.form import MOST_MEGABYTES, MOST_PAGES, read_forms
from kitgen.model.errors import KitgenError
from kitgen.packs.base.battles.reporting import Report
from tests.cli.running import found_wolves
from tests.packs.atb.views.fights import BATTLE, company, form_bytes, meet

VERDICT = {"result": "/victory", "field": "/held"}
UNHURT = VERDICT | {f"damage:alpha-{n}": "/undamaged" for n in range(1, 5)}


def read_form(path):
    (form,) = read_forms(path)
    return form


@pytest.fixture(scope="module")
def printed():
    return form_bytes(meet(company()))


def filled(pdf, answers):
    writer = PdfWriter(clone_from=BytesIO(pdf))
    writer.update_page_form_field_values(None, answers)
    return writer


@pytest.fixture
def save(tmp_path):
    def saved(writer):
        writer.write(tmp_path / "form.pdf")
        return tmp_path / "form.pdf"

    return saved


def refusal(path):
    with pytest.raises(KitgenError) as refused:
        read_form(path).check_named({})
    assert str(refused.value).startswith(f"{path}: ")
    return str(refused.value)


def at_the_table(folder):
    """A campaign at its first battle, that battle's id and form, and the company's unit ids."""
    kitgen = found_wolves(folder)
    kitgen(
        "contract add --employer federated-suns --enemy draconis-combine --mission relief-duty "
        "--jumps 0 --command independent --salvage 50 --support none --transport none"
    )
    kitgen("contract sign 3")
    kitgen("battle add stand-up " + "--enemy 'Wasp WSP-1A' " * 4)
    battle, form = kitgen.json("status")["prompts"][-1]["id"], folder / "printed.pdf"
    kitgen(f"print form --out {shlex.quote(str(form))}")
    return kitgen, battle, form.read_bytes(), [unit["id"] for unit in kitgen.wolves["units"]]


def test_a_filled_form_gives_the_same_campaign_as_typed_flags(tmp_path, save):
    typed, battle, _, units = at_the_table(tmp_path / "typed")
    filed, _, pdf, _ = at_the_table(tmp_path / "filed")
    damage = dict(zip(units, ["heavy", "undamaged", "crippled", "light"], strict=True))
    damage |= {"e1": "destroyed", "e2": "inoperable", "e3": "inoperable"}
    first, story = units[0], "Zoë took the *ridge*.\nПобеда!"
    answers = {f"damage:{key}": f"/{state}" for key, state in damage.items()} | VERDICT
    answers |= {f"ammo:{first}": "1", f"hits:{first}": " 2 ", f"ejected:{first}": "/Yes"}
    answers |= {f"kills:{first}": "2", "salvage:e1": "/Yes", "turns": "9", "played": "2026-11-14"}
    form = save(filled(pdf, answers | {"notes": story.replace("\n", "\r")}))

    typed(
        f"battle report {battle} --result victory --field held "
        + " ".join(f"--damage {key}={state}" for key, state in damage.items())
        + f" --ammo {first}=1 --hits {first}=2 --ejected {first} --kills {first}=2 --salvage e1"
        + f" --turns 9 --played 2026-11-14 --notes {shlex.quote(story)}"
    )
    filed(f"battle report --from {shlex.quote(str(form))}")

    assert filed.files() == typed.files()
    assert (filed.wolves["units"][0]["state"], filed.wolves["people"][0]["hits"]) == ("heavy", 2)


def test_a_wrong_answer_names_its_box_and_changes_nothing(tmp_path, save):
    kitgen, _, pdf, units = at_the_table(tmp_path / "table")
    good = VERDICT | {f"damage:{key}": "/light" for key in units}
    command = f"battle report --from {shlex.quote(str(tmp_path / 'form.pdf'))}"

    save(filled(pdf, good | {f"hits:{units[1]}": "two"}))
    assert "form.pdf: A2 Hits: " in kitgen.refused(command)
    save(filled(pdf, good | {"tag:enemy_1": "E77", "damage:enemy_1": "/heavy"}))
    assert "form.pdf: E77 Damage: There is no unit" in kitgen.refused(command)
    save(filled(pdf, good | {"battle": "battle-3025-02-09-bravo"}))
    assert "battle-3025-02-09-bravo" in kitgen.refused(command)
    save(filled(pdf, good))
    assert "the command names 'bravo'" in kitgen.refused(f"{command} bravo")


def test_a_half_filled_form_of_another_battle_is_refused_as_that(tmp_path, printed, save):
    kitgen, battle, pdf, _ = at_the_table(tmp_path / "table")
    command = f"battle report --from {shlex.quote(str(save(filled(printed, VERDICT))))}"
    said = kitgen.refused(command)
    assert (BATTLE in said, "another campaign" in said, "finished" in said) == (True, True, False)
    save(filled(pdf, VERDICT))
    assert f"is for {battle}, and the command names 'bravo'" in kitgen.refused(f"{command} bravo")
    assert "form.pdf: The form is not finished" in kitgen.refused(command)


def test_spare_rows_take_the_id_that_is_written_in(printed, save):
    spare = {"tag:enemy_1": "E9", "damage:enemy_1": "/inoperable", "salvage:enemy_1": "/Yes"}
    data = read_form(save(filled(printed, UNHURT | spare))).data
    assert (data["battle"], data["damage"]["E9"], data["salvage"]) == (BATTLE, "inoperable", ["E9"])


def test_a_blank_form_comes_back_too(save):
    answers = VERDICT | {"battle": "Osprey Fields", "tag:own_1": "A2", "hits:own_1": "3"}
    form = read_form(save(filled(form_bytes(company(), blank=True), answers)))
    assert form.data == {
        "result": "victory",
        "field": "held",
        "battle": "Osprey Fields",
        "hits": {"A2": "3"},
    }


def test_a_form_belongs_to_one_waiting_battle_of_one_campaign(printed, save):
    form, table = read_form(save(filled(printed, UNHURT))), meet(company())
    check_origin(form, table.campaign, Report, None)

    with pytest.raises(KitgenError, match="is from another campaign"):
        check_origin(form, meet(company(seed="2")).campaign, Report, None)
    with pytest.raises(KitgenError, match="from a closed month or another campaign"):
        check_origin(form, company().campaign, Report, None)
    table.do("battle.report", result="victory")
    with pytest.raises(KitgenError, match="has its result"):
        check_origin(form, table.campaign, Report, None)


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({}, "Nothing is ticked for Result, Field, A1 Damage, A2 Damage"),
        ({k: v for k, v in UNHURT.items() if k != "damage:alpha-3"}, "ticked for A3 Damage."),
        (UNHURT | {"damage:enemy_2": "/heavy"}, "A spare row has answers but no ID"),
    ],
)
def test_a_half_filled_form_says_what_is_missing(printed, save, answers, cause):
    assert cause in refusal(save(filled(printed, answers)))


def test_a_flattened_form_is_refused(printed, save):
    writer = filled(printed, UNHURT)
    writer.remove_annotations("/Widget")
    assert "flattened" in refusal(save(writer))


def test_a_form_that_lost_a_page_is_refused(save):
    pdf = form_bytes(meet(company(), "base-attack"))
    assert len(PdfReader(BytesIO(pdf)).pages) == 2
    for page in (0, 1):
        writer = filled(pdf, UNHURT)
        writer.remove_page(page)
        assert "A page of the form is missing" in refusal(save(writer))


def test_a_locked_or_long_pdf_is_refused(printed, save):
    locked, long = filled(printed, UNHURT), filled(printed, UNHURT)
    locked.encrypt("word")
    assert "password" in refusal(save(locked))
    for _ in range(MOST_PAGES):
        long.add_blank_page()
    assert "has 1,001 pages" in refusal(save(long))


def test_a_damaged_huge_or_absent_file_is_refused(printed, tmp_path, capsys):
    path = tmp_path / "form.pdf"
    assert "cannot be read" in refusal(path)
    for content in (b"", b"result: victory", printed[: len(printed) // 2]):
        path.write_bytes(content)
        assert "damaged, or is not a PDF" in refusal(path)
    path.write_bytes(printed + bytes(MOST_MEGABYTES * 2**20))
    assert "too large" in refusal(path)
    assert capsys.readouterr().err == ""
