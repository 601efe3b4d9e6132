import { describe, expect, it } from "vitest";
import { reviewPlan } from "../../server/src/features/plan-review";
import type { Review } from "../../server/src/plan/review";
import { openWorkspace } from "../../tools/open-project";
import { findingsOf } from "../plan/plans";
import { lacks } from "../support/programs";
import { type TerraformProject, terraformProject } from "../support/terraform";

const MAIN = `
variable "password" { sensitive = true }
variable "pin" {
  sensitive = true
  default   = 90210417
}
module "app" {
  source   = "./app"
  for_each = toset([nonsensitive(var.password)])
  secret   = var.password
}
resource "terraform_data" "first" { input = { (var.password) = var.pin } }
resource "terraform_data" "copies" {
  input = { for key, value in {
    encoded = base64encode("user:\${var.password}")
    json    = jsonencode({ a = jsonencode([var.password]) })
    yaml    = yamlencode({ a = var.password })
    url     = "https://a.example/?p=\${urlencode(var.password)}"
    quoted  = format("%q", upper(var.password))
    pin     = var.pin
  } : key => nonsensitive(value) }
}
output "copy" { value = module.app[nonsensitive(var.password)].copy }
`;

const MODULE = `
variable "secret" {}
resource "terraform_data" "echo" { input = var.secret }
check "quotes" {
  assert {
    condition     = var.secret == ""
    error_message = "Not \${nonsensitive(var.secret)}."
  }
}
output "copy" { value = nonsensitive(sensitive(terraform_data.echo.output)) }
`;

async function reviewsOf(project: TerraformProject, ...flags: string[]): Promise<Review[]> {
  expect(await project.run("plan", "-out=tfplan", ...flags)).toMatchObject({ exitCode: 0 });
  const { stdout } = await project.run("show", "-json", "tfplan");
  expect(stdout).toContain("FAKE-");
  const workspace = openWorkspace(project.dir);
  return [undefined, project.dir].map((folder) => reviewPlan(stdout, { workspace, folder }));
}

describe.skipIf(lacks("micromamba", "install Terraform"))("a fresh plan", () => {
  it.each([{ terraform: "1.15.5" }, { opentofu: "1.11.5" }])(
    "of %j shows no copy of a secret",
    async (tool) => {
      const project = terraformProject({
        ...tool,
        files: { "main.tf": MAIN, "app/main.tf": MODULE },
      });
      await project.init();
      const password = (age: string) => `-var=password=FAKE-${age} "é<\\&\${x}' z`;
      await project.apply(password("old"));
      for (const review of await reviewsOf(project, password("new"))) {
        expect(review.changes).toHaveLength(4);
        expect(findingsOf(review)).toEqual([]);
        expect(JSON.stringify(review)).not.toMatch(/FAKE-|RkFLRS|ZBS0Ut|GQUtFL|90210417/i);
      }
    },
  );
});
