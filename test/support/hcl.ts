/** Terraform code in a test: write `\${` for an interpolation. The common indent is removed. */
export function hcl(strings: TemplateStringsArray, ...values: (string | number)[]): string {
  const indents = strings.raw.join("x").match(/(?<=\n) *(?=\S)/g) ?? [];
  const indent = new RegExp(`\n {0,${Math.min(...indents.map(({ length }) => length), 99)}}`, "g");
  const raw = strings.raw.map((text) => text.replace(indent, "\n").replaceAll("\\${", "${"));
  return `${String.raw({ raw }, ...values).trim()}\n`;
}

export function pinned(version: string): string {
  return `terraform {\n  required_version = "${version}"\n}\n`;
}
