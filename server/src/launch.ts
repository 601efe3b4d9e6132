/**
 * The `faultline` command. It runs the main bundle with the bytecode that a server has kept. Node's own
 * compile cache came only with 22, and leaves out the functions that are compiled at their first call.
 */
import { readFileSync, statSync } from "node:fs";
import { wrap } from "node:module";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import type * as Main from "./main";
import { codeCachePath, MAIN_BUNDLE } from "./node/installation";

const cachePath = codeCachePath(cachedDataVersionTag());

/** V8 knows a source only by its length, so it would take the cache of an earlier build. */
function readCodeCache(): Buffer | undefined {
  try {
    const isCurrent = statSync(cachePath).mtimeMs >= statSync(MAIN_BUNDLE).mtimeMs;
    return isCurrent ? readFileSync(cachePath) : undefined;
  } catch {
    return undefined;
  }
}

const cachedData = readCodeCache();
const script = new Script(wrap(readFileSync(MAIN_BUNDLE).toString()), {
  filename: MAIN_BUNDLE,
  cachedData,
});
const main = { exports: {} as typeof Main };
script.runInThisContext()(main.exports, require, main, MAIN_BUNDLE, __dirname);
const cachedBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
void main.exports.run({ script, cachePath, cachedBytes });
