import { pathToFileURL } from "node:url";
import { afterEach, describe, expect, it, vi } from "vitest";
import {
  comparePlans,
  type Comparison,
  describeObservation,
  placeOf,
  realPlan,
} from "../../tools/plan-comparison/compare-plans";
import type { Verdict } from "../../tools/plan-comparison/compare-values";
import type { PlanJson } from "../../tools/plan-comparison/planned-value";
import { faultline, scratchFolder } from "../support/command-line";
import { commitAll } from "../support/git";
import { lacks } from "../support/programs";
import { type ProjectOptions, type TerraformProject, terraformProject } from "../support/terraform";

const TERRAFORM = { terraform: "1.15.5" };
const OPENTOFU = { opentofu: "1.11.5" };
const AGREEMENT: readonly Verdict[] = ["equal", "hidden in both", "unknown to both"];

async function initialised(options: ProjectOptions): Promise<TerraformProject> {
  for (const [name, value] of Object.entries(options.env ?? {})) vi.stubEnv(name, value);
  const project = terraformProject(options);
  await project.init();
  return project;
}

/** Terraform takes flags with two dashes too, so both are given the same. */
async function compare(project: TerraformProject, ...flags: string[]): Promise<Comparison> {
  const { stdout, stderr } = faultline(project.dir, "preview", "--format=json", ...flags);
  expect(stderr).toBe("");
  return comparePlans(JSON.parse(stdout) as PlanJson, await realPlan(project, ...flags));
}

/** All that the preview has wrong, or does not know although the plan does. */
function differences({ unmatched, unknownCounts, observations }: Comparison): string[] {
  const values = observations.filter(({ verdict }) => !AGREEMENT.includes(verdict));
  return [...unmatched, ...unknownCounts, ...values.map(describeObservation)];
}

function placesOf({ observations }: Comparison, wanted: Verdict): string[] {
  return observations.filter(({ verdict }) => verdict === wanted).map(placeOf);
}

/** Declares each variable, and shows its value. */
function echoed(...names: string[]): string {
  return names
    .map(
      (name) =>
        `variable "${name}" { default = "default" }\noutput "${name}" { value = var.${name} }\n`,
    )
    .join("");
}

