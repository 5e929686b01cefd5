// The board tracer. It keeps the drawing and its history, and has the Tracer in Python check each change.

import { keyOf } from "./controls.js";
import {
  ask,
  download,
  encodeFiles,
  find,
  findAll,
  isAsking,
  keepOffline,
  notify,
  whenFilesChosen,
} from "./page.js";
import { asAddress, goRound, openPhoto, straightened } from "./photo.js";
import { Python } from "./python.js";
import { watchOver } from "./safekeeping.js";
import { nearest, Sheet, shape } from "./sheet.js";
import { Stored } from "./stored.js";
import { readForms, showForms } from "./trace-forms.js";
import * as gonitwa from "./trace-gonitwa.js";
import { showReport } from "./trace-report.js";
import * as zysk from "./trace-zysk.js";

/** @typedef {import("./sheet.js").Place} Place */
/** @typedef {{game: "gonitwa" | "zysk", size: number[], photo: string, drawing: any, id?: string | null}} Work */
/**
 * What a game's tools may use.
 * @typedef {object} Desk
 * @property {number} pixel how many of the map's units a pixel covers
 * @property {[string, number]} [chosen] the port or the route whose form shows
 * @property {(place: Place) => number[]} onSheet the nearest place that a map can store
 * @property {(places: Place[]) => void} showStroke
 */

const GAMES = { gonitwa, zysk };
const python = new Python("tracer");
const stored = new Stored(
  "tracing",
  (value) => value.game in GAMES && Array.isArray(value.size) && typeof value.drawing?.name === "string",
);
const nameInput = /** @type {HTMLInputElement} */ (find("#name"));
const language = document.documentElement.lang;

await stored.read();
watchOver(stored, () => true);
let work = stored.entries.game ? /** @type {Work} */ (structuredClone(stored.entries)) : undefined;
/** @type {{game: Work["game"], photo: CanvasRenderingContext2D, corners: number[][]} | undefined} */
let crooked; // a photograph whose corners are being marked
let steps = [JSON.stringify(work?.drawing)]; // the drawing after each change, for undo
let step = 0;
let typedIn = {}; // the input of the last change, whose further letters join that step
let tool = "";
/** @type {import("./trace-report.js").Fault[]} */
let faults = [];
let isChecking = false;

/** @type {Desk} */
const desk = {
  get pixel() {
    return sheet.pixel;
  },
  onSheet: (place) => place.map((number, axis) => Math.round(Math.min(Math.max(number, 0), size()[axis]))),
  showStroke: (places) => find("#stroke").replaceChildren(shape("polyline", { points: places.join(" ") })),
};
const sheet = new Sheet(find("#sheet"), { begin, finish: () => keep(), cancel: () => goTo(step), redraw });

function size() {
  return crooked ? [crooked.photo.canvas.width, crooked.photo.canvas.height] : (work?.size ?? [1, 1]);
}

/** @type {(place: Place) => import("./sheet.js").Stroke} */
function begin(place) {
  if (!crooked) return work ? GAMES[work.game].begin(work.drawing, tool, place, desk) : {};
  const { corners } = crooked;
  const corner = nearest(corners, place, 60 * sheet.pixel);
  return corner < 0 ? {} : { move: (places) => (corners[corner] = desk.onSheet(places[places.length - 1])) };
}

function redraw() {
  if (crooked) {
    const marks = crooked.corners.map(([cx, cy]) =>
      shape("circle", { class: "corner", cx, cy, r: 18 * sheet.pixel }),
    );
    find("#drawing").replaceChildren(
      shape("polygon", { class: "outline", points: crooked.corners.join(" ") }),
      ...marks,
    );
  } else if (work) {
    find("#drawing").replaceChildren(
      ...GAMES[work.game].draw(
        work.drawing,
        desk,
        faults.map((fault) => fault.keys),
      ),
    );
  }
}

/** Makes a step of what has changed, if anything has. @param {object} [input] the one that was typed in */
function keep(input) {
  const now = JSON.stringify(work?.drawing);
  if (now !== steps[step]) {
    steps = [...steps.slice(0, input === typedIn ? step : step + 1), now];
    [step, typedIn] = [steps.length - 1, input ?? {}];
  }
  refresh(!input);
}

