"""A file, a link or a record only fills a form in. What the form then shows is what is saved."""

import re
from io import BytesIO

import pytest
from pypdf import PdfWriter

from kitgen.api import Campaign
from kitgen.app.for_desk.choices import Picker
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import change
from kitgen.model.names import slug
from kitgen.model.staffing import Claim
from kitgen.packs.coopers.state import standing_of, world_of
from kitgen.storage.yaml_writing import as_data
from tests.desk.sitting import address_of_form, filled, upload, words
from tests.desk.touring import PACKS, begin, links, untypeset

REPORT = "/do/battle.report"


def send(gm, page, status=303, **changes):
    """Press the last button of the page's form."""
    return gm.post(address_of_form(page), filled(page) | changes, status).text


def filled_pdf(gm, address, answers):
    pdf = PdfWriter(clone_from=BytesIO(gm.get(address).data))
    rows = [name for name in pdf.get_fields() if name.startswith("damage:") and "_" not in name]
    ticks = {
        name: tick for name, tick in (dict.fromkeys(rows, "/undamaged") | answers).items() if tick
    }
    pdf.update_page_form_field_values(None, ticks)
    pdf.write(data := BytesIO())
    return data.getvalue()


def result_of(gm):
    return next(battle.result for battle in gm.campaign.battles.values() if battle.is_revealed)


def link_on_home(gm, text):
    found = re.search(rf'href="([^"]+)">{text}</a>', gm.get("/").text)
    return found[1].replace("&amp;", "&")


@pytest.fixture
def umpire(tmp_path):
    """Two companies on Coopers World. The second has a mission to report."""
    gm = begin(tmp_path / "world", "coopers", 2, 1)
    campaign = Campaign(gm.folder)
    campaign.do("troop.hire", category="infantry", company="ravens")
    campaign.do("company.arrive")
    campaign.do("mission.post", title="Convoy", value=5000)
    campaign.do("mission.apply", mission="m1", ask=5000, company="ravens")
    campaign.do("mission.negotiate", mission="m1", company="ravens")
    campaign.do("mission.muster", mission="m1")
    return gm


class TestAFile:
    def test_replaces_what_the_form_held(self, at_war):
        first, second, *_ = at_war.company.units_in("anvil")
        old = {"result": "victory", f"damage:{first}": "heavy", f"kills:{first}": "2"}
        old |= {"ejected": second, "notes": "Old"}
        answers = {"result": "/defeat", "field": "/lost", f"damage:{second}": "/light"}
        file = upload("form.pdf", filled_pdf(at_war, "/papers/form.pdf", answers))
        page = send(at_war, at_war.get(REPORT).text, 200, _file=file, **old)
        assert result_of(at_war) is None

        send(at_war, page)
        result = result_of(at_war)
        unit_results = result.unit_results
        assert (result.victory, result.notes) == (False, "")
        assert (unit_results[first].state, unit_results[first].kills) == ("undamaged", 0)
        assert (unit_results[second].state, unit_results[second].ejected) == ("light", False)

    def test_fills_the_form_even_when_it_needs_mending(self, at_war):
        first, second, *_ = at_war.company.units_in("anvil")
        answers = {"result": "/defeat", "field": "/lost", f"hits:{first}": "two"}
        answers[f"damage:{second}"] = None
        file = upload("form.pdf", filled_pdf(at_war, "/papers/form.pdf", answers))
        page = send(at_war, at_war.get(REPORT).text, 422, _file=file, result="victory")
        assert "Nothing is ticked for" in page
        assert (filled(page)["result"], filled(page)[f"hits:{first}"]) == (["defeat"], ["two"])
        assert f"damage:{second}" not in filled(page)

        send(at_war, page, **{f"hits:{first}": "2", f"damage:{second}": "heavy"})
        assert (result_of(at_war).victory, result_of(at_war).unit_results[first].hits) == (False, 2)

    def test_shows_what_no_row_or_choice_holds(self, at_war):
        text = b"Result: Won\ndamage: {A1: Heavy, A2: mangled, Z9: light}\nkils: {A1: 1}\n"
        page = send(at_war, at_war.get(REPORT).text, 422, _file=upload("result.yaml", text))
        form = filled(page)
        assert (form["result"], form["damage:Z9"]) == (["victory"], ["light"])
        assert sorted(v for (v,) in form.values() if v in ("heavy", "mangled")) == [
            "heavy",
            "mangled",
        ]
        assert "There is no box for 'kils'" in words(page)
        assert not re.search(
            r'type="hidden" name="(?!_|battle)', page[page.index('class="battle"') :]
        )

    def test_that_cannot_be_read_leaves_the_entries(self, at_war):
        file = upload("form.pdf", b"not a form")
        page = send(at_war, at_war.get(REPORT).text, 422, _file=file, result="defeat")
        assert (filled(page)["result"], result_of(at_war)) == (["defeat"], None)

    def test_wins_over_a_link_and_goes_to_its_own_company(self, umpire):
        tally = filled_pdf(umpire, "/papers/tally.pdf?as=ravens&for=ravens", {"result": "/defeat"})
        page = umpire.get("/do/mission.report?as=wolves&result=victory&bonus=50").text
        page = send(umpire, page, 200, _file=upload("tally.pdf", tally))
        assert filled(page)["result"] == ["defeat"]
        assert "For Ravens." in words(page)

        send(umpire, page)
        booked = world_of(umpire.campaign).missions["m1"].tallies["ravens"]
        assert (booked.achieved, booked.deeds.bonus) == (False, 0)

    def test_corrects_a_tally_with_its_empty_boxes_too(self, umpire):
        def booked():
            return world_of(umpire.campaign).missions["m1"].tallies["ravens"]

        tally = filled_pdf(umpire, "/papers/tally.pdf?as=ravens&for=ravens", {"result": "/defeat"})
        hurt = list(booked().fielded)[-1]
        entered = {"kills": {"afv": 2, "troops": 1}, "hits": {hurt: 2}, "notes": "Close"}
        Campaign(umpire.folder).do("mission.report", company="ravens", result="victory", **entered)
        page = umpire.get("/do/mission.amend?as=ravens").text
        form = filled(page)
        assert (form["kills:afv"], form[f"hits:{hurt}"], form["notes"]) == (["2"], ["2"], ["Close"])
        assert "changes nothing" in send(umpire, page, 422)
        send(umpire, page, **{"kills:afv": "", "notes": ""})
        assert (booked().deeds.kills, booked().notes) == ({"troops": 1}, "")

        page = umpire.get("/do/mission.amend?as=ravens").text
        send(umpire, send(umpire, page, 200, _file=upload("tally.pdf", tally)))
        assert (booked().achieved, booked().deeds.kills) == (False, {})
        assert umpire.campaign.companies["ravens"].people[hurt].hits == 0

    def test_of_orders_counts_once_as_it_was_mended(self, umpire):
        orders = filled_pdf(umpire, "/papers/orders.pdf?for=wolves", {"regular:infantry": "2"})
        blank, before = umpire.get("/do/orders.enter").text, len(umpire.company.people)
        page = send(umpire, blank, 200, _file=upload("orders.pdf", orders))
        send(umpire, page, **{"regular:infantry": "1"})
        assert len(umpire.company.people) == before + 1
        assert standing_of(umpire.company).forms_read == 1

        blank = umpire.get("/do/orders.enter").text
        assert "are a repeat" in send(umpire, blank, 422, _file=upload("orders.pdf", orders))


