// Named values that outlive the page: the saves, or the tracing. All of them are in memory as well, so what
// the browser refuses to store is tried again.

import { entriesOf, resultOf, transact } from "./database.js";
import { asText, entriesIn, fingerprint, oldTexts, retire } from "./old-storage.js";
import { find, notify } from "./page.js";

/** @typedef {Record<string, any>} Entries */

const RETRY_MS = 3000;

/** It sends "outcome" when `hasFailed` has changed, and "stored" when something has been stored. */
export class Stored extends EventTarget {
  /** As they should be stored. Only `write` changes them. @type {Entries} */
  entries = {};
  /** The texts that were set aside, by key. @type {Record<string, string>} */
  aside = {};
  /** Whether another tab has changed the entries. Then this one has stopped, and writes no more. */
  isStale = false;
  /** Whether the last attempt to read or to store failed. */
  hasFailed = false;
  #name;
  #key;
  #isSound;
  #otherTabs;
  /** @type {Entries} */
  #notes = {};
  /** Each write makes a new one, and must find the one that this tab knows. @type {string | undefined} */
  #revision;
  /** The names of the entries that differ from what is stored. @type {Set<string>} */
  #unstored = new Set();
  /** The keys of what has been set aside, and is not stored yet. @type {string[]} */
  #newlyAside = [];
  /** The texts that stay in localStorage until a write has succeeded. @type {Record<string, string>} */
  #old = {};
  #queue = Promise.resolve();
  #retry = 0;

  /**
   * @param {"saves" | "tracing"} name
   * @param {(entries: Entries) => boolean} isSound
   */
  constructor(name, isSound) {
    super();
    this.#name = name;
    this.#key = `prl-pocket-${name}`;
    this.#isSound = isSound;
    this.#otherTabs = new BroadcastChannel(this.#key);
  }

  /** Whether leaving the page now would lose something. */
  get isBehind() {
    return this.#unstored.size > 0 && !this.isStale;
  }

