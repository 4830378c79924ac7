// Tile trail in a page: played from the keyboard, or replayed from a file that `takt save` wrote.
import { Application } from "pixi.js";
import { init } from "takt";
import { paintSheets } from "./art.js";
import { watchKeyboard } from "./keyboard.js";
import { Screen } from "./screen.js";

const TICK_MS = 1000 / 60;
const MOST_TICKS_A_FRAME = 8;

const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
const problem = /** @type {HTMLElement} */ (document.querySelector("#problem"));
const chooser = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
addEventListener("error", (event) => (problem.textContent = event.message));
addEventListener("unhandledrejection", (event) => (problem.textContent = event.reason.message));

const app = new Application();
const [takt, level] = await Promise.all([
  init(),
  fetch("level.takt").then((response) => response.arrayBuffer()),
  app.init({ canvas, width: 320, height: 240, background: "#14121c" }),
]);

let world = takt.load(level);
const art = paintSheets(world);
let screen = app.stage.addChild(new Screen(world, art));
/** Null while a file's own inputs play. @type {(() => Set<string>) | null} */
let nextButtons = watchKeyboard();

// The clock decides only how many ticks a frame gets. After a stall the game slows down, and does not race.
let owed = 0;
app.ticker.add(({ elapsedMS }) => {
  for (owed = Math.min(owed + elapsedMS / TICK_MS, MOST_TICKS_A_FRAME); owed >= 1; owed--) {
    world.step(nextButtons?.());
    screen.takeChanges();
  }
  screen.takePoses(app.screen.width);
  const hero = `${world.get("actors.hero.x")}, ${world.get("actors.hero.y")}`;
  status.textContent = `tick ${world.tick} ${world.hash()} · ${world.get("scene")} ${hero}`;
});

chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const loaded = takt.load(await file.arrayBuffer());
  screen.destroy({ children: true });
  world.destroy();
  world = loaded;
  screen = app.stage.addChild(new Screen(world, art));
  nextButtons = null;
  problem.textContent = "";
});
