import { expect, it } from "vitest";
import { local } from "../../support/fixtures";
import { pinned } from "../../support/hcl";
import { testerFor } from "../../support/rule-tester";

const check = testerFor("language/legacy-syntax");

it.each([
  [">= 0.12", "warning"],
  [">= 1.0", "error"],
])("with required_version %s, a call of list() is a %s", (constraint, severity) => {
  expect(check(pinned(constraint) + local('«list»("a")'))).toMatchObject([{ severity }]);
});
