// One value that outlives the page. It is written whole, so it is always the old value or the new.

import { find, notify } from "./page.js";

const FORMAT = 1;

export class Stored {
  /** Whether another tab has changed the value. Then this one has stopped, and writes no more. */
  isStale = false;
  #key;
  /** @type {string | null} */
  #seen = null;
  #isProtected = false;
  #hasWarned = false;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
    addEventListener("storage", (event) => event.key === key && this.#isCurrent());
  }

  /**
   * The value, if there is one. One that is damaged or newer is kept under another key.
   * @param {(value: any) => boolean} isSound
   */
  read(isSound) {
    try {
      this.#seen = localStorage.getItem(this.#key);
      if (this.#seen === null) return undefined;
      const stored = parse(this.#seen);
      if (stored?.format === FORMAT && stored.value && isSound(stored.value)) return stored.value;
      localStorage.setItem(`${this.#key}-aside-${Date.now()}`, this.#seen);
      localStorage.removeItem(this.#key);
      this.#seen = null;
      notify("set-aside");
    } catch {
      this.#isProtected = true;
      this.#warn();
    }
    return undefined;
  }

  /** @param {unknown} value */
  write(value) {
    try {
      if (this.#isProtected || !this.#isCurrent()) return;
      const text = JSON.stringify({ format: FORMAT, value });
      localStorage.setItem(this.#key, text);
      this.#seen = text;
    } catch {
      this.#warn();
    }
  }

  #isCurrent() {
    const now = localStorage.getItem(this.#key);
    if (now !== null && now !== this.#seen) {
      this.isStale = find("main:not([hidden])").inert = true;
      document.body.classList.add("stopped");
      notify("other-tab");
    }
    return !this.isStale;
  }

  #warn() {
    if (!this.#hasWarned) notify("not-stored");
    this.#hasWarned = true;
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
