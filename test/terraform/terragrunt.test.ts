import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scenariosIn } from "../../server/src/analysis/environments";
import { ModuleInstance } from "../../server/src/evaluation/module-instance";
import { toJson } from "../../server/src/values/functions/json";
import { openProject } from "../../tools/open-project";
import { scratchFolder } from "../support/command-line";
import { condaPrefix, lacks, terraformProgram } from "../support/programs";

const TYPED = ["list", "tags", "deep"];
const UNTYPED = "parent own shared region relative untyped number nothing file copied extra";
const NAMES = [...TYPED, ...UNTYPED.split(" ")];

const FILES = {
  "empty.tfrc": "",
  "modules/app/main.tf": [
    ...NAMES.map(
      (name) =>
        `variable "${name}" {\n  default = "unset"\n${TYPED.includes(name) ? "  type = any\n" : ""}}`,
    ),
    `output "all" {\n  value = { ${NAMES.map((name) => `${name} = var.${name}`).join(", ")} }\n}\n`,
  ].join("\n"),
  "live/region.hcl": 'locals {\n  name = upper(local.raw)\n  raw = "eu"\n}\n',
  "live/extra.tfvars": 'extra = "from a flag"\n',
  "live/root.hcl": `
    locals {
      region = read_terragrunt_config(find_in_parent_folders("region.hcl")).locals.name
    }
    terraform {
      source = "\${get_repo_root()}/modules//app"
      extra_arguments "files" {
        commands           = get_terraform_commands_that_need_vars()
        optional_var_files = ["\${get_parent_terragrunt_dir()}/extra.tfvars", "none.tfvars"]
      }
    }
    inputs = {
      parent   = "inherited"
      shared   = "of the parent"
      relative = path_relative_to_include()
      list     = ["a"]
      deep     = { kept = 1, inner = { a = 1 } }
    }`,
  ...Object.fromEntries(
    ["shallow", "deep"].flatMap((strategy) => [
      [`live/${strategy}/terraform.tfvars`, 'copied = "from the unit\'s folder"\n'],
      [`live/${strategy}/values.yaml`, "file: read\n"],
      [
        `live/${strategy}/terragrunt.hcl`,
        `include "root" {
          path           = find_in_parent_folders("root.hcl")
          expose         = true
          merge_strategy = "${strategy}"
        }
        inputs = merge(yamldecode(file("values.yaml")), {
          own     = basename(get_terragrunt_dir())
          shared  = "of the unit"
          region  = include.root.locals.region
          list    = ["b"]
          tags    = { a = "b" }
          deep    = { inner = { b = 2 } }
          untyped = ["x", "y"]
          number  = 3
          nothing = null
          copied  = "overridden"
          extra   = "overridden"
        })`,
      ],
    ]),
  ),
};

describe.skipIf(lacks("micromamba", "install Terragrunt"))("a Terragrunt unit", () => {
  it.each(["shallow", "deep"])("gives what Terragrunt gives, with a %s merge", (unit) => {
    const top = scratchFolder(FILES);
    execFileSync("git", ["init", "--quiet"], { cwd: top });
    const project = openProject(top);
    const [scenario] = scenariosIn(project, join(top, "live", unit));
    const root = new ModuleInstance(project, project.module(scenario.root), { scenario });

    const terragrunt = join(condaPrefix("terragrunt", "1.0.6"), "bin", "terragrunt");
    const env = {
      ...process.env,
      CHECKPOINT_DISABLE: "1",
      TG_TF_PATH: terraformProgram("terraform", "1.15.5"),
      TF_CLI_CONFIG_FILE: join(top, "empty.tfrc"),
      TG_LOG_LEVEL: "error",
    };
    const run = (...args: string[]) =>
      execFileSync(terragrunt, args, { cwd: join(top, "live", unit), env, encoding: "utf8" });
    run("apply", "-auto-approve");
    expect(JSON.parse(toJson(root.output("all")))).toEqual(
      JSON.parse(run("output", "-json", "all")),
    );
  });
});
