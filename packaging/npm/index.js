// The package's entry: takt's core as WebAssembly.
import { Core } from "./core.js";
import { Snapshot, World } from "./world.js";

export { TaktError } from "./core.js";
export { POSE, TILE } from "./drawing.js";
export { Snapshot, World };

/** @typedef {import("./drawing.js").Drawable} Drawable */
/** @typedef {import("./drawing.js").MapView} MapView */
/** @typedef {import("./drawing.js").Rect} Rect */
/** @typedef {import("./drawing.js").Sheet} Sheet */
/** @typedef {import("./values.js").TaktEvent} TaktEvent */
/** @typedef {import("./values.js").Value} Value */

/** One instance of the core, which holds any number of worlds. */
export class Takt {
  #core;

  /** Instances come from `init()`. @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#core = new Core(instance);
  }

  /** The bytes of WebAssembly memory. It never shrinks, but what is freed is used again. */
  get memory() {
    return this.#core.heap.byteLength;
  }

  /**
   * Makes a world from the bytes of `takt save` or `World.export()`.
   * @param {ArrayBuffer | Uint8Array} file
   */
  load(file) {
    const core = this.#core;
    const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
    if (!ArrayBuffer.isView(bytes)) throw new TypeError("load() takes a file's bytes: an ArrayBuffer or a Uint8Array");
    core.withBlock(bytes.length, (address) => {
      core.bytes(address).set(bytes);
      core.check(core.c.takt_world_import(0, address, bytes.length, core.out));
    });
    return new World(core, core.read(core.out, 1)[0]);
  }
}

async function fetchModule() {
  const url = new URL("./takt.wasm", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

/**
 * Starts an instance of the core.
 * @param {BufferSource | WebAssembly.Module} [wasm] takt.wasm; by default, the one beside this script
 */
export async function init(wasm) {
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm ?? (await fetchModule()));
  return new Takt(await WebAssembly.instantiate(module));
}
