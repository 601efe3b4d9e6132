import { describe, expect, it } from "vitest";
import { dynamic, local, moduleCall, pinnedProvider, resource } from "../../support/fixtures";
import { testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("schema/deprecated");
const AWS = pinnedProvider("aws", "6.46.0");
const AZURERM = pinnedProvider("azurerm", "4.74.0");
const bucket = (...lines: string[]) => AWS + resource("aws_s3_bucket.b", ...lines);
const REGION = 'data "aws_region" "r" {}\n';

describe("what a provider deprecates", () => {
  it.each([
    ["an argument", bucket('«acl» = "private"'), "aws_s3_bucket_acl"],
    ["a block", bucket("«versioning» {\nenabled = true\n}"), "aws_s3_bucket_versioning"],
    ["a dynamic block", bucket(dynamic('«"logging"»', "[]")), "aws_s3_bucket_logging"],
    ["an attribute", AWS + REGION + local("data.aws_region.r.«name»"), "region"],
    [
      "an attribute behind a splat",
      `${AWS}data "aws_region" "r" {\ncount = 1\n}\n${local("data.aws_region.r[*].«name»")}`,
      "region",
    ],
    [
      "an attribute behind a local",
      AWS + REGION + local("data.aws_region.r", "r") + local("local.r.«name»"),
      "region",
    ],
    [
      "a data source",
      `${AWS}data «"aws_s3_bucket_object"» "o" {\nbucket = "b"\n}`,
      "aws_s3_object",
    ],
    [
      "a type",
      `${AZURERM}resource «"azurerm_app_service"» "a" {}`,
      "azurerm_linux_web_app or azurerm_windows_web_app",
    ],
    [
      "an argument that conflicts only with its successor",
      AZURERM +
        resource("azurerm_log_analytics_workspace.w", "«local_authentication_disabled» = true"),
      "local_authentication_enabled",
    ],
  ])("is a hint on %s, and names the successor", (_, source, successor) => {
    const [finding] = check(source);
    expect(finding).toMatchObject({ severity: "hint", isDeprecated: true });
    expect(finding.message).toContain(`Use ${successor} instead.`);
    expect(titlesOf(finding)).toEqual([]);
  });

  it("goes by the module's version", () => {
    check(pinnedProvider("aws", "5.100.0") + REGION + local("data.aws_region.r.name"));
  });

  it("fails a check only where a setting names the rule itself", () => {
    const severityWith = (severities: object) =>
      check(bucket('«acl» = "private"'), { settings: { severities } })[0].severity;
    expect(severityWith({ schema: "error" })).toBe("hint");
    expect(severityWith({ "schema/deprecated": "warning" })).toBe("warning");
  });

  it("is found in JSON", () => {
    const json = '{"resource": {"aws_s3_bucket": {"b": {«"acl"»: "private"}}}}';
    check({ "main.tf.json": json, "versions.tf": AWS });
  });

  it("is not renamed to an argument that is written too", () => {
    const vault = (...lines: string[]) =>
      AZURERM + resource("azurerm_key_vault.v", "«enable_rbac_authorization» = true", ...lines);
    expect(check(vault())[0].proposedFixes()).toHaveLength(1);
    expect(check(vault("rbac_authorization_enabled = null"))[0].proposedFixes()).toEqual([]);
  });
});

describe("what a module deprecates", () => {
  const CHILD = `variable "old" {\ndefault = 1\ndeprecated = "Set size."\n}
    output "was" {\nvalue = 1\ndeprecated = "Read now."\n}\noutput "now" {\nvalue = 1\n}\n`;
  const calling = (main: string) => ({ "main.tf": main, "child/main.tf": CHILD });

  it("comes with its author's advice", () => {
    const main = moduleCall("m", "./child", "«old» = 2") + local("[module.m.«was», module.m.now]");
    expect(check(calling(main)).map(({ message }) => message)).toEqual([
      'The variable "old" of module.m is deprecated: Set size.',
      'The output "was" is deprecated: Read now.',
    ]);
  });

  it("is found in an installed module, with instances", () => {
    const Modules = [{ Key: "m", Source: "a/b/c", Dir: ".terraform/modules/m" }];
    check({
      "main.tf": moduleCall("m", "a/b/c", "count = 1", "«old» = 2") + local("module.m[0].«was»"),
      ".terraform/modules/modules.json": JSON.stringify({ Modules }),
      ".terraform/modules/m/main.tf": CHILD,
    });
  });

  it("means nothing to a version that lacks the argument", () => {
    const settings = { versions: { terraform: "1.14.0" } };
    check(calling(moduleCall("m", "./child", "old = 2")), { settings });
  });
});
