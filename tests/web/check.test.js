// Tests writing and checking a program in the page, in real Chromium. Build the site first with assets/web/build.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { FAULTY, MENDED, SWEEP_ONLY, startSite } from "./site.js";

const site = await startSite();
after(() => site.close());

/** These are the buttons' positions in English at 1280 × 720. */
const LAST_STEP = [1060, 361];
const WRITE_IT_HERE = [1090, 289];
const HINT = [1190, 262];
const TRY_AGAIN = [470, 604];
const REPLACE = [700, 407];

const checkFiles = () => site.requests.filter((path) => path.includes("/check-"));

test("from a link to an accepted program", async (visit) => {
  const visitor = await site.visitor({ permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visitor;
  const { keyboard } = page;

  await visit.test("the course's last step opens the starter, and only then is Python fetched", async () => {
    await visitor.open("#room=sample-2&tick=111");
    await visitor.press("2");
    await visitor.click(...LAST_STEP);
    assert.deepEqual(checkFiles(), []);
    await visitor.click(...WRITE_IT_HERE);
    await page.waitForSelector(".cm-content");
    assert.match(await visitor.program(), /^n, m = map\(int, input\(\)\.split\(\)\)\n.*\nprint\(count\)/s);
  });

  await visit.test("the editor indents, undoes and takes Korean, and the app's keys stay out", async () => {
    const title = await page.title();
    await visitor.enterEditor();
    await visitor.press("Control+a");
    await keyboard.type("if l:\nd = 1\nelse:\nw # ");
    const session = await page.context().newCDPSession(page);
    for (const text of ["ㅂ", "벼", "벽"]) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await visitor.settle();
    }
    await session.send("Input.insertText", { text: "벽" });
    await visitor.press("Enter", "Shift+Tab", "Tab", "Tab", "x");
    assert.equal(await visitor.program(), "if l:\n    d = 1\nelse:\n    w # 벽\n        x");
    assert.equal(await page.title(), title);
    await visitor.press(...Array(20).fill("Control+z"));
    assert.match(await visitor.program(), /^n, m = /);
  });

  await visit.test("Enter and Tab follow the indentation of the block", async () => {
    for (const unit of ["\t", "  "]) {
      const start = `for _ in a:\n    b\nwhile c:  # 주석\n\n${unit}if d:`;
      await visitor.write(start);
      await visitor.press("Enter", "e", "Enter", "Shift+Tab", "f", "Enter", "Tab", "g");
      assert.equal(await visitor.program(), `${start}\n${unit}${unit}e\n${unit}f\n${unit}${unit}g`);
    }
  });

  await visit.test("a program with a slip is tried, fails, and gets its hints", async () => {
    await visitor.press("Control+a");
    await visitor.paste(FAULTY);
    await visitor.press("Escape", "p");
    await visitor.hears(/Expected: 57\nYours printed: \d+$/);
    await visitor.enterEditor();
    assert.match(await visitor.check(), /^Wrong answer/);
    await visitor.hears(/A small change makes it pass/);
    await visitor.click(...HINT);
    await visitor.hears(/Changing line 17 is enough/);
    assert.deepEqual((await visitor.lines()).filter((line) => line.hasBar).map((line) => line.number), [17]);
    const note = await page.locator(".cm-line").nth(16).locator(".cm-note").boundingBox();
    await visitor.click(note.x + 4, note.y + 4);
    await keyboard.type("!");
    assert.match((await visitor.lines())[16].text, /!$/);
    await visitor.press("Backspace");
    await visitor.click(...HINT);
    assert.equal(await visitor.program(), FAULTY);
  });

  await visit.test("the mended program is accepted, and its robot runs through its lines", async () => {
    await visitor.write(MENDED);
    assert.match(await visitor.check(), /^Accepted/);
    // The course's ending covers the editor until it is closed.
    await page.locator("#editor").waitFor({ state: "hidden" });
    await visitor.press("Escape");
    await page.waitForSelector(".cm-note");
    await visitor.press("Escape", "End");
    await visitor.seesTitle("robovac · sample-2 · 57 cleaned");
    assert.equal((await visitor.lines()).find((line) => line.hasBar).text, "print(answer)");
    await visitor.enterEditor();
    const saved = await visitor.downloadAfter(() => visitor.press("Control+s"));
    assert.deepEqual([saved.name, String(saved.bytes)], ["main.py", MENDED]);
  });

  await visit.test("a dropped file replaces it only after a question", async () => {
    const drop = () => page.locator(".cm-content").evaluate((editor) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["\ufeffprint(1)\r\n"], "other.py"));
      editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await drop();
    await page.locator("#editor").waitFor({ state: "hidden" });
    await visitor.press("Escape");
    assert.equal(await visitor.program(), MENDED);
    await drop();
    await page.locator("#editor").waitFor({ state: "hidden" });
    await visitor.click(...REPLACE);
    assert.equal(await visitor.program(), "print(1)\n");
    await visitor.press("Control+z");
    assert.equal(await visitor.program(), MENDED);
    await visitor.enterEditor();
  });

  await visit.test("it is all still there after a reload in the middle of a word", async () => {
    await keyboard.press("Control+End");
    await keyboard.type("# ok");
    await page.reload();
    await page.waitForSelector(".cm-content");
    assert.equal(await visitor.program(), `${MENDED}# ok`);
    assert.equal(await page.evaluate(() => JSON.parse(localStorage["robovac/progress.json"])["write-it"]), true);
  });

  await visit.test("a second tab has it, and what is typed there outlives that tab's crash", SWEEP_ONLY, async () => {
    const other = await visitor.otherTab();
    await other.openCheck();
    assert.equal(await other.program(), `${MENDED}# ok`);
    await other.write("print(2)");
    await page.bringToFront();
    await page.locator(".cm-content", { hasText: "print(2)" }).waitFor();
    await page.close();
    const session = await other.page.context().newCDPSession(other.page);
    const crashed = other.page.waitForEvent("crash");
    session.send("Page.crash").catch(() => {});
    await crashed;
    const later = await other.otherTab();
    await later.openCheck();
    assert.equal(await later.program(), "print(2)");
  });

  await visitor.leave();
});

test("what fails to arrive can be fetched again", async () => {
  const visitor = await site.visitor();
  const { page } = visitor;
  await page.route("**/check-*/*", (route) => route.abort(), { times: 1 });
  await page.route("**/python_stdlib.zip.xz", async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.subarray(0, body.length / 2) });
  });
  await visitor.open("#tick=0");
  await Promise.all([page.waitForEvent("requestfailed"), visitor.press("3")]);
  await visitor.settle();
  await visitor.click(...TRY_AGAIN);
  await page.waitForSelector(".cm-content");
  await visitor.write(MENDED);
  assert.match(await visitor.check(), /^Python could not be loaded/);
  await page.unrouteAll();
  assert.match(await visitor.check(), /^Accepted/);
  await page.context().close();
});
