// Runs compile.py in Pyodide, in a scratch folder that holds them both. See bundle.py.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  const python = await loadPyodide();
  const compiled = python.runPython(`${readFileSync("compile.py", "utf8")}\ncompiled()`);
  writeFileSync("compiled.zip", compiled.toJs());
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
