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

/** By the local calendar, as in 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} name @param {BlobPart} contents @param {string} type */
export function download(name, contents, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name.replace(/[\s\\/:*?"<>|]+/g, "-");
  link.click();
}
