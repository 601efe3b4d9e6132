import { describe, expect, it } from "vitest";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";
import { lacks } from "../support/programs";
import { terraformProject } from "../support/terraform";

const OURS = /^undeclared\/|^schema\/missing-/;
const PINNED = 'terraform {\n  required_providers {\n    tls = { version = "4.3.0" }\n  }\n}\n';
const CHILD = 'variable "given" {\n  default = 1\n}\noutput "real" {\n  value = 1\n}\n';

/** Terraform stops at the first fault on each path through its graph, so each stands alone on its line. */
const REFERENCES = `${PINNED}
variable "list" { type = list(string) }
variable "checked" {
  validation {
    condition     = var.checked != local.in_validation
    error_message = "No."
  }
}
locals {
  unused  = var.in_unused_local
  tried   = try(local.in_try, null)
  untaken = true ? 1 : module.in_branch.id
  looped  = [for tls_thing in var.list : tls_thing.id]
  spilt   = [for x in x.collection : x]
  text    = "%{for line in var.list}\${line.text}%{endfor}"
  prefix  = resource.tls_private_key.real.id
  secret  = ephemeral.tls_private_key.absent.id
  output  = module.child.absent
  hedged  = try(module.child.absent, null)
  patched = var.overridden
}
module "child" { source = "./child" }
resource "tls_private_key" "real" {
  algorithm = "RSA"
  lifecycle { ignore_changes = [algorithm] }
}
resource "tls_private_key" "never" {
  count     = 0
  algorithm = data.tls_certificate.absent.id
}
resource "tls_private_key" "dependent" {
  algorithm  = "RSA"
  depends_on = [tls_private_key.absent]
}
resource "tls_private_key" "empty" {}
resource "tls_cert_request" "generated" {
  private_key_pem = ""
  dynamic "subject" {
    for_each = var.list
    content { common_name = var.in_dynamic }
  }
}
provider "tls" {
  alias = "unused"
  proxy { url = var.in_unused_provider }
}
moved {
  from = tls_private_key.old
  to   = tls_private_key.real
}
removed {
  from = tls_private_key.gone
  lifecycle { destroy = false }
}
check "scoped" {
  data "tls_public_key" "scoped" { private_key_pem = "" }
  assert {
    condition     = data.tls_public_key.scoped.id != ""
    error_message = "No."
  }
}
`;

const INPUTS = `module "lacking" {
  source = "./needy"
}
module "stray" {
  source = "./child"
  absent = 1
}
`;

interface Validation {
  diagnostics: { severity: string; summary: string; range?: { start: { line: number } } }[];
}

function ourErrorLines(files: Files): number[] {
  return memoryWorkspace(files)
    .check(ROOT)
    .filter(({ rule, severity }) => OURS.test(rule.id) && severity === "error")
    .map(({ file, span }) => file.lines.positionAt(span.start).line + 1);
}

async function realErrorLines(files: Files, initialWith: Files = files): Promise<number[]> {
  const project = terraformProject({
    terraform: "1.15.5",
    providers: { tls: "4.3.0" },
    files: initialWith,
  });
  await project.init();
  project.write(files);
  const { diagnostics } = JSON.parse((await project.run("validate", "-json")).stdout) as Validation;
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return [...new Set(errors.map(({ range }) => range?.start.line ?? 0))].sort((a, b) => a - b);
}

describe.skipIf(lacks("micromamba", "install Terraform"))("terraform validate", () => {
  it("refuses exactly the references and blocks that have an error", async () => {
    const others = { "child/main.tf": CHILD, "override.tf": "locals {\n  patched = 1\n}\n" };
    const real = await realErrorLines({ ...others, "main.tf": REFERENCES });
    // So many faults at once would pass for a fragment, so each is judged with the other faults mended.
    const declarations = ["in_unused_local", "in_dynamic", "in_unused_provider"].map(
      (name) => `variable "${name}" {}\n`,
    );
    const withVariables = { "more.tf": declarations.join("") };
    const withLocals = {
      "more.tf": 'locals {\n  in_try = 1\n  in_validation = 1\n}\nmodule "in_branch" {}\n',
    };
    const ours = [withVariables, withLocals].flatMap((more) =>
      ourErrorLines({ ...others, ...more, "main.tf": REFERENCES }),
    );

    expect([...new Set(ours)].sort((a, b) => a - b)).toEqual(real);
    expect(real).toHaveLength(10);
  });

  it("refuses exactly the module calls that have an error", async () => {
    const callees = { "child/main.tf": CHILD, "needy/main.tf": 'variable "needed" {}\n' };
    const files = { ...callees, "main.tf": INPUTS };
    const valid = {
      ...files,
      "main.tf": INPUTS.replace("absent", "given").replace("}", "needed = 1\n}"),
    };

    expect(await realErrorLines(files, valid)).toEqual([1, 6]);
    expect(ourErrorLines(files)).toEqual([1, 6]);
  });
});
