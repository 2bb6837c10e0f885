"""Each form, filled and saved by a PDF viewer, gives the campaign that typed answers give."""

import shlex
import shutil

import pytest
from pypdfium2.raw import FPDF_INCREMENTAL

from kitgen.app.queries.status import load_campaign
from kitgen.importers.form import read_forms
from kitgen.packs.coopers.state import standing_of
from tests.cli.running import Shell, found_wolves, go_to_battle
from tests.importers.viewer import boxes_in, saved_by_pdfium
from tests.packs.alpha_strike.striking import at_war
from tests.packs.atb.views.fights import company, form_bytes, meet
from tests.packs.chaos.test_campaigns import alone_on_a_track

NOTES = "Zoë’s lance held the Straße.\nŁucja: «Победа!»"
VERDICT = [("result", "/victory"), ("field", "/held"), ("notes", NOTES)]
TYPED_VERDICT = f"--result victory --field held --notes {shlex.quote(NOTES)}"
REST_UNHURT = [
    (f"damage:{unit}", "/undamaged")
    for unit in ("wolverine-wvr-6r", "phoenix-hawk-pxh-1", "scrapheap-scr-1")
]


def classic(parent):
    go_to_battle(kitgen := found_wolves(parent))
    answers = [*VERDICT, *REST_UNHURT, ("damage:griffin-grf-1n", "/heavy"), ("turns", "9")]
    answers += [("ejected:griffin-grf-1n", "/Yes"), ("hits:griffin-grf-1n", "2")]
    answers += [("damage:e1", "/inoperable")]
    flags = "--damage A1=heavy --turns 9 --ejected A1 --hits A1=2 --damage E1=inoperable"
    return kitgen, "form", answers, "battle report", f"{TYPED_VERDICT} {flags}"


def alpha_strike(parent):
    kitgen = at_war(parent)
    units = [unit["id"] for unit in kitgen.wolves["units"]]
    answers = [*VERDICT, *((f"damage:{unit}", "/undamaged") for unit in units[:3])]
    answers += [(f"armor:{units[0]}", "3"), (f"crits:{units[0]}", "mp")]
    answers += [(f"damage:{units[3]}", "/inoperable")]
    flags = "--armor A1=3 --crits A1=mp --damage A4=inoperable"
    return kitgen, "form", answers, "battle report", f"{TYPED_VERDICT} {flags}"


def chaos(parent):
    alone_on_a_track(parent / "wolves")
    first = next(iter(load_campaign(parent / "wolves").companies["wolves"].units))
    answers = [(name, "/Yes") for name in ("scored:o1", "scored:o2", "scored:t1", f"best:{first}")]
    answers += [("damage:e1", "/inoperable"), ("pilot_pay", "80"), ("notes", NOTES)]
    flags = "--scored O1 --scored O2 --scored T1 --best A1 --damage E1=inoperable --pilot-pay 80"
    flags += f" --notes {shlex.quote(NOTES)}"
    return Shell(parent / "wolves"), "form", answers, "battle report", flags


def coopers(parent):
    Shell(parent)("new wolves --pack coopers --seed 1 --date 3025-01-14")
    kitgen = Shell(parent / "wolves")
    kitgen("company add Bären")
    kitgen("company arrive")
    kitgen("mission post Raid --value 7654 --on 3025-02-10")
    answers = [("ask:m1", "8,000"), ("partner:m1", "Bären"), ("buy:cmc", "2 x Vedette")]
    flags = "--company wolves --ask m1=8000 --partner m1=Bären --buy 'cmc=2 x Vedette'"
    flags += f" --notes {shlex.quote(NOTES)}"
    return kitgen, "orders --for wolves", [*answers, ("notes", NOTES)], "orders enter", flags


@pytest.mark.parametrize("prepare", [classic, alpha_strike, chaos, coopers])
def test_a_form_saved_by_a_viewer_gives_what_typed_answers_give(tmp_path, prepare):
    filed, paper, answers, command, flags = prepare(tmp_path)
    typed, path = Shell(shutil.copytree(filed.folder, tmp_path / "typed")), tmp_path / "form.pdf"
    filed(f"print {paper} --out '{path}'")
    path.write_bytes(saved_by_pdfium(path.read_bytes(), answers))

    filed(f"{command} --from '{path}'")
    typed(f"{command} {flags}")

    from_form, from_flags = load_campaign(filed.folder), load_campaign(typed.folder)
    for campaign in (from_form, from_flags) if prepare is coopers else ():
        standing_of(campaign.companies["wolves"]).forms_read = 0
    assert read_forms(path)[0].data["notes"] == NOTES
    assert from_form.model_dump() == from_flags.model_dump()


def test_a_change_of_mind_in_a_second_sitting_is_what_is_read(tmp_path):
    """A viewer may add its changes to the end of the file, and leave the old answers in it."""
    pdf = form_bytes(meet(company()))
    first = [("result", "/defeat"), ("ejected:alpha-1", "/Yes"), ("ejected:alpha-2", "/Yes")]
    second = [("result", "/victory"), ("ejected:alpha-1", "/Yes")]
    assert set(first) <= boxes_in(pdf).keys()
    for answers in (first, second):
        pdf = saved_by_pdfium(pdf, answers, FPDF_INCREMENTAL)
    (tmp_path / "form.pdf").write_bytes(pdf)

    (form,) = read_forms(tmp_path / "form.pdf")

    assert (form.data["result"], form.data["ejected"]) == ("victory", ["alpha-2"])
