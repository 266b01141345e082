// @ts-check
// Keeps the database's file in IndexedDB, as numbered blocks: see kidsgames/store/in_browser.py.

const BLOCKS = "blocks";
/** Each write leaves a new stamp under this key. Another stamp means that another tab has written. */
const STAMP = "stamp";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });
}

/** @param {string} name */
function connect(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore(BLOCKS);
  return resultOf(request);
}

/**
 * One transaction, which resolves once it is on disk.
 * @param {IDBDatabase} db
 * @param {(blocks: IDBObjectStore) => void} work
 */
function write(db, work) {
  return new Promise((done, failed) => {
    const transaction = db.transaction(BLOCKS, "readwrite", { durability: "strict" });
    transaction.oncomplete = done;
    transaction.onabort = () => failed(transaction.error ?? new DOMException("", "AbortError"));
    work(transaction.objectStore(BLOCKS));
  });
}

/**
 * @param {string} name
 * @param {() => void} onOutdated Called if another tab has written since this one read.
 */
export async function openDatabase(name, onOutdated) {
  /** @type {IDBDatabase | null} */
  let db = await connect(name);
  const reading = db.transaction(BLOCKS).objectStore(BLOCKS);
  const asked = [reading.getAll(IDBKeyRange.bound(0, Infinity)), reading.get(STAMP)];
  const [parts, stampFound] = await Promise.all(asked.map(resultOf));
  let ours = stampFound;

  /**
   * @param {number} count
   * @param {[number, Uint8Array][]} changed
   * @returns {Promise<string>} The name of the error, if there was one.
   */
  async function keep(count, changed) {
    const stamp = crypto.randomUUID();
    try {
      await write(db ??= await connect(name), (blocks) => {
        const last = blocks.get(STAMP);
        last.onsuccess = () => {
          if (last.result !== ours) {
            onOutdated();
            return blocks.transaction.abort();
          }
          for (const [number, block] of changed) blocks.put(block, number);
          blocks.delete(IDBKeyRange.bound(count, Infinity));
          blocks.put(stamp, STAMP);
        };
      });
      ours = stamp;
      return "";
    } catch (error) {
      db?.close(); // Safari drops the connection of a page that has slept, so the retry makes a new one.
      db = null;
      return /** @type {DOMException} */ (error).name;
    }
  }

  return { stored: new Uint8Array(await new Blob(parts).arrayBuffer()), keep };
}

/** @param {string} name */
export async function forgetDatabase(name) {
  await write(await connect(name), (blocks) => blocks.clear());
}
