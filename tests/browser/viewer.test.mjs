// The player in Chromium. What it should show is worked out from the rules, or asked of `takt show`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Viewer } from "./viewer.mjs";

const viewer = await Viewer.start({ width: 1000, height: 640 });
const { page } = viewer;
after(() => viewer.stop());

/** A hero that moves a unit a tick, enters the trigger on tick 9, and meets the wall on tick 41. */
const WALK = `
ticks: 100
sheets: { tiles: { names: { floor: 0, wall: 1, pool: 2 } } }
maps: { ground: { sheet: tiles, rows: [".2.#", "...."], collision: { wall: solid, pool: trigger } } }
actors: { hero: { position: [0, 4], body: { size: 8, velocity: [60, 0] } } }
`;
const TURNS = `${WALK}script: [{ at: 20, do: [{ set: { actors.hero.vx: -60, maps.ground.tile.0.1: wall } }] }]`;

/** A function from the world to the page, found from the pointer's readout at two places. */
async function projection() {
  const spots = [[100, 100], [400, 300]];
  /** @type {number[][]} */
  const read = [];
  for (const [x, y] of spots) {
    await page.mouse.move(x, y);
    read.push(String(await page.textContent("#pointer")).split(",", 2).map(parseFloat));
  }
  const scale = (spots[1][0] - spots[0][0]) / (read[1][0] - read[0][0]);
  return (/** @type {number[]} */ point) => point.map((at, i) => spots[0][i] + (at - read[0][i]) * scale);
}

/** @param {number[]} point of the world */
async function onPage(point) {
  return (await projection())(point);
}

/** What the stage has at a spot of the page, by its strongest channels. @param {number[]} spot */
async function colourAt(spot) {
  const [red, green, blue] = await page.$eval(
    "canvas#stage",
    (canvas, [x, y]) => {
      const context = /** @type {HTMLCanvasElement} */ (canvas).getContext("2d");
      return [...(context?.getImageData(x, y - canvas.getBoundingClientRect().top, 1, 1).data ?? [])];
    },
    spot,
  );
  if (Math.max(red, green, blue) < 45) return "void";
  if (red > green && blue > green) return red > 0.85 * blue ? "pink" : "violet";
  return red > blue ? "yellow" : blue - red > 0.45 * blue ? "blue" : "grey";
}

/** @param {[number[], string][]} expected points of the world with their colours */
async function assertColours(expected) {
  const project = await projection();
  for (const [point, colour] of expected) assert.equal(await colourAt(project(point)), colour, `at ${point}`);
}

/** Gives the path that the click picked. @param {number[]} spot */
async function clickAt([x, y]) {
  await page.mouse.click(x, y);
  await viewer.settled();
  return page.inputValue("#path");
}

test("the keyboard and the timeline step, scrub and play", async () => {
  await viewer.open("keys.yaml", WALK);
  assert.equal(await page.textContent("#verdict"), "no golden");
  const moves = { ArrowLeft: 0, ArrowRight: 1, "Shift+ArrowRight": 11, PageDown: 71, End: 100, PageUp: 40, Home: 0 };
  for (const [key, tick] of Object.entries({ ...moves, ".": 9 })) {
    await viewer.press(key);
    assert.equal(await viewer.tick(), tick, key);
  }
  assert.deepEqual(await viewer.rows("events"), [
    ["tile_enter", "actor=hero map=ground cell=[1, 0] tile=2 response=trigger"],
  ]);
  await page.click("#timeline", { position: { x: 72 + (1000 - 88) / 2, y: 10 } });
  await viewer.settled();
  assert.equal(await viewer.tick(), 50);
  await viewer.press("]", "]", " ");
  await page.waitForFunction(() => document.getElementById("clock")?.textContent?.endsWith("1.67 s"));
  assert.equal(await page.textContent("#play"), "Play");
});

