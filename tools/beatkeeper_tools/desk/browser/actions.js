// Hands each action to Python, in turn, and does what its reply says.

import { forgetFile, hasFile, writeFile } from "beatkeeper/desk/backup.js";
import { restoreDrafts } from "beatkeeper/desk/drafts.js";
import { chosenClass, noteReply } from "beatkeeper/desk/glance.js";
import { engrave } from "beatkeeper/desk/notation.js";
import { bytesOf, part } from "beatkeeper/desk/parts.js";
import { startPython } from "beatkeeper/desk/python.js";
import { withPort } from "beatkeeper/desk/serial.js";
import { update } from "beatkeeper/desk/shelf.js";
import { byId, download, showState, today } from "beatkeeper/elements.js";
import { browsersLanguage, speak, spoken, tr } from "beatkeeper/language.js";
import { showQr } from "beatkeeper/qr.js";

const LARGEST_FILE = 257 << 20; // Python refuses anything this long, so the rest need not be read
const QUIET_MS = 1500; // before the backup file is written, so that a run of scans writes it once
const picoLost = () =>
  tr("The box could not be reached. Close any other program that uses it, and replug it.");

/** @type {DeskContents} */
export const contents = JSON.parse(byId("contents").textContent ?? "");
const started = startPython();
started.catch(() => showState("notice", "failed"));
/** @type {Promise<unknown>} */
let last = started;
let waiting = 0;
let saving = 0; // of those that are waiting, the ones that do more than show
let asked = 0;
let backing = 0;
let hasAskedToLast = false;
/** @type {Map<string, number>} For each field, how many actions had been asked for at its last edit. */
const edits = new Map();

addEventListener("input", ({ target }) => edits.set(/** @type {any} */ (target).name, asked));
inTurn(async () => waiting === 1 && fill((await ask("reports.prepare", {}, [])).fields, 1));

/** In place of whatever was said before. @param {string[]} said @param {string[]} problems */
export function say(said, problems = []) {
  const kinds = Object.entries({ problem: problems, news: said }).filter(([, it]) => it.length);
  const paragraphs = kinds.map(([className, sentences]) => {
    const textContent = [...new Set(sentences)].join(" ");
    return Object.assign(document.createElement("p"), { className, textContent });
  });
  byId("said").replaceChildren(...paragraphs);
}

/**
 * A slow reply must not undo what has been typed since it was asked for.
 * @param {Record<string, string>} fields
 * @param {number} [turn] Of that action, if they come from one.
 */
export function fill(fields, turn) {
  for (const [name, value] of Object.entries(fields)) {
    if (turn === undefined) edits.set(name, asked);
    else if ((edits.get(name) ?? 0) >= turn) continue;
    const input = /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);
    if (input && input.value !== value) input.value = value;
  }
  followLanguage();
}

/** Whether something that the teacher did has yet to be stored. */
export const isSaving = () => saving > 0;

export function followLanguage() {
  const { value } = /** @type {HTMLSelectElement} */ (document.getElementsByName("language")[0]);
  speak(value === "auto" ? browsersLanguage : value);
}

/** @param {string} action @param {object} fields @param {File[]} files */
export function act(action, fields = {}, files = []) {
  const turn = ++asked;
  const changes = Number(!action.endsWith(".show"));
  saving += changes;
  return inTurn(async () => {
    const reply = await ask(action, fields, files).finally(() => {
      saving -= changes;
    });
    fill(reply.fields, turn);
    await follow(reply);
    return reply;
  });
}

/**
 * @param {string} job One of in_page/serial_box.py.
 * @param {object} fields
 * @param {string} action For a job that shows the desk what is on the box.
 */
export function actOnBox(job, fields, action) {
  say([tr("Choose the box, and keep it plugged in…")]);
  const visited = withPort((port) =>
    inTurn(async () => {
      /** @type {Reply[]} */
      const replies = [];
      /** @type {BoxPage} */
      const page = {
        ...port,
        async act(box) {
          replies.push(await ask(action, { ...fields, box: JSON.parse(box) }, []));
          return JSON.stringify(replies[0].for_the_box);
        },
        download: async (name, base64) => download(name, await bytesOf(base64), ""),
        show_progress: (words) => say([words]),
      };
      const firmware = job === "install" ? await (await part("firmware.json")).text() : "";
      const given = JSON.stringify({ ...fields, firmware, today: today(), spoken: spoken() });
      const told = JSON.parse(await (await started).visit(page, job, given));
      // After a fault, the desk must not say that the box has what it was to be sent.
      const [reply] = replies;
      const said = [...told.said, ...((!told.problems.length && reply?.said) || [])];
      const problems = [...told.problems, ...(reply?.problems ?? [])];
      if (reply) await follow({ ...reply, said, problems });
      else say(said, problems);
    }, picoLost()),
  );
  visited.catch(({ name }) =>
    say([], [name === "NotFoundError" ? tr("No box was chosen.") : picoLost()]),
  );
}

