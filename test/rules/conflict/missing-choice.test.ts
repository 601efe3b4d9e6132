import { expect, it } from "vitest";
import { dynamic, marked, moduleCall, resource, variable } from "../../support/fixtures";
import { memoryWorkspace, ROOT } from "../../support/memory-host";
import { testerFor } from "../../support/rule-tester";
import { lambda, PLANNED } from "./aws";

const check = testerFor("conflict/missing-choice");

const setting = (label: string, collection: string, ...lines: string[]) =>
  resource(
    "azurerm_monitor_diagnostic_setting.s",
    'name = "s"\ntarget_resource_id = "t"\nlog_analytics_workspace_id = "w"',
    dynamic(label, collection, 'category = "All"'),
    ...lines,
  );
const [PLAIN, MARKED] = ['"enabled_metric"', '«"enabled_metric"»'];
const NONE = variable("metrics", "[]");

it("is an error where a dynamic block yields nothing with the actual inputs", () => {
  const [finding] = check(PLANNED + NONE + setting(MARKED, "var.metrics"));
  expect(finding.severity).toBe("error");
  expect(finding.message).toMatch(
    /^azurerm_monitor_diagnostic_setting.s has none of "enabled_log"/,
  );
});

it("is an error where a caller leaves the default", () => {
  const files = {
    "main.tf": PLANNED + moduleCall("m", "./m"),
    "m/main.tf": NONE + setting(MARKED, "var.metrics"),
  };
  expect(check(files)[0].severity).toBe("error");
});

it("is an error where none is written, once the required arguments are", () => {
  check(marked(lambda()));
  check(resource("aws_lambda_function.f", 'function_name = "f"'));
});

it("is silent on a choice that making a narrower one settles", () => {
  const report = memoryWorkspace({ "main.tf": PLANNED + resource("aws_instance.a") }).check(ROOT);

  expect(report.map(({ message }) => /none of (.*), so/.exec(message)?.[1])).toEqual([
    '"ami" or "launch_template"',
    '"instance_type" or "launch_template"',
  ]);
});

it("is a warning for an input that no other can make up for", () => {
  const [finding] = check(variable("on", "true") + setting(MARKED, "var.on ? [1] : []"));
  expect(finding.severity).toBe("warning");
  expect(finding.message).toMatch(/^With on = false, /);
});

it("is quiet on a switch that only needs another input with it", () => {
  const inputs = variable("zip", "true") + variable("image", "null");
  check(inputs + lambda('filename = var.zip ? "f.zip" : null', "image_uri = var.image"));
});

it("is at most an info for the defaults of a library", () => {
  expect(check(NONE + setting(MARKED, "var.metrics"))[0].severity).toBe("info");
});

it.each([
  [
    "a guarded count",
    NONE + setting(PLAIN, "var.metrics", "count = length(var.metrics) > 0 ? 1 : 0"),
  ],
  ["a block that the schema lacks", NONE + setting(PLAIN, "var.metrics", "enabled_trace {}")],
  ["a collection that is not known", setting(PLAIN, "var.unknown")],
  ["another alternative", NONE + setting(PLAIN, "var.metrics", 'enabled_log {\ncategory = "a"\n}')],
])("is quiet on %s", (_name, source) => {
  check(PLANNED + source);
});

it("judges a data source", () => {
  const provider = (name: string, ...lines: string[]) =>
    `data "aws_iam_openid_connect_provider" ${name} {\n${lines.join("\n")}\n}\n`;
  const [finding] = check(provider('«"a"»') + provider('"b"', 'url = "https://a.test"'));
  expect(finding.message).toContain('has none of "arn" or "url"');
});
