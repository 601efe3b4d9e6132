import { describe, expect, test } from "vitest";
import { planPreviewOf } from "../../../server/src/features/plan-preview";
import { type Files, memoryWorkspace, ROOT } from "../../support/memory-host";
import { actionsIn, changed, previewOfEdit, revisions, typed } from "./previews";

// test/terraform/plan-preview.test.ts holds the changes that a real plan can confirm.

function actionsOf(marked: string | Files): Record<string, string> {
  return actionsIn(previewOfEdit(...revisions(marked)));
}

function changesOf(marked: string | Files) {
  return changed(previewOfEdit(...revisions(marked)));
}

test("with no revision, all is shown as new", () => {
  const workspace = memoryWorkspace({ "main.tf": 'resource "thing_a" "a" {}' });
  const preview = planPreviewOf(workspace, ROOT, typed(), { isSinceHead: true });
  expect(preview).toMatchObject({ hasRevision: false, review: { origin: { since: undefined } } });
  expect(actionsIn(preview)).toEqual({ "thing_a.a": "create" });
});

test("a replacement marks its argument, and reaches what reads the new object's id", () => {
  const changes = changesOf(`
    resource "aws_vpc" "a" {
      cidr_block = "10.‹0|1›.0.0/16"
      tags       = { Name = "‹a|b›" }
    }
    resource "aws_subnet" "a" { vpc_id = aws_vpc.a.id }`);
  expect(changes).toMatchObject([
    { action: "replace", forcesReplacement: [["cidr_block"]] },
    { action: "replace", forcesReplacement: [["vpc_id"]], reason: undefined },
  ]);
});

test("an uncertain replacement passes to what reads the object", () => {
  const changes = changesOf(`
    data "thing_lookup" "a" {}
    resource "aws_vpc" "a" { cidr_block = data.thing_lookup.a.‹one|other› }
    resource "aws_subnet" "a" { vpc_id = aws_vpc.a.id }`);
  expect(changes).toMatchObject([
    { action: "replace", reason: "unless cidr_block turns out the same" },
    { action: "replace", reason: "unless vpc_id turns out the same" },
  ]);
});

test.each([
  ["volume_size", "update"],
  ["kms_key_id", "replace"],
])("in JSON, an edit to %s of a block gives: %s", (name, action) => {
  const resource = `{ "aws_instance": { "a": { "root_block_device": { "${name}": "‹1|2›" } } } }`;
  expect(actionsOf({ "main.tf.json": `{ "resource": ${resource} }` })).toEqual({
    "aws_instance.a": action,
  });
});

describe("an unknown", () => {
  const opaque = "provider::thing::f";

  test.each([
    ["thing_a.a.id", "thing_a.a.id"],
    [`${opaque}(1)`, `${opaque}(  1, ) # laid out anew`],
    ["[for x in thing_a.a.list : x.id]", "[for x in thing_a.a.list:x.id]"],
    ["local.same", "local.same"],
    ["local.parts.same", "local.parts.same"],
  ])("that stays %s is no change", (before, after) => {
    const text = `
      resource "thing_a" "a" {}
      locals {
        same  = [for x in thing_a.a.list : x]
        parts = { same = local.same, other = [for x in thing_a.a.list : ‹1|2›] }
      }
      resource "thing_b" "b" {
        value = ‹${before}|${after}›
      }`;
    expect(actionsOf(text)).toEqual({});
  });

  test.each([
    "thing_a.a.‹id|name›",
    `${opaque}(‹1|2›)`,
    "local.edited",
    "[for x in thing_a.a.list : var.edited]",
    "data.thing_lookup.edited.id",
    "module.m.out",
  ])("that is edited, as %s, is a change that may come to nothing", (value) => {
    const changes = changesOf({
      "main.tf": `
        variable "edited" { default = ‹1|2› }
        resource "thing_a" "a" {}
        data "thing_lookup" "edited" { name = "‹a|b›" }
        locals { edited = [for x in thing_a.a.list : x.‹id|name›] }
        module "m" {
          source = "./m"
          in     = local.edited
        }
        resource "terraform_data" "b" { input = ${value} }`,
      "m/main.tf": 'variable "in" {}\noutput "out" { value = [for x in var.in : x] }',
    });
    expect(changes).toMatchObject([
      { address: "terraform_data.b", action: "update", reason: "unless input turns out the same" },
    ]);
  });

  test("number of instances never makes a create or a destroy", () => {
    const text = (count: string) => `variable "n" {}\nresource "thing_a" "a" { count = ${count} }`;
    expect(actionsOf(text("var.n"))).toEqual({});
    expect(actionsOf(text("‹var.n|var.n + 1›"))).toEqual({ "thing_a.a[*]": "other" });
    expect(actionsOf(text("‹2|var.n›"))).toEqual({ "thing_a.a[*]": "other" });
    expect(actionsOf(text("‹var.n|1›"))).toEqual({ "thing_a.a[0]": "other" });
  });
});

