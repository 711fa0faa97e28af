// The whole-class view's form and keys. A clicker sends Page Down, Page Up and B or a full stop.

import { byId } from "beatkeeper/elements.js";

const KEYS = {
  next: [" ", "enter", "pagedown", "arrowright", "arrowdown"],
  again: ["pageup", "arrowleft", "arrowup", "backspace"],
  stop: ["b", ".", "escape"],
};

/** @param {Box} box @param {Lesson} lesson @param {() => void} rest It pauses any game. */
export function connectClassView(box, lesson, rest) {
  const form = /** @type {HTMLFormElement} */ (byId("class-view"));
  const show = () => box.show_class_view(JSON.stringify(Object.fromEntries(new FormData(form))));

  /** @param {boolean} isOpen */
  function toggle(isOpen) {
    form.hidden = !isOpen;
    document.body.classList.toggle("whole-class", isOpen);
  }

  function open() {
    /** @type {HTMLDialogElement} */ (byId("options")).close();
    rest();
    const { deck, syllables } = JSON.parse(box.drills_settings());
    const own = /** @type {HTMLOptionElement} */ (byId("own-deck"));
    own.hidden = own.disabled = deck.startsWith("step-");
    own.value = own.hidden ? "" : deck;
    form.deck.value = deck;
    form.syllables.value = syllables;
    form.metre.value = deck === "step-6" ? "6/8" : "4/4";
    toggle(true);
    show();
  }

  form.addEventListener("change", show);
  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", ({ detail }) => {
      if (detail) button.blur(); // or it would keep Space
      if (button.value) return box.drive(button.value);
      toggle(false);
      box.show_class_view("");
    });
  }
  addEventListener(
    "keydown",
    (event) => {
      if (form.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
      event.stopImmediatePropagation(); // so that no key presses a seat
      const key = event.key.toLowerCase();
      const order = Object.entries(KEYS).find(([, keys]) => keys.includes(key))?.[0];
      // A list keeps its arrows and a button its Space, but the clicker always works.
      const kept = document.activeElement?.matches("select") ? /arrow|enter/ : /^ |enter/;
      const isTheForms = form.contains(document.activeElement) && kept.test(key);
      if (!order || isTheForms || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) box.drive(order);
    },
    { capture: true },
  );

  byId("for-the-class").hidden = Boolean(lesson.table); // a table's page is for its pupils
  byId("open-class-view").addEventListener("click", open);
  if (new URLSearchParams(location.search).has("class")) open();
}
