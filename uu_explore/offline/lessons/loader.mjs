// JupyterLite's kernel imports this in place of pyodide.mjs. It gives a Python that has our archive.

import { loadPyodide as loadBare } from "./pyodide.mjs";
import { instance } from "./viz.js";

// Pyodide fetches what a cell imports. These calls import later, when it is too late to fetch.
const IMPORTED_LATE = {
  matplotlib: /\bsimulate\(|\.plot\(|\bnx\.draw/,
  pandas: /\.table\b/,
};

async function archive() {
  const response = await fetch(new URL("python.zip", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} could not be fetched: ${response.status}.`);
  return response.arrayBuffer();
}

export async function loadPyodide({ packages, appURL, ...options }) {
  const [pyodide, zip, viz] = await Promise.all([loadBare(options), archive(), instance()]);
  globalThis.uuViz = viz;
  pyodide.unpackArchive(zip, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  pyodide.pyimport("uu_explore.offline.lessons.kernel").prepare(appURL ?? "");

  const loadImports = pyodide.loadPackagesFromImports;
  pyodide.loadPackagesFromImports = async (code) => {
    await loadImports(code);
    const late = Object.keys(IMPORTED_LATE).filter((name) => IMPORTED_LATE[name].test(code));
    await loadImports(late.map((name) => `import ${name}`).join("\n"));
  };
  return pyodide;
}
