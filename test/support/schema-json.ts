import type { BlockJson } from "../../server/src/knowledge/schema-json";

export const WIDGETS = "registry.terraform.io/example/widgets";

/** A provider that has no pack. Its types do not begin with its name. */
export const WIDGETS_SCHEMA = schemaJson(WIDGETS, {
  gadget_dial: {
    attributes: { label: { type: "string", required: true } },
    block_types: {
      notch: {
        nesting_mode: "list",
        block: { attributes: { at: { type: "number", optional: true } } },
      },
    },
  },
});

/** Only the schema shows that `notch` is a block. */
export const LIST_FOR_NOTCH = `terraform {
  required_providers {
    parts = { source = "example/widgets" }
  }
}

resource "gadget_dial" "volume" {
  provider = parts

  label = "volume"
  notch = [{ at = 11 }]
}
`;

export function schemaJson(address: string, resources: Record<string, BlockJson>): string {
  const schemas = Object.entries(resources).map(([type, block]) => [type, { block }] as const);
  const provider = { resource_schemas: Object.fromEntries(schemas) };
  return JSON.stringify({ format_version: "1.0", provider_schemas: { [address]: provider } });
}

export function lockFile(address: string, version: string): string {
  return `provider "${address}" {\n  version = "${version}"\n}\n`;
}
