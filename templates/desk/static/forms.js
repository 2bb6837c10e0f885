// Every form works without this: Preview does the same.

// When a box changes, the price, the odds and the lists that depend on it follow.
const glancing = document.querySelector("form[data-glances]");
let latest, released;
// Leaving a box by pressing a button must not move that button from under the pointer.
glancing?.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("button, a, summary, label.tick")) return;
  released = new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => setTimeout(resolve), { once: true });
    }
  });
});
glancing?.addEventListener("change", async ({ target }) => {
  if (target.type === "file") return;
  const body = new FormData(glancing);
  for (const { name } of glancing.querySelectorAll("input[type=file]")) body.delete(name);
  body.set("_preview", "glance");
  const asked = (latest = body);
  const response = await fetch(glancing.getAttribute("action"), { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  await released;
  if (asked !== latest) return;
  for (const part of glancing.querySelectorAll("#glance, #dice, [id^=box-]")) {
    const drawn = page.getElementById(part.id);
    if (drawn?.open) part.open = true;
    if (!drawn || (drawn.textContent === part.textContent && part.id !== "glance")) continue;
    const focused = part.contains(document.activeElement) ? document.activeElement : null;
    if (focused?.matches("input")) continue; // what is being typed would be lost
    part.replaceChildren(...drawn.childNodes);
    document.getElementById(focused?.id)?.focus();
  }
});

for (const button of document.querySelectorAll("[data-adds-row]")) {
  button.addEventListener("click", (event) => {
    event.preventDefault();
    const rows = button.closest("fieldset").querySelector("tbody");
    const row = rows.lastElementChild.cloneNode(true);
    const number = rows.children.length;
    for (const box of row.querySelectorAll("[name]")) {
      box.name = box.name.replace(/:\d+\./, `:${number}.`);
      box.ariaLabel = box.ariaLabel.replace(/\d+,/, `${number + 1},`);
      box.value = "";
    }
    rows.append(row);
    row.querySelector("[name]").focus();
  });
}
