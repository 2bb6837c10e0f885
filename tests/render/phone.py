"""Measuring a web page on a phone, in Playwright."""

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
