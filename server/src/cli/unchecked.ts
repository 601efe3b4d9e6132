import { counted } from "../common/wording";
import { groupOmissions, type Omission, type OmissionGroup } from "../features/omissions";
import { omissionsIn } from "../features/unchecked";
import { displayPath, printable } from "./output";
import type { Targets } from "./targets";

export function omissionsOf(targets: Targets): Omission[] {
  return targets.modules.flatMap((folder) =>
    omissionsIn(targets.workspace, folder, (path) => targets.includes(path)),
  );
}

/** One line for each kind, with the step that mends it. */
export function uncheckedLines(targets: Targets): { kind: string; text: string }[] {
  return groupOmissions(omissionsOf(targets)).map((group) => {
    const { kind, message, folders } = group;
    const [only] = folders;
    const where =
      only && folders.length === 1 ? nameOfFolder(only) : counted(folders.length, "module");
    const placed = targets.modules.length > 1 ? `${message.slice(0, -1)} (in ${where}).` : message;
    return { kind, text: printable([placed, remedyFor(group)].filter(Boolean).join(" ")) };
  });
}

function nameOfFolder(folder: string): string {
  const path = displayPath(folder);
  return path === "." ? "this folder" : path;
}

export function remedyFor({ step, program }: OmissionGroup): string | undefined {
  if (step === "init") return `Run "${program} init" in the root module.`;
  return (
    step &&
    `Save what "${program} providers schema -json" prints, and pass it as --provider-schemas.`
  );
}
