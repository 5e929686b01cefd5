// The site's IndexedDB. docs/formats.md says what it holds.

const VERSION = 1;
const STORES = ["saves", "tracing", "aside", "notes"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<Record<string, any>>}
 */
export async function entriesOf(store) {
  const [names, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return Object.fromEntries(names.map((name, at) => [name, values[at]]));
}

async function connect() {
  const request = indexedDB.open("prl-pocket", VERSION);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const database = await resultOf(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Does all of `work` or none of it, and ends once that is stored. `work` may await only its own requests.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Record<string, IDBObjectStore>) => Promise<T> | T} work
 * @param {IDBTransactionDurability} [durability]
 * @returns {Promise<T>}
 */
export async function transact(mode, work, durability = "default") {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORES, mode, { durability });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const done = (async () => work(stores))().catch((error) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([done, ended]))[0];
  } catch (error) {
    connection = undefined; // A browser may drop a connection without telling, so the next try makes a new one.
    throw error;
  }
}
