// The choice of a class, and the last report. Both are kept ready to show before Python starts.

import { peek, remember } from "beatkeeper/desk/shelf.js";
import { byId } from "beatkeeper/elements.js";

const list = /** @type {HTMLSelectElement} */ (byId("chosen"));
let hasHeardFromPython = false;

/** Says whether there was a report to show. */
export async function showAtAGlance() {
  const items = await Promise.all(["class-choice", "last-report"].map(peek)).catch(() => []);
  const [choice, report] = items.map((item) => item?.value);
  if (!choice || hasHeardFromPython) return false;
  offer(choice.classes, choice.chosen);
  if (report?.chosen !== choice.chosen) return false;
  byId("findings").innerHTML = report.html; // from a template, as any report is
  byId("last-report").hidden = false;
  return true;
}

export const chosenClass = () => list.value;

/** @param {Reply} reply @param {string} asked The class that was chosen when it was asked for. */
export function noteReply({ classes, chosen, stored, html, is_a_report }, asked) {
  hasHeardFromPython = true;
  const meanwhile = list.value !== asked && classes.includes(list.value);
  offer(classes, meanwhile ? list.value : chosen);
  remember("class-choice", { classes, chosen: list.value });
  if ("findings" in html) byId("last-report").hidden = true;
  if (is_a_report) remember("last-report", { chosen, html: html.findings });
  else if ("erased" in stored) remember("last-report", undefined); // it may name that pupil
}

/** @param {string[]} classes @param {string} chosen */
function offer(classes, chosen) {
  const offered = [...list.options].map(({ value }) => value);
  if (JSON.stringify(offered) !== JSON.stringify(classes)) {
    list.replaceChildren(...classes.map((name) => new Option(name, name)));
  }
  list.value = chosen;
  byId("class").hidden = !classes.length;
}
