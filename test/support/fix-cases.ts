import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fixModule } from "../../server/src/workspace/fixing";
import { memoryWorkspace, ROOT } from "./memory-host";

const FOLDER = join(import.meta.dirname, "../fixes");

/**
 * `test/fixes/<rule id>/<name>.tf`, with its expected `<name>.fixed.tf` and perhaps a `<name>.before.tf`.
 * A comment `# fix: <part of a title>` picks one fix; without it, all that `fix --unsafe` would apply are.
 */
export interface FixCase {
  readonly name: string;
  readonly text: string;
  readonly before: string | undefined;
  readonly fixedPath: string;
}

export const FIX_CASES: FixCase[] = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((path) => /(?<!\.fixed|\.before)\.tf$/.test(path))
  .sort()
  .map((path) => {
    const sibling = (kind: string) => join(FOLDER, path.replace(/\.tf$/, `.${kind}.tf`));
    return {
      name: path.replaceAll("\\", "/").replace(/\.tf$/, ""),
      text: readFileSync(join(FOLDER, path), "utf8"),
      before: existsSync(sibling("before")) ? readFileSync(sibling("before"), "utf8") : undefined,
      fixedPath: sibling("fixed"),
    };
  });

export function applyFixes({ text, before }: Pick<FixCase, "text" | "before">) {
  const workspace = memoryWorkspace(
    { "main.tf": text },
    { before: before === undefined ? undefined : { "main.tf": before } },
  );
  const found = workspace.check(ROOT);
  const title = /# fix: (.*?)\r?\n/.exec(text)?.[1];
  if (title === undefined) {
    fixModule(workspace, ROOT, { unsafe: true });
  } else {
    const fix = found
      .flatMap((finding) => finding.fixes())
      .find((each) => each.title.includes(title));
    for (const { file, newText } of fix?.changes ?? []) workspace.setBuffer(file.path, newText);
  }
  return {
    found,
    fixed: workspace.files.read(`${ROOT}/main.tf`)!.text,
    left: workspace.check(ROOT),
  };
}
