// Runs Python scripts for `src/judge/runners/page.rs`, one at a time, in a worker that can reach nothing.
//
// The worker is started by a sandboxed frame. So it has an origin of its own, with no storage, and it inherits the frame's
// policy, which allows no request. Removing the frame ends it.

import { fetchFile, loadingOnce, tell } from "./arrivals.js";

/** @import { Files, Printed, Reply, Request } from "./worker.js" */
/** @typedef {{ frame: HTMLIFrameElement, port: MessagePort, millisecondsToStart: number }} Interpreter */

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:">
<script>
  onmessage = ({ data, ports }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })));
    worker.postMessage(data, ports);
  };
</script>`;
// These three are in milliseconds.
/** How long after its time limit a run is ended by force. It stops itself sooner, unless it is inside one long operation. */
const GRACE = 500;
const POLL_INTERVAL = 100;
const START_TIMEOUT = 120_000;

/** @type {Files | undefined} */
let files;
/** @type {Promise<Interpreter | undefined> | undefined} After an interpreter is ended, this is unset until the next run. */
let interpreter;
/** @type {Promise<unknown>} Settles when the last run that was asked for has ended. */
let queue = Promise.resolve();
/** The total time spent waiting for Python to download and start. */
let millisecondsOfStarting = 0;

/** Downloads Python's files, and starts the first interpreter. */
export const loadPython = loadingOnce("Python", async () => {
  const bytesOf = async (/** @type {string} */ name) => (await fetchFile("Python", name)).arrayBuffer();
  files ??= {
    worker: await bytesOf("worker.js"),
    command: await bytesOf("page.py"),
    library: await bytesOf("python_stdlib.zip"),
    machine: await bytesOf("pyodide.asm.wasm"),
  };
  interpreter = Promise.resolve(await start(files));
  return files;
});

/**
 * Starts a worker in a new sandboxed frame, and waits until its Python is ready.
 * @param {Files} files
 * @returns {Promise<Interpreter>}
 */
function start(files) {
  const began = performance.now();
  const frame = document.createElement("iframe");
  const { port1: port, port2 } = new MessageChannel();
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  frame.onload = () => frame.contentWindow?.postMessage(files, "*", [port2]);
  document.body.append(frame);
  return new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ why) => {
      frame.remove();
      reject(new Error(why));
    };
    const timer = setTimeout(fail, START_TIMEOUT, "Python did not start");
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      return data === "ready" ? resolve({ frame, port, millisecondsToStart: performance.now() - began }) : fail(data);
    };
  });
}

/**
 * Returns the interpreter, after starting one if need be. Returns `undefined` if Python cannot be loaded or started.
 * @returns {Promise<Interpreter | undefined>}
 */
async function startedInterpreter() {
  const began = performance.now();
  const files = await loadPython();
  let started;
  if (files !== undefined) {
    // If starting fails, the next run tries again.
    interpreter ??= start(files).catch(() => (interpreter = undefined));
    started = await interpreter;
  }
  millisecondsOfStarting += performance.now() - began;
  return started;
}

/**
 * Sends one request to the worker, and ends the worker if no reply comes in time.
 * @param {Request} request
 * @param {() => boolean} isCancelled
 * @returns {Promise<Reply>}
 */
async function run(request, isCancelled) {
  const started = isCancelled() ? undefined : await startedInterpreter();
  if (started === undefined) {
    return { kind: isCancelled() ? "cancelled" : "no-python" };
  }
  const { milliseconds } = request;
  let deadline = performance.now() + START_TIMEOUT;
  /** @type {Reply} What to reply if the worker has to be ended. */
  let replyIfEnded = { kind: "broke" };
  return new Promise((resolve) => {
    const watch = setInterval(() => {
      if (isCancelled() && replyIfEnded.kind !== "cancelled") {
        // Wait for a cancelled run as long as it would take to start a new worker, and only then end this one.
        deadline = Math.min(deadline, performance.now() + started.millisecondsToStart);
        replyIfEnded = { kind: "cancelled" };
      }
      if (performance.now() > deadline) {
        clearInterval(watch);
        started.port.close();
        started.frame.remove();
        interpreter = undefined;
        tell("PythonWasEnded");
        resolve(replyIfEnded);
      }
    }, POLL_INTERVAL);
    started.port.onmessage = (/** @type {MessageEvent<"running" | Printed | Reply>} */ { data }) => {
      if (data === "running") {
        deadline = performance.now() + milliseconds + GRACE;
        replyIfEnded = { kind: "ran", end: "TimedOut", stdout: "", stderr: "", recording: "", milliseconds };
      } else if (data.kind === "printed") {
        if (replyIfEnded.kind === "ran") {
          replyIfEnded[data.stream] += data.text;
        }
      } else {
        clearInterval(watch);
        resolve(data);
      }
    };
    started.port.postMessage(request);
  });
}

/**
 * Queues a run, and returns its reply. Both the request and the reply are JSON.
 * @param {string} request
 * @param {() => boolean} isCancelled
 * @returns {Promise<string>}
 */
export async function runPython(request, isCancelled) {
  const reply = queue.then(() => run(JSON.parse(request), isCancelled));
  queue = reply;
  return JSON.stringify(await reply);
}

/** @returns {number} The time in seconds, on a clock that leaves out the waits for Python to download and start. */
export function workingSeconds() {
  return (performance.now() - millisecondsOfStarting) / 1000;
}
