/** Arguments that name one Azure DNS record set, whatever the instance. */
export const ONE_RECORD_SET = `name = "a"\nzone_name = "z"\nresource_group_name = "g"\nttl = 300`;

export function resource(address: string, ...lines: string[]): string {
  const [type, name] = address.split(".");
  return `resource "${type}" "${name}" {\n${lines.join("\n")}\n}\n`;
}

export function dynamic(type: string, collection: string, ...content: string[]): string {
  return `dynamic ${type} {\nfor_each = ${collection}\ncontent {\n${content.join("\n")}\n}\n}`;
}

export function variable(name: string, value: string, ...lines: string[]): string {
  return `variable "${name}" {\n${[`default = ${value}`, ...lines].join("\n")}\n}\n`;
}

export function moduleCall(name: string, source: string, ...lines: string[]): string {
  return `module "${name}" {\n${[`source = "${source}"`, ...lines].join("\n")}\n}\n`;
}

export function pinnedProvider(name: string, version: string): string {
  return `provider "${name}" {\nversion = "${version}"\n}\n`;
}

/** Marks a block's last label as the place of a finding. */
export function marked(block: string): string {
  return block.replace(/("[^" ]*") \{/, "«$1» {");
}

export function typed(name: string, type: string): string {
  return `variable "${name}" {\ntype = ${type}\n}\n`;
}

export function local(value: string, name = "read"): string {
  return `locals {\n${name} = ${value}\n}\n`;
}
