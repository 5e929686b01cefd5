// Gonitwa's tools and its drawing. The drawing has the form of a compiled map.

import { distance, filledIn, nearest, shape, thingAt } from "./sheet.js";

/** @typedef {{name: string, ids: string, zones: string, columns: number[], rows: number[], arrows: number[][]}} Board */
/** @typedef {import("./sheet.js").Place} Place */

/** @type {Record<string, string>} */
const ZONES = { g: "green", v: "violet", n: "neutral" };

export const SHEET = [999, 999];
export const FIRST_TOOL = "fields";

export const empty = () => ({ ids: "", zones: "", columns: [], rows: [], arrows: [] });

/** @type {(board: Board) => Place[]} */
export const placesOf = (board) => board.columns.map((x, field) => [x, board.rows[field]]);

/** @param {Board} board */
const idsOf = (board) => board.ids.split(" ").filter(Boolean);

/**
 * A field's radius. It shrinks as fields come closer, so that an arrow has room between them.
 * @param {Board} board
 * @param {number} pixel
 */
function radiusOf(board, pixel) {
  const places = placesOf(board);
  const gaps = places.map((place, field) =>
    Math.min(...places.map((other, at) => (at === field ? Infinity : distance(place, other)))),
  );
  return Math.min(13 * pixel, 0.26 * (gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? Infinity));
}

/**
 * @param {Board} board
 * @param {string} tool
 * @param {Place} start
 * @param {import("./trace.js").Desk} desk
 * @returns {import("./sheet.js").Stroke}
 */
export function begin(board, tool, start, desk) {
  const places = placesOf(board);
  const radius = radiusOf(board, desk.pixel);
  const touched = nearest(places, start, 1.5 * radius);
  /** @param {Place[]} stroke */
  const passed = (stroke) =>
    filledIn(stroke, radius / 2)
      .map((place, at, all) =>
        nearest(places, place, (at === 0 || at === all.length - 1 ? 1.9 : 1.3) * radius),
      )
      .filter((field) => field >= 0);
  if (tool === "fields" && touched >= 0) {
    return {
      move: (stroke) =>
        ([board.columns[touched], board.rows[touched]] = desk.onSheet(stroke[stroke.length - 1])),
    };
  }
  if (tool === "fields") return { end: (_, isTap) => isTap && addField(board, desk.onSheet(start)) };
  if (tool === "erase") return { end: (_, isTap) => isTap && erase(board, start, radius) };
  if (tool === "arrows") return { move: desk.showStroke, end: (stroke) => addArrows(board, passed(stroke)) };
  /** @param {Place[]} stroke */
  const paint = (stroke) => {
    const fields = filledIn(stroke, radius).map((place) => nearest(places, place, 2.4 * radius));
    board.zones = [...board.zones].map((zone, field) => (fields.includes(field) ? tool[0] : zone)).join("");
  };
  return { move: (stroke) => paint(stroke.slice(-2)), end: paint };
}

/** @type {(board: Board, place: number[]) => void} */
function addField(board, [x, y]) {
  const ids = idsOf(board);
  let number = ids.length + 1;
  while (ids.includes(String(number))) number++;
  board.ids = [...ids, number].join(" ");
  board.zones += "n";
  board.columns.push(x);
  board.rows.push(y);
  board.arrows.push([]);
}

/** @type {(board: Board, fields: number[]) => void} */
function addArrows(board, fields) {
  fields.slice(1).forEach((field, at) => {
    if (field !== fields[at] && !board.arrows[fields[at]].includes(field))
      board.arrows[fields[at]].push(field);
  });
}

/** @type {(board: Board, origin: number, target: number, radius: number) => Place} */
function headOf(board, origin, target, radius) {
  const [from, to] = [origin, target].map((field) => [board.columns[field], board.rows[field]]);
  const back = (1.3 * radius) / Math.max(1e-6, distance(from, to));
  return [to[0] + (from[0] - to[0]) * back, to[1] + (from[1] - to[1]) * back];
}

/** Erases a field, or else the arrow whose front half is nearest. @type {(board: Board, place: Place, radius: number) => void} */
function erase(board, place, radius) {
  const places = placesOf(board);
  const gone = nearest(places, place, radius);
  if (gone < 0) {
    const marks = board.arrows.flatMap((targets, origin) =>
      targets.flatMap((target) => {
        const line = filledIn([places[origin], places[target]], radius / 4);
        return line
          .slice(board.arrows[target].includes(origin) ? line.length >> 1 : 0)
          .map((at) => ({ origin, target, at }));
      }),
    );
    const hit = thingAt(marks, place, radius);
    if (hit) board.arrows[hit.origin] = board.arrows[hit.origin].filter((target) => target !== hit.target);
    return;
  }
  board.ids = idsOf(board)
    .filter((_, field) => field !== gone)
    .join(" ");
  board.zones = board.zones.slice(0, gone) + board.zones.slice(gone + 1);
  for (const list of [board.columns, board.rows, board.arrows]) list.splice(gone, 1);
  board.arrows = board.arrows.map((targets) =>
    targets.filter((field) => field !== gone).map((field) => (field > gone ? field - 1 : field)),
  );
}

/**
 * @param {Board} board
 * @param {import("./trace.js").Desk} desk
 * @param {(string | number)[][]} faults the keys of each
 */
export function draw(board, desk, faults) {
  const [places, ids, radius] = [placesOf(board), idsOf(board), radiusOf(board, desk.pixel)];
  const arrows = board.arrows.flatMap((targets, origin) =>
    targets.flatMap((target) => {
      const [x, y] = headOf(board, origin, target, radius);
      const angle = (Math.atan2(y - places[origin][1], x - places[origin][0]) * 180) / Math.PI;
      const transform = `translate(${x} ${y}) rotate(${angle}) scale(${radius})`;
      return [
        shape("polyline", { class: "line", points: `${places[origin]} ${x},${y}` }),
        shape("polygon", { class: "head", points: "0.3,0 -0.6,0.5 -0.6,-0.5", transform }),
      ];
    }),
  );
  const fields = places.flatMap(([x, y], field) => {
    const faulty = faults.some((keys) => keys[1] === ids[field]) ? "faulty" : "";
    return [
      shape("circle", { class: `${ZONES[board.zones[field]]} ${faulty}`, cx: x, cy: y, r: radius }),
      shape("text", { x, y, "font-size": radius }, ids[field]),
    ];
  });
  return [...arrows, ...fields];
}

/** What a fault's keys point at, for the list. @type {(board: Board, keys: (string | number)[]) => string} */
export const nameOf = (_, keys) => String(keys[1] ?? "");
