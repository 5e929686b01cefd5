// The forms in which the chosen port or route of Zysk is filled in.

import { find } from "./page.js";
import { rename } from "./trace-zysk.js";

const COLOURS = ["red", "yellow", "blue"];
const CARDS = ["high", "low"];

/** @param {string} name */
const input = (name) => /** @type {HTMLInputElement} */ (find(`form [name="${name}"]`));

/** @param {string} name */
function numberIn(name) {
  const { value, min, max } = input(name);
  return Math.min(Math.max(Math.round(Number(value)), Number(min)), Number(max));
}

/**
 * @param {import("./trace-zysk.js").Chart} chart
 * @param {[string, number] | undefined} chosen
 */
export function showForms(chart, chosen) {
  const port = chosen?.[0] === "ports" ? chart.ports[chosen[1]] : undefined;
  const route = chosen?.[0] === "routes" ? chart.routes[chosen[1]] : undefined;
  find("#port").hidden = !port;
  find("#route").hidden = !route;
  if (route) input("fields").value = String(route.fields.length);
  if (!port) return;
  input("portName").value = port.name;
  input("offices").value = String(port.offices);
  for (const [at, colour] of COLOURS.entries()) input(colour).value = String(port.slots[at]);
  for (const card of CARDS) input(card).checked = port.cards.includes(card);
}

/**
 * @param {import("./trace-zysk.js").Chart} chart
 * @param {[string, number]} chosen
 */
export function readForms(chart, [kind, index]) {
  if (kind === "routes") {
    const { fields } = chart.routes[index];
    const count = numberIn("fields");
    if (input("fields").value)
      chart.routes[index].fields = fields.padEnd(count, fields.slice(-1).toLowerCase()).slice(0, count);
    return;
  }
  const port = chart.ports[index];
  if (port.name !== input("portName").value) rename(chart, port, input("portName").value);
  port.slots = COLOURS.map(numberIn);
  port.offices = numberIn("offices");
  port.cards = CARDS.filter((card) => input(card).checked);
}
