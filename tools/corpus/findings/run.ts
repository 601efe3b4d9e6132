/**
 * Checks every repository in a directory with the current build, and lists the findings. Given a copy
 * of an earlier build's `dist/cli.js` in its folder, it lists only what differs, and fails if anything does.
 */
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { table } from "../../table";
import { repositoriesIn, type Repository } from "../repositories";
import { countsByRule, differences, type Finding, lineOf, SEVERITIES } from "./comparison";

const CURRENT_BUILD = join(__dirname, "../../../dist/cli.js");

function findingsIn(repositories: readonly Repository[], build: string): Finding[] {
  return repositories.flatMap(({ name, root }) => {
    const args = [build, "check", "--format", "json", "--exit-zero"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: root,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    // A rule that crashes is only logged, and would pass for a quiet one.
    if (status !== 0 || stderr !== "") throw new Error(`Checking ${name} failed: ${stderr}`);
    const { findings } = JSON.parse(stdout) as { findings: Finding[] };
    return findings.map((finding) => ({ ...finding, file: `${name}/${finding.file}` }));
  });
}

const [corpus, earlierBuild] = process.argv.slice(2);
const repositories = repositoriesIn(corpus);
const findings = findingsIn(repositories, CURRENT_BUILD);
const lines = earlierBuild
  ? differences(findingsIn(repositories, resolve(earlierBuild)), findings)
  : findings.map(lineOf);
console.log([...lines, "", table(["Rule", ...SEVERITIES], countsByRule(findings))].join("\n"));
if (earlierBuild && lines.length > 0) process.exitCode = 1;
