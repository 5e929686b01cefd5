// The surface that is drawn on: zooming, moving, and strokes of one finger. Places are in the map's units.

/** @typedef {[number, number]} Place */
/**
 * What a tool does with a stroke. `move` and `end` get all its places so far.
 * @typedef {{move?: (places: Place[]) => void, end?: (places: Place[], isTap: boolean) => void}} Stroke
 */

const TAP_PIXELS = 8;
const MOST_ZOOM = 10;

/** @type {(one: number[], other: number[]) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * The index of the nearest place within reach, or -1.
 * @param {number[][]} places
 * @param {Place} place
 * @param {number} reach
 */
export function nearest(places, place, reach) {
  const distances = places.map((other) => distance(other, place));
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}

/**
 * The nearest of some things within reach, if there is one.
 * @template {{at: Place}} Thing
 * @param {Thing[]} things
 * @param {Place} place
 * @param {number} reach
 * @returns {Thing | undefined}
 */
export function thingAt(things, place, reach) {
  const places = things.map((thing) => thing.at);
  return things[nearest(places, place, reach)];
}

/**
 * The places of a stroke, with more put between them, so that a quick finger misses nothing.
 * @param {Place[]} places
 * @param {number} step
 * @returns {Place[]}
 */
export function filledIn(places, step) {
  return places.flatMap((place, at) => {
    const [x, y] = places[Math.max(0, at - 1)];
    const count = Math.max(1, Math.ceil(distance([x, y], place) / step));
    return Array.from(
      { length: count },
      (_, n) =>
        /** @type {Place} */ ([
          x + ((place[0] - x) * (n + 1)) / count,
          y + ((place[1] - y) * (n + 1)) / count,
        ]),
    );
  });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

export class Sheet {
  #svg;
  #whole = [0, 0, 1, 1];
  #view = [0, 0, 1, 1];
  /** @type {Map<number, Place>} where each pointer is, in the page's pixels */
  #pointers = new Map();
  /** @type {{tool: Stroke, places: Place[], isTap: boolean} | undefined} */
  #stroke;

  /**
   * @param {SVGSVGElement} svg
   * @param {{begin: (place: Place) => Stroke, finish: () => void, cancel: () => void, redraw: () => void}} owner
   */
  constructor(svg, owner) {
    this.#svg = svg;
    this.owner = owner;
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#release(event));
    svg.addEventListener("pointercancel", (event) => this.#release(event));
    // Otherwise a quick stroke counts as a fling, and the next tap only stops that.
    svg.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, this.#placeOf([event.clientX, event.clientY]));
    });
    new ResizeObserver(owner.redraw).observe(svg);
  }

  /** How many of the map's units a pixel of the page covers. */
  get pixel() {
    return 1 / (this.#svg.getScreenCTM()?.a || 1);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  showWhole(width, height) {
    const margin = Math.max(width, height) / 25;
    this.#whole = [-margin, -margin, width + 2 * margin, height + 2 * margin];
    this.#show(this.#whole);
  }

  /**
   * @param {number} factor
   * @param {number[]} [fixed] the place that stays where it is
   */
  zoom(factor, fixed) {
    const [left, top, width, height] = this.#view;
    const [x, y] = fixed ?? [left + width / 2, top + height / 2];
    const scale = Math.min(Math.max(width / factor, this.#whole[2] / MOST_ZOOM), this.#whole[2]) / width;
    this.#show([x - (x - left) * scale, y - (y - top) * scale, width * scale, height * scale]);
  }

  /** @param {number[]} view its left, top, width and height */
  #show([left, top, width, height]) {
    const [x, y, across, down] = this.#whole;
    this.#view = [
      Math.max(x, Math.min(left, x + across - width)),
      Math.max(y, Math.min(top, y + down - height)),
      width,
      height,
    ];
    this.#svg.setAttribute("viewBox", this.#view.join(" "));
    this.owner.redraw();
  }

  /** @type {(pixels: number[]) => Place} */
  #placeOf([x, y]) {
    const point = new DOMPoint(x, y).matrixTransform(this.#svg.getScreenCTM()?.inverse());
    return [point.x, point.y];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    if (this.#stroke) this.owner.cancel(); // A second finger means that the first was no stroke.
    const place = this.#placeOf([event.clientX, event.clientY]);
    const draws = this.#pointers.size === 1 && event.button === 0;
    this.#stroke = draws ? { tool: this.owner.begin(place), places: [place], isTap: true } : undefined;
  }

  /** A tool that has no use for a drag lets it move the picture. @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = /** @type {Place} */ ([event.clientX, event.clientY]);
    const stroke = this.#stroke;
    if (stroke?.isTap && distance(before, now) < TAP_PIXELS) return;
    this.#pointers.set(event.pointerId, now);
    if (stroke) stroke.isTap = false;
    if (stroke?.tool.move) {
      stroke.places.push(this.#placeOf(now));
      stroke.tool.move(stroke.places);
      this.owner.redraw();
      return;
    }
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const [left, top, width, height] = this.#view;
    const share = other ? this.pixel / 2 : this.pixel;
    this.#show([left - (now[0] - before[0]) * share, top - (now[1] - before[1]) * share, width, height]);
    if (other)
      this.zoom(
        distance(now, other) / Math.max(1, distance(before, other)),
        this.#placeOf([(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]),
      );
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const stroke = this.#stroke;
    this.#pointers.delete(event.pointerId);
    this.#stroke = undefined;
    if (stroke && event.type === "pointercancel") this.owner.cancel();
    else if (stroke) {
      stroke.tool.end?.(stroke.places, stroke.isTap);
      this.owner.finish();
    }
  }
}
