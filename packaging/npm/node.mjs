// The package's entry under Node, whose fetch() reads no files.
import { readFile } from "node:fs/promises";
import { init as initFrom } from "./index.js";

export * from "./index.js";

/** @type {typeof initFrom} */
export const init = async (wasm) => initFrom(wasm ?? (await readFile(new URL("./takt.wasm", import.meta.url))));