/** @param {number} wanted */
function goTo(wanted) {
  if (!work || crooked || !steps[wanted]) return;
  [step, typedIn, desk.chosen, work.drawing] = [wanted, {}, undefined, JSON.parse(steps[wanted])];
  refresh(true);
}

/** @param {boolean} withInputs */
function refresh(withInputs) {
  find("#stroke").replaceChildren();
  find("#undo").toggleAttribute("disabled", step === 0);
  find("#redo").toggleAttribute("disabled", step === steps.length - 1);
  redraw();
  if (!work || crooked) return;
  if (withInputs) {
    nameInput.value = work.drawing.name;
    showForms(work.drawing, desk.chosen);
  }
  stored.write({ id: null, ...work });
  check();
}

/** Changes that come during a check wait for the next one. */
async function check() {
  if (!work || isChecking) return;
  const { game, drawing } = structuredClone(work);
  isChecking = true;
  find("#report").ariaBusy = "true";
  const report = await python.call("check", game, drawing, language);
  isChecking = false;
  if (JSON.stringify(drawing) !== JSON.stringify(work.drawing)) return check();
  faults = report.faults;
  showReport(report, (keys) => GAMES[game].nameOf(drawing, keys) || drawing.name);
  find("#report").ariaBusy = "false";
  redraw();
}

/** @param {string} name */
function takeTool(name) {
  [tool, desk.chosen] = [name, undefined];
  for (const help of findAll("[data-help]")) help.hidden = help.dataset.help !== name;
  for (const radio of findAll("[name=tool]"))
    Object.assign(radio, { checked: radio.getAttribute("value") === name });
  showForms(work?.drawing, undefined);
}

/** Shows the corners to mark, or else the drawing, or else the beginning. @param {boolean} [atBeginning] */
function showStage(atBeginning = !work && !crooked) {
  find("#beginning").hidden = !atBeginning;
  find("#replaces").hidden = !work;
  find("#work").hidden = atBeginning;
  if (atBeginning) return;
  for (const part of findAll("#undo, #redo, #play, #tools, #report, #side nav"))
    part.hidden = Boolean(crooked);
  for (const label of findAll("[data-game]"))
    label.hidden = ![work?.game, "both"].includes(label.dataset.game);
  find("#straighten").hidden = !crooked;
  const [width, height] = size();
  const href = crooked ? asAddress(crooked.photo) : (work?.photo ?? "");
  find("#photo").replaceWith(
    shape(href ? "image" : "rect", {
      id: "photo",
      class: crooked ? "" : "faded",
      width,
      height,
      href,
      fill: "white",
      preserveAspectRatio: "none",
    }),
  );
  takeTool(crooked || !work ? "corners" : GAMES[work.game].FIRST_TOOL);
  find("#side").scrollTop = 0;
  sheet.showWhole(width, height);
  refresh(true);
}

/** @param {Work} fresh */
function startOn(fresh) {
  [work, crooked, faults, steps, step] = [fresh, undefined, [], [JSON.stringify(fresh.drawing)], 0];
  showStage();
}

/** Whether another board may take the place of the drawing. */
async function mayGiveUp() {
  if (!work || !GAMES[work.game].placesOf(work.drawing).length) return true;
  const choice = await ask("give-up", work.drawing.name);
  if (choice === "save") await save();
  return Boolean(choice);
}

function straighten() {
  if (!crooked) return;
  if (!goRound(crooked.corners)) return notify("crossed");
  const { game } = crooked;
  const photo = straightened(crooked.photo, crooked.corners);
  const sides = [photo.canvas.width, photo.canvas.height];
  const scale = Math.min(...sides.map((side, axis) => GAMES[game].SHEET[axis] / side));
  const drawing = { name: find(`#usual-name [lang=${language}]`).textContent, ...GAMES[game].empty() };
  startOn({ game, size: sides.map((side) => Math.floor(side * scale)), photo: asAddress(photo), drawing });
}

