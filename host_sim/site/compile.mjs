// Run by Node.js in a folder that holds Pyodide. In each zip that is named, it replaces the Python sources
// by bytecode, which only that very version of Python can make.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, zipfile
with zipfile.ZipFile("/in.zip") as old, zipfile.ZipFile("/out.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for name in old.namelist():
        data = old.read(name)
        if name.endswith(".py"):
            code = compile(data, name, "exec", optimize=2, dont_inherit=True)
            name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
`;

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const file of process.argv.slice(2)) {
  pyodide.FS.writeFile("/in.zip", readFileSync(file));
  pyodide.runPython(COMPILE);
  writeFileSync(file, pyodide.FS.readFile("/out.zip"));
}
