// Takes the site's main way through Firefox and WebKitGTK. Build the site first with assets/web/build.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { FAULTY, MENDED, SWEEP_ONLY, startServer } from "./site.js";
import { KEYS, eventually, startBrowser } from "./webdriver.js";

const server = await startServer();
after(() => server.close());

const ENGINES = {
  // Firefox refuses to draw WebGL in software unless it is told to.
  Firefox: () => startBrowser("geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }),
  // On a busy machine, WebKitGTK 2.50 sometimes crashes in sound WebAssembly if it compiles that on another thread.
  WebKitGTK: () => startBrowser("WebKitWebDriver", {}, { JSC_useConcurrentJIT: "0" }),
};

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name} opens a link, steps, checks and mends a program, and keeps it`, SWEEP_ONLY, async (context) => {
    const browser = await start();
    context.after(() => browser.close());
    const sees = async (script, pattern) => {
      const hasStopped = () => browser.evaluate("return document.body.dataset.state === 'stopped'");
      await eventually(pattern, async () => pattern.test(await browser.evaluate(`return ${script}`)) || hasStopped());
      assert.ok(!(await hasStopped()), `the app crashed before ${pattern}`);
    };
    const hears = (pattern) => sees("document.querySelector('#news').textContent", pattern);
    const openCheck = async () => {
      await browser.press("3");
      await sees("document.querySelector('#editor').style.visibility", /visible/);
    };
    const check = async (program) => {
      await browser.evaluate("document.querySelector('.cm-content').focus()");
      await browser.press(KEYS.control, "a");
      await browser.evaluate("document.execCommand('insertText', false, arguments[0])", program);
      await browser.press(KEYS.control, KEYS.enter);
    };

    await browser.open(`${server.address}#room=sample-2&tick=0&lang=en`);
    await sees("document.body.dataset.state", /running/);
    await sees("document.title", /sample-2 · 0 cleaned/);
    await browser.press(KEYS.right);
    await sees("document.title", /sample-2 · 1 cleaned/);

    await openCheck();
    await check(FAULTY);
    await hears(/Wrong answer|A small change/);
    await hears(/A small change makes it pass/);
    await check(MENDED);
    await hears(/^Accepted/);

    await browser.reload();
    await sees("document.body.dataset.state", /running/);
    await openCheck();
    assert.match(await browser.evaluate("return document.querySelector('.cm-content').textContent"), /d \+ 2/);
  });
}
