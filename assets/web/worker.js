// Makes Pyodide act as a process that starts afresh for each run.
//
// Starting Pyodide takes seconds. So a snapshot of its memory is taken, and restored before each run. That takes a few
// milliseconds, and undoes whatever the last run did, however it ended. `assets/judge/page.py` is the other half.
// This reaches past Pyodide's own interface to Emscripten's, so a new version of Pyodide must pass the site's tests.

import { loadPyodide } from "pyodide";
// @ts-expect-error This module has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json" with { type: "json" };

/**
 * This script, `page.py`, Python's standard library and Pyodide's WebAssembly.
 * @typedef {Record<"worker" | "command" | "library" | "machine", ArrayBuffer>} Files
 */
/**
 * @typedef {object} Request
 * @property {Record<string, string>} files The text of each file to put in the run's current folder.
 * @property {string[]} arguments The command line, which starts with the script.
 * @property {Record<string, string>} [variables] The environment variables.
 * @property {string} [input]
 * @property {boolean} [onlyCompiles] Compile the script and look for what a browser lacks, but do not run it.
 * @property {boolean} [isUnbuffered] Write what the script prints at once, and send it to the page as `Printed`.
 * @property {number} milliseconds The time limit.
 */
/** @typedef {{ kind: "printed", stream: "stdout" | "stderr", text: string }} Printed */
/** @typedef {"TimedOut" | "TooMuchOutput" | "TooMuchMemory"} Limit */
/** @typedef {{ end: Limit | { Exited: number }, stdout: string, stderr: string, recording: string, milliseconds: number }} Ran */
/** @typedef {({ kind: "ran" } & Ran) | { kind: "lacks", name: string, line: number } | { kind: "broke" | "no-python" | "cancelled" }} Reply */

// These match the desktop's limits. The memory limit has a margin, because memory grows by a fifth more than is needed.
const MOST_OUTPUT = 1 << 20;
const MOST_WRITTEN = 32 << 20;
const LONGEST_STDERR = 32 << 20;
const KEPT_STDERR = 1 << 20;
const MOST_MEMORY = 640 << 20;
const MEMORY_PAGE = 1 << 16;
/** The judge reads only this many bytes at each end of standard error. */
const END_OF_ERRORS = 64 << 10;
/** The most `Printed` messages for one stream in one run. More would hold up the page. */
const MOST_SENT = 5000;
/** No more of a stream is sent once this many bytes of it have been, since the page keeps them all. */
const MOST_SENT_BYTES = 32 << 20;
const SIGINT = 2;
/** The standard streams, in the order of their file descriptors. */
const STREAMS = ["stdin", "stdout", "stderr"];

/** @type {any} Emscripten's module. */
let machine;
/** @type {{ data: Uint8Array, heap: Uint8Array, stack: number }} The memory that each run starts from. */
let snapshot;
/** The source texts whose imports are already in the snapshot. */
const prepared = new Set();
/**
 * The state of the current run. `exceeded` is the first limit that it went beyond.
 * @type {{ deadline: number, written: number, exceeded?: Limit, isSignalled?: boolean, onWrite?: (stream: string, bytes: Int8Array) => void }}
 */
let run = { deadline: Infinity, written: 0 };

/**
 * Starts Pyodide from the files that the page has downloaded, and takes the first snapshot.
 * @param {Files} files
 */
async function start(files) {
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? files.library : files.machine, { headers });
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "https://python.invalid/",
    lockFileContents: { info: /** @type {any} */ (lockFile.info), packages: {} },
    jsglobals: {},
  });
  machine = Reflect.get(pyodide, "_module");
  machine.FS.writeFile("/lib/robovac_page.py", new Uint8Array(files.command));
  pyodide.runPython("import sys; sys.path.append('/lib'); import robovac_page");
  // Python polls its interrupt buffer every few lines. That is meant to be shared memory, which a page that is not
  // cross-origin isolated lacks, so this object's getter checks the limits instead.
  const signal = {
    get 0() {
      run.exceeded ??= performance.now() > run.deadline ? "TimedOut" : undefined;
      // A second signal would interrupt the handler of the first.
      if (run.exceeded === undefined || run.isSignalled) {
        return 0;
      }
      run.isSignalled = true;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signal));
  machine.FS.mkdir("/run");
  for (const name of STREAMS) {
    machine.FS.unlink(`/dev/${name}`);
    machine.FS.symlink(`/run/${name}`, `/dev/${name}`);
  }
  limitWriting();
  limitMemory();
  takeSnapshot();
}

/** Wraps the file system's `write`, to enforce the limits on output and to call `run.onWrite`. */
function limitWriting() {
  const { write } = machine.FS;
  machine.FS.write = (/** @type {any[]} */ ...call) => {
    const [stream, memory, offset, length] = call;
    if (stream.node.name !== "stderr") {
      run.written += length;
    } else if (stream.node.usedBytes > LONGEST_STDERR) {
      // Standard error stops no run, so it is cut back to its start.
      machine.FS.ftruncate(stream.fd, KEPT_STDERR);
      stream.position = KEPT_STDERR;
    }
    if (run.written > MOST_WRITTEN) {
      run.exceeded ??= "TooMuchOutput";
      throw new Error("too much was written");
    }
    const count = write(...call);
    run.onWrite?.(stream.node.name, memory.subarray(offset, offset + count));
    if (stream.node.name === "stdout" && stream.node.usedBytes > MOST_OUTPUT) {
      run.exceeded ??= "TooMuchOutput";
    }
    return count;
  };
}

