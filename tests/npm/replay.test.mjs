// Every scenario under $SCENARIOS gives the same ticks in the module as under the command.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { init } from "takt";
import { hashesOf, saved, traced } from "./command.mjs";

const takt = await init();
const folder = process.env.SCENARIOS ?? "scenarios";
const names = readdirSync(folder, { recursive: true, encoding: "utf8" });

/** @param {import("takt").TaktEvent} event */
function asInTrace({ event, ...fields }) {
  const spelled = Object.entries(fields)
    .filter(([, value]) => value !== null)
    .map(([field, value]) => `${field}=${Array.isArray(value) ? `[${value.join(", ")}]` : value}`);
  return [event, ...spelled].join(" ");
}

for (const name of names.filter((file) => /^[^_].*\.yaml$/.test(basename(file))))
  test(`${name} has the command's hashes and events, and moves through a file halfway`, () => {
    const file = join(folder, name);
    const trace = traced(file);
    const expected = hashesOf(trace);
    let world = takt.load(saved(file));
    const hashes = [world.hash()];
    const events = world.events();
    while (hashes.length < expected.length) {
      world.step();
      hashes.push(world.hash());
      events.push(...world.events());
      if (world.tick !== expected.length >> 1) continue;
      const bytes = world.export();
      world.destroy();
      world = takt.load(bytes);
    }
    world.destroy();
    assert.deepEqual(hashes, expected);
    if (!/^records full$/m.test(trace)) return;
    const lines = [...trace.matchAll(/^ {2}! (.*)/gm)].map((match) => match[1].replaceAll('"', ""));
    assert.deepEqual(events.map(asInTrace), lines);
  });
