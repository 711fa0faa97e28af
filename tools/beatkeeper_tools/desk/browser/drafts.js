// Changes to a form that waits for its own button. They outlast each redrawing of that form.

import { byId } from "beatkeeper/elements.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @type {Map<string, {step: string, values: Map<string, string | boolean>}>} By form. */
const drafts = new Map();

addEventListener("input", ({ target }) => {
  const field = /** @type {Field} */ (target);
  if (!field.form || !field.closest("[data-drafts]")) return;
  const key = keyOf(field.form);
  const draft = drafts.get(key) ?? { step: field.closest("section")?.id ?? "", values: new Map() };
  if (valueIn(field) === drawnValue(field)) draft.values.delete(field.name);
  else draft.values.set(field.name, valueIn(field));
  if (draft.values.size) drafts.set(key, draft);
  else drafts.delete(key);
  mark();
});

/** A class that is half typed in counts too, though nothing ever redraws it. */
export function hasDrafts() {
  const names = /** @type {HTMLTextAreaElement} */ (document.getElementsByName("names")[0]);
  return drafts.size > 0 || Boolean(names.value.trim()) || byId("class-list").hasChildNodes();
}

/** Into the forms that have just been drawn. */
export function restoreDrafts() {
  for (const form of forms()) {
    for (const [name, value] of drafts.get(keyOf(form))?.values ?? []) {
      const field = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
      if (field) Object.assign(field, typeof value === "string" ? { value } : { checked: value });
      field?.closest("details")?.setAttribute("open", "");
    }
  }
  mark();
}

/**
 * For a form that is being sent. Returns what puts its changes back, if they are refused.
 * @param {HTMLFormElement} form
 */
export function takeDraft(form) {
  const key = keyOf(form);
  const draft = drafts.get(key);
  drafts.delete(key);
  return () => {
    if (draft && !drafts.has(key)) drafts.set(key, draft);
    restoreDrafts();
  };
}

export function discardDrafts() {
  for (const form of forms()) form.reset();
  drafts.clear();
  mark();
}

/** @returns {HTMLFormElement[]} */
const forms = () => [...document.forms].filter((form) => form.closest("[data-drafts]"));

/** Its action and its hidden fields say what a form is about. @param {HTMLFormElement} form */
function keyOf(form) {
  const hidden = [...form.querySelectorAll("input")].filter(({ type }) => type === "hidden");
  return JSON.stringify([form.dataset.action, ...hidden.map(({ value }) => value)]);
}

/** @param {Field} field */
const valueIn = (field) =>
  field instanceof HTMLInputElement && field.type === "checkbox" ? field.checked : field.value;

/** @param {Field} field */
function drawnValue(field) {
  if (field instanceof HTMLInputElement) {
    return field.type === "checkbox" ? field.defaultChecked : field.defaultValue;
  }
  return ([...field.options].find((it) => it.defaultSelected) ?? field.options[0]).value;
}

function mark() {
  const steps = [...drafts.values()].map(({ step }) => step);
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.classList.toggle("unsaved", steps.includes(tab.getAttribute("data-tab") ?? ""));
  }
  for (const form of forms()) form.classList.toggle("unsaved", drafts.has(keyOf(form)));
  byId("drafts").hidden = !drafts.size;
}
