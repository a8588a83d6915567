// Bundles the page's scripts with their packages, and writes those packages' licence notices. `build` runs it.

import { build } from "esbuild";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [bindings, site] = process.argv.slice(2);
const here = fileURLToPath(new URL(".", import.meta.url));

/**
 * Bundles one script into the site.
 * @param {string} entry
 * @param {string} output
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string[]>} The names of the packages in the bundle.
 */
async function bundle(entry, output, options) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile: join(site, output),
    bundle: true,
    minify: true,
    metafile: true,
    target: "es2022",
    // The bindings name a module once for each function that they take from it.
    logOverride: { "duplicate-object-key": "silent" },
    // Pyodide imports these only when it runs in Node.
    external: ["node:*", "ws"],
    ...options,
  });
  return Object.keys(metafile?.inputs ?? {}).flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
}

/**
 * Returns a package's licence notice. A package that comes with no licence file has its notice in `notices`.
 * @param {string} name
 * @returns {Promise<string>}
 */
async function notice(name) {
  const folder = join(here, "node_modules", name);
  const { version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const licence = (await readdir(folder)).find((file) => file.startsWith("LICENSE"));
  const text = await readFile(licence ? join(folder, licence) : join(here, "notices", `${name}.txt`), "utf8");
  return `${"=".repeat(80)}\n${name} ${version}\n\n${text}\n`;
}

// Pyodide refuses a worker that is not a module, but a sandboxed frame cannot start one that is. These make it pass for one.
const asIfAModule = { "globalThis.importScripts": "undefined", "import.meta.url": '"https://python.invalid/"' };
const packages = await Promise.all([
  bundle(join(here, "loader.js"), "app/loader.js", { format: "iife" }),
  bundle(bindings, "app/robovac.js", { format: "esm", alias: { robovac: here } }),
  bundle(join(here, "editor.js"), "check/editor.js", { format: "esm" }),
  bundle(join(here, "worker.js"), "check/worker.js", { format: "iife", define: asIfAModule }),
]);
const notices = await Promise.all([...new Set(packages.flat())].sort().map(notice));
await writeFile(join(site, "SCRIPT-NOTICES.txt"), notices.join(""));
