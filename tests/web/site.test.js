// Tests the site in real Chromium. Build the site first with assets/web/build.
// The app draws on a canvas, so its state is read from the page's title and from what it copies and saves.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { FOLDER, startSite } from "./site.js";

const site = await startSite();
after(() => site.close());

const WITH_CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const CORRIDOR = "3 5\n1 1 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n";

const trace = await readFile(new URL("../data/traces/sample-2.classic.jsonl", import.meta.url), "utf8");
const ticks = trace.trim().split("\n").map(JSON.parse);
const cleanedAt = (tick) => ticks.find((each) => each.tick === tick).cleaned;
const title = (name, count) => `robovac · ${name} · ${count} cleaned`;

test("a visit by keyboard", async (visit) => {
  const visitor = await site.visitor(WITH_CLIPBOARD);
  const { page } = visitor;

  await visit.test("a link opens paused at its tick, and keys step", async () => {
    await visitor.open("#room=sample-2&tick=111");
    await visitor.seesTitle(title("sample-2", cleanedAt(111)));
    await visitor.press(...Array(9).fill("ArrowRight"));
    assert.notEqual(cleanedAt(120), cleanedAt(111));
    await visitor.seesTitle(title("sample-2", cleanedAt(120)));
    await visitor.press("k");
    assert.equal(await visitor.clipboard(), `${site.address}#room=sample-2&tick=120&wording=classic`);
  });

  await visit.test("the same link, entered again, goes back to its moment", async () => {
    await visitor.press("e");
    await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.assign(location.href))]);
    await visitor.reaches("running");
    await visitor.seesTitle(title("sample-2", cleanedAt(111)));
  });

  await visit.test("Ctrl does not stay down after leaving by Ctrl+Tab", async () => {
    // A hidden tab draws no frames, so the app receives the blur and the focus in the same frame.
    await page.locator("canvas").evaluate((canvas) => {
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "Control", code: "ControlLeft", ctrlKey: true }));
      canvas.blur();
      canvas.focus();
    });
    await visitor.press(...Array(9).fill("ArrowRight"));
    await visitor.seesTitle(title("sample-2", cleanedAt(120)));
  });

  await visit.test("a paused page stops asking for frames", async () => {
    await page.evaluate(() => {
      const ask = requestAnimationFrame;
      window.lastAsked = performance.now();
      window.requestAnimationFrame = (callback) => {
        window.lastAsked = performance.now();
        return ask(callback);
      };
    });
    await page.waitForFunction(() => performance.now() - window.lastAsked > 2000, null, { polling: 200 });
  });

  await visit.test("the browser keeps its own shortcuts", async () => {
    const withControl = ["KeyR", "KeyL", "KeyT", "KeyW", "KeyF", "KeyE", "Equal", "Minus", "Digit0", "Digit2"];
    const keys = [{ code: "F5" }, { code: "F11" }, { code: "F12" }, { code: "ArrowLeft", altKey: true }];
    const tools = ["KeyC", "KeyO", "KeyS"].map((code) => ({ code, ctrlKey: true, shiftKey: true }));
    for (const key of [...keys, ...tools, ...withControl.map((code) => ({ code, ctrlKey: true }))]) {
      assert.equal(await visitor.isHeldBack(key), false, key.code);
    }
    await visitor.settle();
    await visitor.seesTitle(title("sample-2", cleanedAt(120)));
    assert.equal(await visitor.isHeldBack({ code: "End", shiftKey: true }), true);
    await visitor.seesTitle(title("sample-2", 57));
  });

  await visit.test("a room is pasted, copied, saved, opened and dropped", async () => {
    await visitor.paste(`My room:\r\n${CORRIDOR.replaceAll(" ", ", ")}`);
    await visitor.seesTitle(title("pasted", 0));
    await visitor.press("Control+c");
    assert.equal(await visitor.clipboard(), CORRIDOR);
    const saved = await visitor.downloadAfter(() => visitor.press("Control+s"));
    assert.deepEqual([saved.name, String(saved.bytes)], ["pasted.txt", CORRIDOR]);

    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.press("Control+o")]);
    await chooser.setFiles({ name: "방.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${CORRIDOR}`, "utf16le") });
    await visitor.seesTitle(title("방.txt", 0));
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.txt"));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, CORRIDOR);
    await visitor.seesTitle(title("dropped.txt", 0));
  });

  await visit.test("pictures are downloaded", async () => {
    for (const [format, signature] of [["png", "\x89PNG"], ["gif", "GIF8"]]) {
      const picture = await visitor.exportPicture(format);
      assert.deepEqual([picture.name, picture.bytes.toString("latin1", 0, 4)], [`dropped.${format}`, signature]);
    }
  });

  await visit.test("worksheets are downloaded", async () => {
    await visitor.pickInFileMenu(1);
    await visitor.press("Enter");
    const sheets = await visitor.downloadAfter(() => visitor.press("Enter"));
    assert.deepEqual([sheets.name, String(sheets.bytes).match(/data-answer=/g).length], ["worksheets.html", 90]);
  });

  await visit.test("a copied link reopens the same room, wording, comparison and move", async () => {
    // The first entry of the list of changes is the robot that turns right.
    await visitor.press("w", "u", "ArrowDown", "Enter", "s", "Home", "ArrowRight", "k");
    const link = await visitor.clipboard();
    assert.match(link, /#room=v1\.[\w-]+&tick=1&wording=2023&compare=clockwise$/);
    await visitor.press("w");
    await visitor.open(new URL(link).hash);
    await visitor.seesTitle(title("linked room", 2));
    await visitor.press("Control+c");
    assert.equal(await visitor.clipboard(), CORRIDOR);
    await visitor.press("k");
    assert.equal(await visitor.clipboard(), link);
  });

  await visit.test("leaving with edits asks, and progress and settings survive a reload", async () => {
    // Skip the problem statement and solve the course's first task, in which the robot of sample 1 can only stop.
    await visitor.press("2", "Enter", "Enter", "s", "l");
    await visitor.seesTitle("robovac · sample-1 · 청소한 칸 1");
    await visitor.press("1", "n", "e", "Space");
    await page.waitForFunction(() => document.title.includes("sample-2*"), null, { polling: 50 });
    const asked = page.waitForEvent("dialog");
    const reloading = page.reload();
    assert.equal((await asked).type(), "beforeunload");
    await (await asked).accept();
    await reloading;
    await visitor.reaches("running");
    // Escape dismisses the offer to restore the unsaved edits.
    await visitor.press("Escape", "2", "Enter");
    await visitor.seesTitle("robovac · turning-left · 청소한 칸 1");
  });

  await visitor.leave();
});

