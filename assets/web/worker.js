// Makes Pyodide act as a process that starts afresh for each run.
//
// Starting it takes seconds. So its memory is copied once, and put back before each run, which takes a few milliseconds and
// undoes whatever the last run did, however that ended. `assets/judge/page.py` is the other half.
// This reaches past Pyodide's own interface to Emscripten's, so a new version of it must pass the site's tests.

import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json" with { type: "json" };

/** @typedef {Record<"worker" | "command" | "library" | "machine", ArrayBuffer>} Files */
/**
 * @typedef {object} Request
 * @property {Record<string, string>} files They are put in the current folder.
 * @property {string[]} arguments The first is the script.
 * @property {Record<string, string>} [variables]
 * @property {string} [input]
 * @property {boolean} [onlyCompiles] It also looks for what a browser lacks.
 * @property {boolean} [isUnbuffered] What it prints is written at once, and sent to the page as `Printed`.
 * @property {number} milliseconds
 */
/** @typedef {{ kind: "printed", stream: "stdout" | "stderr", text: string }} Printed */
/** @typedef {"TimedOut" | "TooMuchOutput" | "TooMuchMemory"} Limit */
/** @typedef {{ end: Limit | { Exited: number }, stdout: string, stderr: string, recording: string, milliseconds: number }} Ran */
/** @typedef {({ kind: "ran" } & Ran) | { kind: "lacks", name: string, line: number } | { kind: "broke" | "no-python" | "cancelled" }} Reply */

/** The desktop's limits. Memory is asked for a fifth more than is needed, so that has a margin. */
const MOST_OUTPUT = 1 << 20;
const MOST_WRITTEN = 32 << 20;
const MOST_MEMORY = 640 << 20;
const MEMORY_PAGE = 1 << 16;
/** The judge reads only the ends of standard error. */
const END_OF_ERRORS = 64 << 10;
/** More messages than this in one run would hold up the page. */
const MOST_SENT = 5000;
const SIGINT = 2;
/** In the order of their numbers. */
const STREAMS = ["stdin", "stdout", "stderr"];

/** @type {any} Emscripten's module. */
let machine;
/** @type {{ data: Uint8Array, heap: Uint8Array, stack: number }} */
let fresh;
/** The texts whose imports `fresh` already has. */
const prepared = new Set();
/** @type {{ deadline: number, written: number, beyond?: Limit, isSignalled?: boolean, onWrite?: (stream: string, bytes: Int8Array) => void }} */
let run = { deadline: Infinity, written: 0 };

/** @param {Files} files */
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
  // A page that is not isolated shares no memory with its workers, but Python only reads this, every few lines.
  const signal = {
    get 0() {
      run.beyond ??= performance.now() > run.deadline ? "TimedOut" : undefined;
      // A second signal would interrupt the handler of the first.
      if (run.beyond === undefined || run.isSignalled) {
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
  remember();
}

function limitWriting() {
  const { write } = machine.FS;
  machine.FS.write = (/** @type {any[]} */ ...call) => {
    const [stream, memory, offset, length] = call;
    run.written += length;
    if (run.written > MOST_WRITTEN) {
      run.beyond ??= "TooMuchOutput";
      throw new Error("too much was written");
    }
    const count = write(...call);
    run.onWrite?.(stream.node.name, memory.subarray(offset, offset + count));
    if (stream.node.name === "stdout" && stream.node.usedBytes > MOST_OUTPUT) {
      run.beyond ??= "TooMuchOutput";
    }
    return count;
  };
}

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {any} */ pages) {
    if (this.buffer.byteLength + pages * MEMORY_PAGE > MOST_MEMORY) {
      run.beyond ??= "TooMuchMemory";
      throw new RangeError("too much memory was asked for");
    }
    return grow.call(this, pages);
  };
}

function remember() {
  // Between the two parts lies the stack, which is empty.
  const stack = machine._emscripten_stack_get_current();
  const { HEAPU8: memory } = machine;
  fresh = { data: memory.slice(0, machine._emscripten_stack_get_end()), heap: memory.slice(stack, machine._sbrk(0)), stack };
}

/** @param {Request} request */
function rewind(request) {
  const { FS } = machine;
  run = { deadline: Infinity, written: 0 };
  machine.HEAPU8.set(fresh.data);
  machine.HEAPU8.set(fresh.heap, fresh.stack);
  machine.__emscripten_stack_restore(fresh.stack);
  FS.streams.filter(Boolean).forEach((/** @type {unknown} */ stream) => FS.close(stream));
  FS.chdir("/");
  empty("/run");
  empty("/tmp");
  FS.mkdir("/run/folder");
  const files = { request: JSON.stringify({ ...request, input: undefined }), stdin: request.input ?? "", stdout: "", stderr: "", recording: "" };
  Object.entries(files).forEach(([name, text]) => FS.writeFile(`/run/${name}`, text));
  Object.entries(request.files).forEach(([name, text]) => FS.writeFile(`/run/folder/${name}`, text));
  STREAMS.forEach((name) => FS.open(`/run/${name}`, name === "stdin" ? "r" : "a"));
  FS.chdir("/run/folder");
}

/** @param {string} folder */
function empty(folder) {
  const { FS } = machine;
  for (const [name, { mode }] of Object.entries(FS.lookupPath(folder).node.contents)) {
    const path = `${folder}/${name}`;
    if (FS.isDir(mode)) {
      empty(path);
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}

/**
 * By way of C, since Pyodide's own calls would take an exit for a fatal error.
 * @param {"prepare" | "run"} name A function of `page.py`.
 */
function call(name) {
  machine._PyRun_SimpleString(machine.stringToUTF8OnStack(`robovac_page.${name}()`));
}

/**
 * @param {string} name
 * @param {number} longestEnd Of a longer file, only its start and its end are read.
 * @returns {string}
 */
function read(name, longestEnd = MOST_WRITTEN) {
  const bytes = machine.FS.readFile(`/run/${name}`);
  const parts = bytes.length > 2 * longestEnd ? [bytes.subarray(0, longestEnd), bytes.subarray(-longestEnd)] : [bytes];
  return parts.map((part) => new TextDecoder().decode(part)).join("");
}

/**
 * Sends the page what is printed as it comes, since a worker that is ended inside one long operation cannot reply.
 * @param {MessagePort} port
 * @returns {(stream: string, bytes: Int8Array) => void}
 */
function sendingTo(port) {
  /** @type {Record<string, number>} */
  const sent = { stdout: 0, stderr: 0 };
  return (stream, bytes) => {
    if (stream in sent && sent[stream] < MOST_SENT) {
      sent[stream] += 1;
      const text = new TextDecoder().decode(bytes) + (sent[stream] === MOST_SENT ? "\n…" : "");
      port.postMessage({ kind: "printed", stream, text });
    }
  };
}

/**
 * @param {Request} request
 * @param {MessagePort} port
 * @returns {Reply}
 */
function answer(request, port) {
  const texts = Object.values(request.files);
  if (!texts.every((text) => prepared.has(text))) {
    rewind(request);
    call("prepare");
    machine.__emscripten_stack_restore(fresh.stack);
    remember();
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
  const end = run.beyond ?? (code === undefined ? undefined : { Exited: code & 0xff });
  if (end === undefined) {
    return { kind: "broke" };
  }
  const stdout = read("stdout", MOST_OUTPUT);
  if (request.onlyCompiles && stdout !== "") {
    return JSON.parse(stdout);
  }
  return { kind: "ran", end, stdout, stderr: read("stderr", END_OF_ERRORS), recording: read("recording"), milliseconds };
}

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
