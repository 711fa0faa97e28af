// A menu's rows as buttons, laid over the display.

import { byId } from "beatkeeper/elements.js";

const rows = () => [...byId("menu").querySelectorAll("button")];

/** @param {(row: number) => void} choose */
export function connectMenu(choose) {
  for (const [place, row] of rows().entries()) row.addEventListener("click", () => choose(place));
}

/** @param {Menu | null} menu @param {boolean} turned */
export function showMenu(menu, turned) {
  byId("menu").hidden = !menu;
  if (!menu) return;
  byId("menu").classList.toggle("turned", turned);
  write(byId("menu-title"), [menu.title, menu.shortcut]);
  for (const [place, row] of rows().entries()) {
    row.hidden = place >= menu.rows.length;
    row.setAttribute("aria-current", String(place === menu.lit));
    write(row, menu.rows[place] ?? []);
  }
}

/** @param {Element} parent @param {string[]} texts */
function write(parent, texts) {
  for (const [place, text] of texts.entries()) parent.children[place].textContent = text;
}
