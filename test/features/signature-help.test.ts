import { expect, it } from "vitest";
import { callAt } from "../../server/src/features/signature-help";
import { allSignatures } from "../../server/src/knowledge/language/functions";
import { SourceFile } from "../../server/src/syntax/source-file";
import { FUNCTION_NAMES } from "../../server/src/values/functions";

function helpIn(code: string): string | undefined {
  const text = `locals {\n  a = ${code}`;
  const call = callAt(
    new SourceFile("/main.tf", text.replace("‸", "")),
    "modern",
    text.indexOf("‸"),
  );
  return call && `${call.signature.name} ${call.signature.parameters[call.parameter]}`;
}

it.each([
  ["cidrsubnet(‸", "cidrsubnet prefix"],
  ["cidrsubnet(‸)\n}\n", "cidrsubnet prefix"],
  ["cidrsubnet(var.‸", "cidrsubnet prefix"],
  ['cidrsubnet("a,b(", ‸', "cidrsubnet new_bits"],
  ["cidrsubnet(\n  a, # first, (\n  [1, 2],\n  ‸\n)\n}\n", "cidrsubnet subnet_number"],
  ["cidrsubnet(a, max(1, 2)‸", "cidrsubnet new_bits"],
  ["cidrsubnet(a, max(1, 2‸), 3)", "max ...numbers"],
  ['"${format("%s%s", a, b, ‸', "format ...values"],
  ["core::lookup(a, b, ‸", "lookup default?"],
  ["upper(a, ‸", "upper undefined"],
  ["upper(a)‸", undefined],
  ["upper(a) + timestamp()‸", undefined],
  ["upp‸er(a)", undefined],
  ["upper(provider::aws::arn_parse(‸", undefined],
  ["upper( # ‸", undefined],
  ["upper(a)\n  b = ‸", undefined],
])("in %j it shows %s", (code, expected) => {
  expect(helpIn(code)).toBe(expected);
});

it("knows every function that a module can call", () => {
  const onlyInConsole = ["type"];
  const names = allSignatures().map(({ name }) => name);
  expect([...names, ...onlyInConsole].sort()).toEqual([...FUNCTION_NAMES].sort());
});
