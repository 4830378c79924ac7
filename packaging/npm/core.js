// The WebAssembly instance: its memory, the room for a call's arguments and results, and statuses as errors.
// In this C ABI a struct is passed by its address, and one that is returned goes to an address given first.
// The build exports each function that the scripts name as `c.NAME`.

/** One unit, in the core's thousandths. */
export const ONE = 1000;

const ERR_MEMORY = 1;
const SCRATCH_BYTES = 128;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A call that the core refused. `code` is the name of its status, such as "ERR_NO_PATH". */
export class TaktError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.name = "TaktError";
    this.code = code;
  }
}

export class Core {
  #memory;
  #words = new Int32Array();
  #argument;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.c = /** @type {Record<string, (...words: number[]) => number>} */ (/** @type {unknown} */ (exports));
    this.#argument = this.allocate(SCRATCH_BYTES);
    /** Where a call leaves its result, until the next call. */
    this.out = this.allocate(SCRATCH_BYTES);
  }

  /** All of memory. Any call may grow it, which empties the views made before. */
  get heap() {
    if (this.#words.length === 0) this.#words = new Int32Array(this.#memory.buffer);
    return this.#words;
  }

  /** A view of memory. @param {number} address @param {number} count */
  words(address, count) {
    return this.heap.subarray(address >> 2, (address >> 2) + count);
  }

  /** A view of memory. @param {number} address @param {number} [count] */
  bytes(address, count) {
    return new Uint8Array(this.heap.buffer, address, count);
  }

  /** A copy of the words at an address. @param {number} address @param {number} count */
  read(address, count) {
    const heap = this.heap;
    const words = [];
    for (let at = address >> 2; words.length < count; at++) words.push(heap[at]);
    return words;
  }

  /**
   * Copies of the structs in an array.
   * @param {number} address @param {number} count @param {number} size in words
   */
  structs(address, count, size) {
    return Array.from({ length: count }, (_, i) => this.read(address + 4 * size * i, size));
  }

  /** @param {number} address of a C string, or 0 for "" */
  text(address) {
    const rest = this.bytes(address);
    return address ? decoder.decode(rest.subarray(0, rest.indexOf(0))) : "";
  }

  /** Lays out one struct for the next call. @param {number[]} words */
  struct(...words) {
    this.heap.set(words, this.#argument >> 2);
    return this.#argument;
  }

  /** @param {number} status @param {string} [subject] what the call was about */
  check(status, subject) {
    if (status === 0) return;
    const cause = this.text(this.c.takt_status_text(status));
    throw new TaktError(this.text(this.c.takt_js_status_name(status)), subject ? `${subject}: ${cause}` : cause);
  }

  /** @param {number} size */
  allocate(size) {
    const address = size < 2 ** 31 ? this.c.malloc(Math.max(size, 1)) : 0;
    if (!address) this.check(ERR_MEMORY);
    return address;
  }

  /**
   * Lends a block of memory for the length of a call.
   * @template T @param {number} size @param {(address: number) => T} use
   */
  withBlock(size, use) {
    const address = this.allocate(size);
    try {
      return use(address);
    } finally {
      this.c.free(address);
    }
  }

  /**
   * Lends texts as an array of C strings.
   * @template T @param {readonly string[]} texts @param {(array: number) => T} use
   */
  withTexts(texts, use) {
    const encoded = texts.map((text) => {
      if (typeof text !== "string" || text.includes("\0")) throw new TypeError("takt needs a string without NUL");
      return encoder.encode(`${text}\0`);
    });
    const size = encoded.reduce((sum, bytes) => sum + 4 + bytes.length, 0);
    return this.withBlock(size, (array) => {
      let next = array + 4 * texts.length;
      encoded.forEach((bytes, i) => {
        this.heap[(array >> 2) + i] = next;
        this.bytes(next).set(bytes);
        next += bytes.length;
      });
      return use(array);
    });
  }

  /** @template T @param {string} text @param {(address: number) => T} use */
  withText(text, use) {
    return this.withTexts([text], (array) => use(this.heap[array >> 2]));
  }
}
