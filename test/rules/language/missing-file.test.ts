import { expect, it } from "vitest";
import { local, moduleCall, resource, variable } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";
import { itReportsWhatIsRefused } from "./failing-expressions";

const check = testerFor("language/missing-file");
const READ = local('file("${path.module}/made/a.json")');

itReportsWhatIsRefused("language/missing-file");

it("tells of path.module where the file lies beside a called module", () => {
  const [finding] = check({
    "main.tf": moduleCall("m", "./m"),
    "m/main.tf": local('file(«"a.sh"»)'),
    "m/a.sh": "",
  });
  expect(finding.message).toContain("Start the path with ${path.module}/");
});

it.each([
  ["an archive", { "main.tf": local('filebase64sha256("lambda.zip")') }],
  [
    "a provider's credentials",
    { "main.tf": 'provider "google" {\ncredentials = file("a.json")\n}\n' },
  ],
  [
    "the file of the default workspace",
    { "main.tf": local('file("${terraform.workspace}.yaml")') },
  ],
  ["a build's folder", { "main.tf": local('file("dist/index.js")') }],
  ["what git ignores", { "main.tf": READ, ".gitignore": "made/\n" }],
  [
    "what a resource writes",
    { "main.tf": READ + resource("local_file.a", 'filename = "made/a.json"') },
  ],
  [
    "a library's path from its caller's root",
    { "main.tf": variable("a", "1") + local('file("a.sh")') },
  ],
])("is quiet on %s", (_name, files) => {
  check(files);
});

it("is quiet on a file that a pipeline brings", () => {
  const main = 'provider "aws" {}\nlocals {\n  a = file("${path.module}/users.json")\n}\n';
  check({ "main.tf": main, ".github/workflows/plan.yml": "run: curl -o users.json $URL" });
  check({ "main.tf": main.replace(/"\$.*"/, "«$&»"), Makefile: "plan:" });
});
