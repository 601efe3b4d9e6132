import { describe, expect, it } from "vitest";
import { assumedVersions } from "../../server/src/features/assumptions";
import { moduleCall, pinnedProvider, resource } from "../support/fixtures";
import { pinned } from "../support/hcl";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";

const AZURE = resource("azurerm_resource_group.g");
const ONLY_LEGACY = resource("null_resource.n", "triggers {}");
const lock = (host: string, version: string) =>
  `provider "${host}/hashicorp/azurerm" {\nversion = "${version}"\n}\n`;

function assumed(files: Files, { folder = "", versions = {} } = {}): string {
  const workspace = memoryWorkspace(
    { [`${folder}azure.tf`]: AZURE, ...files },
    { settings: { versions } },
  );
  const described = assumedVersions(workspace, `${ROOT}/${folder}`.replace(/\/$/, ""));
  return described.map(({ name, version }) => `${name} ${version}`.trim()).join(", ");
}

describe("a constraint gives the version that init would pick", () => {
  it.each([
    [">= 0.12", "1.15.5"],
    ["~> 0.11", "0.15.5"],
    ["~> 0.11.14", "0.11.15"],
    ["~> 1.5.0", "1.5.x"],
    [">= 1.0, < 1.7", "1.6.x"],
    ["< 0.12.0", "0.11.15"],
    ["<= 0.12.5", "0.12.5"],
    ["= v0.7.0-dev", "0.7.0"],
    ["!= 1.15.5", "1.15.4"],
    [">= 3.0", "3.0.0"],
    ["whenever", "1.15.5"],
  ])("%s: %s", (constraint, version) => {
    expect(assumed({ "main.tf": pinned(constraint) })).toContain(`Terraform ${version},`);
  });

  it.each([
    ["~> 1.31", "1.44.0"],
    ["~> 1.31.0", "1.31.x"],
    ["< 2.0.0", "1.44.0"],
    [">= 2.0", "5.2.0"],
  ])("azurerm %s: %s", (constraint, version) => {
    const required = `terraform {\nrequired_providers {\nazurerm = { version = "${constraint}" }\n}\n}\n`;
    expect(assumed({ "main.tf": required })).toContain(`azurerm ${version}`);
    expect(assumed({ "main.tf": pinnedProvider("azurerm", constraint) })).toContain(
      `azurerm ${version}`,
    );
  });
});

describe("precedence", () => {
  const constrained = { "main.tf": pinned("< 1.9") + pinnedProvider("azurerm", "< 4.0") };
  const withPins = {
    ...constrained,
    ".terraform-version": "\uFEFF1.5.7\r\n",
    ".terraform.lock.hcl": lock("registry.example", "3.1.0"),
  };

  it("puts a setting before a pin, a pin before a constraint, and the newest last", () => {
    expect(assumed(withPins, { versions: { terraform: "1.2", azurerm: "2.5" } })).toBe(
      "Terraform 1.2.0, azurerm 2.5.0",
    );
    expect(assumed(withPins)).toBe("Terraform 1.5.7, azurerm 3.1.0");
    expect(assumed(constrained)).toBe("Terraform 1.8.x, azurerm 3.117.1");
    expect(assumed({})).toBe("Terraform 1.15.5, azurerm 5.2.0");
  });

  it("takes syntax that only 0.11 accepts for 0.11, with the providers of its time", () => {
    expect(assumed({ "main.tf": ONLY_LEGACY })).toBe(
      "Terraform 0.11.15, azurerm 1.44.0, null 2.1.2",
    );
    expect(assumed({ "main.tf": pinned(">= 0.10") + ONLY_LEGACY })).toBe(
      "Terraform 0.11.15, azurerm 1.44.0, null 2.1.2",
    );
    expect(assumed({ "main.tf": pinned(">= 1.0") + ONLY_LEGACY })).toContain("Terraform 1.15.5");
  });

  it("has providers built in before 0.10", () => {
    expect(assumed({ ".tool-versions": "nodejs 20.1.0\nterraform 0.9.2\n" })).toBe(
      "Terraform 0.9.2, azurerm",
    );
  });

  it("inherits a pin from above, unless the module has moved on", () => {
    const pin = { ".terraform-version": "0.11.14" };
    expect(assumed(pin, { folder: "a/" })).toContain("Terraform 0.11.14");
    expect(assumed({ ...pin, "a/main.tf": pinned(">= 1.0") }, { folder: "a/" })).toContain(
      "Terraform 1.15.5",
    );
    expect(
      assumed({ ...pin, "a/main.tf": "locals {\na = var.b\n}\n" }, { folder: "a/" }),
    ).toContain("Terraform 1.15.5");
  });

  it("follows the callers' constraints and lock file, through several levels", () => {
    const files = {
      "main.tf": pinned("~> 1.3.0") + moduleCall("a", "./a"),
      ".terraform.lock.hcl": lock("registry.example", "3.1.0"),
      "a/main.tf": moduleCall("b", "../b/"),
    };
    expect(assumed(files, { folder: "b/" })).toBe("Terraform 1.3.x, azurerm 3.1.0");
  });

  it("follows the provider constraints of the modules that it calls, as init does", () => {
    const files = {
      "main.tf": moduleCall("a", "./a"),
      "a/main.tf": moduleCall("b", "../b"),
      "b/main.tf": pinnedProvider("azurerm", "~> 3.0"),
    };
    expect(assumed(files)).toBe("Terraform 1.15.5, azurerm 3.117.1");
  });

  it("takes a module that fits either dialect for 0.11 if one that it calls is", () => {
    const files = { "main.tf": moduleCall("a", "./a"), "a/main.tf": ONLY_LEGACY };
    expect(assumed(files)).toContain("Terraform 0.11.15");
    expect(assumed({ ...files, "locals.tf": "locals {\na = var.b\n}\n" })).toContain(
      "Terraform 1.15.5",
    );
  });

  it("ends where modules call each other", () => {
    expect(
      assumed({
        "main.tf": moduleCall("a", "./a"),
        "a/main.tf": pinned("1.4.0") + moduleCall("up", ".."),
      }),
    ).toContain("Terraform 1.4.0");
  });
});

it.each([
  [{ ".opentofu-version": "1.8.0" }, "OpenTofu 1.8.0"],
  [{ "main.tofu": "" }, "OpenTofu 1.11.5"],
])("recognises OpenTofu by %j", (files, expected) => {
  expect(assumed(files)).toContain(expected);
});