/** @param {File[]} files */
async function openMap(files) {
  /** @type {{game: Work["game"], drawing: any, fault?: string}} */
  const { game, drawing, fault } = await python.call("read", await encodeFiles(files), language);
  if (fault) return notify("fault", fault);
  const places = GAMES[game].placesOf(drawing);
  const reach = [0, 1].map((axis) => Math.max(1, ...places.map((place) => place[axis])));
  // A grid is often typed in columns and rows, which leave no room for a field between two others.
  const scale =
    game === "gonitwa" && Math.max(...reach) < 100
      ? Math.floor(GAMES[game].SHEET[0] / Math.max(...reach))
      : 1;
  for (const axis of scale > 1 ? ["columns", "rows"] : [])
    drawing[axis] = drawing[axis].map((/** @type {number} */ at) => at * scale);
  const size = reach.map((most, axis) =>
    Math.min(GAMES[game].SHEET[axis], Math.max(100, Math.ceil(1.1 * scale * most))),
  );
  const isSameBoard = work?.game === game && work.drawing.name === drawing.name && scale === 1;
  const changesNothing = isSameBoard && JSON.stringify(work?.drawing) === JSON.stringify(drawing);
  if (!changesNothing && !(await mayGiveUp())) return;
  const fresh = work && isSameBoard ? { ...work, drawing } : { game, size, photo: "", drawing };
  startOn(changesNothing ? fresh : { ...fresh, id: null });
}

async function play() {
  if (!work) return;
  const report = await python.call("check", work.game, work.drawing, language);
  if (!report.pixels) return notify("not-ready");
  const text = await python.call("write", work.game, work.drawing);
  // By this id the front page knows a corrected drawing from another board.
  work.id ??= crypto.getRandomValues(new Uint32Array(2)).join("-");
  await stored.write(work);
  location.href = `./#map=${(await encodeFiles([new File([text], "map")])).map}&drawing=${work.id}`;
}

async function save() {
  if (work)
    download(
      `${work.drawing.name.replace(/[^\p{L}\p{N}]+/gu, "-") || "map"}.toml`,
      await python.call("write", work.game, work.drawing),
    );
}

for (const game of /** @type {Work["game"][]} */ (Object.keys(GAMES))) {
  whenFilesChosen(`#photo-${game}`, async ([file]) => {
    const photo = await openPhoto(file).catch(() => notify("not-a-picture"));
    if (!photo || !(await mayGiveUp())) return;
    const shares = [
      [0.1, 0.1],
      [0.9, 0.1],
      [0.9, 0.9],
      [0.1, 0.9],
    ];
    crooked = {
      game,
      photo,
      corners: shares.map(([x, y]) => [x * photo.canvas.width, y * photo.canvas.height]),
    };
    showStage();
  });
}
whenFilesChosen("#open", openMap);
const actions = {
  undo: () => goTo(step - 1),
  redo: () => goTo(step + 1),
  "zoom-in": () => sheet.zoom(1.5),
  "zoom-out": () => sheet.zoom(1 / 1.5),
  another: () => showStage(true),
  "go-back": () => showStage(),
  straighten,
  play,
  save,
};
for (const [id, action] of Object.entries(actions)) find(`#${id}`).addEventListener("click", () => action());
find("#tools").addEventListener("change", (event) =>
  takeTool(/** @type {HTMLInputElement} */ (event.target).value),
);
for (const form of findAll("form")) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("focusin", (event) => /** @type {HTMLInputElement} */ (event.target).select());
  form.addEventListener("input", (event) => {
    if (desk.chosen) readForms(work?.drawing, desk.chosen);
    keep(event.target ?? undefined);
  });
}
nameInput.addEventListener("input", () => {
  if (work) work.drawing.name = nameInput.value;
  keep(nameInput);
});
addEventListener("keydown", (event) => {
  const key = event.ctrlKey || event.metaKey ? keyOf(event) : undefined;
  if (!key || isAsking()) return;
  event.preventDefault();
  goTo(key === "redo" ? step + 1 : step - 1);
});
showStage();
python.call("write", "gonitwa", { name: "", ...gonitwa.empty() }).then(keepOffline);
