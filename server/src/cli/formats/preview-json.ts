import { changeTo, record, resourceChange } from "../../features/preview/plan-json";
import type { Preview } from "../../features/preview";
import { toJson } from "../../values/functions/json";
import { numberValue, objectValue, stringValue, tupleValue } from "../../values/value";
import { locate } from "../output";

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