test("an edit to an unknown count of a module may change all within it", () => {
  const files = (count: string): Files => ({
    "main.tf": `variable "n" {}\nmodule "m" {\n  source = "./m"\n  count = ${count}\n}`,
    "m/main.tf": 'resource "thing_a" "a" {}',
  });
  expect(actionsOf(files("var.n"))).toEqual({});
  expect(actionsOf(files("var.n‹| + 1›"))).toEqual({ "module.m[*].thing_a.a": "other" });
});

describe("a destroy that takes another instance's object", () => {
  const records = (label: string, count: string, name = '"_etcd"') => `
    resource "azurerm_dns_srv_record" "${label}" {
      ${count}
      name                = ${name}
      zone_name           = "cluster.example"
      resource_group_name = "dns"
    }`;
  const findingsOf = (marked: string, settings?: unknown) => {
    const [before, after] = revisions(marked);
    const workspace = memoryWorkspace(after, { before, settings });
    return planPreviewOf(workspace, ROOT, typed(), { isSinceHead: true }).review.findings.filter(
      ({ rule }) => rule === "collision/destroys-survivor",
    );
  };

  test("is an error, unless the rule is off", () => {
    const text = records("a", "‹count = 3|›");
    expect(findingsOf(text)).toMatchObject([
      {
        severity: "error",
        addresses: ["[1]", "[2]", ""].map((key) => `azurerm_dns_srv_record.a${key}`),
      },
    ]);
    expect(findingsOf(text, { severities: { collision: "off" } })).toEqual([]);
  });

  test("is left to one rule after a rename with no moved block", () => {
    const { findings } = previewOfEdit(...revisions(records("‹a|b›", ""))).review;
    const rules = findings.map(({ rule }) => rule).filter((id) => /^(collision|replace)/.test(id));
    expect(rules).toEqual(["replace/missing-move"]);
  });

  test("is not reported for distinct objects, nor for the safe migration", () => {
    const migration = `‹|
      moved {
        from = azurerm_dns_srv_record.a[0]
        to   = azurerm_dns_srv_record.b
      }
      removed {
        from = azurerm_dns_srv_record.a
        lifecycle { destroy = false }
      }›`;
    expect(findingsOf(records("a", "count = ‹3|1›", "count.index"))).toEqual([]);
    expect(findingsOf(records("‹a|b›", "‹count = 3|›") + migration)).toEqual([]);
  });
});

test("a key that the provider's hash leaves out is an ignored edit", () => {
  const changes = changesOf(`
    resource "azurerm_virtual_machine" "a" {
      name = "a"
      os_profile_linux_config {
        disable_password_authentication = true
        ssh_keys {
          path     = "/home/a/.ssh/authorized_keys"
          key_data = "ssh-rsa ‹old|new›"
        }
      }
    }`);
  expect(changes).toMatchObject([
    { action: "ignored", ignored: [["os_profile_linux_config", 0, "ssh_keys", 0, "key_data"]] },
  ]);
});

