import type { FoundSchema } from "./schema";

/** Where a mined fact stands in the repository of a provider such as `hashicorp/aws`. */
export function sourceLink(source: string, schema: FoundSchema, at = ""): string {
  const repository = `https://github.com/${source.replace("/", "/terraform-provider-")}`;
  const [path, line] = at.split(":");
  const file = path || schema.file;
  const tag = `v${schema.locatedIn ?? schema.release}`;
  if (file === undefined) return `${repository}/tree/${tag}`;
  return `${repository}/blob/${tag}/${file}${line ? `#L${line}` : ""}`;
}
