import { describe, expect, it } from "vitest";
import {
  dynamic,
  local,
  moduleCall,
  pinnedProvider,
  resource,
  variable,
} from "../../support/fixtures";
import { fixedText, testerFor, titlesOf } from "../../support/rule-tester";

const check = testerFor("value/refused");
const AZURE = pinnedProvider("azurerm", "4.74.0");
const AWS = pinnedProvider("aws", "6.46.0");
const account = (...lines: string[]) => resource("azurerm_storage_account.a", ...lines);
const role = (...lines: string[]) => resource("aws_iam_role.r", ...lines);
const LONG = "x".repeat(65);

describe("a literal", () => {
  it.each([
    [
      AZURE + account('name = «"my-logs"»'),
      'name of azurerm_storage_account.a cannot be "my-logs", so validation fails. It must be 3 to 24 characters from [a-z0-9]; "-" is not allowed.',
    ],
    [AWS + role(`name = «"${LONG}"»`), "It must be 1 to 64 characters long; this has 65."],
    [AWS + role(`description = «"${"é".repeat(501)}"»`), "this has 1002, counted in bytes."],
    [
      AWS + role("max_session_duration = «60»"),
      "cannot be 60, so validation fails. It must be from 3600 to 43200.",
    ],
    [AWS + role('permissions_boundary = «"admin"»'), "It must be an ARN"],
    [AWS + role('permissions_boundary = «"arn:aws:iam::123:policy/a"»'), "Its account must match"],
    [
      AWS + resource("aws_subnet.s", 'cidr_block = «"10.0.1.5/24"»'),
      'this one lies in "10.0.1.0/24".',
    ],
    [
      AWS + resource("aws_iam_policy.p", '«policy» = <<E\n{\n"a": [],}\nE'),
      "valid JSON; it goes wrong in line 2",
    ],
    [
      AWS +
        resource(
          "aws_security_group.g",
          'ingress {\ncidr_blocks = ["10.0.0.0/8", «"10.0.0.1"»]\n}',
        ),
      'cannot hold "10.0.0.1"',
    ],
    [
      AWS + resource("aws_security_group.g", 'ingress = [{ cidr_blocks = [«"all"»] }]'),
      "ingress.cidr_blocks of",
    ],
    [
      AZURE + account(`tags = { a = «"${LONG.repeat(4)}"» }`),
      "Each value must be at most 256 characters long",
    ],
    [
      AZURE + resource("azurerm_network_interface.n", 'ip_configuration {\nsubnet_id = «"web"»\n}'),
      "/subnets/{subnetName}",
    ],
    [
      AZURE + 'data "azurerm_key_vault" "v" {\nname = «""»\n}\n',
      'data.azurerm_key_vault.v cannot be ""',
    ],
    [
      pinnedProvider("google", "7.33.0") + resource("google_compute_network.n", 'name = «"Main"»'),
      '"M" is not allowed',
    ],
  ])("is refused in %s", (source, message) => {
    const [finding] = check(source);
    expect([finding.severity, finding.message]).toEqual([
      "error",
      expect.stringContaining(message),
    ]);
  });

  it("is refused in JSON", () => {
    const body = '{"resource": {"aws_iam_role": {"r": {"name": «"a b"»}}}}';
    check({ "versions.tf": AWS, "main.tf.json": body });
  });

  it("waits for the plan in a block of which something else is not known", () => {
    const block = 'ingress {\ncidr_blocks = [«"all"»]\nto_port = var.port\n}';
    const [finding] = check(AWS + variable("port", "1") + resource("aws_security_group.g", block));
    expect(finding.message).toContain("so the plan fails");
  });
});

