// Connects the page to its actions. Each element names its own, in a `data-` attribute.

import {
  act,
  actOnBox,
  backUp,
  contents,
  fill,
  finishCollecting,
  followLanguage,
  isSaving,
  say,
} from "beatkeeper/desk/actions.js";
import { canKeepFile, chooseFile, hasFile } from "beatkeeper/desk/backup.js";
import { scan, stopScanning } from "beatkeeper/desk/camera.js";
import { discardDrafts, hasDrafts, takeDraft } from "beatkeeper/desk/drafts.js";
import { showAtAGlance } from "beatkeeper/desk/glance.js";
import { canReachBoxes } from "beatkeeper/desk/serial.js";
import { peek } from "beatkeeper/desk/shelf.js";
import { byId } from "beatkeeper/elements.js";
import { tr } from "beatkeeper/language.js";
import { keepOffline } from "beatkeeper/offline.js";

const TYPING_MS = 400;
const noCameraOverHttp = () =>
  tr(
    "A browser gives no camera to a plain http address. Open the desk by https or from a file, or take the link or the file.",
  );

/** @type {File[]} The last that were given, for reading again. */
let given = [];
/** @type {(() => void) | null} Typing that has not yet been handed over. */
let typed = null;
let typing = 0;

/** @param {HTMLFormElement | null} form @param {HTMLElement | null} submitter */
const fieldsOf = (form, submitter = null) =>
  form ? Object.fromEntries(new FormData(form, submitter)) : {};

/** @param {string} name */
const inputNamed = (name) => /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);

/**
 * @param {string} kind
 * @param {string} selector
 * @param {(element: any, event: any) => unknown} handle
 */
function on(kind, selector, handle) {
  addEventListener(kind, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(element, event);
  });
}

function handOverTyping() {
  clearTimeout(typing);
  typed?.();
  typed = null;
}

/** @param {HTMLElement} element */
function confirmed({ dataset }) {
  const harmless = dataset.confirmIf && !inputNamed(dataset.confirmIf).value.trim();
  return !dataset.confirm || harmless || confirm(dataset.confirm);
}

/** @param {string} name */
function reveal(name) {
  for (const tab of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-tab]")
  )) {
    tab.ariaCurrent = tab.dataset.tab === name ? "step" : "false";
    byId(tab.dataset.tab ?? "").hidden = tab.dataset.tab !== name;
  }
  stopScanning();
  say([]);
}

const shownTab = () => document.querySelector("section:not([hidden])")?.id ?? "";

/** @param {string} name */
function refresh(name) {
  const chosen = byId(name).querySelector("form[data-live]");
  return act(`${name}.show`, fieldsOf(chosen instanceof HTMLFormElement ? chosen : null));
}

/** @param {string} action @param {File[]} files */
function give(action, files) {
  given = files;
  if (files.length) act(action, {}, files);
}

function changedFields() {
  const inputs = [...byId("lesson").querySelectorAll("input")];
  const lists = [...document.querySelectorAll("select")].filter((it) =>
    it.closest("header form, #lesson"),
  );
  return [
    ...inputs.filter((input) => input.value !== input.defaultValue),
    ...lists.filter((list) => !list.selectedOptions[0].defaultSelected),
  ];
}

function wouldLoseWork() {
  return hasDrafts() || isSaving() || byId("notice").dataset.state === "unsaved";
}

function isIdle() {
  const isBusy = document.body.ariaBusy === "true" || !byId("camera").hidden;
  return !isBusy && !typed && !wouldLoseWork();
}

function takeLink() {
  if (!location.hash.startsWith("#r")) return;
  reveal("collect");
  act("collect.from_codes", { codes: location.hash });
  history.replaceState(null, "", location.href.split("#")[0]);
}

