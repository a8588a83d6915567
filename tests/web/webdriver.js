// Drives Firefox and WebKitGTK by the WebDriver protocol, since Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE } from "./site.js";

/** These are the protocol's codes for keys that type no letter. */
export const KEYS = { control: "\uE009", enter: "\uE007", right: "\uE014" };

/** Calls `attempt` until it gives something other than a false value, and gives that. */
export async function eventually(what, attempt) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const result = await attempt().catch(() => false);
    if (result) {
      return result;
    }
    if (Date.now() > deadline) {
      throw new Error(`gave up waiting for ${what}`);
    }
    await sleep(200);
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a driver with a display of its own, and has it open its browser. Both get `variables` in their environment. */
export async function startBrowser(driver, capabilities, variables = {}) {
  const port = await freePort();
  const command = ["--auto-servernum", "--server-args=-screen 0 1400x900x24", driver, `--port=${port}`];
  const group = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env: { ...process.env, ...variables } });
  const stop = () => process.kill(-group.pid);

  async function request(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.message}`);
    }
    return value;
  }

  try {
    await eventually(`${driver} to start`, () => request("GET", "/status"));
    const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const send = (path, body = {}) => request("POST", `/session/${sessionId}/${path}`, body);
    return {
      open: (url) => send("url", { url }),
      reload: () => send("refresh"),
      evaluate: (script, ...args) => send("execute/sync", { script, args }),
      /** Presses these keys together. */
      press(...keys) {
        const downs = keys.map((value) => ({ type: "keyDown", value }));
        const ups = keys.map((value) => ({ type: "keyUp", value })).reverse();
        return send("actions", { actions: [{ type: "key", id: "keyboard", actions: [...downs, ...ups] }] });
      },
      close: () => request("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
