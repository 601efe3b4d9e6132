import { counted } from "../../common/wording";
import type { ListedInstance, Listing } from "../../features/plan-preview/listing";
import { entryLines } from "../../features/value-text";
import type { ReviewNote } from "../../plan/review";
import { WHY_UNKNOWN } from "../../values/show";
import { isMapping } from "../../values/value";
import { displayPath, printable } from "../output";

export function formatPreviewText({ instances, outputs, notes }: Listing): string {
  const sections = [
    ...instances.map(describe),
    outputs.size > 0 ? ["Outputs", ...entryLines(outputs)] : [],
    notes.map(noteLine),
    [summarise(instances)],
  ];
  const paragraphs = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"));
  return `${paragraphs.join("\n\n")}\n`;
}

function describe({ address, unknownCount, values }: ListedInstance): string[] {
  const heading = unknownCount
    ? `${address}: the number of instances is unknown, as ${WHY_UNKNOWN[unknownCount]}`
    : address;
  // Terraform takes null for an argument that is left out.
  const entries = isMapping(values)
    ? [...values.entries].filter(([, value]) => value.kind !== "null")
    : [];
  return [heading, ...entryLines(entries)];
}

function summarise(instances: readonly ListedInstance[]): string {
  const unknown = instances.filter(({ unknownCount }) => unknownCount).length;
  const known = counted(instances.length - unknown, "instance");
  const rest = unknown > 0 ? `, and an unknown number of ${counted(unknown, "more resource")}` : "";
  return `${known}${rest}. This is what the code describes: no state was read.`;
}

export function noteLine({ message, place }: ReviewNote): string {
  if (place === undefined) return `note: ${message}`;
  const { line, character } = place.range.start;
  return `${displayPath(place.path)}:${line + 1}:${character + 1}: note: ${message}`;
}
