// The run from left to right: where it differs, its input and events, the inspected number, and the playhead.
import { sizedContext } from "./dom.js";
import { valueAt } from "./inspector.js";
import { INK, SMALL_FONT } from "./palette.js";

/** @import { Player } from "./player.js" */
/** How much happens on each tick. @typedef {{name: string, colour: string, amounts: Uint32Array}} Lane */

const GUTTER = 72;
const END_MARGIN = 16;
const RULER = 20;
const LANE = 13;
const GRAPH = 36;
const LEAST_LABEL_GAP = 64;

/** An event goes to the first lane whose pattern it matches. @type {[string, RegExp, string][]} */
const EVENT_LANES = [
  ["input", /^(press|release) /, INK.kinematic],
  ["tiles", /^tile_/, INK.trigger],
  ["contacts", /^contact_/, INK.contact],
  ["clips", /^clip_/, INK.pose],
  ["cutscenes", /^cutscene_/, INK.dynamic],
  ["other", /^/, INK.text],
];

/** Those that have anything in them. @param {Player} player @returns {Lane[]} */
function lanesOf(player) {
  const { hashes, events } = player.now;
  const lanes = EVENT_LANES.map(([name, , colour]) => ({ name, colour, amounts: new Uint32Array(hashes.length) }));
  for (const [tick, lines] of events)
    for (const line of lines) lanes[EVENT_LANES.findIndex(([, pattern]) => pattern.test(line))].amounts[tick]++;
  const amounts = Uint32Array.from(hashes, (_, tick) => Number(player.differsOn(tick)));
  return [{ name: "differs", colour: INK.ghost, amounts }, ...lanes].filter((lane) => lane.amounts.some(Boolean));
}

export class Timeline {
  /** All but the playhead, which is drawn again only when `#key` changes. */
  #backdrop = document.createElement("canvas");
  #key = "";
  #width = 0;

  /** @param {HTMLCanvasElement} canvas @param {Player} player */
  constructor(canvas, player) {
    this.canvas = canvas;
    this.player = player;
    this.lanes = lanesOf(player);
    this.graphTop = RULER + this.lanes.length * LANE;
    this.height = this.graphTop + GRAPH + 6;
    canvas.style.height = `${this.height}px`;
  }

  get #pixelsATick() {
    return Math.max(1, this.#width - GUTTER - END_MARGIN) / Math.max(1, this.player.lastTick);
  }

