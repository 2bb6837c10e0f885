"""Redo and Restore on the desk."""

from kitgen.api import Campaign
from tests.desk.sitting import Sitting, upload, words
from tests.render.reading import needs_typesetter


def test_redo_is_offered_after_an_undo_and_brings_the_command_back(gm):
    Campaign(gm.folder).do("ledger.add", amount=100, memo="Bet")
    richer = gm.cash
    assert "Redo" not in words(gm.get("/").text)
    gm.post("/undo")

    assert "Redo “Enter income or a cost”" in words(gm.get("/").text)
    gm.post("/redo")
    assert gm.cash == richer


def test_redo_is_the_way_back_from_an_older_file(gm):
    older = (gm.folder / "campaign.yaml").read_bytes()
    Campaign(gm.folder).do("ledger.add", amount=100, memo="Bet")
    (gm.folder / "campaign.yaml").write_bytes(older)

    assert "Redo the last saved file" in words(gm.get("/", 422).text)
    gm.post("/redo")
    assert gm.campaign.revision == 2


def test_home_opens_without_a_deleted_month(gm):
    Campaign(gm.folder).advance(months=2, auto=True)
    (gm.folder / "months/3025-01.yaml").unlink()

    gm.get("/")
    assert "months/3025-01.yaml" in gm.get("/money?month=3025-01", 422).text


@needs_typesetter
def test_an_archive_restores_in_the_folder_that_holds_it_and_the_demo(gm, tmp_path):
    home = tmp_path / "home"
    (archive,) = Campaign(gm.folder).render("archive", audience="gm", out=home / "archive.pdf")
    desk = Sitting(home)
    desk.post("/do/demo")
    desk.post("/leave-demo")

    desk.post("/do/restore", {"_file": upload("archive.pdf", archive.read_bytes())})

    assert desk.campaign == gm.campaign
    assert "Wolves" in words(desk.get("/").text)
