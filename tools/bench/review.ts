/** Times the review of large plans, against parsing their JSON alone. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { reviewPlan } from "../../server/src/features/plan-review";
import { median, processorTimeFor, ratio } from "./timing";
import { openWorkspace } from "../open-project";
import { type Row, table } from "../table";

const SIZES = [1250, 5000, 20_000];
const RUNS = 5;
/** Cloud resources, and resources with secrets. */
const SAMPLES = ["false-alarms-azure", "sensitive-update"];

interface Entry {
  readonly address: string;
}

interface Sample {
  readonly resource_changes: Entry[];
  readonly prior_state: { values: { root_module: { resources: Entry[] } } };
  readonly configuration: { root_module: object };
}

const samples = SAMPLES.map((name) => {
  const text = readFileSync(join(__dirname, "../../test/plans", name, "plan.json"), "utf8");
  return JSON.parse(text) as Sample;
});

/** Each copy of a sample is a module of its own, with names and secrets of its own. */
function planOf(size: number): string {
  const [changes, modules]: [Entry[], object[]] = [[], []];
  const calls: Record<string, object> = {};
  for (let copy = 0; changes.length < size; copy++) {
    for (const [index, sample] of samples.entries()) {
      const name = `m${copy}_${index}`;
      const text = JSON.stringify(sample)
        .replaceAll("FAKE-", `FAKE-${copy}-`)
        .replace(/(resourceGroups\/|"resource_group_name":")/g, `$1g${copy}`);
      const own = JSON.parse(text) as Sample;
      const moved = (entry: Entry): Entry => ({
        ...entry,
        address: `module.${name}.${entry.address}`,
      });
      changes.push(...own.resource_changes.map(moved));
      modules.push({ resources: own.prior_state.values.root_module.resources.map(moved) });
      calls[name] = { module: own.configuration.root_module };
    }
  }
  const values = { root_module: { child_modules: modules } };
  return JSON.stringify({
    format_version: "1.2",
    planned_values: values,
    resource_changes: changes.slice(0, size),
    prior_state: { values },
    configuration: { root_module: { module_calls: calls } },
  });
}

function main(): void {
  const workspace = openWorkspace(__dirname);
  const rows: Row[] = [];
  for (const size of SIZES) {
    const text = planOf(size);
    const [parses, reviews]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      parses.push(processorTimeFor(() => JSON.parse(text)));
      reviews.push(processorTimeFor(() => reviewPlan(text, { workspace })));
    }
    const [parse, review] = [median(parses), median(reviews)];
    const figures = [text.length / 2 ** 20, parse, review].map(Math.round);
    rows.push([size, ...figures, ratio(review, parse)]);
  }
  console.log(table(["Resources", "MB", "JSON.parse, ms", "Review, ms", "Ratio"], rows));
}

main();
