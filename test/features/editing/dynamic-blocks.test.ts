import { describe, expect, it } from "vitest";
import { hcl } from "../../support/hcl";
import type { Files } from "../../support/memory-host";
import { offersIn, refactored } from "./support";

describe("a dynamic block", () => {
  function writtenOut(collection: string, value: string): string[] {
    const { files } = refactored({
      "main.tf": hcl`
        resource "a_b" "c" {
          ‸dynamic "rule" {
            for_each = ${collection}
            content {
              value = ${value}
            }
          }
        }
        locals {
          ports = [for port in range(2) : port + 80]
          given = var.ports
          mixed = { b = var.ports, a = 1 }
          late  = concat([x_y.z.id], ["a"])
        }
        resource "x_y" "z" {}
        variable "ports" {}
        variable "rules" {
          type    = list(object({ port = optional(number, 22) }))
          default = [{}, { port = "80" }]
        }
        variable "secret" {
          default   = ["a"]
          sensitive = true
        }`,
    });
    return [...(files["main.tf"] ?? "").matchAll(/rule \{\n {4}value = (.*)/g)].map(
      ([, code = ""]) => code,
    );
  }

  it.each([
    ["[var.a, 1 + 2]", "rule.value * rule.key", "var.a * 0", "(1 + 2) * 1"],
    [
      '{ b = { n = var.b }, a = { n = "x" } }',
      '"${rule.key}-${rule.value.n}"',
      '"a-x"',
      '"b-${var.b}"',
    ],
    ['toset(["b", "a", "b"])', "rule.key", '"a"', '"b"'],
    [
      "local.ports",
      "[for rule in [rule.value] : rule]",
      "[for rule in [80] : rule]",
      "[for rule in [81] : rule]",
    ],
    ["[{ a = 1 }]", "try(rule.value.b, null)", "try({ a = 1 }.b, null)"],
    ['flatten([{ s = toset(["a"]) }])', "rule.value.s", 'toset(["a"])'],
    ["local.mixed", "rule.value", 'local.mixed["a"]', 'local.mixed["b"]'],
    ["local.late", "rule.value", "local.late[0]", "local.late[1]"],
    ["var.rules", "rule.value.port", "22", "80"],
  ])("over %s is written out", (collection, value, ...expected) => {
    expect(writtenOut(collection, value)).toEqual(expected);
  });

  it.each([
    ["var.ports", "1", "not known in the root module"],
    ["local.given", "1", "not known in the root module"],
    ["var.secret", "1", "sensitive"],
    ["toset(local.late)", "1", "not known"],
    ["toset([uuid()])", "1", "not known"],
    ["[]", "1", "no block"],
    ["[a.b]", "[for a in [1] : rule.value]", "a means something else"],
  ])("over %s stays", (collection, value, reason) => {
    expect(() => writtenOut(collection, value)).toThrow(reason);
  });

  describe("that follows an input", () => {
    const following = (collection: string): string => hcl`
      variable "ports" {
        default = [80]
      }
      resource "a_b" "c" {
        for_each = { a = {} }
        dynamic "rule" {
          for_each = ${collection}
          content {
            ‸port = rule.value
          }
        }
      }`;
    const call = 'module "m" {\n  source = "../m"\n  ports  = [443]\n}\n';

    it("is written out unsafely, under a title that says so", () => {
      expect(offersIn({ "main.tf": following("var.ports") })).toMatchObject([
        {
          title: 'Write out the dynamic "rule" block, freezing the present value of var.ports',
          safe: false,
        },
      ]);
    });

    it("takes the value that the callers give", () => {
      const { files } = refactored({ "live/main.tf": call, "m/main.tf": following("var.ports") });

      expect(files["m/main.tf"]).toContain("port = 443");
    });

    it.each<[string, Files]>([
      [
        "in prod as in the defaults",
        { "main.tf": following("var.ports"), "prod.tfvars": "ports = [1]" },
      ],
      ["Only examples", { "examples/main.tf": call, "m/main.tf": following("var.ports") }],
      ["follow each.value", { "main.tf": following("try(each.value.ports, [1])") }],
    ])("stays: %s", (reason, files) => {
      expect(() => refactored(files)).toThrow(reason);
    });
  });

  it("that was folded comes back as it was", () => {
    const blocks = hcl`
      resource "a_b" "c" {
        rule {
          name = "a"
          port = var.port
        }

        rule {
          name = "b"
          port = 80
        }
      }`;
    const folded =
      refactored({ "main.tf": blocks.replace("rule", "‸rule") }).files["main.tf"] ?? "";

    expect(folded).toContain('dynamic "rule"');
    expect(refactored({ "main.tf": folded.replace("dynamic", "‸dynamic") }).files).toEqual({
      "main.tf": blocks,
    });
  });
});
