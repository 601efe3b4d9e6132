import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { configurationFormat } from "../server/src/workspace/team/configuration-format";
import { factsFormat } from "../server/src/workspace/team/facts-format";
import type { Format } from "../server/src/workspace/team/yaml-file";

/** The JSON schemas of a team's files by name, made from what the reader checks them with. */
function jsonSchemas(): Record<string, JsonSchema> {
  return {
    "configuration.json": jsonSchemaOf("Faultline's configuration", configurationFormat()),
    "facts.json": jsonSchemaOf("A team's facts on one provider", factsFormat()),
  };
}

export function writeJsonSchemas(folder: string): void {
  for (const [name, schema] of Object.entries(jsonSchemas()))
    writeFileSync(join(folder, name), `${JSON.stringify(schema, undefined, 2)}\n`);
}

function jsonSchemaOf(title: string, { schema }: Format<unknown>): JsonSchema {
  // No JSON schema can say what a version range is.
  const converted = toJsonSchema(schema, { typeMode: "output", ignoreActions: ["check"] });
  return { title, ...converted };
}