test("a half-typed file destroys nothing", () => {
  const preview = previewOfEdit(
    ...revisions(`
      ‹resource "thing_a" "a" {|resource "thing_a" ›
        value = 1
      }
      resource "thing_a" "b" { value = ‹1|› }
      output "o" { value = 1 }`),
  );
  expect(new Set(Object.values(actionsIn(preview)))).toEqual(new Set(["other"]));
  expect(preview.review.notes).toHaveLength(1);
});

test("a half-typed value replaces nothing", () => {
  const files = {
    "main.tf": 'resource "terraform_data" "a" { triggers_replace = local.a }',
    "locals.tf": "locals { a = ‹1|1 +› }",
  };
  expect(actionsOf(files)).toEqual({ "terraform_data.a": "other" });
});

test("a file that is cut off anywhere destroys nothing that it may still hold", () => {
  const text = `module "m" {
      source = "./m"
      names  = { a = "x", b = "\${upper("y")}" }
    }
    resource "terraform_data" "a" {
      for_each = toset(["a", "b"])
      input    = [for name in module.m.names : name]
    }`;
  const callee = {
    "m/main.tf":
      'variable "names" {}\noutput "names" { value = var.names }\nresource "terraform_data" "b" {}',
  };
  const half = text.indexOf("resource");
  for (let end = 1; end < text.length; end += 3) {
    if (text.slice(end, half).trim() === "" && end <= half) continue;
    const preview = previewOfEdit(
      { ...callee, "main.tf": text },
      { ...callee, "main.tf": text.slice(0, end) },
    );
    expect(Object.values(actionsIn(preview)).filter((action) => action !== "other")).toEqual([]);
  }
});

test("other line ends are no change", () => {
  const text =
    'resource "terraform_data" "a" {\n  input = <<EOT\na\n${timestamp()}\nEOT\n  triggers_replace = <<EOT\nb\nEOT\n}\n';
  expect(actionsIn(previewOfEdit(text, text.replaceAll("\n", "\r\n")))).toEqual({});
});

describe("a remote module", () => {
  const call = 'module "m" {\n  source = "acme/m/aws"\n  size = ‹1|2›\n}';

  test("that is installed is compared, though git does not have it", () => {
    const [before, after] = revisions(call);
    const installed = {
      ".terraform/modules/modules.json": JSON.stringify({
        Modules: [{ Key: "m", Source: "acme/m/aws", Dir: ".terraform/modules/m" }],
      }),
      ".terraform/modules/m/main.tf":
        'variable "size" {}\nresource "thing_a" "a" { count = var.size }',
    };
    expect(actionsIn(previewOfEdit(before, { ...after, ...installed }))).toEqual({
      "module.m.thing_a.a[1]": "create",
    });
  });

  test("that is not installed shows the edit to its call", () => {
    expect(actionsOf(call)).toEqual({ "module.m": "other" });
    expect(actionsOf(call.replace("‹1|2›", "1"))).toEqual({});
  });
});

test("an edit that the provider ignores is marked, beside one that it applies", () => {
  const group = (description: string) => `
    resource "aws_security_group" "a" {
      name = "a"
      tags = { a = "${description}" }
      ‹ingress { from_port = 22 }|›
    }`;
  const ignored = [["ingress", 0, "from_port"]];
  expect(changesOf(group("a"))).toMatchObject([{ action: "ignored", ignored }]);
  expect(changesOf(group("‹a|b›"))).toMatchObject([{ action: "update", ignored }]);
});

test("prevent_destroy and an edited provider are pointed out", () => {
  const { review } = previewOfEdit(
    ...revisions(`
      provider "aws" { region = "‹a|b›" }
      resource "terraform_data" "a" {
        count            = ‹2|1›
        triggers_replace = ‹1|2›
        lifecycle { prevent_destroy = true }
      }`),
  );
  expect(review.changes.map(({ reason }) => reason)).toEqual(
    Array(2).fill("prevent_destroy will make the plan fail"),
  );
  expect(review.notes[0].message).toContain("provider's configuration is edited");
});

test("outputs are compared", () => {
  const { review } = previewOfEdit(
    ...revisions(`
      output "‹gone|new›" { value = 1 }
      output "edited" { value = ‹1|2› }
      output "same" { value = timestamp() }`),
  );
  expect(review.outputs.map(({ name, action }) => `${name} ${action}`)).toEqual([
    "edited update",
    "gone delete",
    "new create",
    "same no-op",
  ]);
});

