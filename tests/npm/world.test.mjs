// The module's own API, on a small world.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { init, POSE, TILE } from "takt";
import { hashesOf, saved, scenario, traced } from "./command.mjs";

const ROOM = scenario(`
ticks: 30
sheets: { land: { frames: 4, frame_size: [16, 8], image: land.png, names: { wall: 1, 水: 2 } } }
maps:
  room:
    sheet: land
    legend: { "#": wall, "~": 水 }
    rows: ["#...~#", "######"]
    collision: { wall: solid, 水: { response: trigger, shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }] } }
    animations: { 水: { frames: [2, 3], fps: 30 } }
actors:
  勇者:
    position: [16, 2]
    z: 1
    body: { size: 12 }
    control: { kind: top_down, speed: 120 }
    sheet: land
    clips: { idle: { frames: [3, 0], durations: [1, 0.25], mode: once } }
    play: idle
  ghost: { position: [-1.5, 0], z: -1, alpha: 0.5, rotation: 0.25, scale: 2 }
camera: { position: [48, 16], size: [96, 32] }
scenes: { void: {} }
rules:
  - { when: { event: emit, name: bell }, do: [{ add: { vars.rings: 1 } }] }
  - { when: { event: press, button: ring }, do: [{ emit: bell }] }
  - { when: { event: press, button: leave }, do: [{ enter_scene: void }] }
inputs: { 0: [right], 10: [] }
`);
const file = saved(ROOM);
const takt = await init();

/** @param {import("takt").World} world @param {number} ticks @param {string[]} [buttons] */
function play(world, ticks, buttons) {
  for (let i = 0; i < ticks; i++) world.step(buttons);
  return world;
}

test("the module imports nothing, is small, and can be given to init()", async () => {
  const path = new URL(import.meta.resolve("takt/takt.wasm"));
  const module = await WebAssembly.compile(readFileSync(path));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.ok(statSync(path).size < 500_000);
  assert.equal((await init(module)).load(new Uint8Array(file).buffer).hash(), hashesOf(traced(ROOM))[0]);
});

test("buttons take the place of the file's inputs", () => {
  assert.equal(play(takt.load(file), 15).get("actors.勇者.x"), 36);
  assert.equal(play(takt.load(file), 15, ["right"]).get("actors.勇者.x"), 46);
  const live = play(play(takt.load(file), 9, ["right"]), 21, []);
  assert.equal(live.hash(), hashesOf(traced(ROOM))[30]);
});

test("events have their fields by name", () => {
  const world = takt.load(file);
  world.step(new Set(["p2.jump"]));
  assert.deepEqual(world.events().slice(-2), [
    { event: "release", button: "right" },
    { event: "press", button: "p2.jump" },
  ]);
  world.emit("bell");
  assert.deepEqual(world.events().at(-1), { event: "emit", name: "bell" });
  assert.equal(world.get("vars.rings"), 1);
});

test("paths give plain values", () => {
  const world = takt.load(file);
  const slope = [{ polygon: [[0, 16], [16, 0], [16, 16]] }];
  for (const [path, value] of Object.entries({
    "actors.ghost.x": -1.5,
    "actors.勇者.mask": 2 ** 32 - 1,
    "actors.nobody.x": null,
    "actors.勇者.playing": true,
    "actors.勇者.clips.idle": { frames: [3, 0], fps: 0, durations: [1, 0.25], mode: "once", repeat: 0 },
    "maps.room.collision.水": { response: "trigger", layer: 1, mask: 2 ** 32 - 1, shapes: slope },
    "maps.room.corners.1.0": [[16, 0], [32, 0], [32, 16], [16, 16]],
    draw_order: ["ghost", "room", "勇者"],
  }))
    assert.deepEqual(world.get(path), value, path);
});

test("what is set is read back, to the nearest thousandth", () => {
  const world = takt.load(file);
  for (const value of [null, true, false, 0, -0.001, 1e12, -987654321.125, "\ufeff<b>é😀", "x".repeat(1_000_000)]) {
    world.set("vars.v", value);
    assert.equal(world.get("vars.v"), value);
  }
  world.set("vars.v", -0.0625);
  assert.equal(world.get("vars.v"), -0.063);
});

test("a refused call names its cause and changes nothing", () => {
  const world = takt.load(file);
  const before = world.checksum();
  /** @type {[() => unknown, object][]} */
  const refusals = [
    [() => world.get("actors.ghost.colour"), { name: "TaktError", code: "ERR_NO_PATH", message: /ghost.colour: / }],
    [() => world.set("actors.ghost.alpha", 2), { code: "ERR_RANGE" }],
    [() => world.set("vars.v", Infinity), { code: "ERR_RANGE" }],
    [() => world.set("vars.v", NaN), TypeError],
    [() => world.set("vars.v", "x".repeat(2 ** 21)), { code: "ERR_LIMIT" }],
    [() => world.set("tick", 3), { code: "ERR_READ_ONLY" }],
    [() => world.get("tick\0"), TypeError],
    [() => world.step([""]), { code: "ERR_NAME" }],
    [() => world.step(/** @type {any} */ ("left")), TypeError],
    [() => world.sheet("sea"), { code: "ERR_NO_SHEET" }],
    [() => world.frame("hall", 1), { code: "ERR_NO_MAP" }],
    [() => world.frame("room", 1.5), { code: "ERR_NO_TILE" }],
    [() => world.tiles("room", { x: 0, y: 0, width: 7, height: 1 }), { code: "ERR_NO_CELL" }],
    [() => world.tiles("room", { x: 0.5, y: 0, width: 1, height: 1 }), RangeError],
    [() => world.tiles("room", { x: 0, y: 0, width: 2 ** 16, height: 2 ** 16 }), { code: "ERR_MEMORY" }],
    [() => world.restore(takt.load(file).save()), { code: "ERR_SNAPSHOT" }],
    [() => takt.load(file.subarray(0, -1)), { code: "ERR_SNAPSHOT" }],
    [() => takt.load(new Uint8Array()), { code: "ERR_SNAPSHOT" }],
    [() => takt.load(/** @type {any} */ ("room.takt")), TypeError],
  ];
  for (const [call, error] of refusals) assert.throws(call, error, String(call));
  assert.equal(world.checksum(), before);
});

