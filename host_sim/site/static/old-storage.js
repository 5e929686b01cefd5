// What earlier versions of the site left in localStorage.

// An old page that is still open takes this for another tab's work, and stops.
const MOVED = '{"format":2,"moved":"IndexedDB"}';

/**
 * The text under a key, if there is one, and those that were set aside from it, by their keys.
 * @param {string} key
 * @returns {Record<string, string>}
 */
export function oldTexts(key) {
  try {
    const texts = Object.entries(localStorage).filter(([name]) => name.split("-aside-")[0] === key);
    return Object.fromEntries(texts.filter(([, text]) => text !== MOVED));
  } catch {
    return {}; // A browser that refuses storage refuses this too.
  }
}

/**
 * Call this once the texts are safe in the database. One that has changed meanwhile stays for the next visit.
 * @param {Record<string, string>} texts
 */
export function retire(texts) {
  try {
    for (const [name, text] of Object.entries(texts)) {
      if (localStorage.getItem(name) !== text) continue;
      if (name.includes("-aside-")) localStorage.removeItem(name);
      else localStorage.setItem(name, MOVED);
    }
  } catch {
    // The next visit knows them for moved, and tries again.
  }
}

/**
 * Tells one text from another, in a few letters.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 65599 + text.charCodeAt(at)) % 68719476731;
  return `${text.length}:${hash}`;
}

/** The old form of a store's entries, which is also how they are set aside. @param {object} value */
export function asText(value) {
  return JSON.stringify({ format: 1, value });
}

/**
 * @param {string} text
 * @returns {Record<string, any> | undefined}
 */
export function entriesIn(text) {
  try {
    const { format, value } = JSON.parse(text);
    return format === 1 && value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}