describe("behind an unknown count", () => {
  const subnets = (edit: string, reader: string) => `
    variable "n" {}
    resource "aws_subnet" "a" {
      count = var.n
      ${edit}
    }
    resource "aws_instance" "a" { subnet_id = ${reader} }`;
  const REPLACED = 'vpc_id = "‹a|b›"';

  test.each(["aws_subnet.a[0].id", "element(aws_subnet.a[*].id, 1)", "aws_subnet.a[var.n - 1].id"])(
    "a replacement reaches %s, and an update does not",
    (reader) => {
      expect(changesOf(subnets(REPLACED, reader))).toMatchObject([
        { action: "replace" },
        { address: "aws_instance.a", action: "replace", isUncertain: undefined },
      ]);
      expect(actionsOf(subnets('tags = { a = "‹a|b›" }', reader))).toEqual({
        "aws_subnet.a[*]": "update",
      });
    },
  );

  test("a loop over replaced instances may be replaced", () => {
    const [, reader] = changesOf(subnets(REPLACED, "[for each in aws_subnet.a : each.id][0]"));
    expect(reader).toMatchObject({ action: "replace", isUncertain: true });
  });

  test("a replacement comes out of a module", () => {
    const files = {
      "main.tf": `variable "n" {}
        module "m" {
          source = "./m"
          count  = var.n
        }
        resource "aws_instance" "a" { subnet_id = module.m[0].id }`,
      "m/main.tf": `resource "aws_subnet" "a" { ${REPLACED} }\noutput "id" { value = aws_subnet.a.id }`,
    };
    expect(actionsOf(files)["aws_instance.a"]).toBe("replace");
  });
});

test("a slice of an unknown list has the length that its bounds give", () => {
  const text = `
    data "thing_lookup" "a" {}
    locals { zones = slice(data.thing_lookup.a.names, 0, ‹3|2›) }
    resource "terraform_data" "a" {
      count            = length(local.zones)
      triggers_replace = local.zones[count.index]
    }`;
  expect(actionsOf(text)).toEqual({ "terraform_data.a[2]": "delete" });
});

test.each(["depends_on = [terraform_data.a]", "name = terraform_data.a.id"])(
  "a data source with %s is read late while that has a change",
  (link) => {
    const text = (input: string) => `
      resource "terraform_data" "a" { input = ${input} }
      data "thing_lookup" "a" { ${link} }
      resource "terraform_data" "b" { triggers_replace = data.thing_lookup.a.id }`;
    expect(actionsOf(text("‹1|2›"))["terraform_data.b"]).toBe("replace");
    expect(actionsOf(text("1"))).toEqual({});
  },
);

test.each([
  ["main.tf", ["create", "forget"], "delete"],
  ["main.tofu", ["forget", "create"], "forget"],
])("destroy = false in %s forgets what would be destroyed", (name, steps, ofDeleted) => {
  const changes = changesOf({
    [name]: `
      resource "terraform_data" "a" {
        count            = ‹2|1›
        triggers_replace = ‹1|2›
        lifecycle { destroy = false }
      }
      ‹resource "terraform_data" "b" {
        lifecycle { destroy = false }
      }|›`,
  });
  expect(changes.map((change) => change.steps)).toEqual([steps, ["forget"], [ofDeleted]]);
});

test("OpenTofu moves a call from count to enabled, and destroys what is disabled", () => {
  const changes = changesOf({
    "main.tofu": `
      module "m" {
        source = "./m"
        ‹count = 1|lifecycle { enabled = true }›
      }
      resource "terraform_data" "b" {
        lifecycle { enabled = ‹true|false› }
      }`,
    "m/main.tf": 'resource "terraform_data" "a" {}',
  });
  expect(changes).toMatchObject([
    { action: "move", movedFrom: "module.m[0].terraform_data.a" },
    { action: "delete", reason: "it is no longer enabled" },
  ]);
});
