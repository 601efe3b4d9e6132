/** How `check` grows with each size of its input. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { table } from "../table";
import { FAULTLINE } from "./subjects";
import { median, ratio } from "./timing";

type Files = readonly (readonly [path: string, text: string])[];

const RUNS = 3;
const REPORT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Four resources, for which the collision, ownership and splat rules all have work. */
function service(id: number | string, count = 3): string {
  return `
variable "on_${id}" {
  default = true
}
resource "aws_security_group" "s${id}" {
  count = var.on_${id} ? 1 : 0
  name  = "group-${id}"
}
resource "aws_security_group_rule" "s${id}" {
  count             = var.on_${id} ? ${count} : 0
  security_group_id = aws_security_group.s${id}[0].id
  type              = "ingress"
  protocol          = "tcp"
  from_port         = count.index
  to_port           = count.index
  self              = true
}
resource "aws_s3_bucket" "s${id}" {
  count  = ${count}
  bucket = "bucket-${id}-\${count.index}"
}
resource "aws_s3_bucket_versioning" "s${id}" {
  count  = ${count}
  bucket = aws_s3_bucket.s${id}[count.index].id
  versioning_configuration {
    status = "Enabled"
  }
}
`;
}

function services(count: number, prefix: string): string {
  return times(count, (index) => service(`${prefix}${index}`)).join("");
}

function repository(modules: number): Files {
  const call = (index: number): string => `module "m${index}" {\n  source = "./m${index}"\n}\n`;
  const children = times(
    modules,
    (index) => [`m${index}/main.tf`, services(3, `m${index}_`)] as const,
  );
  return [["main.tf", times(modules, call).join("")], ...children];
}

function colliding(index: number): string {
  return `
resource "azurerm_dns_txt_record" "r${index}" {
  count               = 3
  name                = "name-${index}"
  zone_name           = "example.com"
  resource_group_name = "dns"
  ttl                 = 60
  record {
    value = count.index
  }
}
`;
}

/** Each takes 1 for a large input of its kind, and 10 for ten times that. */
const INPUTS: Readonly<Record<string, (scale: number) => Files>> = {
  "A file of 200 resources": (scale) => [["main.tf", services(50 * scale, "")]],
  "A module of 30 files": (scale) =>
    times(30 * scale, (index) => [`f${index}.tf`, services(2, `f${index}_`)]),
  "Three resources of 1,000 instances": (scale) => [["main.tf", service(0, 1000 * scale)]],
  "A repository of 50 modules": (scale) => repository(50 * scale),
  "A file with 300 collisions, each with a fix": (scale) => [
    ["main.tf", times(300 * scale, colliding).join("")],
  ],
};

interface Cost {
  readonly ms: number;
  readonly kilobytes: number;
}

export function growth(scratch: string): string {
  const start = costOf([["main.tf", service(0)]], scratch);
  const rows = Object.entries(INPUTS).map(([name, filesAt]) => {
    const [usual, tenfold] = [costOf(filesAt(1), scratch), costOf(filesAt(10), scratch)];
    const beyondStart = (key: keyof Cost): string =>
      ratio(tenfold[key] - start[key], usual[key] - start[key]);
    return [
      name,
      `${usual.ms.toFixed(0)} ms`,
      `${tenfold.ms.toFixed(0)} ms`,
      beyondStart("ms"),
      beyondStart("kilobytes"),
    ];
  });
  return table(["Input", "Time", "At ten times", "Growth in time", "Growth in memory"], rows);
}

function costOf(files: Files, scratch: string): Cost {
  const cwd = mkdtempSync(join(scratch, "growth-"));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const costs = times(RUNS, () => check(cwd));
  return {
    ms: median(costs.map(({ ms }) => ms)),
    kilobytes: median(costs.map(({ kilobytes }) => kilobytes)),
  };
}

function check(cwd: string): Cost {
  const [node, ...script] = FAULTLINE;
  const args = ["--import", REPORT_PEAK, ...script, "check", "--format", "json", "--exit-zero"];
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(node, args, {
    cwd,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const ms = performance.now() - startedAt;
  // Work that a limit cuts short would look cheap.
  if (status !== 0 || stdout.includes("meta/limit-reached") || !/^\d+\n$/.test(stderr))
    throw new Error(`The check in ${cwd} did not run to its end: ${stderr}`);
  return { ms, kilobytes: Number(stderr) };
}
