import { describe, expect, it } from "vitest";
import { assumedVersions } from "../../server/src/features/assumptions";
import { Knowledge } from "../../server/src/knowledge/knowledge";
import { sourceLink } from "../../server/src/knowledge/schema";
import { readFacts, readPack } from "../../tools/facts";
import { moduleCall, pinnedProvider, resource } from "../support/fixtures";
import { pinned } from "../support/hcl";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";

const LOCK = ".terraform.lock.hcl";
const TEAM = resource("github_team.t");
const VPC = resource("aws_vpc.v");

function required(entries: Readonly<Record<string, string>>): string {
  const lines = Object.entries(entries).map(([name, entry]) => {
    const [source, version] = entry.split("@");
    return `${name} = {\nsource = "${source}"\n${version ? `version = "${version}"\n` : ""}}`;
  });
  return `terraform {\nrequired_providers {\n${lines.join("\n")}\n}\n}\n`;
}

function locked(address: string, version: string): string {
  return `provider "${address}" {\nversion = "${version}"\n}\n`;
}

/** The provider and version whose schema the module's first resource gets. */
function judgedBy(files: Files, folder = "", versions = {}): string {
  const { project } = memoryWorkspace(files, { settings: { versions } });
  const module = project.module(ROOT + folder);
  const [first] = module.resources.values();
  if (project.schemaOf(module, first!) === undefined) return "no schema";
  return `${project.providerOf(module, first!)} ${project.providerVersionOf(module, first!)}`;
}

describe("the source address decides which provider it is", () => {
  it.each([
    ["aws", "someone/else@5.0.0", VPC, "no schema"],
    ["aws", "someone/aws@5.0.0", VPC, "no schema"],
    ["aws", "HashiCorp/AWS@5.0.0", VPC, "aws 5.0.0"],
    ["aws", "aws@5.0.0", VPC, "aws 5.0.0"],
    ["aws", "opentofu/aws@5.0.0", VPC, "aws 5.0.0"],
    ["aws", "registry.opentofu.org/hashicorp/aws@5.0.0", VPC, "aws 5.0.0"],
    ["github", "hashicorp/github@5.45.0", TEAM, "github 5.45.0"],
    ["github", "someone/github@5.45.0", TEAM, "no schema"],
    [
      "gh",
      "integrations/github@5.45.0",
      resource("github_team.t", "provider = gh.work"),
      "github 5.45.0",
    ],
    ["azapi", "Azure/azapi@~> 1.0", resource("azapi_resource.r"), "azapi 1.15.0"],
  ])("%s = %s", (name, entry, code, expected) => {
    expect(judgedBy({ "main.tf": required({ [name]: entry }) + code })).toBe(expected);
  });

  it("keeps apart the constraints and locks of two providers of one name", () => {
    const both = required({ aws: "someone/aws@1.0.0", real: "hashicorp/aws@~> 5.0" });
    const files = { "main.tf": both + resource("aws_vpc.v", "provider = real") };
    const other = locked("registry.terraform.io/someone/aws", "1.0.0");
    expect(judgedBy({ ...files, [LOCK]: other })).toBe("aws 5.100.0");
    const ours = locked("registry.terraform.io/hashicorp/aws", "5.50.0");
    expect(judgedBy({ ...files, [LOCK]: other + ours })).toBe("aws 5.50.0");
  });

  it("goes by an override file", () => {
    const files = { "main.tf": required({ aws: "hashicorp/aws" }) + VPC };
    expect(judgedBy({ ...files, "override.tf": required({ aws: "fork/aws" }) })).toBe("no schema");
  });

  it("gives a child that states no source the implied address, which has a lock of its own", () => {
    const files = {
      "main.tf": required({ github: "integrations/github" }) + TEAM + moduleCall("c", "./child"),
      "child/main.tf": TEAM,
      [LOCK]:
        locked("registry.terraform.io/hashicorp/github", "6.6.0") +
        locked("registry.terraform.io/integrations/github", "5.45.0"),
    };
    expect([judgedBy(files), judgedBy(files, "/child")]).toEqual(["github 5.45.0", "github 6.6.0"]);
  });

  it("takes a caller's constraint under another local name", () => {
    const caller = required({ gh: "integrations/github@~> 5.0" }) + moduleCall("c", "./child");
    const child = required({ github: "integrations/github" }) + TEAM;
    expect(judgedBy({ "main.tf": caller, "child/main.tf": child }, "/child")).toBe("github 5.45.0");
  });

  it("believes the lock file where no source is stated", () => {
    const lock = locked("registry.terraform.io/someone/github", "1.0.0");
    expect(judgedBy({ "main.tf": TEAM, [LOCK]: lock })).toBe("no schema");
  });

  it("goes by the name before there were addresses", () => {
    const code =
      resource("openstack_compute_instance_v2.i") + pinnedProvider("openstack", "1.17.0");
    expect(judgedBy({ "main.tf": pinned("0.11.14") + code })).toBe("openstack 1.17.0");
  });

  it("names the provider in the assumed versions, and takes a setting by that name", () => {
    const code =
      required({ gh: "integrations/github" }) + resource("github_team.t", "provider = gh");
    const workspace = memoryWorkspace(
      { "main.tf": code },
      { settings: { versions: { github: "6.0.0" } } },
    );
    expect(assumedVersions(workspace, ROOT)[1]).toMatchObject({ name: "github", version: "6.0.0" });
  });
});

