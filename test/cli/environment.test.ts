import { expect, it } from "vitest";
import { faultlineWith, scratchFolder } from "../support/command-line";
import { local, moduleCall, ONE_RECORD_SET, resource } from "../support/fixtures";

const ONLY_IN_PROD = resource(
  "azurerm_dns_a_record.a",
  "count = length(terraform.workspace) == 4 ? 2 : 1",
  ONE_RECORD_SET,
  'records = ["10.0.0.${count.index}"]',
);

it.each([
  [{}, ["--workspace", "prod"]],
  [{ TF_WORKSPACE: "prod" }, []],
  [{ TF_DATA_DIR: "data" }, []],
])("%j %j selects the workspace of every root under the path", (env, flags) => {
  const folder = scratchFolder({ "live/main.tf": ONLY_IN_PROD, "live/data/environment": "prod" });
  const severity = (...given: Parameters<typeof faultlineWith>) =>
    JSON.parse(faultlineWith(...given).stdout).findings[0]?.severity;
  expect(severity({}, folder, "check", "--format=json")).not.toBe("error");
  expect(severity(env, folder, "check", "--format=json", ...flags)).toBe("error");
});

it("finds installed modules under TF_DATA_DIR, and does not take them for the user's own", () => {
  const manifest = { Modules: [{ Key: "a", Source: "acme/a/aws", Dir: "data/modules/a" }] };
  const folder = scratchFolder({
    "main.tf": moduleCall("a", "acme/a/aws", "stray = 1"),
    "data/modules/modules.json": JSON.stringify(manifest),
    "data/modules/a/main.tf": local("var.absent"),
  });
  const { stdout } = faultlineWith({ TF_DATA_DIR: "data" }, folder, "check", "--format=json");
  expect(JSON.parse(stdout).findings).toMatchObject([
    { rule: "undeclared/input", file: "main.tf" },
  ]);
});
