// The colours of the canvases. A cell's says how it collides, and its shade which tile it holds.

export const INK = {
  void: "#0e1117",
  panel: "#171b24",
  line: "#2e3545",
  text: "#d9dfeb",
  dim: "#8e98ad",
  ghost: "#ff6bcb",
  bad: "#ff6b6b",
  dynamic: "#5cc8ff",
  kinematic: "#63d99a",
  static: "#b6c0d6",
  trigger: "#f5b84b",
  pose: "#b49cff",
  contact: "#fff3a8",
  camera: "#e8ecf5",
};

export const SMALL_FONT = "11px system-ui, sans-serif";

/** @typedef {[red: number, green: number, blue: number, alpha: number]} Rgba */

/** @type {Record<string, Rgba>} */
const RESPONSE_COLOURS = { solid: [70, 82, 112, 255], one_way: [64, 168, 150, 255], trigger: [232, 170, 64, 150] };
/** @type {Rgba[]} */
const SCENERY_COLOURS = [
  [84, 150, 110, 44],
  [170, 140, 96, 56],
  [90, 130, 200, 56],
  [160, 110, 170, 56],
  [96, 170, 176, 56],
  [176, 170, 96, 56],
  [190, 110, 100, 56],
];
/** @type {Rgba} */
const EMPTY_COLOUR = [0, 0, 0, 0];

/** @param {string} tile as spelt @param {string} response @returns {Rgba} */
export function cellColour(tile, response) {
  const base = RESPONSE_COLOURS[response];
  if (!base) return tile === "null" ? EMPTY_COLOUR : SCENERY_COLOURS[Number(tile) % SCENERY_COLOURS.length];
  const shade = 0.88 + (((Number(tile) || 0) * 3) % 5) * 0.06;
  return [Math.round(base[0] * shade), Math.round(base[1] * shade), Math.round(base[2] * shade), base[3]];
}

/** @param {Rgba} colour */
export function cssColour([red, green, blue, alpha]) {
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

/** @param {string} ghost what the other run is called, or "" */
export function legendOf(ghost) {
  return [
    ["solid", cssColour(RESPONSE_COLOURS.solid)],
    ["one-way", cssColour(RESPONSE_COLOURS.one_way)],
    ["trigger", INK.trigger],
    ["dynamic", INK.dynamic],
    ["kinematic", INK.kinematic],
    ["static", INK.static],
    ["pose", INK.pose],
    ["contact", INK.contact],
    ...(ghost ? [[ghost, INK.ghost]] : []),
  ];
}
