"""The desk offers the booklet whole, by edition and by chapter."""

from bs4 import BeautifulSoup


def test_a_chapter_chosen_on_papers_is_printed_alone(gm):
    papers = BeautifulSoup(gm.client.get("/papers").text, "html.parser")
    choices = {
        o["value"]: o.text for o in papers.select('[aria-label="Which Rules booklet"] option')
    }
    assert list(choices)[:4] == ["", "players", "appendices", "everything"]

    name, label = list(choices.items())[4]
    page = BeautifulSoup(gm.client.get(f"/papers/booklet.html?subject={name}").text, "html.parser")
    assert [f"Chapter: {heading.text}" for heading in page.select("main h1")] == [label]
