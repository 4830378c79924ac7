// The page's words: those that stay, such as the report, and those that follow the tick.
import { byId, inputById, setText } from "./dom.js";
import { legendOf } from "./palette.js";
import { TICKS_A_SECOND } from "./player.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player @returns {[text: string, tone: string]} */
function verdictOf({ ghost, firstDifference, lastTick, recording }) {
  const name = recording.facts.ghost;
  if (!ghost) return ["no golden", ""];
  if (firstDifference >= 0) return [`differs from ${name} at tick ${firstDifference}`, "differs"];
  if (recording.facts.isCut) return [`matches ${name} to tick ${Math.min(lastTick, ghost.lastTick)}`, ""];
  if (ghost.lastTick > lastTick) return [`${name} goes on to tick ${ghost.lastTick}`, "differs"];
  return [`matches ${name}`, "good"];
}

/** Each tick in it becomes a link, to the path that follows it too. @param {string} report */
function showReport(report) {
  byId("report-panel").hidden = !report;
  report.split(/(\btick \d+(?:: (?:actors|maps|vars|flags|camera|host)\.[^ :"]+)?)/).forEach((text, i) => {
    if (i % 2 === 0) return byId("report").append(text);
    const [tick, path] = text.slice("tick ".length).split(": ");
    const link = Object.assign(document.createElement("a"), { href: "#", textContent: text });
    Object.assign(link.dataset, path ? { tick, path } : { tick });
    byId("report").append(link);
  });
}

/** @param {Player} player */
export function showCaptions(player) {
  const { facts, report, failures } = player.recording;
  const [text, tone] = verdictOf(player);
  document.title = `${facts.title} · takt`;
  setText(byId("title"), facts.title);
  Object.assign(byId("verdict"), { hidden: false, textContent: text, className: `badge ${tone}` });
  Object.assign(byId("failure"), { hidden: !failures.length, textContent: `fails at tick ${failures[0]}` });
  byId("cut").hidden = !facts.isCut;
  inputById("tick").max = String(player.lastTick);
  showReport(report);
  for (const [name, colour] of legendOf(player.ghost?.hasState ? facts.ghost : "")) {
    const item = byId("legend").appendChild(document.createElement("li"));
    item.appendChild(document.createElement("i")).style.background = colour;
    item.append(name);
  }
}

/** @param {Player} player */
export function showStatus(player) {
  const { tick, now } = player;
  for (const [id, value] of [["tick", String(tick)], ["path", player.path]]) {
    const input = inputById(id);
    if (input.value !== value && (id === "path" || input !== document.activeElement)) input.value = value;
  }
  setText(byId("play"), player.isPlaying ? "Pause" : "Play");
  setText(byId("clock"), `/ ${player.lastTick} · ${(tick / TICKS_A_SECOND).toFixed(2)} s`);
  setText(byId("speed"), `${player.speed}×`);
  setText(byId("held"), now.heldButtons(tick).join(" + "));
  setText(byId("hash"), `hash ${now.hashes[tick]}`);
  for (const button of document.querySelectorAll("button")) {
    const name = button.dataset.switch;
    if (name) button.ariaPressed = String(player.switches[name]);
    if (name === "ghosts") button.disabled = !player.ghost?.hasState;
  }
}
