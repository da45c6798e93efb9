// The range is Vite's, and that of "engines". Outside it npm leaves Vite's native code out, and only warns.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Xipai needs Node 20.19 or a later 20, or 22.12 or newer. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
