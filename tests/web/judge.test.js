// The page's judge, held against the desktop's and against programs that misbehave. It needs the site and `cargo build`.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { IS_SWEEP, sample, startSite } from "./site.js";

const PROGRAMS = fileURLToPath(new URL("../programs/", import.meta.url));
const ROBOVAC = process.env.ROBOVAC || fileURLToPath(new URL("../../target/debug/robovac", import.meta.url));
// The line on which a recursion overflows depends on the version, so the desktop gets the newest that `.ci/run` installs.
const PYTHON = fileURLToPath(new URL("../../target/tools/python-3.15/bin", import.meta.url));
const ROOMS = 193;
const NEEDS_A_SYSTEM = ["unruly/leaves-children.py"];

/** Between them, these get every verdict that does not take a long wait, and each kind of report. */
const SAMPLE = [
  "right/robot-class.py",
  "backs-up-forwards.py",
  "misreadings/fixed-order.py",
  "faults/extra-output.py",
  "faults/syntax-error.py",
  "faults/recursion-depth.py",
  "traced/crash-in-generator.py",
  "unknown/small-array.py",
];

/** Opens Check for a visitor in a browser of their own, since a browser has one clipboard. */
async function sitDown() {
  const site = await startSite();
  after(() => site.close());
  const visitor = await site.visitor({ viewport: { width: 960, height: 600 }, permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.skipPainting();
  await visitor.openCheck();
  return { site, visitor };
}

// A page runs one room at a time, so a sweep has two of them to keep two cores busy.
const seats = await Promise.all(IS_SWEEP ? [sitDown(), sitDown()] : [sitDown()]);
const [{ site, visitor }] = seats;
const { page } = visitor;

const source = (name) => readFile(PROGRAMS + name, "utf8");
const right = await source("right/loop.py");

async function check(text) {
  await visitor.write(text);
  return visitor.check();
}

async function tryOut(text) {
  await visitor.write(text);
  await page.evaluate(() => (document.querySelector("#news").textContent = ""));
  await visitor.press("Escape", "p");
  return visitor.hears(/^(?!Running)./);
}

function onDesktop(name) {
  const words = ["check", "--json", "--no-fix", PROGRAMS + name];
  const env = { ...process.env, PATH: `${PYTHON}:${process.env.PATH}` };
  return new Promise((resolve) => execFile(ROBOVAC, words, { env, timeout: 600_000 }, (_, output) => resolve(JSON.parse(output))));
}

async function assertAsOnDesktop(visitor, name) {
  const desktop = await onDesktop(name);
  await visitor.write(await source(name));
  const news = await visitor.check();
  assert.equal(news.match(/\((\w+)\)/)?.[1], desktop.verdict, news);
  await visitor.page.evaluate(() => navigator.clipboard.writeText(""));
  // The first leaves the editor, and the second ends the search for a fix.
  await visitor.press("Escape", "Escape");
  // A check that hangs or floods is cut short by the clock, so its room depends on how busy the machine is.
  if (["AC", "TLE", "OLE"].includes(desktop.verdict) || desktop.total < ROOMS) {
    return;
  }
  const lines = await visitor.lines();
  const numbers = (test) => lines.filter(test).map((line) => line.number);
  if (desktop.suspect !== null) {
    assert.deepEqual(numbers((line) => line.hasBar), [desktop.suspect]);
  }
  if (desktop.trace !== null) {
    assert.deepEqual(numbers((line) => line.isMarked), desktop.trace.lines);
  }
  if (desktop.counterexample !== null) {
    await visitor.press("Control+c");
    assert.equal(await visitor.clipboard(), desktop.counterexample.input);
  }
}

test("each Python program has the desktop's verdict, room and suspect", { concurrency: 2 }, async (each) => {
  const names = (await readdir(PROGRAMS, { recursive: true })).filter((name) => name.endsWith(".py")).sort();
  assert.ok(names.length > 70);
  const waiting = IS_SWEEP ? names.filter((name) => !NEEDS_A_SYSTEM.includes(name)) : [...SAMPLE];
  const work = async (visitor) => {
    while (waiting.length > 0) {
      const name = waiting.shift();
      await each.test(name, () => assertAsOnDesktop(visitor, name));
    }
  };
  await Promise.all(seats.map((seat) => work(seat.visitor)));
});

test("what learners do for speed or for a deep recursion works as on a judge", async () => {
  const indented = right.replaceAll(/^/gm, "    ");
  const programs = [
    // Nothing is left from the room before.
    `import builtins, math, os\nassert not (hasattr(builtins, "seen") or math.pi == 3 or os.path.exists("seen"))\n`
      + `builtins.seen, math.pi = True, 3\nos.mkdir("seen")\n${right}`,
    `import threading\ndef main():\n${indented}\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()\n`,
    right.replace("sys.stdin.readline", "open(0).readline"),
    right.replace("sys.stdin.readline", 'open("/dev/stdin").readline'),
    right.replace("sys.stdin.readline", "io.BytesIO(os.read(0, os.fstat(0).st_size)).readline").replace("sys", "io, os"),
    `import sys\nsys.stdout = open(1, "w")\n${right}`,
    `import dataclasses, os, random\n${right}\nsys.stdout.flush()\nos._exit(0)\n`,
    `${right}\nsys.setrecursionlimit(10 ** 6)\ndef dive(depth):\n    dive(depth - 1) if depth else exit()\ndive(20000)\n`,
  ];
  for (const program of sample(2, programs)) {
    assert.match(await check(program), /^Accepted/, program);
  }
});

test("what a browser cannot run gets no verdict, and the reason", async () => {
  const reasons = [
    [await source(NEEDS_A_SYSTEM[0]), /no verdict, because line \d+ uses (subprocess|os\.)/],
    [`${right}\nimport resource`, new RegExp(`line ${right.split("\n").length + 1} uses resource`)],
    [`from tkinter import N\n${right}`, /line 1 uses tkinter/],
    [`import threading\ndone = threading.Event()\n${right}`, /line 2 uses Event/],
    [`${right}\nsys.setrecursionlimit(10 ** 6)\ndef dive(n):\n    return n and any(map(dive, [n - 1]))\ndive(9000)\n`, /no verdict.*recursion/],
    ["#include <iostream>\nint main() { std::cout << 57; }\n", /looks like C\+\+.*desktop app/],
  ];
  for (const [program, reason] of reasons) {
    assert.match(await check(program), reason);
  }
  assert.match(await check("n = int(input()  # like std::pair\n"), /^Compile error/);
  assert.match(await check(right), /^Accepted/);
});

test("a hang, a flood and runaway memory are stopped, and the page goes on", async () => {
  const endings = [
    ["while True:\n    try:\n        while True: pass\n    except BaseException: pass\n", /still running after 2 seconds/],
    ["import time\ntime.sleep(1000)\n", /still running after 2 seconds/],
    ["print(sum(range(10 ** 14)))\n", /still running after 2 seconds/],
    ['while True: print("x" * 10 ** 7)\n', /How it ended: It printed far too much/],
    ['import sys\nwhile True: sys.stderr.write("x" * 10 ** 6)\n', /still running after 2 seconds/],
    ['file = open("log", "w")\nwhile True: file.write("x" * 10 ** 6)\n', /How it ended: It printed far too much/],
    ["hoard = []\nwhile True: hoard.append(bytearray(10 ** 8))\n", /How it ended: .*memory/],
    ["print(input())\n", /printed: 11 10$/],
  ];
  for (const [program, ending] of endings) {
    assert.match(await tryOut(program), ending);
  }
});

test("what a program prints before it hangs is shown", async () => {
  for (const hang of ["while True: pass", "sum(range(10 ** 14))"]) {
    const news = await tryOut(`import sys\nprint("안녕", end="")\nprint("trace", end="", file=sys.stderr)\n${hang}\n`);
    assert.match(news, /printed: 안녕\n.*still running.*\nStandard error: \ntrace$/s);
  }
});

test("a run that passes a limit is signalled once", async () => {
  const program = '__import__("signal").signal(2, lambda *_: print("signal"))\nwhile True: pass\n';
  assert.match(await tryOut(program), /printed: signal\nHow it ended: [^\n]*$/);
});

test("a program that gets to JavaScript reaches neither the site's server nor its storage", async () => {
  await page.evaluate(async () => (await caches.open("kept")).put("kept", new Response("")));
  assert.match(await tryOut("import js\n"), /No module named 'js'/);
  // Whatever a program can do, the worker's own code can.
  const worker = page.workers().at(-1);
  const reached = await worker.evaluate(async (address) => {
    const ways = {
      fetch: () => Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, address, { mode: "no-cors" }),
      script: () => self.importScripts(address),
      module: () => import(address),
      request: () => {
        const request = new XMLHttpRequest();
        request.open("GET", address, false);
        request.send();
      },
      database: () => indexedDB.open("kept"),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      localStorage: () => localStorage.length,
    };
    const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    return [self.origin, ...Object.keys(ways).filter((_, index) => results[index].status === "fulfilled")];
  }, `${site.address}from-a-program`);
  assert.deepEqual(reached, ["null"]);
  assert.deepEqual(site.requests.filter((path) => path.includes("from-a-program")), []);
});

test("a syntax error quotes the line that it names", async () => {
  const text = "n, m = map(int, input().split())\nroom = []\nfor _ in range(n):\n    room.append(DR = [-1, 0]\nwhile True:\n    pass\n";
  const [, number, quoted] = (await tryOut(text)).match(/line (\d+)\n(.*)/);
  assert.equal(quoted.trim(), text.split("\n")[number - 1].trim());
});

test("a program's source and output stay text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  assert.match(await tryOut(`print("${markup}")  # ${markup}\n`), /<img src=x/);
  await check(`${right}\nraise ValueError("${markup}")\n`);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