test("the view lists what to redraw", () => {
  const world = play(takt.load(file), 1);
  const range = { x: 0, y: 0, width: 6, height: 2 };
  const { id } = world.drawables()[1];
  assert.deepEqual(world.view(), [{ id, name: "room", range, redrawAll: true, cells: [], animated: [] }]);
  world.set("maps.room.tile.3.1", "水");
  world.set("maps.room.flip.3.1", 2);
  world.step();
  assert.deepEqual(world.view(), [{ id, name: "room", range, redrawAll: false, cells: [[3, 1]], animated: [2] }]);
  assert.deepEqual([...world.tiles("room", { ...range, x: 3, width: 2 })], [TILE.empty, 2, 2 | TILE.flipY, 1]);
  assert.deepEqual([world.frame("room", 1), world.frame("room", 2)], [1, 3]);
  assert.deepEqual(world.camera(), { x: 0, y: 0, width: 96, height: 32 });
  world.step(["leave"]);
  assert.deepEqual(world.view(), []);
});

test("drawables, poses and sheets", () => {
  const world = takt.load(file);
  const drawables = world.drawables();
  assert.deepEqual(drawables.map((drawable) => world.nameOf(drawable)), ["ghost", "room", "勇者"]);
  assert.deepEqual(drawables[0], {
    id: drawables[0].id, slot: 1, isMap: false, x: -1.5, y: 0, rotation: 0.25, scale: 2, alpha: 0.5,
    frame: null, sheet: null, className: null,
  });
  assert.deepEqual([drawables[1].isMap, drawables[2].frame, drawables[2].sheet], [true, 3, "land"]);
  const poses = world.poses();
  assert.deepEqual([poses.length, poses[POSE.x], poses[2 * POSE.size + POSE.y]], [3 * POSE.size, -1500, 2000]);
  assert.deepEqual(world.sheet("land"), {
    image: "land.png", frameCount: 4, frameWidth: 16, frameHeight: 8, rects: null,
    names: new Map([["wall", 1], ["水", 2]]),
  });
});

test("a restored or exported world has the same future", () => {
  const world = play(takt.load(file), 5);
  const snapshot = world.save();
  const future = play(world, 20).checksum();
  play(world, 5, ["left"]).restore(snapshot);
  assert.deepEqual([world.tick, snapshot.tick], [5, 5]);
  assert.equal(play(world, 20).checksum(), future);
  assert.equal(world.save(snapshot).tick, 25);
  world.discard(snapshot);
  world.discard(snapshot);
  assert.throws(() => world.restore(snapshot), { code: "ERR_SNAPSHOT" });
  assert.equal(takt.load(play(takt.load(file), 7).export()).checksum(), takt.load(saved(ROOM, 7)).checksum());
});

test("a destroyed world refuses every call", () => {
  const world = takt.load(file);
  const [drawable] = world.drawables();
  const snapshot = world.save();
  world.destroy();
  world.destroy();
  world.discard(snapshot);
  for (const call of [() => world.step(), () => world.events(), () => world.nameOf(drawable), () => world.save()])
    assert.throws(call, /destroyed/);
});

test("memory is used again after destroy(), and grows under the worlds that stay", async () => {
  const own = await init();
  const kept = own.load(file);
  const churn = () => {
    const world = play(own.load(file), 2, ["left"]);
    world.save();
    world.export();
    assert.throws(() => world.get("x".repeat(1000)));
    world.destroy();
  };
  churn();
  const warm = own.memory;
  for (let i = 0; i < 1000; i++) churn();
  assert.equal(own.memory, warm);
  const crowd = own.load(saved(scenario("ticks: 1\ncrowds: { dots: { count: 50000 } }")));
  assert.equal(crowd.drawables().length, 50000);
  assert.ok(own.memory > warm && own.memory > crowd.memory);
  assert.equal(play(kept, 30).hash(), hashesOf(traced(ROOM))[30]);
});

test("a world that is dropped is freed by the garbage collector", { skip: !globalThis.gc }, async () => {
  const own = await init();
  const { memory } = own.load(file);
  const before = own.memory;
  for (let i = 0; i < 40; i++) {
    own.load(file);
    globalThis.gc?.();
    await setTimeout();
  }
  assert.ok(own.memory - before < 10 * memory);
});
