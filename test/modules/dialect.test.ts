import { describe, expect, it } from "vitest";
import { dialectBySyntax } from "../../server/src/modules/dialect";
import { SourceFile } from "../../server/src/syntax/source-file";
import { LEGACY_FILE, MODERN_FILE } from "../syntax/fixtures";
import { halfTypedLines, unbalancedPairs, withSlip } from "../syntax/invariants";

const dialectOf = (...texts: string[]) =>
  dialectBySyntax(texts.map((text, index) => new SourceFile(`${index}.tf`, text)));

const resource = (type: string, body: string) => `resource "${type}" "a" {\n${body}\n}\n`;
const WITH_COMMA = 'output "a" {\n  value = 1,\n}\n';

/** Modern, but with no expression that would give it away. */
const LITERALS_ONLY = `variable "size" {
  description = "Size"
  default = {
    "a" = 1.5
  }
}
resource "aws_instance" "web" {
  ami = "%{if true}a%{endif}"
  tags = {
    Name = "web"
  }
  monitoring = true
  root_block_device {
    volume_size = 10
  }
}
locals {
  a = [1, 2]
}
locals {
}
`;

describe("dialectBySyntax", () => {
  it.each([
    ["a default as a block", 'variable "a" {\n  default {\n  }\n}\n'],
    ["triggers as a block", resource("null_resource", 'triggers {\na = "b"\n}')],
    ["a local as a block", "locals {\n  a {\n  }\n}\n"],
    ["tags as a block", resource("azurerm_subnet", 'tags {\nenv = "b"\n}')],
    ["tags that no schema could name", resource("other_thing", 'tags {\n"a:b" = "c"\n}')],
    ["two blocks that only 0.11 reads", WITH_COMMA + WITH_COMMA],
    ["one such block beside a needless interpolation", WITH_COMMA.replace("1", '"${var.a}"')],
    ["one such block beside a quoted type", `${WITH_COMMA}variable "b" { type = "list" }\n`],
  ])("finds 0.11 in %s", (_, text) => {
    expect(dialectOf("", text)).toBe("legacy");
  });

  it.each([
    ["an empty file", ""],
    ["what both accept", 'output "a" {\n  value = "${var.a}"\n}\n'],
    ["what neither accepts", "locals {\n  a = @\n}\nlocals {\n  b = @\n}\n"],
    ["one stray comma", WITH_COMMA],
    ["a real tags block", resource("vra_machine", 'tags {\nkey = "a"\nvalue = "b"\n}')],
    ["a tags block yet to be filled", resource("aws_instance", "tags {\n}")],
    ["a real inputs block", resource("aws_kinesis_analytics_application", "inputs {\na = 1\n}")],
    ["a real triggers block", resource("other_pipeline", 'triggers {\nbranch = "a"\n}')],
  ])("does not find it in %s", (_, text) => {
    expect(dialectOf(text)).toBe("modern");
  });

  it("lets one modern expression in any file decide", () => {
    expect(dialectOf(LEGACY_FILE)).toBe("legacy");
    expect(dialectOf(LEGACY_FILE, 'variable "a" { type = string }')).toBe("modern");
  });

  it.each([
    ["a modern module", MODERN_FILE],
    ["a modern module of literals", LITERALS_ONLY],
  ])("never flips %s while a line is half typed", (_, text) => {
    for (const slip of [...halfTypedLines(text), ...unbalancedPairs(text)]) {
      expect(dialectOf(withSlip(text, slip)), withSlip(text, slip)).toBe("modern");
    }
  });

  it("never flips a 0.11 module while a line is half typed", () => {
    for (const slip of halfTypedLines(LEGACY_FILE)) {
      expect(dialectOf(withSlip(LEGACY_FILE, slip)), withSlip(LEGACY_FILE, slip)).toBe("legacy");
    }
  });
});

it("takes a provider's source for proof of a modern module", () => {
  const tagged = resource("aws_vpc", 'tags {\nName = "a"\n}');
  const source = 'terraform {\nrequired_providers {\naws = { source = "hashicorp/aws" }\n}\n}\n';
  expect(dialectOf(tagged)).toBe("legacy");
  expect(dialectOf(tagged, source)).toBe("modern");
});
