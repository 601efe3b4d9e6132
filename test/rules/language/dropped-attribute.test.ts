import { expect, it } from "vitest";
import { local, moduleCall } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";
import { filesWith } from "./failing-expressions";

const check = testerFor("language/dropped-attribute");
const call = (rules: string) => moduleCall("m", "./m", `rules = ${rules}`);

it("reports a near miss of an optional attribute", () => {
  const [finding] = check(filesWith(call('{ web = { port = 1, «protocl» = "tcp" } }')));
  expect(finding.severity).toBe("warning");
  expect(finding.message).toMatch(
    /^rules.web of module.m has no attribute protocl.*mean protocol\?/,
  );
});

it.each([
  ["another word", call("{ web = { port = 1, note = 1 } }")],
  ["a name beside the right one", call("{ web = { port = 1, protocol = 1, protocols = 1 } }")],
  [
    "an object with other readers",
    call("local.read") + local("{ web = { port = 1, protocols = 1 } }"),
  ],
])("is quiet on %s", (_name, code) => {
  check(filesWith(code));
});