addEventListener("focusout", handOverTyping);
document.addEventListener("visibilitychange", handOverTyping);
on("input", "form[data-keeps]", (form, { target }) => {
  clearTimeout(typing);
  typed = () => act(form.dataset.keeps, { [target.name]: target.value });
  typing = setTimeout(handOverTyping, target instanceof HTMLSelectElement ? 0 : TYPING_MS);
});
on("change", "[name=language]", () => {
  followLanguage();
  handOverTyping();
  refresh(shownTab());
});
on("change", "#chosen", () => refresh(shownTab()));
on("click", "#dismiss", () => say([]));
on("click", "#discard", discardDrafts);
on("change", "form[data-live]", (form) => act(form.dataset.live, fieldsOf(form)));
on("submit", "form", async (form, event) => {
  event.preventDefault();
  handOverTyping();
  const asker = event.submitter?.dataset.action ? event.submitter : form;
  const { action, rereads, clears } = asker.dataset;
  if (rereads && given.length) act(rereads, fieldsOf(form), given);
  if (!action || !confirmed(asker)) return;
  const putBack = takeDraft(form);
  const reply = await act(action, fieldsOf(form, event.submitter));
  if (!reply || reply.problems.length) return putBack();
  if (clears !== undefined) form.reset();
  if (action !== "backup.restore") return;
  await refresh(shownTab());
  say(reply.said);
});
on("click", "[data-tab]", async ({ dataset }) => {
  const left = shownTab();
  handOverTyping();
  reveal(dataset.tab);
  refresh(dataset.tab);
  if (dataset.tab === "collect") hasFile(true);
  else if (left === "collect") finishCollecting();
});
on("click", "#finish", async () => {
  stopScanning();
  if (await hasFile(true)) await backUp();
  else if (await chooseFile()) await backUp();
  else return act("backup.export");
  if (await hasFile()) say([tr("The backup file is up to date.")]);
});
on("click", "#keep-file", async () => (await chooseFile()) && backUp());
on("click", "[data-ready]", async ({ dataset, firstChild }) => {
  fill(contents.ready[dataset.ready]);
  const reply = await act("lesson.change", contents.ready[dataset.ready]);
  if (reply)
    say([tr("The lesson and its deck are now: {}.", firstChild.textContent)], reply.problems);
});
on("click", "[data-press]", (button) => confirmed(button) && act(button.dataset.press));
on("click", "[data-box]", ({ dataset, form }) => {
  actOnBox(dataset.box, fieldsOf(form), dataset.then);
});
on("click", "[data-copy]", async ({ dataset }) => {
  try {
    await navigator.clipboard.writeText(dataset.copy);
    say([tr("The link is copied.")]);
  } catch {
    prompt(tr("Copy this link:"), dataset.copy); // a plain http host has no clipboard
  }
});
on("click", "#print-report", () => print());
on("click", "#scan", () => {
  if (!isSecureContext) return say([], [noCameraOverHttp()]);
  scan((codes) => act("collect.from_codes", { codes })).catch(() => {
    stopScanning();
    say([], [tr("The camera is refused or missing. Allow it, or take the link or the file.")]);
  });
});
on("change", "[data-files]", (input) => {
  give(input.dataset.files, [...input.files]);
  input.value = ""; // so that the same file can be given again
});
on("drop", "[data-drop]", ({ dataset }, event) =>
  give(dataset.drop, [...event.dataTransfer.files]),
);
for (const kind of ["dragover", "drop"]) {
  // Or the browser would leave the desk to show the file.
  on(
    kind,
    "html",
    (_, event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
}
addEventListener("afterprint", () => byId("paper").replaceChildren());
addEventListener("hashchange", takeLink);
addEventListener("beforeunload", (event) => {
  handOverTyping();
  if (wouldLoseWork()) event.preventDefault();
});

followLanguage();
document.body.classList.toggle("serial", canReachBoxes);
byId("keep-file").hidden = !canKeepFile;
hasFile();
// The form waits neither for Python nor for this script, so it may have been changed already.
peek("lesson").then((item) => {
  const early = Object.fromEntries(changedFields().map(({ name, value }) => [name, value]));
  fill({ ...JSON.parse(item?.text ?? "{}"), ...early }, 1);
  if (Object.keys(early).length) act("lesson.change", early);
});
takeLink();
showAtAGlance().then((hasAReport) => {
  if (!hasAReport || shownTab() !== "lesson" || isSaving()) return;
  reveal("reports");
  refresh("reports");
});
// The page is asked for again only once it has all come, which on a school's network takes a while.
const whole = new Promise((go) => addEventListener("load", go));
(document.readyState === "complete" ? Promise.resolve() : whole).then(() => keepOffline(isIdle));
