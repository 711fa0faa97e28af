// The backup file that the desk keeps up to date, where a browser lets a page write to one.

import { bytesOf } from "beatkeeper/desk/parts.js";
import { peek, remember } from "beatkeeper/desk/shelf.js";
import { showState, today } from "beatkeeper/elements.js";

const ITEM = "backup-file";
const WRITING = { mode: "readwrite" };

/**
 * Never remembered here: once the browser has cleared the desk, nothing must write over the file.
 * @returns {Promise<FileSystemFileHandle | undefined>}
 */
const chosen = async () => (await peek(ITEM).catch(() => undefined))?.value;

export const canKeepFile = "showSaveFilePicker" in window;

/** A browser asks again at each visit. @param {boolean} mayAsk It may only in answer to a click. */
export async function hasFile(mayAsk = false) {
  const file = await chosen();
  const asked = mayAsk ? file?.requestPermission?.(WRITING) : file?.queryPermission?.(WRITING);
  const isKept = (await asked?.catch(() => null)) === "granted";
  showState("backup", isKept ? "kept" : "");
  return isKept;
}

/** False if the teacher chose none. */
export async function chooseFile() {
  const suggestedName = `beatkeeper-desk-since-${today()}.json`;
  const file = await window.showSaveFilePicker?.({ suggestedName }).catch(() => null);
  if (!file) return false;
  await remember(ITEM, file);
  return hasFile();
}

/** The old contents stay until the new are whole. @param {string} base64 */
export async function writeFile(base64) {
  const stream = await (await chosen())?.createWritable();
  await stream?.write(await bytesOf(base64));
  await stream?.close();
}

export function forgetFile() {
  showState("backup", "");
  return remember(ITEM, undefined);
}
