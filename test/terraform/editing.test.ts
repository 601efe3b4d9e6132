import { describe, expect, it } from "vitest";
import { after, moved, refactored, renamed } from "../features/editing/support";
import { hcl, pinned } from "../support/hcl";
import type { Files } from "../support/memory-host";
import { lacks } from "../support/programs";
import { type TerraformProject, terraformProject } from "../support/terraform";

/** A file, the text that the cursor follows, and a new name; without one, the refactoring there. */
type Edit = readonly [file: string, cursor: string, newName?: string];

interface Plan {
  readonly resource_changes: { address: string; change: { actions: string[] } }[];
  readonly output_changes: Record<string, { actions: string[] }>;
}

const data = (name: string, ...lines: string[]): string =>
  `resource "terraform_data" "${name}" {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const move = (from: string, to: string): string =>
  moved(`terraform_data.${from}`, `terraform_data.${to}`);
const named = (name: string): string => `"terraform_data" "${name}`;

const CHILD = hcl`
  variable "size" {
    default = 0
  }
  ${data("inner", "input = var.size")}
  output "id" {
    value = terraform_data.inner.id
  }`;

const RENAMED: Files = {
  "child/main.tf": CHILD,
  "terraform.tfvars": 'prefix = "given"\n',
  "override.tf": data("plain", "input = local.label"),
  "child/a.tftest.hcl": hcl`
    run "a" {
      variables {
        size = 2
      }
      assert {
        condition     = terraform_data.inner.input == 2 && output.id != ""
        error_message = "The size is \${var.size}."
      }
    }`,
  "json.tf.json": JSON.stringify({
    resource: { terraform_data: { in_json: { input: "${terraform_data.plain.id}" } } },
  }),
  "rename.tf": hcl`
    variable "prefix" {
      default = "default"
    }
    locals {
      label = <<-EOT
        %{for terraform_data in [{ plain = 1 }]}\${var.prefix}\${terraform_data.plain}%{endfor}
      EOT
    }
    ${data("plain")}
    ${data("twice", 'for_each = toset(["a"])', "depends_on = [terraform_data.plain]")}
    ${data("back", "lifecycle {", "  replace_triggered_by = [terraform_data.plain.id]", "}")}
    module "keyed" {
      source   = "./child"
      for_each = toset(["a", "b"])
      size     = 3
    }
    output "renamed" {
      value = [terraform_data.in_json.id, [for each in module.keyed : each.id]]
    }`,
};

const RENAMES: readonly Edit[] = [
  ["rename.tf", '"prefix', "stem"],
  ["rename.tf", "label", "caption"],
  ["rename.tf", named("plain"), "simple"],
  ["json.tf.json", "in_json", "from_json"],
  ["rename.tf", named("twice"), "second"],
  ["rename.tf", named("second"), "third"],
  ["rename.tf", named("back"), "forth"],
  ["rename.tf", named("forth"), "back"],
  ["child/main.tf", '"size', "capacity"],
  ["child/main.tf", 'output "id', "identity"],
  ["child/main.tf", named("inner"), "core"],
  ["rename.tf", '"keyed', "by_key"],
];

const COUNTED: Files = {
  "count.tf": hcl`
    variable "names" {
      default = ["b", "c\"", "a"]
    }
    locals {
      users = [{ name = "z", age = 1 }, { name = "y", age = 2 }]
      sizes = { small = 1, large = 2 }
      ports = [443, 80]
      zones = toset(["q", "p"])
      on    = true
    }
    ${data("names", "count = length(var.names)", 'input = "${count.index}-${var.names[count.index]}"')}
    ${data("follower", "count = 3", "input = [count.index, terraform_data.names[count.index].id]")}
    ${data("users", "count = local.on ? length(local.users) : 0", "input = [count.index, local.users[count.index]]")}
    ${data("sizes", "count = length(local.sizes)", "input = values(local.sizes)[count.index]")}
    ${data("ports", "count = length(local.ports)", "input = element(local.ports, count.index)")}
    ${data("zones", "count = length(local.zones)", "input = [count.index, tolist(local.zones)[count.index]]")}
    ${data("many", "count = 11", 'input = "n${count.index}"', "depends_on = [terraform_data.names[0]]")}
    ${data("optional", "count = local.on ? 1 : 0", "input = count.index")}
    module "counted" {
      source = "./child"
      count  = length(var.names)
      size   = var.names[count.index]
    }
    output "counted" {
      value = [
        terraform_data.names[*].id, terraform_data.names.*.id[1], terraform_data.names[0].id,
        [for index, each in terraform_data.users : [index, each.id]], terraform_data.users[1].id,
        terraform_data.sizes[*].id, terraform_data.ports[*].id, terraform_data.zones[0].id,
        terraform_data.many[*].id, terraform_data.many[length(terraform_data.many) - 1].id,
        one(terraform_data.optional[*].id), terraform_data.optional[0].id,
        module.counted[*].id, module.counted[2].id,
      ]
    }`,
};

const CONVERSIONS: readonly Edit[] = [
  ...["names", "follower", "users", "sizes", "ports", "zones", "many", "optional"].map(
    (name): Edit => ["count.tf", named(name)],
  ),
  ["count.tf", 'module "counted'],
  ["count.tf", named("names"), "people"],
  ["count.tf", 'module "counted', "per_name"],
];

/** The state is made from `HISTORY_APPLIED`, which stands at various points of the chains in `HISTORY`. */
const HISTORY_APPLIED: Files = {
  "history.tf": [
    ...["first", "midway", "single", "adopted", "arrived"].map((name) => data(name)),
    ...["rekeyed", "split"].map((name) => data(name, "count = 2")),
    'module "old" {\n  source = "./history"\n}\n',
  ].join(""),
  "history/main.tf": data("gone") + data("leaving"),
};

