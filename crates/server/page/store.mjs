// The browser's database: a draft and a last result for each problem. A result is apart, as it is large
// and a draft is written at each key.
import { element } from "./dom.mjs";

/** @typedef {"drafts" | "results"} Shelf */

/** @type {Promise<IDBDatabase>} */
const database = new Promise((opened, failed) => {
  const request = indexedDB.open("banrye", 1);
  request.onupgradeneeded = () => ["drafts", "results"].forEach((it) => request.result.createObjectStore(it, { keyPath: "key" }));
  request.onsuccess = () => opened(request.result);
  request.onerror = () => failed(request.error);
});

/**
 * The page goes on without storage, and says so.
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<any>} undefined if it failed
 */
async function use(shelf, mode, act) {
  try {
    const transaction = (await database).transaction(shelf, mode);
    const request = act(transaction.objectStore(shelf));
    // The tab may be closed in the next moment.
    transaction.commit();
    await new Promise((done, failed) => Object.assign(transaction, { oncomplete: done, onabort: failed }));
    return request.result;
  } catch {
    element("not-kept").hidden = false;
  }
}

/** @type {(shelf: Shelf, key: string) => Promise<any>} */
export const load = (shelf, key) => use(shelf, "readonly", (store) => store.get(key));

/** @type {(shelf: Shelf, value: { key: string }) => Promise<string | undefined>} */
export const keep = (shelf, value) => use(shelf, "readwrite", (store) => store.put(value));

/** @param {string} key */
export const drop = (key) => Promise.all([use("drafts", "readwrite", (it) => it.delete(key)), use("results", "readwrite", (it) => it.delete(key))]);

/** @returns {Promise<import("./state.mjs").Draft[]>} the latest first */
export async function allDrafts() {
  /** @type {import("./state.mjs").Draft[]} */
  const drafts = (await use("drafts", "readonly", (store) => store.getAll())) ?? [];
  return drafts.sort((a, b) => b.changedAt - a.changedAt);
}

/**
 * Reads a small value of the browser's or of this tab's, after setting it if there is a new one.
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @param {string | null} [value] null removes it
 */
export function setting(place, name, value) {
  try {
    if (value === null) window[place].removeItem(name);
    else if (value !== undefined) window[place].setItem(name, value);
    return window[place].getItem(name);
  } catch {
    return null;
  }
}
