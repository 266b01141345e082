// @ts-check
// Runs kidsgames/standalone/host.py under Pyodide, off the page's thread. Every message is JSON.

import { openDatabase } from "./storage.js";

const RUNTIME = new URL("../../../runtime/", import.meta.url).href;
const START = `
import gc, sys
sys.path.insert(0, "/app")
gc.disable()  # Importing makes many objects and no garbage.
from kidsgames.views import static_files
static_files.move_to(prefix)
from kidsgames.standalone.host import start
tab = await start("/data", visit, stored.to_bytes(), keep, post)
gc.freeze()
gc.enable()
tab.receive_json
`;

/** @param {string} message */
const post = (message) => self.postMessage(message);

/**
 * A pack is many files end to end, with an index: see scripts/standalone/packs.py.
 * @param {string} name
 * @returns {Promise<[Record<string, [start: number, end: number]>, Uint8Array]>}
 */
async function fetchPack(name, isZipped = false) {
  const [index, pack] = await Promise.all([fetch(`${RUNTIME}${name}.json`), fetch(`${RUNTIME}${name}.pack`)]);
  const content = isZipped ? new Response(pack.body?.pipeThrough(new DecompressionStream("gzip"))) : pack;
  return [await index.json(), new Uint8Array(await content.arrayBuffer())];
}

/**
 * @param {any} files Pyodide's file system.
 * @param {Awaited<ReturnType<typeof fetchPack>>} pack
 * @param {(name: string) => string} pathOf
 */
function unpack(files, [index, content], pathOf) {
  const folders = new Set();
  for (const [name, [start, end]] of Object.entries(index)) {
    const path = pathOf(name);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, content.subarray(start, end), { canOwn: true });
  }
}

/**
 * @param {{name: string, prefix: string, visit: object}} asked
 * @returns {Promise<(message: string) => void>} How to tell Python of a message.
 */
async function start({ name, prefix, visit }) {
  const options = { indexURL: RUNTIME, env: { PYDANTIC_DISABLE_PLUGINS: "1" } };
  const [pyodide, code, clips, { stored, keep }] = await Promise.all([
    import(`${RUNTIME}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide(options)),
    fetchPack("python", true),
    fetchPack("voice"),
    openDatabase(name, () => post('["elsewhere"]')),
  ]);
  unpack(pyodide.FS, code, (file) => `/app/${file}`);
  // A question is timed by the lengths of its clips, which Python reads from their files.
  unpack(pyodide.FS, clips, (file) => file.replace(/^voice\/([^/]+)/, "/app/locales/$1/voice"));
  const keepBlocks = (/** @type {number} */ count, /** @type {any} */ changed) => keep(count, changed.toJs());
  const globals = pyodide.toPy({ prefix, visit: JSON.stringify(visit), keep: keepBlocks, post });
  globals.set("stored", stored);
  return pyodide.runPythonAsync(START, { globals });
}

/** @type {ReturnType<typeof start> | undefined} */
let started;

addEventListener("message", ({ data }) => {
  if (started) return void started.then((tell) => tell(data), () => {});
  started = start(JSON.parse(data));
  started.catch((error) => {
    console.error(error);
    post(JSON.stringify(["failed", String(error).trim().split("\n").pop()]));
  });
});
