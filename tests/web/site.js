// Serves target/web from a sub-path, as a plain file server would, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

export const FOLDER = new URL("../../target/web/", import.meta.url);
const SUB_PATH = "/class/robots/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };
/** A wait gives up after this many milliseconds. It is long because an unoptimised build draws in software. */
export const PATIENCE = 120_000;

/** Line 17 of this program uses the cell ahead where it should use the cell behind. */
export const FAULTY = await readFile(new URL("../programs/backs-up-forwards.py", import.meta.url), "utf8");
export const MENDED = FAULTY.replace("d + 4", "d + 2");

/** With these, Chromium also puts the page's layers together in software, as it does in a virtual machine. */
export const NO_GPU = ["--disable-gpu"];

/** A slow test tries a sample of its cases. With `ROBOVAC_SWEEP=1`, which `.ci/run --all` sets, it tries them all. */
export const IS_SWEEP = Boolean(process.env.ROBOVAC_SWEEP);
/** These are the options of a test that runs only in a sweep. */
export const SWEEP_ONLY = { skip: !IS_SWEEP && "it runs with ROBOVAC_SWEEP=1" };

/** Gives the first `count` cases, or all of them in a sweep. */
export const sample = (count, cases) => (IS_SWEEP ? cases : cases.slice(0, count));

export async function startServer() {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    requests.push(path);
    const name = path.slice(SUB_PATH.length) || "index.html";
    const bytes = path.startsWith(SUB_PATH) && (await readFile(new URL(name, FOLDER)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    /** Lists the path of each request that the server has had. */
    requests,
    close: () => server.close(),
  };
}

export async function startSite(graphics = ["--use-angle=swiftshader"]) {
  const server = await startServer();
  const { address, requests } = server;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM || execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [...graphics, "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  return {
    address,
    requests,
    async visitor(options = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
      context.setDefaultTimeout(PATIENCE);
      return new Visitor(await context.newPage(), address);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

class Visitor {
  /** Collects errors in the console, and requests to anywhere but the site. */
  faults = [];

  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(String(error)));
    const isLocal = (url) => url.startsWith(address) || url.startsWith("blob:");
    page.on("request", (request) => isLocal(request.url()) || this.faults.push(request.url()));
  }

  /** Turns drawing off, for a test that does not look at it. Without a GPU, filling pixels is half of a frame. */
  skipPainting() {
    return this.page.addInitScript(() => {
      for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "blitFramebuffer"]) {
        WebGL2RenderingContext.prototype[name] = () => {};
      }
    });
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
    await this.reaches("running");
  }

  async reaches(state) {
    await this.page.waitForFunction(() => document.body.dataset.state !== "loading");
    assert.equal(await this.page.getAttribute("body", "data-state"), state, this.faults.join("\n"));
  }

  async seesTitle(title) {
    const waiting = this.page.waitForFunction((wanted) => document.title === wanted, title, { polling: 50 });
    await waiting.catch(async () => assert.equal(await this.page.title(), title));
  }

  /** Lets the app take its input and lay out the result. */
  async settle() {
    for (let frame = 0; frame < 6; frame += 1) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
    await this.settle();
  }

  /** Tests whether the page keeps a key from the browser. The event is made up, since a real key might reload or leave the page. */
  isHeldBack(key) {
    return this.page.evaluate((key) => {
      const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
      return !document.querySelector("canvas").dispatchEvent(event);
    }, key);
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  async downloadAfter(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async exportPicture(format) {
    await this.pickInFileMenu(format === "png" ? 4 : 3);
    return this.downloadAfter(() => this.press("Enter"));
  }

  /** Selects a line of the File menu, counting up from its last. The page must be in English at 1280 × 720. */
  async pickInFileMenu(place) {
    await this.click(1071, 26);
    await this.press(...Array(place).fill("ArrowUp"));
  }

  async otherTab() {
    return new Visitor(await this.page.context().newPage(), this.address);
  }

  async openCheck() {
    await this.open("#tick=0");
    await this.press("3");
    await this.page.waitForSelector(".cm-content");
  }

  async enterEditor() {
    await this.page.keyboard.press("e");
    await this.page.waitForSelector(".cm-focused");
  }

  /** Replaces all of the editor's text. */
  async write(text) {
    await this.page.focus(".cm-content");
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  /** Gives the editor's lines, each with its text and with how it is marked. */
  lines() {
    return this.page.$$eval(".cm-line", (lines) => lines.map((line, index) => {
      const note = line.querySelector(".cm-note")?.textContent ?? "";
      const isLit = (style) => /rgb\(/.test(style);
      const text = line.textContent.slice(0, line.textContent.length - note.length);
      return { number: index + 1, text, note, isMarked: isLit(line.style.background), hasBar: isLit(line.style.boxShadow) };
    }));
  }

  async program() {
    return (await this.lines()).map((line) => line.text).join("\n");
  }

  /** Waits for Check to tell a screen reader this, and gives all that it told. */
  async hears(pattern) {
    const isTold = (source) => new RegExp(source).test(document.querySelector("#news").textContent);
    await this.page.waitForFunction(isTold, pattern.source, { polling: 20 }).catch(() => {});
    const news = await this.page.textContent("#news");
    assert.match(news, pattern);
    return news;
  }

  /** Checks the editor's program by Ctrl+Enter, and gives what a screen reader is told of the result, in English. */
  async check() {
    await this.page.evaluate(() => (document.querySelector("#news").textContent = ""));
    await this.page.keyboard.press("Control+Enter");
    return this.hears(/^(?!Checking)./);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}