/** @template T @param {() => Promise<T>} work @param {string} failure */
function inTurn(work, failure = "") {
  waiting++;
  document.body.ariaBusy = "true";
  const done = last.then(work).catch((error) => {
    const cause = String(error.message).trim().split("\n").pop();
    say([], [failure || tr("The desk could not do that ({}). Reload it, and try again.", cause)]);
    return null;
  });
  last = done.then(() => {
    document.body.ariaBusy = String(--waiting > 0);
  });
  return done;
}

/** @param {string} action @param {object} fields @param {File[]} files @returns {Promise<Reply>} */
async function ask(action, fields, files) {
  const python = await started;
  /** @type {string[]} */
  const names = [];
  for (const file of files) {
    // Older pages gave every file of results the same name.
    names.push(names.includes(file.name) ? `${names.length + 1} ${file.name}` : file.name);
    await python.write(names[names.length - 1], file.slice(0, LARGEST_FILE));
  }
  const chosen = chosenClass();
  const player = new URL(contents.player, location.href).href;
  const given = JSON.stringify({
    ...fields,
    chosen,
    files: names,
    player,
    today: today(),
    spoken: spoken(),
  });
  /** @type {Reply} */
  const reply = await update((items) =>
    JSON.parse(python.act(action, given, ...Object.entries(items).flat())),
  );
  noteReply(reply, chosen);
  return reply;
}

/** @param {Reply} reply */
async function follow(reply) {
  say(reply.said, reply.problems);
  const focused = document.activeElement?.id;
  for (const [id, html] of Object.entries(reply.html)) {
    byId(id).innerHTML = html; // from templates, which have escaped all that a user typed
    for (const place of byId(id).querySelectorAll("[data-qr]")) {
      showQr(place, place.getAttribute("data-qr") ?? "");
    }
    await engrave(byId(id), contents.notation);
  }
  restoreDrafts();
  if (focused && document.activeElement === document.body) byId(focused)?.focus();
  if (reply.download) download(reply.download[0], await bytesOf(reply.download[1]), "");
  if (reply.lesson_file) {
    const [name, code] = reply.lesson_file;
    const page = await (await part("player.html")).text();
    download(name, page.replace('data-lesson=""', `data-lesson="${code}"`), "text/html");
  }
  if (reply.prints) {
    await Promise.allSettled([...byId("paper").querySelectorAll("img")].map((it) => it.decode()));
    print();
  }
  if (reply.reveals) byId(reply.reveals).scrollIntoView({ block: "nearest" });
  const changed = Object.keys(reply.stored);
  if (!hasAskedToLast && changed.some((name) => name.includes("/"))) {
    hasAskedToLast = true; // now that there is a class or a result to lose
    navigator.storage?.persist?.();
  }
  if (changed.some((name) => name !== "backup-due") && (await hasFile())) {
    clearTimeout(backing);
    backing = setTimeout(backUp, QUIET_MS);
  } else if (reply.is_collected) {
    await saveBackupIfDue(reply);
  }
}

/** To the file that is kept up to date. */
export function backUp() {
  clearTimeout(backing);
  return inTurn(async () => {
    const { backup } = await ask("backup.for_the_file", {}, []);
    if (!backup) return;
    await writeFile(backup[1]).catch(async () => {
      await forgetFile();
      await follow(await ask("backup.export", {}, []));
      say([], [tr("The backup file could not be written, so a copy is among your downloads.")]);
    });
  });
}

/** @param {{said: string[], problems: string[]}} before What must stay on show. */
async function saveBackupIfDue(before) {
  const reply = await ask("backup.if_due", {}, []);
  if (reply.download)
    await follow({ ...reply, problems: before.problems, said: [...before.said, ...reply.said] });
}

/** The end of a collection. */
export async function finishCollecting() {
  if (await hasFile()) return backUp();
  const shown = (/** @type {string} */ kind) =>
    [...byId("said").querySelectorAll(kind)].map((line) => line.textContent ?? "");
  return inTurn(() => saveBackupIfDue({ said: shown(".news"), problems: shown(".problem") }));
}
