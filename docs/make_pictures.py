"""Remake docs/pictures from the demo. Run it as `python docs/make_pictures.py`.

It needs the `test` extra, for pypdfium2, and the `browser` extra with Chromium.
"""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image
from playwright.sync_api import sync_playwright
from pypdfium2 import PdfDocument
from werkzeug.serving import make_server

from kitgen.api import Campaign
from kitgen.app.founding.demo import play_demo
from kitgen.app.printing.documents import print_document
from kitgen.app.requests import request_for
from kitgen.app.session import open_session
from kitgen.desk.server import create_desk
from kitgen.model.theme import THEMES

PICTURES = Path(__file__).parent / "pictures"
DOTS_PER_INCH = 70


def picture(demo: Campaign, document: str, *, name: str = "", showing: str = "", **asked) -> None:
    """Of the first page that holds the text `showing`."""
    (pdf,) = demo.render(document, **asked)
    pages = PdfDocument(pdf.read_bytes())
    page = next(page for page in pages if showing in page.get_textpage().get_text_range())
    image = page.render(scale=3 * DOTS_PER_INCH / 72).to_pil().convert("RGB").reduce(3)
    image.quantize(128).save(PICTURES / f"{name or document}.png", optimize=True)


def side_by_side(name: str, images: list[Image.Image]) -> None:
    width, height = images[0].size
    sheet = Image.new("RGB", (len(images) * (width + 8) + 8, height + 16), "#d8d6d2")
    for place, image in enumerate(images):
        sheet.paste(image, (8 + place * (width + 8), 8))
    sheet.quantize(128).save(PICTURES / f"{name}.png", optimize=True)


def themes(folder: Path) -> None:
    pages = []
    for theme in THEMES:
        (pdf,) = print_document(open_session(folder), "dossier", theme=theme).paths
        pages.append(PdfDocument(pdf.read_bytes())[0].render(scale=2).to_pil().reduce(3))
    side_by_side("themes", pages)


def site(folder: Path) -> None:
    *paths, home = print_document(open_session(folder), "kit", format="html").paths
    character = next(path for path in paths if path.stem.endswith("-character"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone, shots = browser.new_page(viewport={"width": 390, "height": 780}), []
        for path in (home, home.with_name("story.html"), character):
            phone.goto(path.as_uri())
            shots.append(Image.open(BytesIO(phone.screenshot())))
    side_by_side("site", shots)


def desk(folder: Path) -> None:
    """At the battle of first-evening.md."""
    roster = PICTURES.parent / "roster.csv"
    wolves = Campaign.create(folder, roster=roster, cash="2000000", seed=242)
    wolves.do("contract.sign", offer="1")
    wolves.advance()
    wolves.advance()
    server = make_server("127.0.0.1", 0, create_desk(folder), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 760})
        page.goto(f"http://127.0.0.1:{server.port}/")
        shots = {"desk-home": page.screenshot()}
        page.get_by_role("link", name="Enter the result").click()
        for label in ("Victory", "Held", "A2 heavy", "E1 inoperable"):
            page.get_by_label(label, exact=True).check()
        page.evaluate("scrollTo(0, 0)")
        shots["desk-battle"] = page.screenshot()
    server.shutdown()
    for name, shot in shots.items():
        image = Image.open(BytesIO(shot)).convert("RGB")
        image.quantize(128).save(PICTURES / f"{name}.png", optimize=True)


def main(folder: Path) -> None:
    play_demo(folder)
    demo = Campaign.open(folder)
    picture(demo, "booklet", showing="1. THE EMPLOYER")
    for document in ("reference", "dossier", "briefing", "form", "report", "toe", "cards"):
        picture(demo, document)
    for document in ("month", "repairs", "ledger"):
        picture(demo, document, month="3025-06")
    picture(demo, "briefing", name="gm-sheet", audience="gm")
    picture(demo, "yearbook")
    picture(demo, "archive", audience="gm")
    themes(folder)
    site(folder)

    # Three papers need things that the demo's half year may not bring.
    last = request_for(open_session(folder), "gm").find_battle(fought=True).record
    result = "defeat" if last.result.victory else "victory"
    demo.do("battle.amend", battle=last.id, result=result, reason="The form was misread.")
    picture(demo, "slip")
    demo.do("contract.close")
    picture(demo, "statement")
    for _ in range(3):
        demo.do("contract.add")
    picture(demo, "offers")
    unit_cards(folder.parent / "strikers")
    desk(folder.parent / "wolves")


def unit_cards(folder: Path) -> None:
    strikers = Campaign.create(folder, name="Lodestar Company", game="alpha-strike", seed=1)
    strikers.do(
        "unit.set",
        unit=strikers.status()["companies"]["lodestar-company"]["units"][0]["id"],
        state="heavy",
    )
    picture(strikers, "company-cards", name="unit-cards")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch) / "demo")
