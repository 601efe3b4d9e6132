import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { valueHoverAt } from "../../server/src/features/hover/value";
import { previewOf } from "../../server/src/features/plan-preview/listing";
import { entryLines, valueLines } from "../../server/src/features/value-text";
import { faultline, faultlineWith, scratchFolder } from "../support/command-line";
import { local, moduleCall, pinnedProvider, resource, typed, variable } from "../support/fixtures";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";

const SECRET = "Hunter-2-xyz";
const GIVEN = { "terraform.tfvars": `given = "${SECRET}"\n` };
const database = (password: string) => resource("aws_db_instance.db", `password = ${password}`);
const copy = (value: string) => `output "copy" {\n  value = "open-\${${value}}"\n}\n`;

describe("the preview and the hover hide every copy of", () => {
  const given = typed("given", "string") + copy("var.given");
  it.each<[string, Files]>([
    ["what feeds a sensitive argument", { "main.tf": given + database("var.given"), ...GIVEN }],
    ["what is encoded for one", { "main.tf": given + database("sha1(var.given)"), ...GIVEN }],
    [
      "a part of one that is not known yet",
      { "main.tf": given + database('"${var.given}${timestamp()}"'), ...GIVEN },
    ],
    [
      "a password of a provider that has no schema",
      { "main.tf": given + resource("postgresql_role.a", "password = var.given"), ...GIVEN },
    ],
    [
      "a token in the environment",
      { "main.tf": given + resource("acme_a.a", "env = { GITHUB_TOKEN = var.given }"), ...GIVEN },
    ],
    [
      "a password that starts like a path",
      {
        "main.tf":
          resource("acme_a.a", `env = { DB_PASSWORD = "/${SECRET}+=" }`) + local(`"/${SECRET}+="`),
      },
    ],
    [
      "a member of a map of tokens",
      {
        "main.tf": typed("tokens", "map(string)") + copy("var.tokens.ci"),
        "terraform.tfvars": `tokens = { ci = "${SECRET}" }\n`,
      },
    ],
    [
      "a password in a map",
      { "main.tf": given + resource("acme_a.a", "env = { DB_PASSWORD = var.given }"), ...GIVEN },
    ],
    [
      "what a called module takes for secret",
      {
        "main.tf": given + moduleCall("m", "./m", "key = var.given"),
        "m/main.tf": typed("key", "string") + database("var.key"),
        ...GIVEN,
      },
    ],
    [
      "a variable named so",
      { "main.tf": variable("api_token", `"${SECRET}"`) + copy("var.api_token") },
    ],
    ["a local named so", { "main.tf": local(`"${SECRET}"`, "password") + copy("local.password") }],
    [
      "a member named so",
      {
        "main.tf": typed("users", "any") + copy("var.users.a.password"),
        "terraform.tfvars": `users = { a = { password = "${SECRET}" } }`,
      },
    ],
    [
      "a key that holds one",
      {
        "main.tf":
          given + database("var.given") + resource("acme_a.a", "for_each = toset([var.given])"),
        ...GIVEN,
      },
    ],
  ])("%s", (_, files) => {
    const workspace = memoryWorkspace(files);
    const { instances, outputs } = previewOf(workspace.project, ROOT);
    const text = files["main.tf"];
    const hovers = [...text.matchAll(/\b\w/g)].map(
      ({ index }) => valueHoverAt(workspace, ROOT, `${ROOT}/main.tf`, index)?.markdown ?? "",
    );
    const shown = [
      ...instances.flatMap(({ address, key, values }) => [
        address,
        String(key),
        ...valueLines(values),
      ]),
      ...entryLines(outputs),
    ];
    for (const output of [shown.join("\n"), hovers.join("\n")]) {
      expect(output).toContain("(sensitive");
      expect(output).not.toContain(SECRET);
    }
  });

  it("but not a name that only points to a secret", () => {
    const arn = "arn:aws:secretsmanager:eu-west-1:1:secret:db";
    const files = { "main.tf": resource("acme_a.a", `env = { DB_PASSWORD = "${arn}" }`) };
    const [{ values }] = previewOf(memoryWorkspace(files).project, ROOT).instances;
    expect(valueLines(values).join()).toContain(arn);
  });
});