test("nothing is lost to a reload, a download that never arrives, or another tab", async () => {
  const visitor = await site.visitor(WITH_CLIPBOARD);
  const { page } = visitor;
  await page.addInitScript(() => (HTMLAnchorElement.prototype.click = () => {}));
  const done = () => page.evaluate(() => Object.values(JSON.parse(localStorage["robovac/progress.json"])));
  await visitor.open("#tick=0");
  await visitor.press("2", "Enter", "Enter", "s");
  assert.ok((await done()).includes(true));
  await page.evaluate(() => addEventListener("storage", () => (window.hasHeard = true)));
  const other = await page.context().newPage();
  await other.route("**/other.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await other.goto(`${site.address}other.html`);
  await other.evaluate(() => (localStorage["robovac/progress.json"] = '{"version": 1, "problem": true}'));
  // A tab learns of another tab's write after a delay, so wait for the storage event before pressing keys.
  await page.waitForFunction(() => window.hasHeard, null, { polling: 50 });
  await other.close();
  await visitor.settle();
  // The other tab left only the problem statement marked as done, so the course resumes at its first task.
  await visitor.press("1", "n", "n", "2", "Enter");
  await visitor.seesTitle(title("sample-1", 1));

  await visitor.press("1", "e", "Shift+Q");
  await visitor.seesTitle(title("sample-1*", 1));
  await visitor.press("Control+s");
  await visitor.seesTitle(title("sample-1.txt", 1));
  await visitor.press("n");
  await visitor.open("#room=spiral&tick=0");
  await visitor.press("Enter");
  await visitor.seesTitle(title("spiral", 0));
  await visitor.open();
  await visitor.press("Enter", "Control+c");
  assert.equal(await visitor.clipboard(), "3 3\n1 1 1\n1 1 1\n1 0 1\n1 1 1\n");
  await visitor.leave();
});

test("a dense phone with a small limit on textures starts, and a fault in drawing is told", async () => {
  const visitor = await site.visitor({ ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 3.5 });
  const { page } = visitor;
  await page.addInitScript(() => {
    const ask = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 4096 : ask.call(this, name);
    };
  });
  await visitor.open("#tick=2");
  await visitor.seesTitle(title("sample-2", cleanedAt(2)));
  assert.deepEqual(visitor.faults, []);
  await page.setViewportSize({ width: 390, height: 1200 });
  await page.waitForSelector("[data-state=stopped]");
  await page.context().close();
});