describe("a value from elsewhere", () => {
  it("is pointed at in the caller that gives it", () => {
    const [finding] = check({
      "main.tf": AZURE + moduleCall("m", "./m", 'prefix = "my-app"'),
      "m/main.tf":
        'variable "prefix" {}\n' +
        local('"${var.prefix}st"', "name") +
        account("«name» = local.name"),
    });
    expect(finding.message).toContain('cannot be "my-appst", so the plan fails');
    const [{ file, span }] = finding.related!;
    expect(file.text.slice(span.start, span.end)).toBe('"my-app"');
  });

  it("is pointed at in the variable file, and names the environment", () => {
    const [finding] = check({
      "main.tf": AZURE + 'variable "name" {}\n' + account("«name» = var.name"),
      "dev.tfvars": 'name = "devlogs"\n',
      "prod.tfvars": 'name = "prod-logs"\n',
    });
    expect(finding.message).toMatch(/^In prod\b/);
    expect(finding.related![0].file.path).toMatch(/prod\.tfvars$/);
  });

  it("is found in each instance and each generated block", () => {
    check(AZURE + account('for_each = toset(["logs", "a-b"])', "«name» = each.key"));
    const blocks = dynamic("ingress", '["10.0.0.0/8", "all"]', "«cidr_blocks» = [ingress.value]");
    check(AWS + resource("aws_security_group.g", blocks));
  });

  it("is one finding, however many read it", () => {
    const group = resource("azurerm_resource_group.g", 'name = «"my group"»');
    const reader = account("resource_group_name = azurerm_resource_group.g.name");
    expect(check(AZURE + reader + group)[0].message).toContain("reaches 1 more argument");
  });

  it("is never shown if it is a secret", () => {
    const secret = variable("name", '"hunter-2"', "sensitive = true");
    const [finding] = check(AZURE + secret + account("«name» = var.name"));
    expect(finding.message).toBe(
      "name of azurerm_storage_account.a has a value that the provider refuses, so the plan fails. It must be 3 to 24 characters from [a-z0-9].",
    );
  });
});

describe("partly known text", () => {
  const suffix = resource("random_id.s", "byte_length = 2");

  it.each([
    [
      AZURE + account('«name» = "logs-${random_id.s.hex}"'),
      'cannot be "logs-...", so the plan or the apply fails',
    ],
    [
      AZURE + account(`«name» = "\${random_id.s.hex}${"a".repeat(25)}"`),
      "the known part alone has 25",
    ],
    [AWS + role(`«name» = "${LONG}\${random_id.s.hex}"`), "the known part alone has 65"],
    [AWS + role('«permissions_boundary» = "policy/${random_id.s.hex}"'), "an ARN"],
    [AWS + role('«assume_role_policy» = <<E\n{"a": "${random_id.s.hex}",}\nE'), "valid JSON"],
  ])("is refused in %s", (source, message) => {
    expect(check(suffix + source)[0].message).toContain(message);
  });

  it.each([
    AZURE + account('name = "a${random_id.s.hex}"'),
    AWS + role('permissions_boundary = "${random_id.s.hex}:policy/a"'),
    AWS + role('assume_role_policy = <<E\n{"a": 1${random_id.s.hex}2}\nE'),
    AZURE +
      resource(
        "azurerm_network_interface.n",
        'ip_configuration {\nsubnet_id = "${random_id.s.hex}/subnets/a"\n}',
      ),
  ])("may yet be right in %s", (source) => {
    check(suffix + source);
  });
});

