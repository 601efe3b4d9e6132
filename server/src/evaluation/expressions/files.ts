import { join } from "pathe";
import { coerce } from "../../values/coerce";
import { evaluationError, unsupported } from "../../values/errors";
import { type Builtin, fixed } from "../../values/functions/builtin";
import { toBase64, utf8 } from "../../values/functions/encoding";
import { isLiteralPath, parseGlob } from "../../values/functions/glob";
import { DIGESTS } from "../../values/functions/hashes";
import { filePath, mapping, text } from "../../values/functions/parameters";
import { stayWithin } from "../../values/limits";
import { setValue } from "../../values/set";
import { BOOL, setOf, STRING, UNSURE } from "../../values/type";
import { stringValue, type Value } from "../../values/value";
import type { Evaluator } from "./evaluator";
import { renderTemplate } from "./rendering";
import type { Scope } from "./scope";

/** Only a file that is surely missing is an error. One that is no text is garbled. */
function read(path: string, scope: Scope, evaluator: Evaluator): string {
  const content =
    scope.readFile?.(path) ??
    (scope.fileExists?.(path) === false
      ? evaluationError({ kind: "missing-file", given: path })
      : unsupported());
  evaluator.charge(content.length);
  stayWithin("valueSize", content.length);
  return content.includes("\ufffd") ? unsupported() : content;
}

function matchingFiles(folder: string, pattern: string, scope: Scope, evaluator: Evaluator): Value {
  // Terraform joins the two before it looks for wildcards.
  if (!isLiteralPath(folder)) unsupported();
  const glob = parseGlob(pattern);
  const paths = scope.listFiles?.(join(folder, glob.base, ".")) ?? unsupported();
  evaluator.charge(paths.reduce((size, path) => size + path.length, 0));
  const matches = paths.filter((path) => glob.matches(path));
  return setValue(
    matches.map((path) => stringValue(glob.base + path)),
    STRING,
  );
}

/** The functions that read a file or render a template. */
export function fileFunction(
  name: string,
  scope: Scope,
  evaluator: Evaluator,
): Builtin | undefined {
  const ofContent = (change: (content: string) => string): Builtin =>
    fixed([filePath], STRING, (path) => change(read(path, scope, evaluator)));
  switch (name) {
    case "file":
      return ofContent((content) => content);
    case "filebase64":
      return ofContent((content) => toBase64(utf8(content)));
    case "fileexists":
      return fixed([filePath], BOOL, (path) => scope.fileExists?.(path) ?? unsupported());
    case "fileset":
      return fixed([filePath, text], setOf(STRING), (folder, pattern) =>
        matchingFiles(folder, pattern, scope, evaluator),
      );
    case "templatefile":
      return fixed([filePath, mapping], UNSURE, (path, variables) =>
        renderTemplate({ text: read(path, scope, evaluator), path }, variables, scope, evaluator),
      );
    case "templatestring":
      return fixed([text, mapping], STRING, (source, variables) =>
        coerce(renderTemplate({ text: source }, variables, scope, evaluator), STRING),
      );
    default: {
      const digest = Object.entries(DIGESTS).find(([hash]) => name === `file${hash}`)?.[1];
      return digest && ofContent(digest);
    }
  }
}
