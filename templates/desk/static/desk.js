// Every page works without this. It only saves a click or a reload.

for (const form of document.querySelectorAll("form[method=post]")) {
  form.addEventListener("submit", (event) => {
    if (document.body.classList.contains("busy")) event.preventDefault();
    document.body.classList.add("busy");
  });
}
addEventListener("pageshow", () => document.body.classList.remove("busy"));

const upload = document.querySelector("input[name=_file]") ?? document.querySelector("input[type=file]");
const picture = document.querySelector("input[type=file][accept^=image]");
if (upload) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    const box = (event.dataTransfer.files[0].type.startsWith("image/") && picture) || upload;
    box.files = event.dataTransfer.files;
    box.closest("details")?.setAttribute("open", "");
    box.scrollIntoView({ block: "nearest" });
    box.dispatchEvent(new Event("change"));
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

// Work that runs beside the desk. When it ends, the page is drawn again with what came of it.
const errand = document.querySelector("[data-errand]");
async function followErrand() {
  const count = errand.querySelector("[data-count]");
  try {
    const response = await fetch(errand.dataset.errand);
    const { running, done, total, seconds } = response.ok ? await response.json() : {};
    if (!running) {
      sessionStorage.setItem("awaited", location.pathname);
      return location.reload();
    }
    const meter = errand.querySelector("progress");
    if (total) Object.assign(meter, { max: total, value: done });
    else meter.removeAttribute("value");
    const unit = errand.dataset.counted;
    if (!total) count.textContent = unit ? `Gathering the ${unit}` : "Working";
    else if (done / total > 0.999) count.textContent = "Putting it together";
    else count.textContent = unit ? `${done} of ${total} ${unit}` : `${Math.floor((100 * done) / total)}%`;
    errand.querySelector("[data-seconds]").textContent = `${seconds} s so far`;
  } catch {
    count.textContent = "The desk is not answering";
  }
  setTimeout(followErrand, 400);
}
if (errand) followErrand();
// Only whoever watched it finish is given the file unasked, and only once.
if (sessionStorage.getItem("awaited") === location.pathname) {
  sessionStorage.removeItem("awaited");
  addEventListener("load", () => document.querySelector("a[data-ready]")?.click());
}

// A link to a part that is folded away opens it.
if (location.hash) document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");

const bar = document.querySelector("progress[data-follow]");
async function follow() {
  const progress = await (await fetch(bar.dataset.follow)).json();
  bar.value = progress.done;
  if (progress.running) setTimeout(follow, 500);
  else location.reload();
}
if (bar) follow();
