import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { RULES } from "../../server/src/rules";
import { sharedObject } from "../../server/src/rules/collision/shared-object";
import { CASES } from "../support/cases";
import { ruleExample } from "../support/docs";
import { anyEdit, edited } from "../support/edits";
import { FIX_CASES } from "../support/fix-cases";
import { hcl } from "../support/hcl";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";
import { allOf, expectFreshFindings } from "../support/recheck";

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 150);

const SAMPLES: { name: string; files: Files; before?: Files }[] = [
  ...CASES,
  ...FIX_CASES.map(({ name, text, before }) => ({
    name,
    files: { "main.tf": text },
    before: before === undefined ? undefined : { "main.tf": before },
  })),
  ...RULES.flatMap(({ id }) => {
    const example = ruleExample(id, "Problem");
    return example ? [{ name: id, ...example }] : [];
  }),
];

describe("a check after an edit", () => {
  it(
    "finds what a fresh analysis finds, after any edits and as they are undone",
    { timeout: 0 },
    () => {
      const steps = fc.array(fc.tuple(fc.nat(99), anyEdit), { minLength: 1, maxLength: 3 });
      const samples = fc.noBias(fc.constantFrom(...SAMPLES.map(({ name }) => name)));
      const property = fc.property(samples, fc.boolean(), steps, (name, isCommitted, edits) => {
        const sample = SAMPLES.find((each) => each.name === name)!;
        const before = sample.before ?? (isCommitted ? sample.files : undefined);
        const names = Object.keys(sample.files);
        const versions = [sample.files];
        for (const [choice, edit] of edits) {
          const [files, path] = [versions.at(-1)!, names[choice % names.length]];
          versions.push({ ...files, [path]: edited(files[path], edit) });
        }
        expectFreshFindings(versions, before);
      });
      fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
    },
  );

  it.each(RULES.filter(({ judgesEachAlone }) => judgesEachAlone))(
    "moves a finding of $id with its declaration",
    (rule) => {
      const { files } = ruleExample(rule.id, "Problem")!;
      const moved = { ...files, "main.tf": `locals {\n  above = 1\n}\n${files["main.tf"]}` };
      const [, findings] = expectFreshFindings([files, moved]);
      expect(findings.map((finding) => finding.rule)).toContain(rule);
    },
  );

  const module = (zone: string, extra = "") => hcl`
    variable "hosts" {
      default = ["a", "b"]
    }
    locals {
      zone = "${zone}"
    }
    resource "aws_route53_record" "near" {
      count   = length(var.hosts)
      zone_id = local.zone
      name    = var.hosts[count.index]
      type    = "A"
      ttl     = 60
      records = ["10.0.0.1"]
    }
    resource "aws_s3_bucket" "far" {
      bucket = "logs"
    }
    ${extra}
  `;

  /** The resources that the rule is shown when `main.tf` takes the new text. */
  function examinedAfter(text: string, others: Files = {}) {
    const workspace = memoryWorkspace({ "dns/main.tf": module("Z1"), ...others });
    workspace.check(`${ROOT}/dns`);
    const check = vi.spyOn(sharedObject, "check");
    onTestFinished(() => check.mockRestore());
    workspace.setBuffer(`${ROOT}/dns/main.tf`, text);
    workspace.check(`${ROOT}/dns`);
    return check.mock.calls.flatMap(([context]) => context.known.map(({ name }) => name));
  }

  it("looks only at what the edit reaches", () => {
    expect(examinedAfter(module("Z2"))).toEqual(["near"]);
  });

  it("looks at no resource for a comment, or for a half-typed block", () => {
    expect(examinedAfter(`# note\n${module("Z1", 'resource "aws_')}`)).toEqual([]);
  });

  it("moves a finding that the edit does not reach, and looks again only for its fix", () => {
    const colliding = module("Z1").replace("var.hosts[count.index]", '"www"');
    const workspace = memoryWorkspace({ "main.tf": colliding });
    workspace.check(ROOT);
    const check = vi.spyOn(sharedObject, "check");
    onTestFinished(() => check.mockRestore());

    workspace.setBuffer(`${ROOT}/main.tf`, `locals {\n  above = 1\n}\n${colliding}`);
    const findings = workspace.check(ROOT);

    expect(findings.map(({ rule }) => rule)).toEqual([sharedObject]);
    expect(check.mock.calls.flatMap(([context]) => context.known)).toEqual([]);
    expect(findings[0].fixes()).not.toEqual([]);
    expect(findings.map(allOf)).toEqual(workspace.fork().check(ROOT).map(allOf));
  });

  it.each([
    ["a tag", 'Name = "logs"', 'Name = "audit"', ["bucket", "tagged"]],
    ["a name", 'bucket = "logs"', 'bucket = "audit"', ["bucket", "named", "tagged"]],
  ])("follows an edit of %s only to the readers that it bears on", (_, old, edit, expected) => {
    const text = hcl`
      resource "aws_s3_bucket" "bucket" {
        bucket = "logs"
        tags   = { Name = "logs" }
      }
      resource "aws_s3_bucket_policy" "named" {
        bucket = aws_s3_bucket.bucket.id
        policy = "{}"
      }
      resource "aws_sqs_queue" "tagged" {
        name = aws_s3_bucket.bucket.tags.Name
      }
    `;
    expect(examinedAfter(text.replace(old, edit), { "dns/main.tf": text })).toEqual(expected);
  });

  it("looks at all of them when a provider changes", () => {
    const provider = 'provider "aws" {\n  region = "eu-west-1"\n}';
    expect(examinedAfter(module("Z1", provider))).toEqual(["near", "far"]);
  });

  it("looks at all of them when an edited output comes back as an input", () => {
    const output = 'output "hosts" {\n  value = ["c", "c"]\n}';
    const call = (name: string, input: string) =>
      `module "${name}" {\n  source = "./dns"\n  ${input}\n}\n`;
    const apart = { "main.tf": call("one", "") + call("two", "") };
    const chained = { "main.tf": call("one", "") + call("two", "hosts = module.one.hosts") };
    expect(examinedAfter(module("Z1", output), chained)).toContain("far");
    vi.restoreAllMocks();
    expect(examinedAfter(module("Z1", output), apart)).toEqual([]);
    vi.restoreAllMocks();
    expect(examinedAfter(module("Z1", "locals {\n  a = 1 +\n}"), chained)).toEqual([]);
  });
});
