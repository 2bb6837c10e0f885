"""Choosing a theme and fetching the players' site, on the desk."""

from io import BytesIO
from zipfile import ZipFile

BLUE = "--accent: #1c3670"


def test_a_theme_can_be_previewed_and_then_chosen(gm):
    assert 'name="theme" value="heraldic"' in gm.get("/papers").text
    assert BLUE in gm.get("/papers/repairs.html?theme=heraldic").text
    assert BLUE not in gm.get("/papers/repairs.html").text

    gm.post("/do/theme", {"theme": "heraldic"})

    assert BLUE in gm.get("/papers/repairs.html").text


def test_the_site_comes_as_a_zip_for_the_players_alone(gm):
    assert "Download the site" in gm.get("/papers").text
    assert "Download the site" not in gm.get("/papers?for=gm").text
    names = ZipFile(BytesIO(gm.get("/papers/kit.html?for=players").data)).namelist()

    assert {"index.html", "story.html", "decisions.html", "people.html"} <= set(names)
