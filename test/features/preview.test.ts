import { describe, expect, it } from "vitest";
import { formatPreviewText } from "../../server/src/cli/formats/preview";
import { formatPreviewJson } from "../../server/src/cli/formats/preview-json";
import { previewOf } from "../../server/src/features/plan-preview/listing";
import { showValue } from "../../server/src/values/show";
import { dynamic, moduleCall, resource, variable } from "../support/fixtures";
import { pinned } from "../support/hcl";
import { memoryWorkspace, ROOT } from "../support/memory-host";
import { filesOf, type Source } from "../support/rule-tester";

const output = (name: string, code: string) => `output "${name}" {\nvalue = ${code}\n}\n`;
const preview = (source: Source) => previewOf(memoryWorkspace(filesOf(source)).project, ROOT);
const addresses = (source: Source) => preview(source).instances.map(({ address }) => address);
const notes = (source: Source) => preview(source).notes.map(({ message }) => message);
const json = (source: Source) => JSON.parse(formatPreviewJson(preview(source)));

/** The value of some code in the root module, beside the given files. */
function valueOf(code: string, source: Source = ""): string {
  return showValue(
    preview({ ...filesOf(source), "probe.tf": output("probe", code) }).outputs.get("probe")!,
  );
}

describe("instances", () => {
  it("come from count, for_each and module calls, with addresses as Terraform writes them", () => {
    const files = {
      "main.tf":
        resource("a_b.c", "count = 2") +
        moduleCall("m", "./m", 'for_each = toset(["$${x}", "a\\"b"])'),
      "m/main.tf": resource("a_b.d") + resource("a_b.none", "count = 0"),
    };
    expect(addresses(files)).toEqual([
      "a_b.c[0]",
      "a_b.c[1]",
      'module.m["$${x}"].a_b.d',
      'module.m["a\\"b"].a_b.d',
    ]);
  });

  it("are unknown, never none, where a count is", () => {
    const files = {
      "main.tf": `variable "n" {}\n${resource("a_b.c", "count = var.n", 'size = "s"')}${resource("a_b.e")}${moduleCall("m", "./m", "for_each = a_b.e.tags")}`,
      "m/main.tf": resource("a_b.d"),
    };
    expect(json(files).resource_changes).toMatchObject([
      { address: "a_b.c[*]", instances_unknown: "input", change: { after: { size: "s" } } },
      { address: "a_b.e" },
      { address: "module.m[*].a_b.d", instances_unknown: "apply" },
    ]);
    expect(formatPreviewText(preview(files))).toContain(
      "1 instance, and an unknown number of 2 more resources.",
    );
  });

  it("expand dynamic blocks within each other", () => {
    const inner = dynamic("port", "rule.value", "number = port.value", "of = rule.key");
    const [change] = json(
      resource("a_b.c", dynamic("rule", "{ x = [1, 2] }", inner), dynamic("late", "a_b.d.list")),
    ).resource_changes;
    expect(change.change.after).toEqual({
      rule: [
        {
          port: [
            { number: 1, of: "x" },
            { number: 2, of: "x" },
          ],
        },
      ],
    });
    expect(change.change.after_unknown.late).toBe(true);
  });

  it("name the provider configuration that a caller passes", () => {
    const files = {
      "main.tf": moduleCall("m", "./m", "providers = { aws = aws.west, aws.peer = aws }"),
      "m/main.tf":
        resource("aws_vpc.a") +
        resource("aws_vpc.b", "provider = aws.peer") +
        resource("random_id.c"),
    };
    expect(preview(files).instances.map(({ provider }) => provider)).toEqual([
      "aws.west",
      "aws",
      "random",
    ]);
  });
});