class TestALink:
    def test_shows_each_of_its_values(self, gm):
        form = filled(gm.get("/do/unit.assign?unit=LOCUST+LCT-1V&pilot=Nobody&swap=no").text)
        assert (form["unit"], form["pilot"]) == (["locust-lct-1v"], ["Nobody"])
        assert "swap" not in form

    def test_on_a_row_acts_on_that_row(self, gm):
        def owed(session, turn):
            turn.campaign.companies["wolves"].staffing.claims["li-na"] = Claim(name="Li Na", owed=1)
            return {}

        change(gm.folder, "advance", Handling(), owed)
        units, cash = set(gm.company.units), gm.cash
        *_, in_cash = (a for a in links(gm.get("/people").text) if "person.settle?" in a)
        send(gm, gm.get(in_cash).text)
        assert (set(gm.company.units), gm.company.staffing.claims) == (units, {})
        assert gm.cash < cash

    def test_to_play_on_unattended_moves_the_calendar(self, at_war):
        send(at_war, at_war.get(link_on_home(at_war, "Let kitgen decide and play on")).text)
        assert str(at_war.campaign.clock.date) == "3025-02-01"

    def test_to_a_companys_papers_prints_that_companys(self, tmp_path):
        gm = begin(tmp_path / "world", "coopers", 2, 1)
        with untypeset():
            papers = gm.get(link_on_home(gm, "Papers for Ravens"))
        assert papers.headers["Content-Disposition"].endswith("ravens.pdf")
        assert "Add a company" in gm.get(link_on_home(gm, "Add a rival")).text

    def test_to_post_a_mission_opens_an_empty_form(self, tmp_path):
        gm = begin(tmp_path / "world", "coopers", 1, 1)
        gm.post("/do/company.arrive")
        gm.post("/do/advance")
        form = filled(gm.get(link_on_home(gm, "Post a mission")).text)
        assert (form["title"], form["value"]) == ([""], [""])


