// Loads the recording, and draws a frame whenever something has changed or the run is playing.
import { showCaptions, showStatus } from "./captions.js";
import { listen } from "./controls.js";
import { byId } from "./dom.js";
import { showTables } from "./inspector.js";
import { showFirstDifference } from "./keys.js";
import { loadRecording } from "./load.js";
import { Player } from "./player.js";
import { drawStage } from "./stage.js";
import { Timeline } from "./timeline.js";

/** A longer wait, as in a hidden tab, does not move the run on. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Opens on what `#tick=25&path=actors.hero` asks for, or else on what went wrong first. @param {Player} player */
function chooseOpening(player) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [failure = Infinity] = player.recording.failures;
  const startsOnDifference = !asked.has("tick") && player.firstDifference >= 0 && player.firstDifference <= failure;
  if (asked.has("tick")) player.seek(Number(asked.get("tick")) || 0);
  else if (startsOnDifference) player.seek(player.firstDifference);
  else if (failure < Infinity) player.seek(failure);
  player.fit();
  if (startsOnDifference) showFirstDifference(player);
  player.reveal(asked.get("path") ?? player.path);
}

/** @param {Player} player */
function start(player) {
  const stage = /** @type {HTMLCanvasElement} */ (byId("stage"));
  const timeline = new Timeline(/** @type {HTMLCanvasElement} */ (byId("timeline")), player);
  let timelineWidth = 0;
  let isDue = false;
  /** Of the last frame, if the run was playing then. @type {number | undefined} */
  let lastTime;

  function measure() {
    Object.assign(player.view, { width: stage.clientWidth, height: stage.clientHeight });
    timelineWidth = timeline.canvas.clientWidth;
  }

  /** @param {number} time in milliseconds */
  function drawFrame(time) {
    isDue = false;
    if (player.isPlaying) player.advance(Math.min(LONGEST_FRAME_SECONDS, (time - (lastTime ?? time)) / 1000));
    lastTime = player.isPlaying ? time : undefined;
    if (player.switches.follow) player.centre();
    drawStage(stage, player);
    timeline.draw(timelineWidth);
    showTables(player);
    showStatus(player);
    if (player.isPlaying) redraw();
  }

  function redraw() {
    if (!isDue) requestAnimationFrame(drawFrame);
    isDue = true;
  }

  showCaptions(player);
  measure();
  chooseOpening(player);
  listen(player, timeline, redraw);
  window.addEventListener("hashchange", () => (chooseOpening(player), redraw()));
  new ResizeObserver(() => (measure(), redraw())).observe(stage);
  drawFrame(0);
}

try {
  start(new Player(await loadRecording()));
  byId("notice").hidden = true;
} catch (error) {
  byId("notice").textContent = `This run cannot be shown: ${error instanceof Error ? error.message : error}.`;
  throw error;
}