const SERVICE = `
  variable "name" { type = string }
  variable "options" {
    type     = object({ replicas = optional(number, 2), ports = optional(set(string), [443, 80]) })
    default  = {}
    nullable = false
  }
  resource "terraform_data" "replica" {
    count = var.options.replicas
    input = { name = "\${var.name}-\${count.index}", ports = var.options.ports, path = path.module }
  }
  output "name" { value = upper(var.name) }
  output "size" { value = length(terraform_data.replica) }
  output "ids" { value = terraform_data.replica[*].id }
`;

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(lacks("micromamba", "install Terraform"))("the preview equals a real plan", () => {
  it("of local modules under count and for_each", async () => {
    const files = {
      "service/main.tf": SERVICE,
      "region/main.tf": `
        variable "replicas" { type = map(number) }
        module "service" {
          source   = "../service"
          for_each = var.replicas
          name     = each.key
          options  = { replicas = each.value }
        }
        output "sizes" { value = { for key, service in module.service : key => service.size } }
      `,
      "main.tf": `
        module "region" {
          source   = "./region"
          count    = 2
          replicas = { web = "1", batch = count.index * 2 }
        }
        module "single" {
          source  = "./service"
          name    = "single"
          options = null
        }
        module "none" {
          source = "./service"
          count  = 0
          name   = "none"
        }
        resource "terraform_data" "watcher" {
          count = module.region[1].sizes.batch
          input = [module.single.name, module.single.ids[count.index]]
        }
        output "sizes" { value = module.region[*].sizes }
        output "none" { value = one(module.none[*].name) }
      `,
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual([]);
    expect(comparison.matched).toHaveLength(8);
  });

  it("of modules that are used as whole values", async () => {
    const files = {
      "service/main.tf": SERVICE,
      "main.tf": `
        module "one" {
          source = "./service"
          name   = "one"
        }
        module "many" {
          source   = "./service"
          for_each = toset(["a", "b"])
          name     = each.key
        }
        resource "terraform_data" "each_output" {
          for_each = module.one
          input    = each.value
        }
        output "one" { value = module.one }
        output "many" { value = module.many }
        output "merged" { value = merge(module.many["a"], { name = "merged" }) }
        output "names" { value = [for name, value in module.one : name] }
        output "fed_back" { value = module.loop }
        # Not a cycle, as the output that is fed back does not depend on this input.
        module "loop" {
          source  = "./service"
          name    = "loop"
          options = { replicas = length(module.loop.name) }
        }
      `,
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual([]);
    expect(comparison.matched).toHaveLength(13);
  });

  it("of outputs that declare a type", async () => {
    const files = {
      "zones/main.tf": `
        output "zones" {
          type  = set(string)
          value = [2, 1, 2]
        }
      `,
      "main.tf": `
        module "zones" { source = "./zones" }
        resource "terraform_data" "zone" { count = length(module.zones.zones) }
        output "settings" {
          type  = object({ zones = list(string), tier = optional(string, "basic") })
          value = { zones = module.zones.zones, undeclared = true }
        }
      `,
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual([]);
    expect(comparison.matched).toHaveLength(2);
  });

  it("of keys that an address has to escape", async () => {
    const keys = String.raw`["", "a.b[0]", "say \"hi\"", "back\\slash", "two\nlines\t\r", "$${"${x}"}", "%%{x}",
      "$", "<&>", "e\u0301", "日本", "\U0001F600", "\u0007", "\u00a0", "\u200b", "\U000E0001", "__proto__", "10", "9"]`;
    const files = {
      "service/main.tf": SERVICE,
      "main.tf": `
        locals { keys = toset(${keys}) }
        resource "terraform_data" "odd" {
          for_each = local.keys
          input    = { (each.key) = each.value }
        }
        module "odd" {
          source   = "./service"
          for_each = local.keys
          name     = each.key
          options  = { replicas = 1 }
        }
      `,
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual([]);
    expect(comparison.matched).toHaveLength(38);
  });

  it("of a module that init has installed from git", async () => {
    const repository = scratchFolder({
      "service/main.tf": SERVICE,
      "stack/motd.txt": "Hello",
      "stack/main.tf": `
        module "service" {
          source = "../service"
          name   = file("\${path.module}/motd.txt")
        }
        output "name" { value = module.service.name }
      `,
    });
    commitAll(repository);
    const files = {
      "main.tf": `
        module "stack" {
          source = "git::${pathToFileURL(repository).href}//stack"
          count  = 2
        }
        output "names" { value = module.stack[*].name }
      `,
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual([]);
    expect(comparison.matched).toHaveLength(4);
  });

  it("where each source of values overrules the one before", async () => {
    const names = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
    const from = (first: string, source: string) =>
      names.slice(names.indexOf(first)).map((name) => [name, source] as const);
    const asHcl = (first: string, source: string) =>
      from(first, source)
        .map(([name]) => `${name} = "${source}"\n`)
        .join("");
    const asJson = (first: string, source: string) =>
      JSON.stringify(Object.fromEntries(from(first, source)));
    const files = {
      "main.tf": echoed(...names),
      "terraform.tfvars": asHcl("c", "tfvars"),
      "terraform.tfvars.json": asJson("d", "tfvars.json"),
      "B.auto.tfvars.json": asJson("e", "first auto"),
      "a.auto.tfvars": asHcl("f", "second auto"),
      "picked.tfvars": asHcl("h", "picked"),
      "unpicked.tfvars": asHcl("a", "unpicked"),
    };
    const env = Object.fromEntries(
      from("b", "env").map(([name, text]) => [`TF_VAR_${name}`, text]),
    );
    const flags = ["--var=g=early", "--var=h=early", "--var-file=picked.tfvars", "--var=i=late"];
    const comparison = await compare(await initialised({ ...TERRAFORM, files, env }), ...flags);
    expect(differences(comparison)).toEqual([]);
    expect(placesOf(comparison, "equal")).toHaveLength(names.length);
  });

  it("where a variable's type decides how its text is read", async () => {
    const files = {
      "terraform.tfvars.json": JSON.stringify({ json: { text: "${not.a.template}", none: null } }),
      "main.tf": `
        variable "untyped" {}
        variable "json" {}
        variable "anything" { type = any }
        variable "amount" { type = number }
        variable "flag" { type = bool }
        variable "zones" { type = set(string) }
        output "all" { value = [var.untyped, var.json, var.anything, var.amount, var.flag, var.zones] }
      `,
    };
    const env = { TF_VAR_zones: '["b", 1, "b"]', TF_VAR_flag: "1" };
    const flags = ["--var=untyped=[1]=x", "--var=anything={a=[1]}", "--var=amount=1e3"];
    const comparison = await compare(await initialised({ ...TERRAFORM, files, env }), ...flags);
    expect(differences(comparison)).toEqual([]);
    expect(placesOf(comparison, "equal")).toHaveLength(8);
  });

  it("of JSON and override files", async () => {
    const files = {
      "service/main.tf": SERVICE,
      "main.tf.json": JSON.stringify({
        "//": "A comment",
        variable: { zones: { type: "list(string)", default: [1, "${literal}"] } },
        locals: { size: "${length(var.zones)}", label: "size ${local.size}" },
        module: { web: { source: "./service", name: "${local.label}" } },
        resource: {
          terraform_data: {
            json: {
              count: "${local.size}",
              input: { "${count.index}": [true, null, 1.5], "//": "kept" },
            },
          },
        },
        output: { zones: { value: "${var.zones}" } },
      }),
      "base.tf": `
        variable "limit" { default = 1 }
        locals { colour = "red" }
        resource "terraform_data" "base" {
          count            = 1
          input            = "base"
          triggers_replace = [local.colour, var.limit]
        }
        output "colour" { value = "base" }
      `,
      "a_override.tf": `
        variable "limit" { type = string }
        locals { colour = "blue" }
        resource "terraform_data" "base" {
          count = 2
          input = "first override"
        }
        module "web" { options = { replicas = 1 } }
        output "colour" { value = local.colour }
      `,
      "override.tf.json": JSON.stringify({
        resource: { terraform_data: { base: { input: "last override" } } },
      }),
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual([]);
    expect(comparison.matched).toHaveLength(5);
  });

  it("in what it hides", async () => {
    const files = {
      "vault/main.tf": `
        variable "given" { type = object({ open = string, secret = string }) }
        output "open" { value = var.given.open }
        output "token" {
          value     = "token"
          sensitive = true
        }
      `,
      "main.tf": `
        variable "password" {
          default   = "hunter2"
          sensitive = true
        }
        module "vault" {
          source = "./vault"
          given  = { open = "open", secret = var.password }
        }
        resource "terraform_data" "login" {
          for_each = { admin = var.password, guest = "none" }
          input    = each.value
        }
        resource "terraform_data" "mixed" {
          input = {
            url      = "db://\${var.password}"
            list     = [module.vault.open, module.vault.token]
            revealed = nonsensitive(length(var.password))
          }
        }
        output "secret" {
          value     = { user = "admin" }
          sensitive = true
        }
      `,
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual([]);
    expect(placesOf(comparison, "hidden in both")).toEqual([
      "output.secret",
      'terraform_data.login["admin"].input',
      "terraform_data.mixed.input.list.1",
      "terraform_data.mixed.input.url",
    ]);
  });

  it("in each workspace", async () => {
    const files = {
      "main.tf": `resource "terraform_data" "site" { for_each = toset([terraform.workspace]) }`,
    };
    const project = await initialised({ ...TERRAFORM, files });
    expect((await compare(project)).matched).toEqual(['terraform_data.site["default"]']);
    await project.run("workspace", "new", "staging");
    expect((await compare(project)).matched).toEqual(['terraform_data.site["staging"]']);
  });

  it("of OpenTofu, with its own files and lifecycle.enabled", async () => {
    const files = {
      "service/main.tf": SERVICE,
      "main.tf": `resource "terraform_data" "shadowed" {}`,
      "other.tf": `resource "terraform_data" "shared" { input = "shared" }`,
      "other_override.tofu": `resource "terraform_data" "shared" { input = tofu.workspace }`,
      "main.tofu": `
        variable "wanted" { default = true }
        resource "terraform_data" "on" {
          input = terraform_data.off == null
          lifecycle { enabled = var.wanted }
        }
        resource "terraform_data" "off" {
          lifecycle { enabled = !var.wanted }
        }
        module "on" {
          source = "./service"
          name   = "on"
          lifecycle { enabled = var.wanted }
        }
        module "off" {
          source = "./service"
          name   = "off"
          lifecycle { enabled = !var.wanted }
        }
        output "names" { value = [module.on.name, try(module.off.name, "none"), module.off == null] }
      `,
    };
    const comparison = await compare(await initialised({ ...OPENTOFU, files }));
    expect(differences(comparison)).toEqual([]);
    expect(comparison.matched).toHaveLength(4);
  });

  it("but for a count that waits on a data source, which is unknown", async () => {
    const state = {
      version: 4,
      terraform_version: "1.15.5",
      outputs: { size: { value: 2, type: "number" } },
    };
    const files = {
      "other.tfstate": JSON.stringify(state),
      "main.tf": `
        data "terraform_remote_state" "other" {
          backend = "local"
          config  = { path = "other.tfstate" }
        }
        resource "terraform_data" "node" {
          count = data.terraform_remote_state.other.outputs.size
          input = "node"
        }
      `,
    };
    const comparison = await compare(await initialised({ ...TERRAFORM, files }));
    expect(differences(comparison)).toEqual(["terraform_data.node[*]"]);
  });

  it("and not the plan of another configuration", async () => {
    const withInput = (name: string, input: string) => ({
      "main.tf": `
        resource "terraform_data" "${name}" {}
        resource "terraform_data" "both" { input = ${input} }
      `,
    });
    const ours = withInput("ours", `{ order = [1, 2], type = 1, none = null, secret = "x" }`);
    const theirs = withInput(
      "theirs",
      `{ order = [2, 1], type = "1", none = 0, secret = sensitive("x"), more = 1 }`,
    );
    const { stdout } = faultline(scratchFolder(ours), "preview", "--format=json");
    const plan = await realPlan(await initialised({ ...TERRAFORM, files: theirs }));
    const comparison = comparePlans(JSON.parse(stdout) as PlanJson, plan);
    expect(comparison.unmatched).toEqual([
      "terraform_data.ours is only in the preview",
      "terraform_data.theirs is only in the plan",
    ]);
    expect(placesOf(comparison, "wrong")).toEqual(
      ["none", "order.0", "order.1", "secret", "type", "more"].map(
        (path) => `terraform_data.both.input.${path}`,
      ),
    );
  });
});
