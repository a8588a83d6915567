// Measures the site's size and speed for docs/figures.md. Build the optimised site first.

import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { startSite } from "./site.js";

const OPENINGS = 5;
const site = await startSite();

/** Returns a 196 × 196 room with a very long run, made by cutting repeats of its pattern out of shuttle-1000. */
async function shuttle() {
  const text = String(gunzipSync(await readFile(new URL("../data/rooms/shuttle-1000.txt.gz", import.meta.url))));
  const [, start, ...rows] = text.trim().split("\n");
  const ends = (items, first, last) => [...items.slice(0, first), ...items.slice(-last)];
  const grid = ends(rows, 97, 99).map((row) => ends([...row.replaceAll(" ", "")], 100, 96).join(" "));
  return ["196 196", start, ...grid].join("\n");
}

async function open() {
  const visitor = await site.visitor({ locale: "en" });
  await visitor.page.goto(site.address);
  await visitor.page.waitForFunction(() => document.title.endsWith("1 cleaned"), null, { polling: 10 });
  const times = await visitor.page.evaluate(() => ({
    firstTick: performance.now(),
    firstPaint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  }));
  await visitor.leave();
  return times;
}

const openings = [];
while (openings.length < OPENINGS) {
  openings.push(await open());
}
for (const name of ["bytes", "firstPaint", "firstTick"]) {
  const values = openings.map((each) => each[name]).sort((a, b) => a - b);
  console.log(`${name}: ${Math.round(values[(OPENINGS - 1) / 2])}`);
}

const visitor = await site.visitor({ permissions: ["clipboard-read", "clipboard-write"] });
const { page } = visitor;
await visitor.open("#room=showpiece&tick=7411");
await page.evaluate(() => {
  const note = (list) => list.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
});

async function measure(name, action) {
  await page.waitForTimeout(2000);
  await page.evaluate(() => (window.longest = 0));
  const start = performance.now();
  await action();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  await page.waitForTimeout(1000);
  console.log(`${name}: longest task ${await page.evaluate(() => window.longest)} ms, of ${seconds} s`);
}

async function measureExports(name) {
  await measure(`${name}, PNG`, () => visitor.exportPicture("png"));
  await measure(`${name}, GIF`, () => visitor.exportPicture("gif"));
}

// These keys take the first entry of the list of changes, and give each robot a board.
const SIDE_BY_SIDE = ["u", "ArrowDown", "Enter", "s"];

await measureExports("showpiece");
await measure("showpiece side by side", () => visitor.press(...SIDE_BY_SIDE, "End"));
await measureExports("showpiece side by side");
await visitor.press("Shift+U");
const longRun = await shuttle();
await measure("pasting the shuttle", () => visitor.paste(longRun));
await measure("its last tick", () => visitor.press("End"));
await measureExports("the shuttle");
await measure("the shuttle side by side", () => visitor.press(...SIDE_BY_SIDE, "End"));
await measure("refusing 1 MiB of junk", () => visitor.paste("1 2 x\n".repeat(174_000)));

const source = (name) => readFile(new URL(`../programs/${name}`, import.meta.url), "utf8");
await measure("loading the editor and Python, and a first check", async () => {
  await visitor.press("3");
  await page.waitForSelector(".cm-content");
  await visitor.write("print(0)");
  await visitor.check();
});
for (const name of ["right/loop.py", "right/robot-class.py", "right/recursion-with-globals.py", "backs-up-forwards.py", "faults/never-stops.py"]) {
  await visitor.write(await source(name));
  await measure(`checking ${name}`, () => visitor.check());
  await visitor.press("Escape", "Escape");
  await page.waitForTimeout(3000);
}
await visitor.leave();
await site.close();
