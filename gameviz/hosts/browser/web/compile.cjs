// Runs job.py of a folder in Pyodide, since only that Python can write its own bytecode.
// Usage: node compile.cjs FOLDER, where FOLDER/pyodide holds the runtime.

const path = require("node:path");
const { pathToFileURL } = require("node:url");

async function main(folder) {
  // Without this, Pyodide asks for a package for sockets, which are not needed here.
  globalThis.require = require;
  const indexURL = path.join(folder, "pyodide", path.sep);
  const { loadPyodide } = await import(pathToFileURL(path.join(indexURL, "pyodide.mjs")));
  const python = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/job", folder);
  python.runPython(python.FS.readFile("/job/job.py", { encoding: "utf8" }));
}

main(path.resolve(process.argv[2])).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
