// The page is written in English, and comes with what each of its texts is in the other languages.

import { byId } from "beatkeeper/elements.js";

const WORDED = ["aria-label", "placeholder", "data-confirm", "data-working"];

/** @type {Record<string, Record<string, string>>} */
const tables = JSON.parse(byId("languages").textContent ?? "");
// Gathered before anything that a user typed is in the page.
const places = wordedNodes().map((node) => ({ node, english: node.nodeValue ?? "" }));

/** British names have to be chosen, so only the language counts and not the country. */
export const browsersLanguage =
  navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((it) => it in tables) ??
  "en";

export const spoken = () => document.documentElement.lang;

/** @param {string} language */
export function speak(language) {
  if (language === spoken() || !(language in tables)) return;
  document.documentElement.lang = language;
  for (const { node, english } of places) {
    node.nodeValue = english.replace(english.trim(), () => tr(english.trim()));
  }
}

/** @param {string} text @param {unknown} value It takes the place of {}. */
export function tr(text, value = "") {
  return (tables[spoken()][text] ?? text).replace("{}", () => String(value));
}

function wordedNodes() {
  const elements = [...document.querySelectorAll(":not(script, style, pre, textarea)")];
  const texts = elements.flatMap((it) => [...it.childNodes].filter((node) => node instanceof Text));
  const attributes = [...document.querySelectorAll("*")].flatMap((it) => [...it.attributes]);
  const nodes = [...texts, ...attributes.filter(({ name }) => WORDED.includes(name))];
  return nodes.filter((node) => /[a-z]/i.test(node.nodeValue ?? ""));
}
