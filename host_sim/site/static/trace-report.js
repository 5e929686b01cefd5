// What the map reader says of the drawing: its faults, and the handheld's view of a sound one.

import { find } from "./page.js";
import { paint } from "./screen.js";

/** @typedef {{keys: (string | number)[], text: string, isWarning: boolean}} Fault */

const MOST_NAMED = 8;

/**
 * Places that have the same fault share a line.
 * @param {{faults: Fault[], pixels?: string, palette: number[]}} report
 * @param {(keys: (string | number)[]) => string} nameOf
 */
export function showReport({ faults, pixels, palette }, nameOf) {
  find("#view progress").hidden = true;
  find("#view").classList.toggle("sound", Boolean(pixels));
  if (pixels) paint(/** @type {HTMLCanvasElement} */ (find("#screen")), pixels, palette);
  const lines = [...new Set(faults.map((fault) => fault.text))].map((text) => {
    const alike = faults.filter((fault) => fault.text === text);
    const names = alike.map((fault) => nameOf(fault.keys)).filter(Boolean);
    const named = names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");
    const line = document.createElement("li");
    line.textContent = named ? `${named}: ${text}` : text;
    line.className = alike[0].isWarning ? "mild" : "";
    return line;
  });
  find("#faults").replaceChildren(...lines);
}
