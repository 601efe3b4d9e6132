import { cyclesIn, type Link } from "../../analysis/language/cycles";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { repetitionOf } from "../../evaluation/block-instance";
import { attributeOf } from "../../syntax/query";
import type { Report, Rule } from "../rule";
import { alsoHere, error } from "./wording";

/** Of a longer path, the middle is left out. */
const MOST_SHOWN = 10;

export const cycle: Rule = {
  id: "language/cycle",
  why: "Terraform orders its work by references before it evaluates any, so a reference counts even in a branch that is not taken, or within try().",

  *onModule(context) {
    for (const links of cyclesIn(context)) yield* cycleReport(context, links);
    yield* selfCalls(context);
  },
};

function cycleReport(context: ModuleAnalysis, links: readonly Link[]): Report[] {
  const [first, ...others] = links;
  if (first?.reference === undefined) return [];
  const { address, reference } = first;
  if (others.length === 0) {
    // In 0.11 a resource may read its own count.
    if (context.isLegacy && !address.startsWith("local.")) return [];
    const resource = context.module.resources.get(address);
    // Terraform sees that only in an instance.
    const mayHaveNone =
      resource !== undefined &&
      repetitionOf(resource.block) !== undefined &&
      !context.actualInstances.some((each) => each.instancesOf(resource)?.length);
    const outcome = resource
      ? `${mayHaveNone ? "a plan with an instance of it" : "the plan"} fails`
      : "validation fails";
    const advice = resource
      ? "Put what both places need in a local, or use self in a provisioner or a postcondition."
      : "Refer to something else.";
    return [
      error(reference, `${address} refers to itself, so ${outcome}. ${advice}`, {
        severity: mayHaveNone ? "warning" : "error",
      }),
    ];
  }
  const addresses = links
    .map((link) => link.address)
    .filter((each, index, all) => each !== all[index - 1]);
  const hidden = addresses.length - MOST_SHOWN;
  const shown =
    hidden > 0 ? addresses.toSpliced(MOST_SHOWN / 2, hidden, `(${hidden} more)`) : addresses;
  const related = others.slice(0, 2 * MOST_SHOWN).flatMap((link, index) => {
    const next = others[index + 1] ?? first;
    return link.reference
      ? { ...link.reference, message: `${link.address} depends on ${next.address}.` }
      : [];
  });
  return [
    error(
      reference,
      `${[...shown, address].join(" → ")} is a cycle, so validation fails. Remove one of these dependencies.`,
      { related },
    ),
  ];
}

/** Of modules that call each other in a ring, the one whose call leads back in the order of folders. */
function selfCalls({ module, project, versions }: ModuleAnalysis): Report[] {
  const { files } = project;
  const leadsBack = (folder: string): boolean =>
    files.realPath(folder) === files.realPath(module.folder) ||
    (folder < module.folder && versions.lineage.some((caller) => caller.folder === folder));
  const calls = module.calls.values().flatMap(({ file, block, folder, name, earlierForms }) => {
    const source = attributeOf(block, "source")?.value;
    if (!source || !folder || block.broken || !leadsBack(folder)) return [];
    return { file, span: earlierForms ? (block.labels[0] ?? block.type) : source, name };
  });
  const [first, ...others] = calls;
  if (first === undefined) return [];
  const message = `module.${first.name} makes this module call itself, so init fails, whatever its count. Call another module.`;
  return [error(first, message, { related: alsoHere(others) })];
}
