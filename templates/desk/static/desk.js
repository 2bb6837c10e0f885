// Every page works without this. It only saves a click or a reload.

for (const form of document.querySelectorAll("form[method=post]")) {
  form.addEventListener("submit", (event) => {
    if (document.body.classList.contains("busy")) event.preventDefault();
    document.body.classList.add("busy");
  });
}
addEventListener("pageshow", () => document.body.classList.remove("busy"));

const upload = document.querySelector("input[type=file]");
if (upload) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    upload.files = event.dataTransfer.files;
    upload.dispatchEvent(new Event("change"));
  });
  if (upload.matches("[data-fills]")) {
    upload.addEventListener("change", () => upload.form.requestSubmit(upload.form._preview[0]));
  }
}

// The form below is for the record that is picked above it.
for (const form of document.querySelectorAll("form[data-shows]")) {
  form.addEventListener("change", () => form.requestSubmit());
}

// A preview describes the form as it was sent.
const preview = document.querySelector(".preview");
preview?.closest("form").addEventListener("input", () => preview.classList.add("stale"));

// Set saves one row, so the others wait for it: a change to them would be lost.
const toe = [...document.querySelectorAll(".toe select, .toe button, [name=role][aria-pressed]")];
function lockOtherRows() {
  const changed = toe.find((each) => each.value && each.matches("select"))?.form;
  for (const each of toe) {
    each.disabled = Boolean(changed) && each.form !== changed;
    if (each.matches("button")) each.classList.toggle("primary", each.form === changed);
  }
}
for (const each of toe) each.addEventListener("change", lockOtherRows);
addEventListener("pageshow", lockOtherRows);

// A set of papers takes a while, and a plain download shows no sign of it.
for (const link of document.querySelectorAll("a[data-slow]")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (document.body.classList.contains("busy")) return;
    document.body.classList.add("busy");
    try {
      const response = await fetch(link.href);
      const [, name] = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/);
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement("a"), { href, download: name }).click();
    } catch {
      location.assign(link.href); // the page says what is wrong
    }
    document.body.classList.remove("busy");
  });
}

const bar = document.querySelector("progress[data-follow]");
async function follow() {
  const progress = await (await fetch(bar.dataset.follow)).json();
  bar.value = progress.done;
  if (progress.running) setTimeout(follow, 500);
  else location.reload();
}
if (bar) follow();
