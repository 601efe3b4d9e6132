import { describe, expect, it } from "vitest";
import { local, moduleCall, resource, variable } from "../support/fixtures";
import { pinned } from "../support/hcl";
import { memoryWorkspace, ROOT } from "../support/memory-host";
import { lacks } from "../support/programs";
import { terraformProject } from "../support/terraform";

const DECLARATIONS = [
  variable("on", "false"),
  variable("set", '["a"]', "type = set(string)"),
  variable("map", '{ a = { id = "x" } }', "type = map(object({ id = string }))"),
  variable(
    "list",
    '[{ id = "x", disks = [{ size = 1 }] }]',
    "type = list(object({ id = string, disks = list(object({ size = number })) }))",
  ),
  resource("terraform_data.one"),
  resource("terraform_data.counted", "count = 1"),
  resource("terraform_data.keyed", 'for_each = toset(["a"])'),
  moduleCall("one", "./m"),
  moduleCall("counted", "./m", "count = 1"),
  moduleCall("keyed", "./m", 'for_each = toset(["a"])'),
].join("");

/** Terraform stops after these, so they need a run of their own. */
const CHECKED_FIRST = [
  "terraform_data.counted.id",
  "try(terraform_data.counted.id, null)",
  "terraform_data.keyed.a.id",
  "terraform_data.one[0].id",
  'terraform_data.one["id"]',
  "terraform_data.one[*].id",
  "module.counted.id",
  "module.one[0].id",
  'module.one["id"]',
  "var.set[0]",
  "try(var.set[0], null)",
  "element(var.set, 0)",
  "var.set[*][0]",
  "var.list.id",
  "var.list.*.id[0]",
  "var.list[*].id[0]",
  "var.list.*.disks[0].size",
  "var.list.*.disks.0.size",
];

/** `NONE` stands for a block that has no instances. */
const FOUND_IN_THE_PLAN = [
  "terraform_data.keyed[*].id",
  "terraform_data.keyed[*]",
  "terraform_data.keyed[0].id",
  'terraform_data.counted["a"].id',
  "module.keyed[*].id",
  "module.keyed.id",
  "var.map[*].id",
  "NONE[0].id",
  "NONE[*].id",
  "NONE.*.id[0]",
  "NONE[length(terraform_data.one.id)].id",
  "element(NONE[*].id, 0)",
  "element(terraform_data.counted[*].id, 3)",
  "var.on ? NONE[0].id : null",
  "!var.on ? NONE[0].id : null",
  "try(NONE[0].id, null)",
  'var.on && NONE[0].id != ""',
  'NONE[0].id != "" && var.on',
  'var.on || NONE[0].id != ""',
  "[for each in [1] : NONE[0].id if var.on]",
  "[for each in [1] : NONE[0].id]",
  '"%{if var.on}${NONE[0].id}%{endif}"',
];

function moduleWith(version: string, reads: readonly string[]) {
  const blocks = reads.map((read, index) => {
    // Each has its own, as one finding covers all the reads of a block.
    const none = `terraform_data.none_${index}`;
    return (
      resource(none, "count = var.on ? 1 : 0") + local(read.replaceAll("NONE", none), `r${index}`)
    );
  });
  return {
    "main.tf": pinned(version) + DECLARATIONS + blocks.join(""),
    "m/main.tf": 'output "id" {\nvalue = "x"\n}\n',
  };
}

describe.skipIf(lacks("micromamba", "install Terraform"))("the splat rules", () => {
  it.each([
    ["1.15.5", CHECKED_FIRST],
    ["1.15.5", FOUND_IN_THE_PLAN],
    ["1.5.7", FOUND_IN_THE_PLAN],
  ])("give errors on the very lines that fail a plan of %s (%#)", async (terraform, reads) => {
    const files = moduleWith(terraform, reads);
    const project = terraformProject({ terraform, files });
    await project.init();
    const { output } = await project.run("plan");

    const lines = files["main.tf"].split("\n");
    const failed = [...output.matchAll(/on main\.tf line (\d+)/g)].map(
      ([, line]) => lines[Number(line) - 1],
    );
    const reported = memoryWorkspace(files)
      .check(ROOT)
      .filter(({ severity }) => severity === "error")
      .map(({ file, span }) => lines[file.lines.positionAt(span.start).line]);
    expect(failed.length).toBeGreaterThan(0);
    expect(new Set(reported)).toEqual(new Set(failed));
  });
});