test("a phone is sharp and steps by touch, in an iframe that has no storage and lets the keyboard go", async () => {
  const visitor = await site.visitor(PHONE);
  const { page } = visitor;
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const body = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="index.html#tick=2" style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>
    <button style="position: fixed; top: -50px">Next</button>`;
  await page.route("**/lesson.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.address}lesson.html`);
  const frame = page.frames()[1];
  const seesTitle = (wanted) => frame.waitForFunction((wanted) => document.title === wanted, wanted, { polling: 50 });
  await frame.waitForSelector("[data-state=running]");
  await seesTitle(title("sample-2", cleanedAt(2)));
  assert.equal(await frame.locator("canvas").evaluate((canvas) => canvas.width), 780);
  await visitor.tap(172, 822);
  await seesTitle(title("sample-2", cleanedAt(3)));
  await visitor.tap(350, 22);
  await seesTitle(`robovac · sample-2 · 청소한 칸 ${cleanedAt(3)}`);

  const focused = () => page.evaluate(() => document.activeElement.tagName);
  await frame.locator("canvas").focus();
  await visitor.press("Tab");
  assert.equal(await focused(), "IFRAME");
  await visitor.press("Escape", "Tab");
  assert.equal(await focused(), "BUTTON");
  await visitor.leave();
});

test("a visit from a Mac", async (visit) => {
  const visitor = await site.visitor();
  await visitor.page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));

  await visit.test("a damaged link is explained in its language, and none of its text reaches the page", async () => {
    await visitor.open("#room=<img src=x onerror=alert(1)>&tick=9&lang=ko");
    assert.match(await visitor.page.title(), /^robovac · sample-2 · 청소한 칸/);
    // The error dialog blocks other keys until Escape closes it.
    await visitor.press("Escape", "End", "l");
    await visitor.seesTitle(title("sample-2", 57));
    assert.doesNotMatch(await visitor.page.content(), /onerror/);
  });

  await visit.test("Cmd does the work of Ctrl, but Back and Forward stay the browser's", async () => {
    const saved = await visitor.downloadAfter(() => visitor.press("Meta+s"));
    assert.equal(saved.name, "sample-2.txt");
    for (const code of ["ArrowLeft", "ArrowRight"]) {
      assert.equal(await visitor.isHeldBack({ code, metaKey: true }), false, code);
      assert.equal(await visitor.isHeldBack({ code, metaKey: true, shiftKey: true }), true, code);
    }
  });

  await visitor.leave();
});

test("before the program arrives, the page speaks the browser's language and says what went wrong", async () => {
  const { page } = await site.visitor({ locale: "ko-KR" });
  const text = () => page.locator("main").innerText();
  const request = new Promise((resolve) => page.route("**/robovac.wasm.xz", resolve));
  await page.goto(site.address);
  assert.match(await text(), /백준 14503.*불러오는 중/s);
  assert.doesNotMatch(await text(), /Loading/);
  assert.ok(await page.locator("img").evaluate((image) => image.naturalWidth > 0));
  await (await request).abort();
  await page.getByRole("button", { name: "다시 시도" }).waitFor();

  await page.route("**/loader.js", (route) => route.abort());
  await Promise.all([page.waitForEvent("load"), page.getByRole("button").click()]);
  assert.match(await text(), /could not be loaded.*불러오지 못했습니다/s);
  await page.unroute("**/loader.js");

  await page.goto(new URL("index.html#lang=en", FOLDER).href);
  assert.match(await text(), /does not run this page from a file/);

  await page.unrouteAll();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.address);
  await page.waitForSelector("[data-state=no-webgl]");
  assert.match(await text(), /WebGL 2.*하드웨어 가속/);
  await page.context().close();
});
