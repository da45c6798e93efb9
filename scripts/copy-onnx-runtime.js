// onnxruntime-web installs 139 MB, of which Node loads three files. The build takes those, so that it need not be installed.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const FROM = "node_modules/onnxruntime-web/dist";
const TO = "dist/server/bots";

copyFileSync(`${FROM}/ort.node.min.mjs`, `${TO}/onnx-runtime.js`);
// It looks for these beside itself.
for (const name of ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"])
  copyFileSync(`${FROM}/${name}`, `${TO}/${name}`);

// Its package names the MIT licence, which is ours too, but does not hold the text.
const terms = readFileSync("LICENSE", "utf8").replace(
  /^Copyright .*/m,
  "Copyright (c) Microsoft Corporation",
);
writeFileSync(
  `${TO}/onnx-runtime-licence.txt`,
  `onnx-runtime.js and ort-wasm-* are unchanged files of ONNX Runtime Web, https://github.com/microsoft/onnxruntime.
ThirdPartyNotices.txt there lists the code that it includes.

${terms}`,
);