describe("google-beta", () => {
  const beta = (address: string, ...lines: string[]) =>
    resource(address, "provider = google-beta", ...lines);
  const both = required({
    google: "hashicorp/google@5.42.0",
    "google-beta": "hashicorp/google-beta@~> 6.0",
  });
  const knowledge = new Knowledge({ readFacts, readPack });

  it("has versions of its own, but follows one that is chosen for google", () => {
    const files = { "main.tf": both + beta("google_storage_bucket.b") };
    expect(judgedBy(files)).toBe("google-beta 6.50.0");
    expect(judgedBy(files, "", { google: "7.0.0" })).toBe("google-beta 7.0.0");
    expect(judgedBy(files, "", { google: "7.0.0", "google-beta": "5.0.0" })).toBe(
      "google-beta 5.0.0",
    );
  });

  it("may have the local name google", () => {
    const code =
      required({ google: "hashicorp/google-beta" }) + resource("google_api_gateway_api.a");
    expect(judgedBy({ "main.tf": code })).toBe("google-beta 7.45.0");
    expect(judgedBy({ "main.tf": resource("google_api_gateway_api.a") })).toBe("no schema");
  });

  it("has google's schema, and its links, where the two agree", () => {
    const [plain, variant] = ["google", "google-beta"].map((name) =>
      knowledge.schema("resource", "google_dns_record_set", "7.45.0", name),
    );
    expect(variant?.fields).toBe(plain?.fields);
    expect(sourceLink("hashicorp/google-beta", variant!)).toBe(
      sourceLink("hashicorp/google", plain!),
    );
  });

  it("has google's curated facts", () => {
    const policy = (name: string) =>
      beta(
        `google_project_iam_binding.${name}`,
        'project = "p"',
        'role = "r"',
        `members = ["user:${name}@example.com"]`,
      );
    const findings = memoryWorkspace({ "main.tf": policy("a") + policy("b") }).check(ROOT);
    expect(findings.map(({ rule }) => rule.id)).toContain("collision/declared-twice");
    expect(knowledge.provider("google-beta")?.ownership).toBe(
      knowledge.provider("google")?.ownership,
    );
  });
});

describe("a team's facts on a provider with the name of one that we know", () => {
  const identity = "resources:\n  github_team:\n    identity: { noun: team, arguments: [name] }\n";
  const team = (name: string) => resource(`github_team.${name}`, 'name = "ops"', "nmae = 1");

  it.each(["", "source: corp/github\n"])("hold, and no name is called unknown: %j", (source) => {
    const workspace = memoryWorkspace({
      ".faultline.yaml": "facts:\n  github: facts.yaml\n",
      "facts.yaml": source + identity,
      "main.tf": required({ github: "corp/github@6.13.0" }) + team("a") + team("b"),
    });
    expect(workspace.check(ROOT).map(({ rule }) => rule.id)).toEqual(["collision/declared-twice"]);
  });
});

it("reads nothing of a provider that the module does not use", () => {
  const read = new Set<string>();
  const host = {
    readFacts: (name: string) => (read.add(name), readFacts(name)),
    readPack: (...which: Parameters<typeof readPack>) => (read.add(which[0]), readPack(...which)),
  };
  const code = required({ helm: "hashicorp/helm", gh: "integrations/github" });
  memoryWorkspace({ "main.tf": code + resource("helm_release.r") }, { host }).check(ROOT);
  expect([...read]).toEqual(["helm"]);
});
