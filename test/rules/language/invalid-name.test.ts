import { expect, it } from "vitest";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("language/invalid-name");

it.each([
  ["", "warning"],
  ['terraform { required_version = ">= 0.12" }', "error"],
  ["locals { a = [for each in [] : each] }", "error"],
])("only warns of a reserved name where 0.11 may run the code: %s", (rest, severity) => {
  expect(check(`variable «"depends_on"» {}\n${rest}\n`)).toMatchObject([{ severity }]);
});
