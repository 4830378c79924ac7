// Turns the keyboard, the pointer and the fields into changes to the player.
import { byId, fillTable, inputById, setText } from "./dom.js";
import { keyOf, makeBindings, panBy } from "./keys.js";
import { pathAt } from "./places.js";

/** @import { Player } from "./player.js" */

/** A pointer that moves less than this has clicked, and picks what lies as near. */
const SLACK_PIXELS = 4;
/** The wheel's travel that doubles the scale, by WheelEvent.deltaMode. */
const WHEEL_DOUBLING = [300, 9, 1];

/** @param {Player} player */
function listenToKeys(player) {
  const bindings = makeBindings();
  const press = (/** @type {string} */ key) => {
    const found = bindings.find(({ keys }) => keys.includes(key));
    found?.act(player, key === found.keys.at(-1) ? 1 : -1);
    return found;
  };
  fillTable("keys", bindings.map(({ shown, help }) => ({ cells: [shown, help] })));
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isShortcut || document.querySelector("dialog[open]")) return;
    if (!target.matches("input")) {
      if (press(keyOf(event))) event.preventDefault();
    } else if ((event.key === "Enter" || event.key === "Escape") && !event.isComposing) {
      if (event.key === "Enter" && target.id === "path") player.reveal(player.path);
      target.blur();
    }
  });
  for (const button of document.querySelectorAll("button"))
    button.addEventListener("click", () => press(button.dataset.key ?? ""));
}

/** @param {Player} player */
function listenToStage(player) {
  const [stage, { view }] = [byId("stage"), player];
  const pick = (/** @type {number[]} */ point) => pathAt(player.now, point, SLACK_PIXELS / view.scale, player.tick);
  let last = [0, 0];
  let travel = 0;
  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    [last, travel] = [[event.offsetX, event.offsetY], 0];
  });
  stage.addEventListener("pointermove", ({ offsetX, offsetY, pointerId }) => {
    if (stage.hasPointerCapture(pointerId)) {
      const [dx, dy] = [offsetX - last[0], offsetY - last[1]];
      travel += Math.hypot(dx, dy);
      last = [offsetX, offsetY];
      if (travel >= SLACK_PIXELS) panBy(player, dx, dy);
    } else {
      const point = view.toWorld([offsetX, offsetY]);
      setText(byId("pointer"), `${point.map((at) => at.toFixed(1)).join(", ")}  ${pick(point)}`.trim());
    }
  });
  stage.addEventListener("pointerup", ({ offsetX, offsetY }) => {
    if (travel < SLACK_PIXELS) player.path = pick(view.toWorld([offsetX, offsetY]));
  });
  stage.addEventListener("pointerleave", () => setText(byId("pointer"), ""));
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    view.zoom(2 ** (-event.deltaY / WHEEL_DOUBLING[event.deltaMode]), [event.offsetX, event.offsetY]);
  });
}

/** @param {Player} player @param {import("./timeline.js").Timeline} timeline */
function listenToTimeline(player, timeline) {
  const { canvas } = timeline;
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
    canvas.addEventListener(type, (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) player.seek(timeline.tickAt(event.offsetX));
    });
}

/** @param {Player} player */
function listenToPanels(player) {
  const [path, tick] = [inputById("path"), inputById("tick")];
  path.addEventListener("input", () => (player.path = path.value));
  tick.addEventListener("input", () => tick.value && player.seek(tick.valueAsNumber));
  document.addEventListener("click", (event) => {
    const link = /** @type {HTMLElement} */ (event.target).closest("[data-path], [data-tick]");
    if (!(link instanceof HTMLElement)) return;
    event.preventDefault();
    if (link.dataset.tick) player.seek(Number(link.dataset.tick));
    if (link.dataset.path) player.reveal(link.dataset.path);
  });
}

/** @param {Player} player @param {import("./timeline.js").Timeline} timeline
 * @param {() => void} redraw is called after anything that may have changed the player */
export function listen(player, timeline, redraw) {
  listenToKeys(player);
  listenToStage(player);
  listenToTimeline(player, timeline);
  listenToPanels(player);
  for (const type of ["keydown", "click", "input", "focusout", "pointerdown", "pointerup", "wheel"])
    window.addEventListener(type, redraw);
  window.addEventListener("pointermove", (event) => event.buttons && redraw());
}
