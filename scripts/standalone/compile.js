// Compiles the Python in some zips with Pyodide's own interpreter, since bytecode suits one version.
// A tablet starts in less than half the time from bytecode. Usage: deno run compile.js ZIP...

import { loadPyodide } from "pyodide";

const COMPILE = `
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("/in.zip") as source, ZipFile("/out.zip", "w") as compiled:
    for name in source.namelist():
        content = source.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True)
            name, content = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        compiled.writestr(name, content)
`;

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const file of Deno.args) {
  pyodide.FS.writeFile("/in.zip", Deno.readFileSync(file));
  pyodide.runPython(COMPILE);
  Deno.writeFileSync(file, pyodide.FS.readFile("/out.zip"));
}