describe("with inputs that nobody gives", () => {
  it.each([
    [
      variable("fast", "false") + account('name = var.fast ? «"fast-logs"» : "logs"'),
      "With fast = true",
    ],
    [
      variable(
        "env",
        '"dev"',
        'validation {\ncondition = contains(["dev", "pre-prod"], var.env)\nerror_message = "No."\n}',
      ) + account('«name» = "st${var.env}"'),
      'With env = "pre-prod"',
    ],
  ])("it is a warning in %s", (source, opening) => {
    const [finding] = check(AZURE + source);
    expect([finding.severity, finding.message.split(",")[0]]).toEqual(["warning", opening]);
  });

  it("a library's placeholders are not judged, but its real defaults and its own text are", () => {
    check(variable("name", '""') + account("name = var.name"));
    check(variable("name", '""') + account('name = "${var.name}a"'));
    check(variable("days", "0") + role("max_session_duration = var.days"));
    const [byDefault] = check(variable("name", '"my-logs"') + account("«name» = var.name"));
    expect(byDefault.message).toMatch(/^With the default inputs/);
    expect(check(variable("name", '""') + account('«name» = "${var.name}-logs"'))[0].severity).toBe(
      "error",
    );
  });

  it("a prefix that a validation tests for is no whole value", () => {
    const condition = 'contains(["dev"], var.env) || startswith(var.env, "tmp-")';
    const validation = `validation {\ncondition = ${condition}\nerror_message = "No."\n}`;
    check(
      AWS + variable("env", '"dev"', validation) + resource("aws_lb.l", 'name = "web-${var.env}"'),
    );
  });

  it("a placeholder that a caller leaves in place is", () => {
    check({
      "main.tf": AZURE + moduleCall("m", "./m"),
      "m/main.tf": variable("name", '""') + account("«name» = var.name"),
    });
  });
});

describe("versions", () => {
  it.each([
    ["4.60.0", "error"],
    ["4.999.0", "warning"],
  ])("on azurerm %s it is an %s", (version, severity) => {
    const [finding] = check(pinnedProvider("azurerm", version) + account('name = «"a-b"»'));
    expect(finding.severity).toBe(severity);
  });

  it("aws 5 has what its last source and aws 6 agree on", () => {
    check(pinnedProvider("aws", "5.80.0") + role(`name = «"${LONG}"»`));
  });
});

it.each([
  ["null", AZURE + account("name = null")],
  ["a wrong type", AWS + role('name = ["a b"]', 'max_session_duration = "long"')],
  ["no instances", AZURE + variable("name", '"a-b"') + account("count = 0", "name = var.name")],
  ["an empty text that the provider takes", AWS + role('permissions_boundary = ""')],
  ["an empty text that conflicts", AWS + role('name = ""', 'name_prefix = "a"')],
])("is quiet on %s", (_name, source) => {
  check(source);
});

describe("its fix", () => {
  it.each([
    [AZURE + account('name = «"My-Logs"»'), '"mylogs"'],
    [AWS + role("max_session_duration = «60»"), "= 3600"],
    [
      AWS + resource("aws_security_group.g", 'ingress {\ncidr_blocks = [«"10.0.0.1"»]\n}'),
      '"10.0.0.1/32"',
    ],
    [AWS + resource("aws_iam_policy.p", '«policy» = <<E\n{"a": ",]",}\nE'), '{"a": ",]"}'],
    [AWS + role('name = «""»'), "= null"],
  ])("mends %s", (source, fixed) => {
    expect(fixedText(check(source)[0])).toContain(fixed);
  });

  it("is not offered where the result would be refused too", () => {
    expect(titlesOf(check(AZURE + account('name = «"A-"»'))[0])).toEqual([]);
  });
});

it("only warns of a name that the default workspace makes too long", () => {
  const named = (length: number) =>
    AWS + 'provider "aws" {}\n' + role(`«name» = "\${terraform.workspace}${"x".repeat(length)}"`);
  const [finding] = check(named(60));
  expect(finding.severity).toBe("warning");
  expect(finding.message).toMatch(/^With the default workspace, /);
  expect(check(named(70))).toMatchObject([{ severity: "error" }]);
});

it("leaves an empty default alone in a root whose required inputs come from elsewhere", () => {
  const root = AWS + 'provider "aws" {}\n' + variable("name", '""');
  check(root + 'variable "region" {}\n' + role("name = var.name"));
  expect(check(root + role("«name» = var.name"))).toMatchObject([{ severity: "error" }]);
});
