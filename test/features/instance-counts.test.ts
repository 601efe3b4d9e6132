import { expect, it } from "vitest";
import { instanceCountsIn } from "../../server/src/features/instance-counts";
import { dynamic, moduleCall, resource, typed, variable } from "../support/fixtures";
import { type Files, memoryWorkspace, ROOT } from "../support/memory-host";

const HINT = /«.*?»/g;

/** Asserts that `child/main.tf` gets exactly the hints that are marked «like this». */
function check(marked: string, others: Files = {}): void {
  const text = marked.replace(HINT, "");
  const workspace = memoryWorkspace({ "child/main.tf": text, ...others });
  const counts = instanceCountsIn(workspace, `${ROOT}/child/main.tf`, {
    start: 0,
    end: text.length,
  });
  const shown = counts
    .toSorted((a, b) => b.offset - a.offset)
    .reduce(
      (all, { offset, label }) => `${all.slice(0, offset)}«${label}»${all.slice(offset)}`,
      text,
    );
  expect(shown).toBe(marked);
}

it("counts resources, module calls and dynamic blocks", () => {
  check(
    variable("on", "false") +
      resource("acme_thing.a", "count = var.on ? 1 : 0«0 instances» # Why.") +
      moduleCall("b", "acme/b/c", "for_each = {«1 instance»\r\na = 1\n}") +
      resource(
        "acme_thing.c",
        "outer {",
        dynamic("rule", "[[1], [1, 2, 3]]«2 blocks»", dynamic("port", "rule.value«1–3 blocks»")),
        "}",
      ),
  );
});

it("gives a range where callers differ", () => {
  const main = moduleCall("a", "./child", "size = 1") + moduleCall("b", "./child", "size = 4");
  check(variable("size", "9") + resource("acme_thing.a", "count = var.size«1–4 instances»"), {
    "main.tf": main,
  });
});

it("says nothing where any caller's is unknown", () => {
  const main =
    moduleCall("a", "./child", "size = 1") + moduleCall("b", "./child", "size = acme_thing.b.size");
  check(variable("size", "9") + resource("acme_thing.a", "count = var.size"), { "main.tf": main });
});

it("says nothing without an input, or of a secret's keys", () => {
  check(typed("size", "number") + resource("acme_thing.a", "count = var.size"));
  check(resource("acme_thing.a", "for_each = sensitive({ a = 1 })"));
});

it("gives no count where Terraform refuses the branch that is not taken", () => {
  check(resource("null_resource.a", "count = true ? 2 : []"));
});