/** Makes memory refuse to grow beyond its limit. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {any} */ pages) {
    if (this.buffer.byteLength + pages * MEMORY_PAGE > MOST_MEMORY) {
      run.exceeded ??= "TooMuchMemory";
      throw new RangeError("too much memory was asked for");
    }
    return grow.call(this, pages);
  };
}

function takeSnapshot() {
  // Between the static data and the heap lies the stack, which is empty.
  const stack = machine._emscripten_stack_get_current();
  const { HEAPU8: memory } = machine;
  snapshot = { data: memory.slice(0, machine._emscripten_stack_get_end()), heap: memory.slice(stack, machine._sbrk(0)), stack };
}

/**
 * Restores the snapshot, and sets up the files and streams of a request's run.
 * @param {Request} request
 */
function rewind(request) {
  const { FS } = machine;
  run = { deadline: Infinity, written: 0 };
  machine.HEAPU8.set(snapshot.data);
  machine.HEAPU8.set(snapshot.heap, snapshot.stack);
  machine.__emscripten_stack_restore(snapshot.stack);
  FS.streams.filter(Boolean).forEach((/** @type {unknown} */ stream) => FS.close(stream));
  FS.chdir("/");
  emptyFolder("/run");
  emptyFolder("/tmp");
  FS.mkdir("/run/folder");
  const files = { request: JSON.stringify({ ...request, input: undefined }), stdin: request.input ?? "", stdout: "", stderr: "", recording: "" };
  Object.entries(files).forEach(([name, text]) => FS.writeFile(`/run/${name}`, text));
  Object.entries(request.files).forEach(([name, text]) => FS.writeFile(`/run/folder/${name}`, text));
  STREAMS.forEach((name) => FS.open(`/run/${name}`, name === "stdin" ? "r" : "a"));
  FS.chdir("/run/folder");
}

/** @param {string} folder */
function emptyFolder(folder) {
  const { FS } = machine;
  for (const [name, { mode }] of Object.entries(FS.lookupPath(folder).node.contents)) {
    const path = `${folder}/${name}`;
    if (FS.isDir(mode)) {
      emptyFolder(path);
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}

/**
 * Calls Python through its C interface, since Pyodide's own calls would take an exit for a fatal error.
 * @param {"prepare" | "run"} name A function of `page.py`.
 */
function call(name) {
  machine._PyRun_SimpleString(machine.stringToUTF8OnStack(`robovac_page.${name}()`));
}

/**
 * Reads one of the run's files as text.
 * @param {string} name
 * @param {number} longestEnd Of a long file, only this many bytes at each end are read.
 * @returns {string}
 */
function read(name, longestEnd = MOST_WRITTEN) {
  const bytes = machine.FS.readFile(`/run/${name}`);
  const parts = bytes.length > 2 * longestEnd ? [bytes.subarray(0, longestEnd), bytes.subarray(-longestEnd)] : [bytes];
  return parts.map((part) => new TextDecoder().decode(part)).join("");
}

/**
 * Returns a function that sends the page what is printed, as it comes. A worker that is ended inside one long operation
 * cannot reply, so that output would otherwise be lost.
 * @param {MessagePort} port
 * @returns {(stream: string, bytes: Int8Array) => void}
 */
function sendingTo(port) {
  /** @type {Record<string, { messages: number, bytes: number }>} */
  const sent = { stdout: { messages: 0, bytes: 0 }, stderr: { messages: 0, bytes: 0 } };
  const isFull = (/** @type {string} */ stream) => sent[stream].messages >= MOST_SENT || sent[stream].bytes >= MOST_SENT_BYTES;
  return (stream, bytes) => {
    if (stream in sent && !isFull(stream)) {
      sent[stream].messages += 1;
      sent[stream].bytes += bytes.length;
      const text = new TextDecoder().decode(bytes) + (isFull(stream) ? "\n…" : "");
      port.postMessage({ kind: "printed", stream, text });
    }
  };
}

/**
 * Runs a request, and returns the reply.
 * @param {Request} request
 * @param {MessagePort} port
 * @returns {Reply}
 */
function answer(request, port) {
  const texts = Object.values(request.files);
  if (!texts.every((text) => prepared.has(text))) {
    rewind(request);
    call("prepare");
    machine.__emscripten_stack_restore(snapshot.stack);
    takeSnapshot();
    texts.forEach((text) => prepared.add(text));
  }
  rewind(request);
  port.postMessage("running");
  run.onWrite = request.isUnbuffered ? sendingTo(port) : undefined;
  const began = performance.now();
  run.deadline = began + request.milliseconds;
  let code;
  try {
    call("run");
  } catch (thrown) {
    code = thrown instanceof machine.ExitStatus ? Reflect.get(Object(thrown), "status") : undefined;
  }
  const milliseconds = Math.round(performance.now() - began);
  const end = run.exceeded ?? (code === undefined ? undefined : { Exited: code & 0xff });
  if (end === undefined) {
    return { kind: "broke" };
  }
  const stdout = read("stdout", MOST_OUTPUT);
  if (request.onlyCompiles && stdout !== "") {
    return JSON.parse(stdout);
  }
  return { kind: "ran", end, stdout, stderr: read("stderr", END_OF_ERRORS), recording: read("recording"), milliseconds };
}

// The first message brings the files, and the port on which the page will send its requests.
self.onmessage = async ({ data: files, ports: [port] }) => {
  port.onmessage = ({ data: request }) => {
    try {
      port.postMessage(answer(request, port));
    } catch {
      port.postMessage({ kind: "broke" });
    }
  };
  await start(files).then(() => port.postMessage("ready"), (error) => port.postMessage(String(error)));
};