const HISTORY: Files = {
  "history.tf": [
    data("last") + move("first", "next") + move("next", "last"),
    data("end") + move("start", "midway") + move("midway", "end"),
    data("arrived") + move("departed", "arrived"),
    data("left") + moved("module.old.terraform_data.leaving", "terraform_data.left"),
    data("single", "count = 1") + move("single", "single[0]"),
    data("split", "count = 1") + data("split_off") + move("split[1]", "split_off"),
    data("later", 'for_each = toset(["a", "b"])') + move("rekeyed", "later"),
    move("later[0]", 'later["a"]') + move("later[1]", 'later["b"]'),
    'module "old" {\n  source = "./history"\n}\n',
    moved("terraform_data.adopted", "module.old.terraform_data.taken"),
    "removed {\n  from = module.old.terraform_data.gone\n  lifecycle {\n    destroy = false\n  }\n}\n",
  ].join(""),
  "history/main.tf": data("taken"),
};

const HISTORY_EDITS: readonly Edit[] = [
  ["history.tf", named("last"), "next"],
  ["history.tf", named("end"), "start"],
  ["history.tf", named("arrived"), "departed"],
  ["history.tf", named("single"), "counted"],
  ["history.tf", named("split"), "rest"],
  ["history.tf", named("later"), "rekeyed"],
  ["history/main.tf", named("taken"), "kept"],
  ["history.tf", 'module "old', "new"],
];

function edited(files: Files, edits: readonly Edit[]): Files {
  return edits.reduce((current, [name, cursor, newName]) => {
    const marked = after(current, name, cursor);
    return (newName === undefined ? refactored(marked) : renamed(marked, newName)).files;
  }, files);
}

/** What a plan does to resources and outputs, besides moving them. */
async function changesIn(project: TerraformProject): Promise<Record<string, string[]>> {
  const { exitCode, output } = await project.run("plan", "-out=plan");
  expect(exitCode, output).toBe(0);
  expect(output).not.toContain("Unresolved resource instance address changes");
  const plan = await project.json<Plan>("show", "-json", "plan");
  const all = [
    ...plan.resource_changes.map(({ address, change }) => [address, change.actions] as const),
    ...Object.entries(plan.output_changes).map(([name, { actions }]) => [name, actions] as const),
  ];
  return Object.fromEntries(all.filter(([, actions]) => actions[0] !== "no-op"));
}

describe.skipIf(lacks("micromamba", "install Terraform"))("after editing, a real plan", () => {
  it.each([{ terraform: "1.15.5" }, { opentofu: "1.11.5" }])(
    "of %o changes nothing",
    async (program) => {
      const project = terraformProject({
        ...program,
        files: { ...RENAMED, ...COUNTED, ...HISTORY_APPLIED },
      });
      await project.init();
      await project.apply();
      const edits = [...CONVERSIONS, ...RENAMES, ...HISTORY_EDITS];
      project.write(edited({ ...RENAMED, ...COUNTED, ...HISTORY }, edits));
      await project.init();

      expect(project.read("count.tf")).not.toMatch(/\bcount\b/);
      expect(await changesIn(project)).toEqual({ "module.new.terraform_data.gone": ["forget"] });
      expect((await project.run("-chdir=child", "test")).output).toContain("1 passed, 0 failed");
    },
  );

  it("is the same with a dynamic block written out", async () => {
    const files = {
      "main.tf": hcl`
        data "archive_file" "a" {
          type        = "zip"
          output_path = "a.zip"
          dynamic "source" {
            for_each = { b = { text = "two" }, a = { text = path.module } }
            content {
              filename = "\${source.key}.txt"
              content  = source.value.text
            }
          }
          dynamic "source" { # frozen
            for_each = var.files
            content {
              filename = source.value.name
              content  = source.value.text
            }
          }
        }
        variable "files" {
          type    = list(object({ name = string, text = optional(string, "none") }))
          default = [{ name = "c" }, { name = "d", text = 1 }]
        }
        ${data("sum", "input = data.archive_file.a.output_sha")}`,
    };
    const providers = { archive: "2.8.0" };
    const project = terraformProject({ terraform: "1.15.5", providers, files });
    await project.init();
    await project.apply();
    project.write(
      edited(files, [
        ["main.tf", "dynamic"],
        ["main.tf", "# frozen"],
        ["main.tf", '"archive_file" "a', "zip"],
      ]),
    );

    expect(project.read("main.tf")).toContain('filename = "b.txt"');
    expect(await project.plan()).toEqual({});
  });

  it.each(["0.11.14", "0.12.31"])("of %s refuses until the state is moved", async (terraform) => {
    const resources =
      'resource "null_resource" "a" {}\nresource "null_resource" "b" {\n  count = 2\n}\n';
    const files = { "main.tf": pinned(terraform) + resources };
    const project = terraformProject({ terraform, providers: { null: "2.1.2" }, files });
    await project.init();
    await project.apply();
    project.write(
      edited(files, [
        ["main.tf", '"a', "c"],
        ["main.tf", '"b', "d"],
      ]),
    );
    const commands = [...project.read("main.tf").matchAll(/state mv '(.*)' '(.*)'/g)];

    expect(commands).toHaveLength(2);
    for (const [, from = "", to = ""] of commands) {
      expect((await project.run("plan")).output).toMatch(new RegExp(`${from}[^]*prevent_destroy`));
      await project.run("state", "mv", from, to);
    }
    expect(await project.run("plan", "-detailed-exitcode")).toMatchObject({ exitCode: 0 });
  });
});