  /** @param {number} tick */
  #x(tick) {
    return GUTTER + tick * this.#pixelsATick;
  }

  /** @param {number} x */
  tickAt(x) {
    return (x - GUTTER) / this.#pixelsATick;
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawRuler(context) {
    const least = Math.max(1, LEAST_LABEL_GAP / this.#pixelsATick);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    context.textAlign = "center";
    for (let tick = 0; tick <= this.player.lastTick; tick += step) {
      context.fillStyle = INK.line;
      context.fillRect(Math.round(this.#x(tick)), RULER - 3, 1, this.height - RULER);
      context.fillStyle = INK.dim;
      context.fillText(String(tick), this.#x(tick), RULER / 2);
    }
  }

  /** @param {CanvasRenderingContext2D} context @param {Lane} lane @param {number} top */
  #drawLane(context, { name, colour, amounts }, top) {
    const columns = new Uint32Array(this.#width);
    const reach = name === "differs" ? Math.ceil(this.#pixelsATick) : Math.min(2, Math.ceil(this.#pixelsATick));
    amounts.forEach((amount, tick) => {
      const first = Math.round(this.#x(tick));
      const end = Math.min(first + reach, this.#width - END_MARGIN + 2);
      for (let x = first; x < end; x++) columns[x] = Math.max(columns[x], amount);
    });
    const most = columns.reduce((a, b) => Math.max(a, b), 1);
    context.fillStyle = colour;
    columns.forEach((amount, x) => {
      const height = Math.round((LANE - 4) * (0.45 + (0.55 * amount) / most));
      if (amount) context.fillRect(x, top + LANE - 2 - height, 1, height);
    });
    context.fillStyle = INK.dim;
    context.fillText(name, GUTTER - 8, top + LANE / 2);
  }

  /** The inspected path in both runs, if it is a number or a boolean. @param {CanvasRenderingContext2D} context */
  #drawGraph(context) {
    const { now, ghost, path, lastTick } = this.player;
    const stride = Math.ceil(1 / this.#pixelsATick);
    const ticks = Array.from({ length: Math.ceil(lastTick / stride) + 1 }, (_, i) => Math.min(lastTick, i * stride));
    const curves = [...(ghost?.hasState ? [ghost] : []), now].map((run) => ({
      colour: run === now ? INK.dynamic : INK.ghost,
      values: ticks.map((tick) => {
        const value = tick <= run.lastTick ? valueAt(run, path, tick) : "null";
        return value === "true" ? 1 : value === "false" ? 0 : Number(value);
      }),
    }));
    const known = curves.flatMap((curve) => curve.values).filter(Number.isFinite);
    context.fillStyle = INK.dim;
    if (!known.length) {
      context.textAlign = "left";
      return context.fillText("Click a number in the inspector to plot it.", GUTTER + 8, this.graphTop + GRAPH / 2);
    }
    const [low, high] = [Math.min(...known), Math.max(...known)];
    context.fillText(String(high), GUTTER - 8, this.graphTop + 9, GUTTER - 10);
    context.fillText(String(low), GUTTER - 8, this.graphTop + GRAPH - 3, GUTTER - 10);
    for (const { colour, values } of curves) {
      context.beginPath();
      values.forEach((value, i) => {
        const y = this.graphTop + GRAPH - ((GRAPH - 6) * (value - low)) / (high - low || 1);
        if (Number.isFinite(values[i - 1])) context.lineTo(this.#x(ticks[i]), y);
        else context.moveTo(this.#x(ticks[i]), y);
      });
      Object.assign(context, { strokeStyle: colour, lineWidth: 1.5 }).stroke();
    }
  }

  /** @param {CanvasRenderingContext2D} context @param {number} tick @param {string} colour */
  #drawMark(context, tick, colour) {
    const x = Math.round(this.#x(Math.min(tick, this.player.lastTick)));
    context.fillStyle = colour;
    context.fillRect(x, RULER - 4, 1, this.height - RULER);
    context.fill(new Path2D(`M${x - 4.5} ${RULER - 6}h10l-5 7z`));
  }

  #drawBackdrop() {
    const context = sizedContext(this.#backdrop, this.#width, this.height);
    Object.assign(context, { font: SMALL_FONT, textBaseline: "middle", fillStyle: INK.panel });
    context.fillRect(0, 0, this.#width, this.height);
    this.#drawRuler(context);
    context.textAlign = "right";
    this.lanes.forEach((lane, i) => this.#drawLane(context, lane, RULER + i * LANE));
    this.#drawGraph(context);
    if (this.player.firstDifference >= 0) this.#drawMark(context, this.player.firstDifference, INK.ghost);
    for (const tick of this.player.recording.failures) this.#drawMark(context, tick, INK.bad);
  }

  /** @param {number} width */
  draw(width) {
    const key = [width, devicePixelRatio, this.player.path].join();
    this.#width = width;
    if (key !== this.#key) this.#drawBackdrop();
    this.#key = key;
    const context = sizedContext(this.canvas, width, this.height);
    context.drawImage(this.#backdrop, 0, 0, width, this.height);
    const [x, text] = [Math.round(this.#x(this.player.tick)), String(this.player.tick)];
    Object.assign(context, { font: SMALL_FONT, textAlign: "center", textBaseline: "middle", fillStyle: "#fff" });
    const half = context.measureText(text).width / 2 + 5;
    const middle = Math.min(x, width - half);
    context.fillRect(x, RULER - 4, 1, this.height - RULER);
    context.fillRect(middle - half, 2, 2 * half, RULER - 6);
    context.fillStyle = INK.void;
    context.fillText(text, middle, RULER / 2);
  }
}
