import { doubt } from "../refusal";
import { STRING } from "../type";
import { type Builtins, fixed, type Parameter } from "./builtin";
import { text } from "./parameters";

/** Windows reads backslashes and drive letters otherwise, and we answer as Unix does. */
const path: Parameter<string> = {
  ...text,
  read(argument) {
    const given = text.read(argument);
    return given !== undefined && /\\|^[a-z]:/i.test(given) ? doubt() : given;
  },
};

function baseName(source: string): string {
  return source.split("/").findLast((name) => name !== "") ?? (source === "" ? "." : "/");
}

function directoryName(source: string): string {
  const root = source.startsWith("/") ? "/" : "";
  const names: string[] = [];
  for (const name of source.split("/").slice(0, -1)) {
    if (name === "" || name === ".") continue;
    if (name !== "..") names.push(name);
    else if (names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (root === "") names.push(name);
  }
  return root + names.join("/") || ".";
}

export const PATH_FUNCTIONS: Builtins = {
  basename: fixed([path], STRING, baseName),
  dirname: fixed([path], STRING, directoryName),
  pathexpand: fixed([text], STRING, (source) => (source.startsWith("~") ? doubt() : source)),
};
