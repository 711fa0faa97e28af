/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Shows the one child whose `data-when` is `state`, if any. @param {string} id @param {string} state */
export function showState(id, state) {
  const parent = byId(id);
  if (parent.dataset.state === state) return;
  parent.dataset.state = state;
  for (const child of parent.querySelectorAll("[data-when]")) {
    child.toggleAttribute("hidden", child.getAttribute("data-when") !== state);
  }
}
