import { counted } from "../../common/wording";
import type { Preview, PreviewedInstance } from "../../features/preview";
import { changeTo, record, resourceChange } from "../../features/preview/plan-json";
import { entryLines } from "../../features/value-text";
import { toJson } from "../../values/functions/json";
import { WHY_UNKNOWN } from "../../values/show";
import { isMapping, numberValue, objectValue, stringValue, tupleValue } from "../../values/value";
import { locate, placeText, printable } from "../output";

export function formatPreviewText({ instances, outputs, notes }: Preview): string {
  const sections = [
    ...instances.map(describe),
    outputs.size > 0 ? ["Outputs", ...entryLines(outputs)] : [],
    notes.map((note) => `${placeText(note)}: note: ${note.message}`),
    [summarise(instances)],
  ];
  const paragraphs = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"));
  return `${paragraphs.join("\n\n")}\n`;
}

function describe({ address, unknownCount, values }: PreviewedInstance): string[] {
  const heading = unknownCount
    ? `${address}: the number of instances is unknown, as ${WHY_UNKNOWN[unknownCount]}`
    : address;
  // Terraform takes null for an argument that is left out.
  const entries = isMapping(values)
    ? [...values.entries].filter(([, value]) => value.kind !== "null")
    : [];
  return [heading, ...entryLines(entries)];
}

function summarise(instances: readonly PreviewedInstance[]): string {
  const unknown = instances.filter(({ unknownCount }) => unknownCount).length;
  const known = counted(instances.length - unknown, "instance");
  const rest = unknown > 0 ? `, and an unknown number of ${counted(unknown, "more resource")}` : "";
  return `${known}${rest}. This is what the code describes: no state was read.`;
}

export function formatPreviewJson({ instances, outputs, notes }: Preview): string {
  const noteValues = notes.map((note) => {
    const { file, range } = locate(note);
    return record({
      file: stringValue(file),
      line: numberValue(range.start.line),
      message: stringValue(note.message),
    });
  });
  const document = record({
    resource_changes: tupleValue(instances.map(resourceChange)),
    output_changes: objectValue([...outputs].map(([name, value]) => [name, changeTo(value)])),
    notes: tupleValue(noteValues),
  });
  return `${toJson(document)}\n`;
}
