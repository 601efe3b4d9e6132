import { describe, expect, it } from "vitest";
import { printedErrors } from "../../client/src/printed-errors";

const FROM_0_12 = `
Error: Invalid function argument

  on main.tf line 3, in output "x":
   3: output "x" { value = tonumber(var.pw) }
    |----------------
    | var.pw is "FAKE-x"

Invalid value for "v" parameter: the given string must be a decimal
representation of a number.


Warning: Quoted references are deprecated

Error: provider.null: no suitable version installed
  versions installed: none
`;

const FRAMED = `\u001B[31m╷\u001B[0m
│ \u001B[1mError: \u001B[0mInvalid index
│ 
│   with null_resource.a["FAKE-key"],
│   on envs/my prod.tf line 12:
│   12:   a = "FAKE-literal"[0]
│     ├────────────────
│     │ var.pw is "FAKE-x"
│ 
│ This value does not have any indices.
╵
`;

describe("errors that are printed for people", () => {
  it.each(["\n", "\r\n"])("are read without their snippets, with %j", (lineEnd) => {
    expect(printedErrors((FROM_0_12 + FRAMED).replaceAll("\n", lineEnd))).toEqual([
      {
        summary: "Invalid function argument",
        detail:
          'Invalid value for "v" parameter: the given string must be a decimal representation of a number.',
        file: "main.tf",
        line: 3,
      },
      {
        summary: "provider.null: no suitable version installed",
        detail: "versions installed: none",
      },
      {
        summary: "Invalid index",
        detail: "This value does not have any indices.",
        file: "envs/my prod.tf",
        line: 12,
      },
    ]);
  });

  it("are the first line of what is in no known form", () => {
    expect(printedErrors("\npanic: out of range\n\ngoroutine 1")).toEqual([
      { summary: "panic: out of range", detail: "" },
    ]);
    expect(printedErrors("")).toEqual([]);
  });
});
