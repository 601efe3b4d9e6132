/** Where each tool documents a part of the language. */
import { first, ownEntry } from "../../common/collections";
import type { Tool } from "../../modules/pins";

const LANGUAGE: Readonly<Record<Tool, string>> = {
  Terraform: "https://developer.hashicorp.com/terraform/language",
  OpenTofu: "https://opentofu.org/docs/language",
};
const OPENTOFU_TESTS = "https://opentofu.org/docs/cli/commands/test";

/** Terraform's page, and OpenTofu's. */
type Pages = Readonly<Record<string, readonly [string, string?]>>;

const OF_TOP_LEVEL: Pages = {
  resource: ["block/resource", "resources/syntax"],
  data: ["block/data", "data-sources"],
  variable: ["block/variable", "values/variables"],
  output: ["block/output", "values/outputs"],
  locals: ["block/locals", "values/locals"],
  module: ["block/module", "modules/syntax"],
  provider: ["block/provider", "providers/configuration"],
  terraform: ["block/terraform", "settings"],
  moved: ["block/moved", "modules/develop/refactoring"],
  import: ["block/import", "import"],
  removed: ["block/removed", "resources/syntax"],
  check: ["block/check", "checks"],
  ephemeral: ["block/ephemeral", "ephemerality/ephemeral-resources"],
  action: ["block/action"],
};

const OF_NESTED: Pages = {
  count: ["meta-arguments/count", "meta-arguments/count"],
  for_each: ["meta-arguments/for_each", "meta-arguments/for_each"],
  depends_on: ["meta-arguments/depends_on", "meta-arguments/depends_on"],
  lifecycle: ["meta-arguments/lifecycle", "meta-arguments/lifecycle"],
  provider: ["meta-arguments/provider", "meta-arguments/resource-provider"],
  providers: ["meta-arguments/providers", "meta-arguments/module-providers"],
  dynamic: ["expressions/dynamic-blocks", "expressions/dynamic-blocks"],
  provisioner: ["block/resource", "resources/provisioners/syntax"],
  connection: ["block/resource", "resources/provisioners/connection"],
};

export function functionPage(tool: Tool, name: string): string {
  // The page called index is the list of them all.
  return `${LANGUAGE[tool]}/functions/${name === "index" ? "index_function" : name}`;
}

/** `names` leads from a top-level block to the block or argument in question. */
export function pageOfPath(
  tool: Tool,
  names: readonly string[],
  isTest: boolean,
): string | undefined {
  if (isTest) {
    if (tool === "OpenTofu") return OPENTOFU_TESTS;
    const isMock = names.some((name) => /^(mock|override)_/.test(name));
    return `${LANGUAGE[tool]}/tests${isMock ? "/mocking" : ""}`;
  }
  const [top = "", ...nested] = names;
  const pages = first(nested, (name) => ownEntry(OF_NESTED, name)) ?? ownEntry(OF_TOP_LEVEL, top);
  const page = pages?.[tool === "Terraform" ? 0 : 1];
  return page && `${LANGUAGE[tool]}/${page}`;
}