describe("what is not known", () => {
  it("keeps its three causes apart", () => {
    const source = `variable "x" {}\n${resource("a_b.c")}`;
    expect(valueOf("[a_b.c.id, var.x, provider::a::f(1)]", source)).toBe(
      "[(known after apply), (not given), (unknown)]",
    );
  });

  it("includes what a provider may store in another form", () => {
    const group = resource(
      "azurerm_resource_group.g",
      'name = "App"',
      'location = "West Europe"',
      "managed_by = null",
    );
    const code =
      '[for name in ["name", "location", "managed_by"] : azurerm_resource_group.g[name]]';
    expect(valueOf(code, group)).toBe('["App", (unknown), (known after apply)]');
  });

  it("includes the type of a number that is read back, but for terraform_data, which has no types", () => {
    const source =
      resource("aws_db_instance.d", "engine_version = 8", "tags = { a = 1 }") +
      resource("terraform_data.d", 'input = [3, "Hello"]');
    expect(
      valueOf(
        "[aws_db_instance.d.engine_version, aws_db_instance.d.tags, terraform_data.d.input]",
        source,
      ),
    ).toBe('[(unknown), (unknown), [3, "Hello"]]');
  });

  it("has the cause of a count for the instances that it decides", () => {
    expect(valueOf("length(a_b.c)", `variable "n" {}\n${resource("a_b.c", "count = var.n")}`)).toBe(
      "(not given)",
    );
  });

  it("includes a file outside the workspace", () => {
    const files = { "inside.txt": "in", "../outside.txt": "out" };
    expect(
      valueOf(
        '[file("inside.txt"), file("../outside.txt"), fileexists("gone"), fileset(".", "*.txt")]',
        files,
      ),
    ).toBe('["in", (unknown), false, ["inside.txt"]]');
  });
});

describe("a remote module", () => {
  const installed = (version: string) => ({
    "main.tf": moduleCall("net", "acme/net/aws", `version = "${version}"`, 'name = "a"'),
    ".terraform/modules/modules.json": JSON.stringify({
      Modules: [
        {
          Key: "net",
          Source: "registry.example/acme/net/aws",
          Version: "1.2.0",
          Dir: ".terraform/modules/net",
        },
      ],
    }),
    ".terraform/modules/net/main.tf": `variable "name" {}\n${output("name", "upper(var.name)")}`,
  });

  it("is evaluated where it is installed", () => {
    expect(valueOf("module.net.name", installed("~> 1.0"))).toBe('"A"');
  });

  it("is unknown, with a note, where another version is", () => {
    expect(valueOf("module.net.name", installed("~> 2.0"))).toBe("(unknown)");
    expect(notes(installed("~> 2.0"))).toEqual([
      expect.stringContaining("module.net is not installed"),
    ]);
  });
});

describe("secrets", () => {
  const source =
    variable("password", '"FAKE-1"', "sensitive = true") +
    resource(
      "a_b.c",
      'login = { user = "ops", secret = "x-${var.password}" }',
      "keys = [var.password]",
    ) +
    resource("a_b.d", "for_each = toset([var.password])", "copy = a_b.c.login.secret") +
    output("length", "length(var.password)");

  it("appear in neither format", () => {
    expect(formatPreviewText(preview(source)) + formatPreviewJson(preview(source))).not.toContain(
      "FAKE",
    );
  });

  it("include what the provider's schema marks, and what is read back from that", () => {
    const machine = resource(
      "azurerm_virtual_machine.m",
      'os_profile {\nadmin_password = "FAKE-2"\n}',
    );
    const database =
      resource("aws_db_instance.d", 'password = "FAKE-3"') +
      output("o", "aws_db_instance.d.password");
    expect(formatPreviewText(preview(machine + database))).not.toContain("FAKE");
    expect(valueOf("issensitive(aws_db_instance.d.password)", database)).toBe("true");
  });

  it("are marked as in a plan", () => {
    expect(json(source).resource_changes[0].change).toMatchObject({
      after: { login: { user: "ops" }, keys: [null] },
      after_sensitive: { login: { secret: true }, keys: [true] },
    });
  });
});

it("knows ephemeralasnull only where nothing can be ephemeral", () => {
  expect(valueOf("ephemeralasnull(1)")).toBe("1");
  expect(valueOf("ephemeralasnull(1)", variable("token", '"a"', "ephemeral = true"))).toBe(
    "(unknown)",
  );
});

it("keeps every digit of a number in JSON", () => {
  expect(formatPreviewJson(preview(output("big", "9007199254740993")))).toContain(
    '"after":9007199254740993',
  );
});

it("gives 0.11 its loose conversions", () => {
  const source =
    pinned("~> 0.11.0") + variable("on", "true") + resource("a_b.c", 'count = "${var.on + 1}"');
  expect(addresses(source)).toEqual(["a_b.c[0]", "a_b.c[1]"]);
});

