import { describe, expect, it } from "vitest";
import { subjectAt } from "../../server/src/features/hover/subject";
import { dynamic, local, moduleCall, resource } from "../support/fixtures";
import { memoryWorkspace, ROOT } from "../support/memory-host";
import { filesOf, type Source, unmarked } from "../support/rule-tester";

/** Hovers on the range that is marked «like this», and checks that the hover covers just that. */
function hover(source: Source, versions = {}, hasPeer = false): string | undefined {
  const [name, text] = Object.entries(filesOf(source)).find(([, each]) => each.includes("«"))!;
  const span = { start: text.indexOf("«"), end: text.indexOf("»") - 1 };
  const workspace = memoryWorkspace(unmarked(source), { settings: { versions } });
  const file = workspace.files.read(`${ROOT}/${name}`)!;
  const found = subjectAt(workspace, file, span.start + 1, hasPeer);
  if (found) expect(found.span).toMatchObject(span);
  return found?.markdown;
}

const DOCS = "https://developer.hashicorp.com/terraform/language";

describe("the language", () => {
  it("gives a function's signature, purpose, first version and page", () => {
    expect(hover(local('"a${«trim»("b", "c")}"'))).toBe(
      "```terraform\ntrim(text, characters): string\n```\n\nDrops any of these characters from both ends.\n\n" +
        `Since Terraform 0.12.17 · [Documentation](${DOCS}/functions/trim)`,
    );
  });

  it.each<[Source, object, string]>([
    [local("local.other[«index»([1], 1)]"), {}, "functions/index_function)"],
    [local("«can»(1)"), { terraform: "0.12.1" }, "0.12.20 · **not in Terraform 0.12.1**"],
    [local("«list»(1)"), {}, "Only before Terraform 0.15 · **not in"],
    [local('«urldecode»("a")'), {}, "Since OpenTofu 1.7 · **not in Terraform"],
    [local('«upper»("a")'), { opentofu: "1.9.0" }, "opentofu.org/docs/language/functions/upper"],
    ['«resource» "a_b" "c" {}', {}, 'resource "TYPE" "NAME" { }'],
    [resource("a_b.c", "«depends_on» = []"), {}, "meta-arguments/depends_on"],
    [resource("a_b.c", "lifecycle {\n«prevent_destroy» = true\n}"), {}, "prevent_destroy: bool"],
    [resource("a_b.c", dynamic("d", "[]").replace("dynamic", "«dynamic»")), {}, "dynamic-blocks"],
    [resource("a_b.c", dynamic("d", "[]").replace("content", "«content»")), {}, "Terraform 0.12 "],
    [resource("a_b.c", 'provisioner "local-exec" {\n«command» = "a"\n}'), {}, "runs. Required."],
    [moduleCall("m", "./m", "«for_each» = {}"), {}, "Since Terraform 0.13"],
    ['variable "v" {\nvalidation {\n«condition» = true\n}\n}', {}, "Since Terraform 0.13"],
    [
      { "main.tf": "", "a.tftest.hcl": 'run "r" {\n«command» = plan\n}' },
      {},
      "command: plan | apply",
    ],
  ])("describes %j", (source, versions, expected) => {
    expect(hover(source, versions)).toContain(expected);
  });

  it("comes after the instances of a count", () => {
    expect(hover(resource("a_b.c", "«count» = 2"))).toMatch(/2 instances.*meta-arguments\/count/s);
  });

  it.each([
    ['variable "v" {\ntype = «list»(string)\n}'],
    [local("{ «count» = 1 }")],
    [local("«constructor»(1)")],
    [resource("a_b.c", "part {\n«count» = 1\n}")],
  ])("says nothing of %j", (source) => {
    expect(hover(source)).toBeUndefined();
  });

  it("is left to a peer", () => {
    expect(hover(local('«upper»("a")'), {}, true)).toBeUndefined();
  });
});

describe("a name that sets a variable", () => {
  const MODULE = `variable "stage" {
  description = "Where it *runs*."
  type        = string
  default     = "dev"
  validation {
    condition     = contains(["dev", "prod"], var.stage)
    error_message = "No."
  }
}
variable "rules" {
  type = map(object({
    ports = list(object({ to = optional(number, 443) }))
  }))
}
variable "login" {
  type      = object({ word = optional(string, "hunter2") })
  default   = { word = "hunter2" }
  sensitive = true
}
variable "db_password" {
  default = "hunter2"
}
`;
  const inFile = (name: string, text: string) => hover({ "app/main.tf": MODULE, [name]: text });

  it("has its type, default, description and listed values", () => {
    expect(inFile("app/env/a.tfvars", '«stage» = "prod"')?.split("\n\n")).toEqual([
      '**`var.stage`** · `string` · default `"dev"`',
      String.raw`Where it \*runs\*.`,
      'Its validation lists `"dev"` and `"prod"`.',
      "Declared in ../main.tf",
    ]);
  });

  it.each([
    ["app/a.tfvars", "«rules» = {}", "type = map(object({\n  ports = list("],
    [
      "app/a.tfvars",
      "rules = { a = { ports = [{ «to» = 1 }] } }",
      "`var.rules.ports.to`** · `number` · default `443`",
    ],
    ["app/a.tfvars.json", '{"rules": {"a": {«"ports"»: []}}}', "`var.rules.ports`"],
    ["app/tests/a.tftest.hcl", 'run "r" {\nvariables {\n«stage» = 1\n}\n}', "`var.stage`"],
    ["main.tf", moduleCall("m", "./app", "«stage» = 1"), "Declared in app/main.tf"],
  ])("is known in %s: %s", (name, text, expected) => {
    expect(inFile(name, text)).toContain(expected);
  });

  it.each(["«login» = {}", 'login = { «word» = "a" }', '«db_password» = "a"'])(
    "shows no secret for %s",
    (text) => {
      expect(inFile("app/a.tfvars", text)).toContain("var.");
      expect(inFile("app/a.tfvars", text)).not.toContain("hunter2");
    },
  );

  it("is not a map's key, or a name that the module lacks", () => {
    expect(inFile("app/a.tfvars", "rules = { «ports» = {} }")).toBeUndefined();
    expect(inFile("app/a.tfvars", "«absent» = 1")).toBeUndefined();
  });
});