describe("check shows no secret", () => {
  const typo = (value: string) => `elements([${value}], 0)`;
  it.each<[string, Files, string]>([
    [
      "in a variable file that does not parse",
      { "main.tf": "", "terraform.tfvars": `a = "${SECRET}\\q"` },
      "a = (sensitive)",
    ],
    [
      "in a sensitive argument",
      { "main.tf": database(typo(`"${SECRET}"`)) },
      'elements(["(sensitive)"]',
    ],
    [
      "that is too short to search for",
      { "main.tf": database(`"x${"${var.absent}"}" # ${SECRET}`) },
      '"(sensitive)${var.absent}"',
    ],
    ["in a broken line", { "main.tf": database(`"${SECRET}`) }, "password = (sensitive)"],
    [
      "in a broken default",
      { "main.tf": variable("a", `"${SECRET}\\q"`, "sensitive = true") },
      "default = (sensitive)",
    ],
    [
      "in a broken local that feeds one",
      { "main.tf": local(`"${SECRET}\\q"`, "a") + database("local.a") },
      "a = (sensitive)",
    ],
    [
      "in a file that is all one line",
      { "main.tf": database(`"${SECRET}"`).replaceAll("\n", "\r") },
      "CR alone",
    ],
    [
      "in a copy",
      { "main.tf": database(`"${SECRET}"`) + local(typo(`"a:${SECRET}"`)) },
      '"a:(sensitive)"',
    ],
    [
      "in the lines of an open string",
      { "main.tf": variable("a", `"key\n${SECRET} b\n${SECRET}==\nend"`, "sensitive = true") },
      "(sensitive)",
    ],
    [
      "in those of a variable file",
      { "main.tf": "", "terraform.tfvars": `a = "key\n${SECRET}==\nend"` },
      "(sensitive)",
    ],
    [
      "in a local that goes into one",
      { "main.tf": local(`"${SECRET}\${var.absent}"`, "a") + database("trimspace(local.a)") },
      "(sensitive)${var.absent}",
    ],
    [
      "under a misspelt name",
      { "main.tf": resource("aws_db_instance.db", `pasword = "${SECRET}"`) },
      'pasword = "(sensitive)"',
    ],
  ])("%s", (_, files, shown) => {
    const { stdout } = faultline(scratchFolder(files), "check");
    expect(stdout).toContain(shown);
    expect(stdout).not.toContain(SECRET);
  });

  it.each(["text", "json", "sarif", "github"])("in a message, as %s", (format) => {
    const address = resource("azurerm_public_ip.p", "allocation_method = var.token");
    const main = pinnedProvider("azurerm", "4.74.0") + typed("token", "string") + address;
    const folder = scratchFolder({ "main.tf": main });
    const { stdout } = faultlineWith({ TF_VAR_token: SECRET }, folder, "check", "--format", format);
    expect(stdout).toContain("(sensitive 1)");
    expect(stdout.toLowerCase()).not.toContain(SECRET.toLowerCase());
  });

  it("and takes a plain word in an argument that is marked whatever it holds for none", () => {
    const source =
      resource("aws_ssm_parameter.a", 'name = "a"', 'type = "String"', 'value = "static"') +
      pinnedProvider("azurerm", "4.74.0") +
      resource("azurerm_public_ip.p", 'allocation_method = "static"');
    const finding = memoryWorkspace({ "main.tf": source })
      .check(ROOT)
      .find(({ rule }) => rule.id === "schema/invalid-value");
    expect(finding?.fixes()).toMatchObject([{ title: 'Change to "Static"' }]);
  });

  it("and garbles no name that a weak password happens to be part of", () => {
    const source = resource("aws_db_instance.db", 'password = "password"', 'passwrd_wo = "a"');
    const messages = memoryWorkspace({ "main.tf": source })
      .check(ROOT)
      .map(({ message }) => message);
    expect(messages.join()).toContain("password_wo");
  });
});

describe("fix --diff", () => {
  const TYPO = "name = elements([1], 0)";
  const diffOf = (...lines: string[]) => {
    const folder = scratchFolder({ "main.tf": resource("acme_a.a", ...lines) });
    const outcome = faultline(folder, "fix", "--diff");
    expect(outcome.stdout).not.toContain(SECRET);
    const apply = () =>
      execFileSync("git", ["apply"], { cwd: folder, input: outcome.stdout, stdio: "pipe" });
    return { ...outcome, apply, text: () => readFileSync(join(folder, "main.tf"), "utf8") };
  };

  it("leaves a secret nearby out of a patch that still applies", () => {
    const { apply, text } = diffOf(`password = "${SECRET}"`, "a = 1", TYPO);
    apply();
    expect(text()).toMatch(new RegExp(`${SECRET}.*element\\(`, "s"));
  });

  it("hides one that it cannot leave out, says so, and then does not apply", () => {
    const { apply, stdout, stderr } = diffOf(`password = "${SECRET}"`, TYPO);
    expect(stdout).toContain('password = "(sensitive)"');
    expect(stderr).toContain("The patch hides a secret");
    expect(apply).toThrow();
  });
});

describe("check hides", () => {
  const callee = { "m/main.tf": typed("connection", "list(string)\nsensitive = true") };
  const passing = (name: string) => moduleCall("m", "./m", `${name} = "Hunter2xyz"`);
  it.each<[string, Files]>([
    ["a secret input of the wrong type", { "main.tf": passing("connection"), ...callee }],
    ["a secret input that is misspelt", { "main.tf": passing("conection"), ...callee }],
    [
      "a part of a password",
      {
        "main.tf":
          typed("password", "string") +
          resource("aws_vpc.v", "cidr_block = substr(var.password, 0, 9)"),
        "terraform.tfvars": 'password = "Hunter2xyz"\n',
      },
    ],
  ])("%s", (_name, files) => {
    const { stdout } = faultline(scratchFolder(files), "check");
    expect(stdout).toContain("(sensitive");
    expect(stdout).not.toContain("Hunter2");
  });
});
