/**
 * The `faultline` command. It runs the main bundle with the bytecode that a server has kept. Node's own
 * compile cache came only with 22, and leaves out the functions that are compiled at their first call.
 */
import { readFileSync, statSync } from "node:fs";
import { wrap } from "node:module";
import { Script } from "node:vm";
import type * as Main from "./main";
import { CODE_CACHE, MAIN_BUNDLE } from "./node/installation";

/** V8 refuses the cache of another version of itself, but knows a source only by its length. */
function readCodeCache(): Buffer | undefined {
  try {
    const isCurrent = statSync(CODE_CACHE).mtimeMs >= statSync(MAIN_BUNDLE).mtimeMs;
    return isCurrent ? readFileSync(CODE_CACHE) : undefined;
  } catch {
    return undefined;
  }
}

const script = new Script(wrap(readFileSync(MAIN_BUNDLE).toString()), {
  filename: MAIN_BUNDLE,
  cachedData: readCodeCache(),
});
const main = { exports: {} as typeof Main };
script.runInThisContext()(main.exports, require, main, MAIN_BUNDLE, __dirname);
void main.exports.run(script.cachedDataRejected === false ? undefined : script);
