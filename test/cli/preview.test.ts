import { describe, expect, it } from "vitest";
import { revisions } from "../features/plan-preview/previews";
import { faultline, scratchFolder } from "../support/command-line";
import { commitAll } from "../support/git";
import { writeFiles } from "../support/write-files";

/** A repository in which the edits that are marked `‹old|new›` are not yet committed. */
function edited(marked: Record<string, string>): string {
  const [before, after] = revisions(marked);
  const folder = scratchFolder(before);
  commitAll(folder);
  writeFiles(folder, after);
  return folder;
}

const since = (folder: string, ...args: string[]) =>
  faultline(folder, "preview", "--since", "HEAD", ...args);

describe("preview --since", () => {
  const EDITS = {
    "main.tf": `
variable "password" {
  default   = "‹FAKE-old-secret|FAKE-new-secret›"
  sensitive = true
}
data "acme_image" "base" {
  name = "‹one|two›"
}
resource "terraform_data" "replaced" {
  triggers_replace = ‹1|2›
  lifecycle {
    create_before_destroy = true
  }
}
resource "terraform_data" "unsure" {
  triggers_replace = data.acme_image.base.id
}
resource "terraform_data" "‹old|new›" {
  input = "login ‹FAKE-old-secret|FAKE-new-secret›"
}
‹|moved {
  from = terraform_data.old
  to   = terraform_data.new
}›
resource "terraform_data" "counted" {
  count = ‹2|1›
}
module "remote" {
  source = "acme/net/aws"
  size   = ‹1|2›
}
output "size" {
  value = ‹1|2›
}
`,
  };

  it("gives Terraform's actions in JSON, and marks what only a real plan can tell", () => {
    const { stdout, exitCode } = since(edited(EDITS), "--format", "json");
    const plan = JSON.parse(stdout);
    expect(plan.resource_changes).toMatchObject([
      {
        address: "terraform_data.replaced",
        type: "terraform_data",
        change: {
          actions: ["create", "delete"],
          before: { triggers_replace: 1 },
          after: { triggers_replace: 2 },
          replace_paths: [["triggers_replace"]],
        },
      },
      {
        address: "terraform_data.unsure",
        change: { actions: ["delete", "create"], uncertain: true },
      },
      {
        address: "terraform_data.new",
        previous_address: "terraform_data.old",
        change: {
          actions: ["update"],
          before_sensitive: { input: true },
          after_sensitive: { input: true },
        },
      },
      { address: "terraform_data.counted[0]", change: { actions: ["no-op"] } },
      { index: 1, change: { actions: ["delete"], after: null } },
      { address: "module.remote", change: { uncertain: true } },
    ]);
    expect(plan.resource_changes[0].change).not.toHaveProperty("uncertain");
    expect(plan.output_changes.size).toMatchObject({ actions: ["update"], before: 1, after: 2 });
    expect(stdout).not.toContain("FAKE");
    expect(exitCode).toBe(0);
  });

  it.each(["text", "markdown"])("says what may be replaced in %s, and no secret", (format) => {
    const { stdout } = since(edited(EDITS), "--format", format);
    expect(stdout).toContain(
      "Preview since HEAD: 1 to destroy, 1 to replace, 1 may be replaced, 1 may change, 1 to update",
    );
    expect(stdout).toMatch(/terraform_data\.unsure\S* may be replaced.*may force replacement/s);
    expect(stdout).not.toContain("FAKE");
  });
});

describe("preview with environments", () => {
  const MODULE = `variable "zone" {}
resource "terraform_data" "disk" {
  triggers_replace = var.zone
}
`;
  const FILES = {
    "app/main.tf": MODULE,
    "envs/dev.tfvars": 'zone = "a"\n',
    "envs/staging.tfvars": 'zone = "a"\n',
    "envs/prod.tfvars": 'zone = "‹b|c›"\n',
  };

  it("shows every one since a revision, and those that read the same once", () => {
    const folder = `${edited(FILES)}/app`;
    expect(since(folder).stdout).toMatch(
      /^=== prod ===.*"b" -> "c".*\nPreview for prod since HEAD: 1 to replace.\nPreview for dev, staging since HEAD: No changes.\n/s,
    );
    expect(since(folder, "--format", "markdown").stdout.match(/^## .*/gm)).toEqual([
      "## Preview for prod since HEAD: 1 to replace",
      "## Preview for dev, staging since HEAD: No changes",
    ]);
  });

  it("keeps the JSON one plan: the most dangerous, or the one that is named", () => {
    const folder = `${edited(FILES)}/app`;
    const all = since(folder, "--format", "json");
    expect(JSON.parse(all.stdout)).toMatchObject({
      environment: "prod",
      resource_changes: [{ change: { actions: ["delete", "create"] } }],
      environments: [{ environment: "dev" }, { environment: "prod" }, { environment: "staging" }],
    });
    expect(all.stderr).toContain("is the plan for prod");
    const dev = since(folder, "--format", "json", "--environment", "dev");
    expect(JSON.parse(dev.stdout).resource_changes[0].change.actions).toEqual(["no-op"]);
  });

  it("takes a Terragrunt unit's inputs in its folder, at both revisions", () => {
    const unit = (zone: string) =>
      `terraform {\n  source = "../../app"\n}\ninputs = {\n  zone = "${zone}"\n}\n`;
    const folder = edited({
      "app/main.tf": MODULE,
      "live/dev/terragrunt.hcl": unit("a"),
      "live/prod/terragrunt.hcl": unit("‹b|c›"),
    });
    expect(since(`${folder}/live/prod`).stdout).toMatch(
      /"b" -> "c".*Preview for live.prod since HEAD: 1 to replace.\nNo state/s,
    );
  });
});