test("dragging, the wheel and following move the view", async () => {
  await viewer.open("view.yaml", WALK);
  const near = (/** @type {number[]} */ a, /** @type {number[]} */ b) =>
    assert.ok(Math.hypot(a[0] - b[0], a[1] - b[1]) < 3, `${a} is not ${b}`);
  const [x, y] = await onPage([16, 16]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 50, y - 30);
  await page.mouse.up();
  await page.mouse.wheel(0, 300);
  await viewer.settled();
  near(await onPage([16, 16]), [x + 50, y - 30]);
  near(await onPage([26, 16]), [x + 50 + 40, y - 30]);
  await viewer.press("/", ..."actors.hero", "Enter", "f");
  const middle = await onPage([4, 8]);
  await viewer.press("End");
  near(await onPage([44, 8]), middle);
});

test("it opens on the first difference, with the golden run as ghosts", async () => {
  await viewer.open("ghost.yaml", TURNS, WALK);
  assert.equal(await page.textContent("#verdict"), "differs from golden at tick 20");
  assert.equal(await viewer.tick(), 20);
  assert.equal(await page.inputValue("#path"), "actors.hero.vx");
  assert.deepEqual(await viewer.rows("differences"), [
    ["actors.hero.vx", "-60", "60"],
    ["maps.ground.tile.0.1", "1 (wall)", "null"],
  ]);
  await viewer.type("tick", 36);
  await assertColours([[[8, 10], "blue"], [[40, 10], "pink"], [[8, 24], "pink"]]);
  await assertColours([[[56, 12], "grey"], [[24, 2], "yellow"]]);
  await viewer.press("g");
  await assertColours([[[40, 10], "void"], [[8, 20], "grey"]]);
  await viewer.press("Home");
  await assertColours([[[8, 20], "void"]]);
  await page.click("#report a");
  await viewer.settled();
  assert.equal(await viewer.tick(), 20);
  await viewer.open("same.yaml", WALK, WALK);
  assert.equal(await page.textContent("#verdict"), "matches golden");
});

test("scenarios without a full trace, and failed expectations, are shown whole", async () => {
  await viewer.open("hashes.yaml", `${TURNS}\ntrace: hashes`, `${WALK}trace: hashes`);
  assert.equal(await page.textContent("#verdict"), "differs from golden at tick 20");
  assert.equal(await clickAt(await onPage([24, 8])), "actors.hero");
  await viewer.open("none.yaml", `${WALK}trace: none\nalways: { actors.hero.x: { max: 30 } }`);
  assert.equal(await page.textContent("#failure"), "fails at tick 31");
  assert.equal(await viewer.tick(), 31);
  await page.goto(`${viewer.url("none.yaml.html")}#tick=100&path=actors.hero.x`);
  await viewer.settled();
  assert.deepEqual((await viewer.rows("inspector"))[0], ["x", "40"]);
});

