// Tests the page's editor on a phone and in a browser with no GPU. Build the site first with assets/web/build.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { NO_GPU, SWEEP_ONLY, startSite } from "./site.js";

const site = await startSite(NO_GPU);
after(() => site.close());

const FAULTY = await readFile(new URL("../programs/backs-up-forwards.py", import.meta.url), "utf8");
const UPRIGHT = { width: 390, height: 664 };
const SIDEWAYS = { width: 844, height: 390 };
const ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";
/** This is the hint button's position in English on an upright phone. */
const WHICH_LINE = [323, 392];

test("with software compositing, the editor blanks nothing of the app", SWEEP_ONLY, async () => {
  const visitor = await site.visitor();
  const { page } = visitor;
  await visitor.openCheck();
  await visitor.write(FAULTY);
  await visitor.check();
  await visitor.hears(/A small change makes it pass/);
  await visitor.settle();
  const editor = page.locator("#editor");
  const { y } = await editor.boundingBox();
  // Chromium redraws the page for a clipped screenshot, which hides the bug. So take a full screenshot and crop it.
  const above = async () => page.evaluate(async ([png, height]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height });
    canvas.getContext("2d").drawImage(picture, 0, 0);
    return canvas.toDataURL();
  }, [(await page.screenshot()).toString("base64"), Math.floor(y)]);
  const withEditor = await above();
  await editor.evaluate((holder) => (holder.hidden = true));
  assert.ok(withEditor === (await above()), "the explanation is drawn alike with the editor and without it");
  await visitor.leave();
});

test("on an Android phone", async (visit) => {
  const visitor = await site.visitor({ viewport: UPRIGHT, hasTouch: true, isMobile: true, userAgent: ANDROID });
  const { page } = visitor;
  await visitor.openCheck();

  await visit.test("Ctrl+Enter checks the program, and adds no line", async () => {
    await visitor.write(FAULTY);
    assert.match(await visitor.check(), /^Wrong answer/);
    assert.equal(await page.evaluate(() => JSON.parse(localStorage["robovac/program.json"]).python), FAULTY);
  });

  await visit.test("the mouse events of a tap do not go on to the editor that it brings under the finger", async () => {
    await visitor.hears(/A small change makes it pass/);
    await visitor.settle();
    await page.evaluate(() => addEventListener("mousedown", () => (window.hadMouseEvent = true), { capture: true }));
    await visitor.tap(...WHICH_LINE);
    await visitor.hears(/Changing line 17 is enough/);
    await visitor.settle();
    assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, window.hadMouseEvent]), ["CANVAS", undefined]);
    await page.locator(".cm-line", { hasText: "back = " }).tap();
    await page.waitForSelector(".cm-focused");
  });

  await visit.test("the app fills the screen after a rotation, with the editor shown or hidden", async () => {
    const turnTo = async (size) => {
      await page.setViewportSize(size);
      await page.waitForFunction((width) => document.querySelector("canvas").width === width, size.width);
      await visitor.settle();
      assert.deepEqual(await page.evaluate(() => [innerWidth, visualViewport.scale]), [size.width, 1]);
    };
    await turnTo(SIDEWAYS);
    await turnTo(UPRIGHT);
    await turnTo(SIDEWAYS);
    await visitor.press("Escape", "1");
    await turnTo(UPRIGHT);
  });

  await visitor.leave();
});
