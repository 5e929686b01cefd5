// Zysk's tools and its drawing. The drawing has the form of a compiled map.

import { distance, filledIn, nearest, shape, thingAt } from "./sheet.js";

/** @typedef {import("./sheet.js").Place} Place */
/** @typedef {{id: string, name: string, at: number[], zone: string, slots: number[], offices: number, cards: string[]}} Port */
/** @typedef {{from: number, to: number, fields: string, via: number[][]}} Route */
/** @typedef {{name: string, ports: Port[], routes: Route[], land: number[][]}} Chart */

const MOST_BENDS = 16;
const MOST_COAST_POINTS = 60;
const USUAL_GAP = 12; // between two sea fields

export const SHEET = [240, 200];
export const FIRST_TOOL = "ports";

export const empty = () => ({ ports: [], routes: [], land: [] });

/** @type {(numbers: number[]) => Place[]} */
const pairs = (numbers) =>
  numbers.flatMap((x, at) => (at % 2 ? [] : [/** @type {Place} */ ([x, numbers[at + 1]])]));

/** @type {(chart: Chart) => number[][]} */
export const placesOf = (chart) => [
  ...chart.ports.map((port) => port.at),
  ...chart.routes.flatMap((route) => route.via),
  ...chart.land.flatMap(pairs),
];

/** @type {(chart: Chart, route: Route) => Place[]} */
const lineOf = (chart, route) =>
  /** @type {Place[]} */ ([chart.ports[route.from].at, ...route.via, chart.ports[route.to].at]);

/** A route's fields are spaced evenly. @type {(chart: Chart, route: Route) => Place[]} */
function fieldsOf(chart, route) {
  const line = filledIn(lineOf(chart, route), 0.25);
  return [...route.fields].map(
    (_, at) => line[Math.floor((line.length * (at + 1)) / (route.fields.length + 1))],
  );
}

/**
 * Drops the places that change a line least, until few enough are left and each is a real bend.
 * @param {number[][]} places
 * @param {number} most
 */
function simplified(places, most) {
  const line = [...places];
  while (line.length > 2) {
    const detours = line
      .slice(1, -1)
      .map(
        (place, at) =>
          distance(line[at], place) + distance(place, line[at + 2]) - distance(line[at], line[at + 2]),
      );
    const least = Math.min(...detours);
    if (line.length <= most && least > 0.5) break;
    line.splice(detours.indexOf(least) + 1, 1);
  }
  return line;
}

/** Names a port, and gives it an id that a record can hold. @type {(chart: Chart, port: Port, name: string) => void} */
export function rename(chart, port, name) {
  const plain = name
    .toLowerCase()
    .replaceAll("ł", "l")
    .normalize("NFD")
    .replace(/[^a-z0-9]/g, "")
    .replace(/^[0-9]+/, "");
  const stem = plain.slice(0, 12) || "port";
  const others = chart.ports.filter((other) => other !== port).map((other) => other.id);
  port.name = name;
  port.id = stem;
  for (let number = 2; others.includes(port.id); number++) port.id = stem + number;
}

/**
 * @param {Chart} chart
 * @param {string} tool
 * @param {Place} start
 * @param {import("./trace.js").Desk} desk
 * @returns {import("./sheet.js").Stroke}
 */
export function begin(chart, tool, start, desk) {
  const reach = 22 * desk.pixel;
  /** @param {Place} place */
  const portAt = (place) =>
    nearest(
      chart.ports.map((port) => port.at),
      place,
      reach,
    );
  const touched = portAt(start);
  const route = chart.routes.findIndex(
    (each) => nearest(filledIn(lineOf(chart, each), 1), start, reach / 2) >= 0,
  );
  if (tool === "ports" && touched >= 0) {
    desk.chosen = ["ports", touched];
    return { move: (stroke) => (chart.ports[touched].at = desk.onSheet(stroke[stroke.length - 1])) };
  }
  if (tool === "ports") return { end: (_, isTap) => isTap && addPort(chart, desk.onSheet(start), desk) };
  if (tool === "routes" && touched >= 0) {
    return {
      move: desk.showStroke,
      end: (stroke) =>
        addRoute(chart, touched, portAt(stroke[stroke.length - 1]), stroke.map(desk.onSheet), desk),
    };
  }
  if (tool === "routes") return { end: () => (desk.chosen = route < 0 ? undefined : ["routes", route]) };
  if (tool === "land") {
    /** @param {Place[]} stroke */
    const outline = (stroke) => simplified(stroke.map(desk.onSheet), MOST_COAST_POINTS).flat();
    return {
      move: desk.showStroke,
      end: (stroke) => outline(stroke).length >= 6 && chart.land.push(outline(stroke)),
    };
  }
  if (tool === "erase") return { end: (_, isTap) => isTap && erase(chart, touched, route, start, reach) };
  if (tool === "information") return { end: (_, isTap) => isTap && toggleInformation(chart, start, reach) };
  /** @param {Place[]} stroke */
  const paint = (stroke) => paintZone(chart, filledIn(stroke, 1), tool, reach * 0.7);
  return { move: (stroke) => paint(stroke.slice(-2)), end: paint };
}

/** @type {(chart: Chart, at: number[], desk: import("./trace.js").Desk) => void} */
function addPort(chart, at, desk) {
  const port = { id: "", name: "", at, zone: "north", slots: [1, 1, 1], offices: 2, cards: ["high", "low"] };
  desk.chosen = ["ports", chart.ports.push(port) - 1];
  rename(chart, port, `Port ${chart.ports.length}`);
}

