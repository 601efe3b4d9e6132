import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type {
  EnvironmentChoice,
  EnvironmentId,
  PlanPreview,
} from "../../../server/src/plan/preview";
import { visible } from "../../../server/src/plan/shown-text";
import { send } from "../host";
import { Button } from "../widgets/button";

interface EnvironmentFieldProps {
  readonly column: number;
  readonly result: PlanPreview;
}

export function nameOfVarFile({ varFiles, varFile }: PlanPreview): string | undefined {
  return varFiles.find(({ path }) => path === varFile)?.name ?? varFile?.split("/").at(-1);
}

/** Picks what gives a column its inputs: an environment, any variable file, or neither. */
export function EnvironmentField({ column, result }: EnvironmentFieldProps): VNode {
  const id = useId();
  const { environments, environment, varFile } = result;
  const inEnvironments = new Set(environments.flatMap(({ varFiles }) => varFiles));
  const others = result.varFiles.filter(({ path }) => !inEnvironments.has(path));
  // One that lies elsewhere, or has gone, must show so that it can be taken off.
  const isListed = varFile === undefined || others.some(({ path }) => path === varFile);
  const files = isListed
    ? others
    : [{ name: nameOfVarFile(result) ?? "", path: varFile }, ...others];

  function pick(value: string): void {
    const picked = environments.find((each) => keyOf(each) === value);
    if (picked) send({ type: "setEnvironment", column, root: picked.root, name: picked.name });
    else send({ type: "setVarFile", column, path: value || null });
  }

  return (
    <div class="variable">
      <label for={id}>{environments.length > 0 ? "Environment" : "Variable file"}</label>
      <div class="variable-controls">
        <select
          id={id}
          value={environment ? keyOf(environment) : (varFile ?? "")}
          onChange={({ currentTarget }) => pick(currentTarget.value)}
        >
          <option value="">None</option>
          {environments.map((each) => (
            <option value={keyOf(each)}>{visible(optionText(each))}</option>
          ))}
          {files.map(({ name, path }) => (
            <option value={path}>{visible(name)}</option>
          ))}
        </select>
        <Button
          look="icon"
          icon="folder-opened"
          title="Browse for a variable file"
          onPress={() => send({ type: "browseVarFile", column })}
        />
      </div>
    </div>
  );
}

/** An environment may be named after its only file. */
function optionText({ label, description }: EnvironmentChoice): string {
  return description === "" || description === label ? label : `${label} (${description})`;
}

/** No path starts as it does. */
function keyOf({ root, name }: EnvironmentId): string {
  return JSON.stringify([root, name]);
}
