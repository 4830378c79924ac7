// Tile trail's art, drawn in code: for each sheet, a texture for each frame.
import { Texture } from "pixi.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** Rectangles as x, y, width and height. @param {Pen} pen @param {string} color @param {number[][]} rects */
function fill(pen, color, ...rects) {
  pen.fillStyle = color;
  for (const [x, y, width, height] of rects) pen.fillRect(x, y, width, height);
}

/** A disc of whole pixels. @param {Pen} pen @param {string} color @param {number[]} circle its x, y and radius */
function disc(pen, color, [x, y, radius]) {
  for (let row = -radius; row < radius; row++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5) ** 2));
    fill(pen, color, [x - half, y + row, 2 * half, 1]);
  }
}

const WHOLE = [0, 0, 32, 32];

/** @param {Pen} pen */
function grass(pen) {
  fill(pen, "#5a9e4b", WHOLE);
  fill(pen, "#4c8b40", [5, 6, 1, 3], [7, 7, 1, 2], [22, 20, 1, 3], [24, 21, 1, 2], [12, 27, 1, 2]);
  fill(pen, "#70b35c", [18, 4, 2, 1], [3, 19, 2, 1], [28, 11, 2, 1]);
}

/** @param {Pen} pen @param {number} shift */
function water(pen, shift) {
  fill(pen, "#3b78c2", WHOLE);
  fill(pen, "#8fc3ee", [3 + shift, 6, 8, 1], [20 - shift, 15, 9, 1], [7 + shift, 25, 7, 1]);
}

/** By the names that the sheet gives its frames. @type {Record<string, (pen: Pen) => void>} */
const TERRAIN = {
  grass,
  water: (pen) => water(pen, 0),
  ripple: (pen) => water(pen, 4),
  stone(pen) {
    fill(pen, "#55535f", WHOLE);
    fill(pen, "#8d8a97", [1, 1, 14, 14], [17, 1, 14, 14], [0, 17, 7, 14], [9, 17, 14, 14], [25, 17, 7, 14]);
    fill(pen, "#aeabb8", [1, 1, 14, 2], [17, 1, 14, 2], [0, 17, 7, 2], [9, 17, 14, 2], [25, 17, 7, 2]);
  },
  tree(pen) {
    fill(pen, "#66452a", [13, 22, 6, 10]);
    disc(pen, "#1f5532", [16, 13, 13]);
    disc(pen, "#2e7442", [14, 11, 9]);
    disc(pen, "#45925a", [12, 8, 3]);
  },
  trail(pen) {
    fill(pen, "#c2a46b", WHOLE);
    fill(pen, "#a6874f", [6, 8, 3, 2], [21, 5, 2, 2], [14, 19, 3, 2], [25, 25, 3, 2], [4, 26, 2, 2]);
  },
  flower(pen) {
    fill(pen, "#2e7442", [15, 17, 2, 10], [17, 22, 3, 2]);
    for (const [x, y] of [[12, 13], [20, 13], [16, 9], [16, 17]]) disc(pen, "#f29ac0", [x, y, 3]);
    disc(pen, "#ffe066", [16, 13, 2]);
  },
  stairs(pen) {
    fill(pen, "#1b1924", WHOLE);
    ["#3a3846", "#55535f", "#716e7b", "#8d8a97"].forEach((color, i) => fill(pen, color, [2, 2 + 8 * i, 28, 6]));
  },
  ladder(pen) {
    fill(pen, "#8a6238", [9, 4, 14, 2], [9, 12, 14, 2], [9, 20, 14, 2], [9, 28, 14, 2]);
    fill(pen, "#c8975a", [6, 0, 3, 32], [23, 0, 3, 32]);
  },
  floor(pen) {
    fill(pen, "#4a3a33", WHOLE);
    fill(pen, "#392c27", [0, 15, 32, 1], [0, 31, 32, 1], [10, 0, 1, 15], [24, 16, 1, 15]);
  },
};

/** Two frames of breathing and four of walking. @param {Pen} pen @param {number} frame */
function hero(pen, frame) {
  const [dip, left, right] = [[0, 4, 4], [1, 4, 4], [0, 2, 4], [1, 4, 4], [0, 4, 2], [1, 4, 4]][frame];
  fill(pen, "#2b2740", [5, 16, 4, left], [11, 16, 4, right]);
  fill(pen, "#d9483b", [3, 10 + dip, 14, 7 - dip]);
  fill(pen, "#f5cfa0", [5, 3 + dip, 10, 7], [2, 12 + left / 2, 2, 2], [16, 12 + right / 2, 2, 2]);
  fill(pen, "#5b3a21", [4, dip, 12, 4]);
  fill(pen, "#2b2740", [7, 6 + dip, 2, 2], [11, 6 + dip, 2, 2]);
}

/** @param {import("takt").Sheet} sheet @param {(pen: Pen, frame: number) => void} paint */
function paintSheet({ frameCount, frameWidth, frameHeight }, paint) {
  return Array.from({ length: frameCount }, (_, frame) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: frameWidth, height: frameHeight });
    paint(/** @type {Pen} */ (canvas.getContext("2d")), frame);
    const texture = Texture.from(canvas);
    texture.source.scaleMode = "nearest";
    return texture;
  });
}

/** @param {import("takt").World} world @returns {Map<string | null, Texture[]>} */
export function paintSheets(world) {
  const terrain = world.sheet("terrain");
  const painters = new Map([...terrain.names].map(([name, frame]) => [frame, TERRAIN[name]]));
  return new Map([
    ["terrain", paintSheet(terrain, (pen, frame) => painters.get(frame)?.(pen))],
    ["hero", paintSheet(world.sheet("hero"), hero)],
  ]);
}