/** Drawing a route again gives it a new course. @type {(chart: Chart, from: number, to: number, line: number[][], desk: import("./trace.js").Desk) => void} */
function addRoute(chart, from, to, line, desk) {
  if (to < 0 || to === from) return;
  const course = simplified([chart.ports[from].at, ...line.slice(1, -1), chart.ports[to].at], MOST_BENDS + 2);
  const via = course.slice(1, -1);
  const old = chart.routes.find(
    (route) => [route.from, route.to].includes(from) && [route.from, route.to].includes(to),
  );
  const length = filledIn(/** @type {Place[]} */ (course), 1).length;
  const count = Math.min(30, Math.max(1, Math.round(length / USUAL_GAP) - 1));
  if (old) old.via = old.from === from ? via : via.reverse();
  else chart.routes.push({ from, to, via, fields: chart.ports[from].zone[0].repeat(count) });
  desk.chosen = ["routes", old ? chart.routes.indexOf(old) : chart.routes.length - 1];
}

/** @type {(chart: Chart, stroke: Place[], zone: string, reach: number) => void} */
function paintZone(chart, stroke, zone, reach) {
  for (const port of chart.ports) if (nearest(stroke, [port.at[0], port.at[1]], reach) >= 0) port.zone = zone;
  for (const route of chart.routes) {
    const painted = fieldsOf(chart, route).map((place, at) => {
      const letter = route.fields[at];
      return nearest(stroke, place, reach) < 0 ? letter : letter < "a" ? zone[0].toUpperCase() : zone[0];
    });
    route.fields = painted.join("");
  }
}

/** @type {(chart: Chart, place: Place, reach: number) => void} */
function toggleInformation(chart, place, reach) {
  const fields = chart.routes.flatMap((route) =>
    fieldsOf(chart, route).map((at, number) => ({ route, number, at })),
  );
  const hit = thingAt(fields, place, reach);
  if (!hit) return;
  const letters = [...hit.route.fields];
  letters[hit.number] =
    letters[hit.number] < "a" ? letters[hit.number].toLowerCase() : letters[hit.number].toUpperCase();
  hit.route.fields = letters.join("");
}

/** @type {(chart: Chart, port: number, route: number, place: Place, reach: number) => void} */
function erase(chart, port, route, place, reach) {
  if (port >= 0) {
    chart.ports.splice(port, 1);
    chart.routes = chart.routes.filter((each) => each.from !== port && each.to !== port);
    for (const each of chart.routes)
      [each.from, each.to] = [each.from, each.to].map((end) => (end > port ? end - 1 : end));
  } else if (route >= 0) {
    chart.routes.splice(route, 1);
  } else {
    const coast = chart.land.findIndex(
      (each) => nearest(filledIn(pairs([...each, ...each.slice(0, 2)]), 1), place, reach) >= 0,
    );
    if (coast >= 0) chart.land.splice(coast, 1);
  }
}

/**
 * @param {Chart} chart
 * @param {import("./trace.js").Desk} desk
 * @param {(string | number)[][]} faults the keys of each
 */
export function draw(chart, desk, faults) {
  /** @type {(kind: string, index: number, key: string | number) => string} */
  const stateOf = (kind, index, key) => {
    if (faults.some((keys) => keys[0] === kind && keys[1] === key)) return "faulty";
    return desk.chosen?.[0] === kind && desk.chosen[1] === index ? "chosen" : "";
  };
  /** @type {(place: number[], size: number, isNorth: boolean, style: string) => Element} */
  const mark = ([x, y], size, isNorth, style) =>
    shape("rect", {
      class: style,
      x: x - size,
      y: y - size,
      width: 2 * size,
      height: 2 * size,
      rx: isNorth ? size : 0,
    });
  const size = Math.min(7 * desk.pixel, 3);
  const land = chart.land.map((coast) => shape("polygon", { class: "land", points: coast.join(" ") }));
  const routes = chart.routes.flatMap((route, index) => [
    shape("polyline", {
      class: `line ${stateOf("routes", index, index)}`,
      points: lineOf(chart, route).join(" "),
    }),
    ...fieldsOf(chart, route).flatMap((place, at) => {
      const isInformation = route.fields[at] < "a";
      const field = mark(place, size, "nN".includes(route.fields[at]), isInformation ? "information" : "sea");
      return isInformation
        ? [field, shape("text", { x: place[0], y: place[1], "font-size": 2 * size }, "i")]
        : [field];
    }),
  ]);
  const ports = chart.ports.flatMap((port, index) => [
    mark(port.at, 10 * desk.pixel, port.zone === "north", `port ${stateOf("ports", index, port.id)}`),
    shape(
      "text",
      { x: port.at[0], y: port.at[1] - 19 * desk.pixel, "font-size": 14 * desk.pixel },
      port.name,
    ),
  ]);
  return [...land, ...routes, ...ports];
}

/** What a fault's keys point at, for the list. @type {(chart: Chart, keys: (string | number)[]) => string} */
export function nameOf(chart, [kind, key]) {
  const route = kind === "routes" ? chart.routes[Number(key)] : undefined;
  if (route) return `${chart.ports[route.from].name} – ${chart.ports[route.to].name}`;
  return chart.ports.find((port) => port.id === key)?.name ?? "";
}