test("shapes, circles, poses and contacts are drawn where they are", async () => {
  await viewer.open("shapes.yaml", `
ticks: 60
maps:
  hill: { rows: ["22.."], collision: { 2: { shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }] } } }
actors:
  ball: { position: [32, 0], body: { radius: 8 } }
  ramp: { position: [48, 0], body: { kind: static, shapes: [{ box: [0, 8, 16, 8] }] } }
  wisp: { position: [8, 30], motion: { bob: { amplitude: 10, period: 4 } } }
script: [{ at: 0, do: [{ set: { maps.hill.flip.1.0: 1 } }] }]`);
  await viewer.press("n");
  await assertColours([
    [[3, 5], "void"], [[13, 12], "grey"], [[19, 12], "grey"], [[29, 5], "void"],
    [[40, 6], "blue"], [[33, 1], "void"], [[56, 4], "void"], [[56, 12], "grey"], [[10, 28], "violet"],
  ]);
  await viewer.press("End", "0");
  await assertColours([[[10, 28], "void"], [[10, 42], "violet"]]);
  await viewer.open("contact.yaml", WALK);
  const picture = () => page.$eval("#stage", (canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
  for (const [tick, touches] of [[50, true], [8, false], [9, true], [35, false]]) {
    await viewer.type("tick", Number(tick));
    const shown = await picture();
    await viewer.press("c");
    assert.equal(shown !== (await picture()), touches, `tick ${tick}`);
    await viewer.press("c");
  }
});

for (const geometry of ["square", "hex_pointy", "hex_flat", "triangle"]) {
  test(`${geometry} cells lie where the core has them, from near and from afar`, async () => {
    for (const size of [5, geometry === "square" ? 112 : 66]) {
      const cells = [[-1, 3], [1, 4], [2, 4]].map(([x, y]) => `${x + size - 5}.${y}`);
      const sets = cells.map((cell) => `maps.m.tile.${cell}: 1`);
      await viewer.open("geometry.yaml", `
ticks: 0
maps: { m: { size: ${size}, geometry: ${geometry}, position: [-40, 7], first_cell: [-1, 2], tile_size: [32, 24] } }
script: [{ at: 0, do: [{ set: { ${sets} } }] }]`);
      const shown = viewer.takt(["show", "geometry.yaml", "--json", ...cells.map((cell) => `maps.m.center.${cell}`)]);
      const project = await projection();
      for (const [i, centre] of Object.values(JSON.parse(shown)).entries()) {
        if (size === 5) assert.equal(await clickAt(project(centre)), `maps.m.tile.${cells[i]}`);
        assert.notEqual(await colourAt(project(centre)), "void", cells[i]);
      }
    }
  });
}

test("the inspector agrees with `takt show` on ticks in any order", async () => {
  const trail = new URL("../../scenarios/tile_trail.yaml", import.meta.url).pathname;
  await viewer.open("trail.yaml", `include: [${JSON.stringify(trail)}]`);
  for (const tick of [400, 0, 283, 150]) {
    const state = JSON.parse(viewer.takt(["show", "trail.yaml", "--json", "--tick", String(tick)]));
    const paths = Object.keys(state).filter((path, i) => typeof state[path] === "number" && i % 29 === tick % 29);
    await viewer.type("tick", tick);
    for (const path of ["actors.hero.x", "camera.y", ...paths.slice(0, 5)]) {
      await viewer.type("path", path);
      assert.equal(parseFloat((await viewer.rows("inspector"))[0][1]), state[path], `${path} on tick ${tick}`);
    }
  }
});

test("names stay text, whatever they hold", async () => {
  const names = ["</script><img src=x onerror=alert(1)>", '<!-- "a" = b\\', "12 勇者\u2028&amp;", "__proto__"];
  for (const name of names) {
    const [quoted, file] = [JSON.stringify(name).replace("\u2028", "\\u2028"), "<b>&'#.yaml"];
    const scenario = (/** @type {number} */ speed) => `
ticks: 20
sheets: { ${quoted}: { names: { "<i>": 1 } } }
maps: { ${quoted}: { sheet: ${quoted}, rows: [".#"], collision: { 1: solid } } }
actors: { ${quoted}: { body: { size: 8, velocity: [${speed}, 0] }, vars: { v: ${quoted} } } }`;
    await viewer.open(file, scenario(60), scenario(30));
    assert.equal(await page.textContent("#title"), file);
    assert.deepEqual(await viewer.rows("differences"), [[`actors.${name}.vx`, "60", "30"]]);
    await viewer.press(".");
    assert.equal((await viewer.rows("events"))[0][0], "tile_enter");
    assert.equal(await clickAt(await onPage([24, 8])), `maps.${name}.tile.1.0`);
    assert.deepEqual((await viewer.rows("inspector"))[0], ["tile.1.0", "1 (<i>)", "1 (<i>)"]);
    assert.equal(await page.locator("img, b, aside i").count(), 0);
  }
});

test("a report's index leads to the player, here of a run in many pieces", async () => {
  viewer.write("crowd.yaml", `
ticks: 200
maps: { m: { size: 200, generate: { kind: blocks }, collision: { 1: solid } } }
crowds: { c: { count: 200, map: m, speed: 100, body: { size: 8, on_hit: bounce } } }`);
  viewer.takt(["run", "crowd.yaml", "--report", "report"], 1);
  const html = readFileSync(new URL(viewer.url("report/players/crowd.html")), "utf8");
  assert.ok(html.indexOf('class="now">') < html.lastIndexOf('class="now">'));
  await page.goto(viewer.url("report/index.html"));
  await page.getByText("Open the player").click();
  await viewer.loaded();
  await viewer.press("End");
  await viewer.type("path", "actors.c_199.x");
  const state = JSON.parse(viewer.takt(["show", "crowd.yaml", "--json", "actors.c_199.x"]));
  assert.deepEqual((await viewer.rows("inspector"))[0], ["x", String(state["actors.c_199.x"])]);
});
