// Makes docs/viewer.png: node tests/browser/screenshot.mjs
import { readFileSync } from "node:fs";
import { Viewer } from "./viewer.mjs";

const scenario = readFileSync(new URL("ledges.yaml", import.meta.url), "utf8");
const viewer = await Viewer.start({ width: 1200, height: 740 });
try {
  await viewer.open("scenarios/ledges.yaml", scenario.replace("62: [right, jump]", "44: [right, jump]"), scenario);
  await viewer.type("tick", 104);
  await viewer.type("path", "actors.hero.y");
  await viewer.page.screenshot({ path: "docs/viewer.png" });
} finally {
  await viewer.stop();
}
