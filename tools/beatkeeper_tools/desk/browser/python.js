// Starts Pyodide, and the desk's Python on it.

import { addressOf, moduleOf, part } from "beatkeeper/desk/parts.js";

const PACKAGE = "beatkeeper_tools.desk.in_page";

export async function startPython() {
  const [{ loadPyodide }, engine, wasm, stdLibURL, lock] = await Promise.all([
    moduleOf("pyodide.mjs"),
    moduleOf("pyodide.asm.mjs"),
    addressOf("pyodide.asm.wasm", "application/wasm"),
    addressOf("python.zip", ""),
    part("pyodide-lock.json"),
  ]);
  const python = await loadPyodide({
    indexURL: `${wasm}#`, // Pyodide adds the file's name, which is then only a fragment
    createPyodideModule: engine.default,
    stdLibURL,
    lockFileContents: await lock.text(),
  });
  /** @param {string} path @param {Blob} file */
  const write = async (path, file) => {
    python.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
  };
  // A file that the teacher gives must never be taken for a module.
  python.runPython("import sys; sys.path = [path for path in sys.path if path]");
  const desk = python.pyimport(`${PACKAGE}.desk`).Desk();
  return {
    write,
    /** @type {(action: string, fields: string, ...items: string[]) => string} */
    act: (...given) => desk.act(...given),
    /** @type {(page: BoxPage, job: string, fields: string) => Promise<string>} */
    visit(page, job, fields) {
      const { visit } = python.pyimport(`${PACKAGE}.serial_box`);
      return visit.callPromising(page, python.pyimport("pyodide.ffi").run_sync, job, fields);
    },
  };
}
