import { execFileSync } from "node:child_process";

/** Tests run commands and servers from the build, so it must be current. */
export default function build() {
  // Vitest's NODE_ENV would give a development build of the client.
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["scripts/setup.js", "--build"], { stdio: "inherit", env });
}
