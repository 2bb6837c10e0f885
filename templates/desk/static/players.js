// The players' view follows the campaign. It changes in place, so the reader keeps their place.

const PAUSE = 2000; // milliseconds
const away = Object.assign(document.createElement("p"), {
  className: "out-of-touch",
  role: "status",
  textContent: "The desk is not answering, so this may be out of date.",
});
const regions = (page) => [page.querySelector("header"), page.querySelector("main")];
const markup = (page) => regions(page).map((each) => each.outerHTML);
let shown = markup(document);
let tag = "";

function show(fresh) {
  const drawn = markup(fresh);
  const named = (each) => `${each.closest("form")?.ariaLabel} ${each.ariaLabel ?? each.outerHTML}`;
  const all = (what) => [...document.querySelectorAll(what)];
  const picked = all("select").filter((each) => each.selectedIndex > 0);
  const picks = new Map(picked.map((each) => [named(each), each.value]));
  const focused = document.activeElement.matches("a, button, select") && named(document.activeElement);
  const place = scrollY;

  regions(fresh).forEach((region, index) => {
    if (drawn[index] !== shown[index]) regions(document)[index].replaceWith(region);
  });
  shown = drawn;
  document.title = fresh.title;
  document.documentElement.style.cssText = fresh.documentElement.style.cssText;

  for (const option of all("option")) {
    if (picks.get(named(option.closest("select"))) === option.value) option.selected = true;
  }
  all("a, button, select").find((each) => named(each) === focused)?.focus({ preventScroll: true });
  scrollTo(scrollX, place);
}

async function look() {
  try {
    const headers = tag ? { "If-None-Match": tag } : {};
    const response = await fetch(location.pathname, { headers, cache: "no-store" });
    if (response.status !== 304) {
      if (!response.ok) throw new Error(response.statusText);
      show(new DOMParser().parseFromString(await response.text(), "text/html"));
      tag = response.headers.get("ETag");
    }
    away.remove();
  } catch {
    if (!away.isConnected) document.body.append(away);
  }
  setTimeout(look, PAUSE);
}
setTimeout(look, PAUSE);
