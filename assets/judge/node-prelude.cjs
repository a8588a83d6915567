// Node loads this before a checked program, to make any machine look like the online judge.
// That ran on Linux from the root folder, so solutions read "/dev/stdin" or "./dev/stdin",
// and often a local file instead when the platform is not "linux".
const fs = require("fs");
const readFileSync = fs.readFileSync;
fs.readFileSync = (path, ...rest) => readFileSync(/^(\.?\/)?dev\/stdin$/.test(path) ? 0 : path, ...rest);
require("module").syncBuiltinESMExports();
if (process.platform !== "linux") {
  // Node sets these streams up on first use, and must do so for the real platform.
  void [process.stdout, process.stderr];
  Object.defineProperty(process, "platform", { value: "linux" });
}
