"""Measuring a web page on a phone, in Playwright."""

import re

PHONE = {"width": 390, "height": 800}

_TOO_WIDE = """() => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  const name = (each) => each.tagName.toLowerCase() + "." + (each.getAttribute("class") || "");
  const outside = [...document.querySelectorAll("body *:not(svg *)")].filter((each) => {
    const box = each.getBoundingClientRect();
    const scrolls = /auto|scroll/.test(getComputedStyle(each).overflowX);
    const isCut = box.width && (box.right > innerWidth || box.left < -1);
    return isCut || (scrolls && each.scrollWidth > each.clientWidth);
  });
  const page = document.documentElement;
  return [...new Set([...(page.scrollWidth > innerWidth ? [page] : []), ...outside].map(name))];
}"""


def too_wide(page, path):
    """Whatever reaches past the edge of the screen, or scrolls sideways within itself."""
    page.goto(path.resolve().as_uri())
    return page.evaluate(_TOO_WIDE)


def one_of_each_kind(paths):
    """The last of those that have the same title up to its colon, and every page of the site's."""

    def kind(path):
        document = re.search(r"<title>(.*?):", path.read_text("utf-8"))[1]
        return document, re.sub(r".*-character", "", path.stem) * document.endswith("site")

    return list({kind(path): path for path in paths}.values())
