import { describe, expect, it } from "vitest";
import { isLoud } from "../../../server/src/rules/rule";
import { moduleCall, resource, variable } from "../../support/fixtures";
import { memoryWorkspace, ROOT } from "../../support/memory-host";
import {
  filesOf,
  findingsIn,
  type Source,
  testerFor,
  unmarked,
  withMarks,
} from "../../support/rule-tester";
import { STRUCTURE_CASES } from "../../support/structure-cases";

const findingsOf = (source: Source) => findingsIn(memoryWorkspace(filesOf(source)));
const verdictsOf = (source: Source) =>
  findingsOf(source).map(({ severity, rule }) => `${severity} ${rule.id}`);

it.each(STRUCTURE_CASES)("$rule: $title", ({ rule, files, versions }) => {
  const all = findingsIn(memoryWorkspace(unmarked(files), { settings: { versions } }));
  const own = all.filter((finding) => finding.rule.id === rule);
  const marked = Object.entries(unmarked(files)).map(([name, text]) => [
    name,
    withMarks(
      text,
      own.filter(({ file }) => file.path === `${ROOT}/${name}`),
    ),
  ]);
  expect(Object.fromEntries(marked)).toEqual(files);
  const others = all.filter((finding) => !own.includes(finding) && isLoud(finding));
  expect(others.map(({ message }) => message)).toEqual([]);
});

describe("a thing that is declared twice", () => {
  it("keeps the other findings of both blocks, and leaves no note", () => {
    const counted = resource("terraform_data.counted", "count = 2");
    const twice = resource("terraform_data.a", "input = terraform_data.counted.id").repeat(2);
    expect(verdictsOf(counted + twice)).toEqual([
      "error splat/missing-instance-key",
      "error language/duplicate",
      "error splat/missing-instance-key",
    ]);
  });

  it("is held against the module that each call names", () => {
    const files = {
      "main.tf": moduleCall("a", "./m", "size = 1") + moduleCall("a", "./m"),
      "m/main.tf": variable("zones", "[]"),
    };
    expect(verdictsOf(files)).toEqual(["error undeclared/input", "error language/duplicate"]);
  });
});

describe("a cycle", () => {
  it("is shown as its path through a called module, and leaves no note", () => {
    const findings = findingsOf({
      "main.tf": `locals {\na = module.m.out\n}\n${moduleCall("m", "./m", "in = local.a")}`,
      "m/main.tf": 'variable "in" {}\noutput "out" {\nvalue = var.in\n}\n',
    });
    expect(findings.map(({ message }) => message)).toEqual([
      "local.a → module.m.output.out → module.m.var.in → local.a is a cycle, so validation fails. Remove one of these dependencies.",
    ]);
  });

  it("may be long", () => {
    const locals = Array.from(
      { length: 500 },
      (_, index) => `l${index} = local.l${(index + 1) % 500}\n`,
    );
    expect(
      testerFor("language/cycle")(
        `locals {\n${locals.join("").replace("local.l1\n", "«local.l1»\n")}}\n`,
      )[0].message,
    ).toContain("(490 more)");
  });

  it("comes and goes with an edit in the called module", () => {
    const output = (value: string) => `variable "in" {}\noutput "out" {\nvalue = ${value}\n}\n`;
    const workspace = memoryWorkspace({
      "main.tf": moduleCall("m", "./m", "in = module.m.out"),
      "m/main.tf": output("1"),
    });
    const counts = ["2", "var.in", "3"].map((value) => {
      workspace.setBuffer(`${ROOT}/m/main.tf`, output(value));
      return workspace.check(ROOT).length;
    });
    expect(counts).toEqual([0, 1, 0]);
  });
});

describe("what another program would take", () => {
  const backend = `${variable("a", '"a"')}terraform {\nbackend "local" {\npath = var.a\n}\n}\n`;

  it("is a warning until something shows which one runs the module", () => {
    expect(verdictsOf(backend)).toEqual(["warning language/newer-feature"]);
    expect(verdictsOf({ "main.tf": backend, ".terraform.lock.hcl": "" })).toEqual([
      "error language/invalid-argument",
    ]);
    expect(verdictsOf({ "main.tf": backend, ".opentofu-version": "1.9.1" })).toEqual([]);
  });

  it("is a warning in code of 0.11 that states no version", () => {
    const quoted = 'variable "a" {\ntype = "list"\n}\n';
    const stating = (constraint: string) =>
      `${quoted}terraform {\nrequired_version = "${constraint}"\n}\n`;
    expect(
      [quoted, stating(">= 1.0"), stating("~> 0.13.0"), stating("~> 0.11.0")].map(verdictsOf),
    ).toEqual([
      ["warning language/legacy-syntax"],
      ["error language/legacy-syntax"],
      ["info language/legacy-syntax"],
      [],
    ]);
  });
});

it("says nothing of what a stray brace spills", () => {
  const rules = findingsOf(`${resource("terraform_data.a", "}", "count = 1", "input = 2")}`).map(
    ({ rule }) => rule.id,
  );
  expect(new Set(rules)).toEqual(new Set(["syntax/invalid"]));
});

it("repeats no source, which may hold a password", () => {
  const [{ message }] = findingsOf(moduleCall("a", "example.com/vpc?sshkey=hunter2"));
  expect(message).not.toContain("hunter2");
});

it("judges a module that a computed source leads to as that call runs it", () => {
  const counted = resource("terraform_data.a", "count = var.n");
  const child = `${variable("n", "0")}${counted}output "id" {\nvalue = terraform_data.a[0].id\n}\n`;
  const calling = (source: string, ...lines: string[]) =>
    verdictsOf({
      "main.tf": `locals {\nname = "m"\n}\n${moduleCall("m", source, "n = 1", ...lines)}`,
      "m/main.tf": child,
    });
  expect(calling("./m")).toEqual(["info splat/absent-instance"]);
  expect(calling("./${local.name}")).toEqual(["info splat/absent-instance"]);
  expect(calling("./${local.name}", "size = 1")).toContain("error undeclared/input");
});

it.each([
  ["vendor/", "info meta/not-checked"],
  ["/vendor/modules/aks", "info meta/not-checked"],
  ["cache/", "error language/module-source"],
])("takes a missing module for fetched where git ignores it: %s", (pattern, verdict) => {
  const call = moduleCall("a", "./vendor/modules/aks//cluster");
  expect(verdictsOf({ "main.tf": call, ".gitignore": pattern })).toEqual([verdict]);
});

it.each([
  ["m/variables.tf", "info meta/not-checked"],
  ["m/", "error undeclared/variable"],
  ["override.tf", "error undeclared/variable"],
])("takes a missing variables.tf for generated where git ignores it: %s", (pattern, verdict) => {
  const files = { "m/main.tf": "locals {\na = var.a\n}\n", "main.tf": moduleCall("m", "./m") };
  const all = memoryWorkspace({ ...files, ".gitignore": pattern }).check(`${ROOT}/m`);
  expect(all.map(({ severity, rule }) => `${severity} ${rule.id}`)).toEqual([verdict]);
});