class TestAPacksRecord:
    def test_a_hall_opens_with_its_class(self, tmp_path):
        gm = begin(tmp_path / "wolves", "camops", 1, 1)
        Campaign(gm.folder).do("hall.set", grade="minor")
        form = filled(page := gm.get("/do/hall.set").text)
        assert (form["grade"], form["world"]) == (["minor"], ["Galatea"])
        send(gm, page, grade="great")
        assert filled(gm.get("/do/hall.set").text)["grade"] == ["great"]

    def test_an_engine_keeps_its_weight_when_its_kind_is_changed(self, tmp_path):
        gm = begin(tmp_path / "wolves", "camops", 1, 1)
        address = f"/do/unit.engine?unit={(unit := next(iter(gm.company.units)))}"
        Campaign(gm.folder).do("unit.engine", unit=unit, kind="combustion", tons=7)
        page = gm.get(address).text
        assert filled(page)["kind"] == ["combustion"]
        send(gm, page, kind="fuel-cell")
        form = filled(gm.get(address).text)
        assert (form["kind"], form["tons"]) == (["fuel-cell"], ["7"])

    def test_each_bin_opens_with_its_rounds(self, tmp_path):
        gm = begin(tmp_path / "wolves", "keep", 1, 1)
        address = f"/do/unit.rounds?unit={(unit := next(iter(gm.company.units)))}"
        for weapon in ("LRM 10", "SRM 6"):
            Campaign(gm.folder).do("unit.add-bin", unit=unit, weapon=weapon)
        page = gm.get(address).text
        assert [filled(page)[box] for box in ("left:1", "left:2")] == [["12"], ["15"]]
        assert "2. SRM 6 (15 of 15 rounds)" in page
        send(gm, page, **{"left:2": "4"})
        assert [filled(gm.get(address).text)[box] for box in ("left:1", "left:2")] == [
            ["12"],
            ["4"],
        ]


class TestARecord:
    MARA = "/do/person.set?person=mara-voss"

    def mara(self, gm):
        return gm.company.people["mara-voss"]

    def test_opens_with_its_values_and_takes_only_the_changes(self, gm):
        Campaign(gm.folder).do("person.set", person="mara", notes="One\nTwo", callsign="Ox", xp=7)
        before, page = self.mara(gm), gm.get(self.MARA).text
        assert (filled(page)["notes"], filled(page)["xp"]) == (["One\r\nTwo"], ["7"])
        assert "Nothing is given to change" in send(gm, page, 422)

        send(gm, page, edge="2")
        assert self.mara(gm).model_dump() == before.model_dump() | {"edge": 2}
        send(gm, gm.get(self.MARA).text, notes="", callsign="", xp="")
        assert (self.mara(gm).notes, self.mara(gm).callsign, self.mara(gm).xp) == ("", None, 0)

    def test_has_the_abilities_that_stay_ticked(self, gm):
        held = ["Iron Man", "maneuvering-ace", "Own Invention"]
        Campaign(gm.folder).do("person.set", person="mara", ability=held)
        page = gm.get(self.MARA).text
        assert len(filled(page)["ability"]) == len(held)
        send(gm, page, ability=["iron-man", "dodge"])
        assert list(map(slug, self.mara(gm).abilities)) == ["iron-man", "dodge"]

    def test_refuses_to_pass_over_an_emptied_box(self, gm):
        assert "Gunnery cannot be empty" in send(
            gm, gm.get(self.MARA).text, 422, gunnery="", xp="9"
        )

    def test_that_changed_meanwhile_is_not_put_back(self, gm):
        page = gm.get(self.MARA).text
        Campaign(gm.folder).do("person.set", person="mara", xp=12)
        page = send(gm, page, 409, edge="2")
        assert (filled(page)["xp"], filled(page)["edge"]) == (["12"], ["2"])
        send(gm, page)
        assert (self.mara(gm).xp, self.mara(gm).edge) == (12, 2)

    def test_of_a_unit_or_an_offer_loses_what_is_emptied(self, gm):
        campaign, offer = Campaign(gm.folder), next(iter(gm.campaign.contracts))
        campaign.do("unit.set", unit="locust", notes="Leaks", mini="Red", quirk=["bad-reputation"])
        campaign.do("contract.adjust", contract=offer, notes="A trap", briefing="Easy money")
        page = gm.get("/do/unit.set?unit=locust-lct-1v").text
        send(gm, page, notes="", mini="", quirk="")
        send(gm, gm.get(f"/do/contract.adjust?contract={offer}").text, notes="")
        unit, contract = gm.company.units["locust-lct-1v"], gm.campaign.contracts[offer]
        assert (unit.notes, unit.mini, unit.quirks) == ("", None, [])
        assert (contract.secret.notes, contract.briefing) == ("", "Easy money")

    @pytest.mark.parametrize("pack", PACKS)
    def test_of_any_kind_is_unchanged_by_its_form_as_drawn(self, tmp_path, pack):
        gm = begin(tmp_path / "wolves", pack, 1, 1)
        if pack == "pbp":
            Campaign(gm.folder).do("freelancer.add", name="Ida Marsh", model="Wasp WSP-1A")
        opened = gm.desk.watch.open()
        picker, before = Picker(opened, "wolves"), gm.company
        edits = {key: picker.editing(key) for key in opened.session.playbook.actions}
        assert all(edits[key] for key in edits if key.endswith(".set"))
        for key, editing in ((key, each) for key, each in edits.items() if each):
            page = gm.get(f"/do/{key}").text
            if editing.subject:
                if not (
                    first := re.search(r'data-shows.*?<option value="([^"]+)".*?Show', page, re.S)
                ):
                    continue
                page = gm.get(f"/do/{key}?{editing.subject}={first[1]}").text
            sent = gm.client.post(address_of_form(page), data=filled(page))
            assert sent.status_code in (303, 422), key
        for kind in ("people", "units"):
            assert as_data(getattr(gm.company, kind)) == as_data(getattr(before, kind))
