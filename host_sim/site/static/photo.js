// Opens a photograph and straightens it. All of this happens on the device.

import { distance } from "./sheet.js";

const LONGEST_SIDE = 1600; // pixels

/**
 * @param {number} width
 * @param {number} height
 */
function newPicture(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {File} file */
export async function openPhoto(file) {
  const bitmap = await createImageBitmap(file);
  const scale = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height);
  const picture = newPicture(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  picture.fillStyle = "white";
  picture.fillRect(0, 0, LONGEST_SIDE, LONGEST_SIDE);
  picture.drawImage(bitmap, 0, 0, picture.canvas.width, picture.canvas.height);
  return picture;
}

/** @param {CanvasRenderingContext2D} picture */
export function asAddress(picture) {
  return picture.canvas.toDataURL("image/jpeg", 0.7);
}

/**
 * Whether the corners go round clockwise, with no dent and no crossing.
 * @param {number[][]} corners
 */
export function goRound(corners) {
  return corners.every(([x, y], at) => {
    const [[nextX, nextY], [lastX, lastY]] = [corners[(at + 1) % 4], corners[(at + 3) % 4]];
    return (nextX - x) * (lastY - y) > (nextY - y) * (lastX - x);
  });
}

/**
 * The part within four corners, as if seen from straight above.
 * @param {CanvasRenderingContext2D} photo
 * @param {number[][]} corners clockwise from the top left
 */
export function straightened(photo, corners) {
  const sides = corners.map((corner, at) => distance(corner, corners[(at + 1) % 4]));
  const [across, down] = [sides[0] + sides[2], sides[1] + sides[3]];
  const [width, height] = [across, down].map((side) =>
    Math.ceil((side * LONGEST_SIDE) / Math.max(across, down)),
  );
  const source = photo.getImageData(0, 0, photo.canvas.width, photo.canvas.height);
  const result = new ImageData(width, height);
  const [from, to] = [source, result].map((image) => new Uint32Array(image.data.buffer));
  const project = projection(corners);
  for (let at = 0; at < to.length; at++) {
    const [x, y] = project((at % width) / width, Math.floor(at / width) / height);
    to[at] =
      from[
        Math.min(Math.floor(y), source.height - 1) * source.width + Math.min(Math.floor(x), source.width - 1)
      ];
  }
  const picture = newPicture(width, height);
  picture.putImageData(result, 0, 0);
  return picture;
}

/**
 * The perspective that takes the unit square to the corners. A place is a weighted mean of the corners, and
 * each corner's weight is the area of the triangle of the other three.
 * @param {number[][]} corners
 * @returns {(u: number, v: number) => number[]}
 */
function projection(corners) {
  const weights = corners.map((_, at) => {
    const [a, b, c] = [1, 2, 3].map((step) => corners[(at + step) % 4]);
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  });
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  return (u, v) => {
    const w0 = weights[0] * (1 - u) * (1 - v);
    const w1 = weights[1] * u * (1 - v);
    const w2 = weights[2] * u * v;
    const w3 = weights[3] * (1 - u) * v;
    const sum = w0 + w1 + w2 + w3;
    return [(w0 * x0 + w1 * x1 + w2 * x2 + w3 * x3) / sum, (w0 * y0 + w1 * y1 + w2 * y2 + w3 * y3) / sum];
  };
}