it("merges the maps that a 0.11 root is given", () => {
  const files = {
    "main.tf": pinned("~> 0.11.0") + variable("m", '{ a = "1" }'),
    "terraform.tfvars": 'm = { b = "2" }\n',
    "x.auto.tfvars": 'm = { a = "3" }\n',
  };
  expect(valueOf('"${var.m}"', files)).toBe('{ a = "3", b = "2" }');
});

it("converts a default by its own type before an override's", () => {
  const files = {
    "main.tf": variable("v", "5", "type = string"),
    "override.tf": 'variable "v" {\ntype = any\n}\n',
  };
  expect(valueOf("var.v", files)).toBe('"5"');
});

it("follows a source that is made of constants", () => {
  const call = moduleCall("m", "./${local.folder}");
  expect(
    addresses({ "main.tf": `locals {\nfolder = "m"\n}\n${call}`, "m/main.tf": resource("a_b.c") }),
  ).toEqual(["module.m.a_b.c"]);
});

it("notes an input that Terraform would refuse", () => {
  const source =
    variable("n", '"many"', "type = number") +
    variable("m", "0", "validation {\ncondition = var.m > 0\n}");
  expect(notes(source)).toEqual([
    expect.stringContaining("var.n does not fit its type"),
    expect.stringContaining("var.m fails its validation"),
  ]);
});

describe("past a limit the value is unknown, one note says so, and the rest is still there", () => {
  const chain = (length: number, link: (previous: string) => string) =>
    `locals {\nl0 = "ab"\n${Array.from({ length }, (_, i) => `l${i + 1} = ${link(`local.l${i}`)}`).join("\n")}\n}\n${output("o", `local.l${length}`)}`;

  it.each([
    [
      "a count of a billion",
      resource("a_b.c", "count = 1e9") + resource("a_b.d", "count = 2e9"),
      "more than 10,000 instances",
    ],
    ["a long chain", chain(20_000, (previous) => previous), "chain of more than"],
    [
      "a value that doubles",
      chain(60, (previous) => `"\${${previous}}\${${previous}}"`),
      "more than",
    ],
    [
      "a cycle",
      `locals {\na = local.b\nb = [local.a]\n}\n${output("o", "local.a")}`,
      "depends on itself",
    ],
    ["a resource that reads itself", resource("a_b.c", "x = a_b.c.x"), "depends on itself"],
    ["a module that calls itself", moduleCall("self", "./"), "call itself"],
  ])("%s", (_name, source, note) => {
    const result = preview(source + output("fine", "1"));
    expect(result.notes.map(({ message }) => message)).toEqual([expect.stringContaining(note)]);
    expect(showValue(result.outputs.get("fine")!)).toBe("1");
  });

  it("a module that calls itself many times over", () => {
    expect(notes(moduleCall("self", "./", "count = 3"))).toEqual([
      expect.stringContaining("call itself"),
    ]);
  });

  it("counts that multiply through modules", () => {
    const files = {
      "main.tf": moduleCall("m", "./m", "count = 500"),
      "m/main.tf": resource("a_b.c", "count = 5000"),
    };
    expect(notes(files)).toEqual([expect.stringContaining("100,000 instances in all")]);
  });

  it("one large value in many instances", () => {
    const large = `locals {\ntext = "${"x".repeat(1e6)}"\n}\n`;
    expect(notes(large + resource("a_b.c", "count = 1000", "x = local.text"))).toEqual([
      expect.stringContaining("20,000,000 characters"),
    ]);
    expect(notes(resource("a_b.c", "count = 600", "x = range(1000)"))).toEqual([
      expect.stringContaining("500,000 elements"),
    ]);
  });

  it("work that is modest for each instance, but not for all", () => {
    const large = `locals {\ntext = "${"x".repeat(1e6)}"\n}\n`;
    const source = large + resource("a_b.c", "count = 10000", 'x = strcontains(local.text, "y")');
    expect(notes(source)).toEqual([expect.stringContaining("10,000,000 steps in all")]);
  });

  it("dynamic blocks that multiply", () => {
    const nested = ["a", "b", "c"].reduce(
      (inner, type) => dynamic(type, "local.many", inner),
      "x = 1",
    );
    expect(notes(`locals {\nmany = range(1000)\n}\n${resource("a_b.c", nested)}`)).toEqual([
      expect.stringContaining("100,000 instances in all"),
    ]);
  });
});