  /** Call this first. It also takes over what an earlier version left in localStorage. */
  async read() {
    // This comes before the database, so a text that another tab is moving is seen in one of the two.
    const old = oldTexts(this.#key);
    try {
      const [entries, notes, aside] = await transact("readonly", (stores) =>
        Promise.all([stores[this.#name], stores.notes, stores.aside].map(entriesOf)),
      );
      [this.entries, this.#notes] = [entries, notes];
      this.aside = Object.fromEntries(Object.entries(aside).filter(([key]) => key.startsWith(this.#key)));
      this.#revision = this.note("revision");
    } catch (error) {
      if (error instanceof DOMException && error.name === "VersionError") notify("newer");
      this.#tell(true);
    }
    if (Object.keys(this.entries).length && !this.#isSound(this.entries)) {
      this.#setAside(asText(this.entries));
      this.#replaceAll({});
      notify("set-aside");
    }
    this.#otherTabs.onmessage = ({ data }) => data !== this.#revision && this.#giveWay();
    this.#takeOver(old);
    await this.write({});
  }

  /**
   * Stores the changes, and any that failed before, in one transaction. Null removes an entry. Calls end in
   * the order in which they were made, once it is known how the attempt went.
   * @param {Entries} changes
   */
  write(changes) {
    const names = Object.keys(changes).filter(
      (name) => JSON.stringify(changes[name]) !== JSON.stringify(this.entries[name] ?? null),
    );
    for (const name of names) {
      if (changes[name] === null) delete this.entries[name];
      else this.entries[name] = structuredClone(changes[name]);
      this.#unstored.add(name);
    }
    return names.length || !this.hasFailed ? this.flush() : this.#queue;
  }

  /** Tries now to store all that is not stored. */
  flush() {
    this.#queue = this.#queue.then(() => this.#attempt());
    return this.#queue;
  }

  /** A small value beside the entries, whose loss would cost only a question. @param {string} name */
  note(name) {
    return this.#notes[`${this.#name}-${name}`];
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  async keepNote(name, value) {
    const key = `${this.#name}-${name}`;
    this.#notes[key] = value;
    await transact("readwrite", ({ notes }) => notes.put(value, key)).catch(() => {});
  }

  /** The entries in a text, unless it is damaged or newer. @param {string} text */
  soundEntriesIn(text) {
    const entries = entriesIn(text);
    return entries && this.#isSound(entries) ? entries : undefined;
  }

  /**
   * Lets a sound text that was set aside change places with the entries. Returns whether that was stored.
   * @param {string} key
   */
  async exchange(key) {
    await this.flush();
    if (this.hasFailed || this.isStale) return false;
    const [wanted, present] = [this.soundEntriesIn(this.aside[key]), this.entries];
    try {
      await transact("readwrite", async (stores) => {
        if ((await resultOf(stores.notes.get(`${this.#name}-revision`))) !== this.#revision)
          throw new Error();
        stores[this.#name].clear();
        for (const [name, value] of Object.entries(wanted ?? {})) stores[this.#name].put(value, name);
        stores.aside.delete(key);
        if (Object.keys(present).length) stores.aside.put(asText(present), this.#freeKey());
        this.#newRevision(stores);
      });
    } catch {
      return false;
    }
    this.isStale = true;
    this.#otherTabs.postMessage("");
    return true;
  }

  /**
   * An old text becomes the entries only where there are none. Otherwise an old page has written it since
   * the move, and neither side may replace the other.
   * @param {Record<string, string>} old
   */
  #takeOver(old) {
    this.#old = old;
    for (const [key, text] of Object.entries(old)) {
      if (key !== this.#key) {
        this.#setAside(text, key);
      } else if (fingerprint(text) !== this.note("moved")) {
        const entries = this.soundEntriesIn(text);
        if (entries && !Object.keys(this.entries).length) {
          this.#replaceAll(entries);
        } else {
          this.#setAside(text);
          notify(entries ? "from-old-page" : "set-aside");
        }
      }
    }
  }

  /** @param {Entries} entries */
  #replaceAll(entries) {
    for (const name of Object.keys({ ...this.entries, ...entries })) this.#unstored.add(name);
    this.entries = entries;
  }

  /** @param {string} text */
  #setAside(text, key = this.#freeKey()) {
    if (Object.values(this.aside).includes(text)) return;
    const free = key in this.aside ? this.#freeKey() : key;
    this.aside[free] = text;
    this.#newlyAside.push(free);
  }

  #freeKey() {
    let number = Date.now();
    while (`${this.#key}-aside-${number}` in this.aside) number++;
    return `${this.#key}-aside-${number}`;
  }

  /** @param {Record<string, IDBObjectStore>} stores */
  #newRevision({ notes }) {
    const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
    notes.put(revision, `${this.#name}-revision`);
    return revision;
  }

  async #attempt() {
    const isMoving = Object.keys(this.#old).length + this.#newlyAside.length > 0;
    if (this.isStale || !(isMoving || this.#unstored.size)) return;
    clearTimeout(this.#retry);
    const entries = { ...this.entries };
    const names = [...this.#unstored];
    try {
      const put = (/** @type {Record<string, IDBObjectStore>} */ stores) => this.#put(stores, entries, names);
      const revision = await transact("readwrite", put, isMoving ? "strict" : "default");
      if (!revision) return this.#giveWay();
      this.#revision = revision;
    } catch {
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      return this.#tell(true);
    }
    for (const name of names) if (entries[name] === this.entries[name]) this.#unstored.delete(name);
    retire(this.#old);
    [this.#old, this.#newlyAside] = [{}, []];
    this.#otherTabs.postMessage(this.#revision);
    this.#tell(false);
    this.dispatchEvent(new Event("stored"));
  }

  /**
   * Returns the new revision, or nothing if another tab has written.
   * @param {Record<string, IDBObjectStore>} stores
   * @param {Entries} entries
   * @param {string[]} names of those that have changed
   */
  async #put(stores, entries, names) {
    const found = await resultOf(stores.notes.get(`${this.#name}-revision`));
    if (found && found !== this.#revision) return undefined;
    // Without a revision the store is new, or the browser has emptied it under this page.
    for (const name of found ? names : new Set([...names, ...Object.keys(entries)])) {
      if (name in entries) stores[this.#name].put(entries[name], name);
      else stores[this.#name].delete(name);
    }
    for (const key of found ? this.#newlyAside : Object.keys(this.aside))
      stores.aside.put(this.aside[key], key);
    if (this.#key in this.#old) stores.notes.put(fingerprint(this.#old[this.#key]), `${this.#name}-moved`);
    return this.#newRevision(stores);
  }

  /** A tab that holds what it could not store goes on without storing, so that it can still give a file. */
  #giveWay() {
    if (this.hasFailed) return;
    this.isStale = true;
    for (const main of document.querySelectorAll("main")) main.inert = true;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.body.classList.add("stopped");
    notify("other-tab");
  }

  /** @param {boolean} hasFailed */
  #tell(hasFailed) {
    if (hasFailed === this.hasFailed) return;
    this.hasFailed = hasFailed;
    find("#not-stored").hidden = !hasFailed;
    this.dispatchEvent(new Event("outcome"));
  }
}
