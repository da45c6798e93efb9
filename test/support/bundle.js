// node test/support/bundle.js FOLDER: see bundled.ts.
import { existsSync, renameSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build, normalizePath } from "vite";

const folder = process.argv[2];
const draft = `${folder}-${process.pid}`;
const SERVER = `${normalizePath(process.cwd())}/dist/server/`;

/** The server finds its workers, its pages and its model from where its files are. */
const keepOwnAddress = {
  name: "keep-own-address",
  enforce: "pre",
  // It imports its WebAssembly by a relative path.
  resolveId: (source) =>
    source === "./onnx-runtime.js"
      ? { id: pathToFileURL(`${SERVER}bots/onnx-runtime.js`).href, external: true }
      : undefined,
  transform: (code, id) =>
    id.startsWith(SERVER)
      ? code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(id).href))
      : undefined,
};

await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  plugins: [keepOwnAddress],
  // These load files of their own, or native code.
  ssr: { noExternal: true, external: ["libsql", "pino", "pg", "ioredis", "ws"] },
  build: {
    ssr: true,
    outDir: draft,
    target: "node20",
    minify: false,
    rolldownOptions: {
      input: {
        xipai: "dist/server/cli/main.js",
        "server-main": "test/support/server-main.js",
        "killed-midway": "test/support/killed-midway.js",
      },
      output: { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" },
    },
  },
});
try {
  renameSync(draft, folder);
} catch (error) {
  // Another test may have made it meanwhile.
  if (!existsSync(folder)) throw error;
  rmSync(draft, { recursive: true });
}
