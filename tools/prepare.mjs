// `npm install --global git+URL`, which is how pre-commit installs a hook, runs the prepare script
// without having installed the build's tools, as npm passes --global on to that step.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/tsx")) {
  const flags = "--global=false --include=dev --ignore-scripts --prefer-offline --no-audit";
  execSync(`npm ci ${flags}`, { stdio: "inherit" });
}
