/** A repository of two roots and a shared module, as it is deployed and as someone has edited it since. */
import { moved } from "../../features/editing/support";
import type { Files } from "../../support/memory-host";
import type { Random } from "./random";

export interface Environment {
  readonly root: string;
  readonly workspace?: string;
  readonly varFiles: readonly string[];
}

export const ENVIRONMENTS: Readonly<Record<string, Environment>> = {
  dev: { root: "app", varFiles: ["../common.tfvars", "env/dev.tfvars"] },
  prod: { root: "app", varFiles: ["../common.tfvars", "../environments/prod.tfvars"] },
  edge: { root: "edge", workspace: "default", varFiles: ["../common.tfvars"] },
  blue: { root: "edge", workspace: "blue", varFiles: ["../common.tfvars"] },
};

export interface Repository {
  readonly deployed: Files;
  /** With edits that are not applied yet. */
  readonly edited: Files;
  /** Other texts for some of those files. Each means the same, and has a mistake that a rule can fix. */
  readonly mistakes: Files;
}

/** Some blocks, and expressions that read them and hold in every environment. */
interface Piece {
  readonly text: string;
  readonly deployed?: string;
  readonly reads: readonly string[];
  /** For `depends_on`. */
  readonly address?: string;
}

interface Surroundings {
  readonly random: Random;
  /** No other piece has it. */
  readonly name: string;
  /** An expression that reads inputs or earlier pieces. */
  readonly value: string;
  readonly dependsOn: string;
}

type Maker = (surroundings: Surroundings) => Piece;

const block = (header: string, ...lines: string[]): string =>
  `${header} {\n${lines.flatMap((line) => (line ? `  ${line}\n` : [])).join("")}}\n\n`;
const data = (name: string, ...lines: string[]): string =>
  block(`resource "terraform_data" "${name}"`, ...lines);
const local = (name: string, value: string): string => block("locals", `${name} = ${value}`);
const variable = (name: string, type: string, ...lines: string[]): string =>
  block(`variable "${name}"`, `type = ${type}`, ...lines);
const output = (name: string, value: string): string =>
  block(`output "${name}"`, `value = ${value}`);
const at = (name: string): string => `terraform_data.${name}`;

function counted({ name, value, dependsOn }: Surroundings, count: string, each: string): Piece {
  const address = at(name);
  return {
    text: data(
      name,
      `count = ${count}`,
      `triggers_replace = ${each}`,
      `input = ${value}`,
      dependsOn,
    ),
    reads: [
      `${address}[*].triggers_replace`,
      `try(${address}[0].input, "none")`,
      `length(${address})`,
    ],
    address,
  };
}

const single: Maker = ({ name, value, dependsOn }) => ({
  text: `# About ${name}.\n${data(name, `triggers_replace = "${name}"`, `input = ${value}`, dependsOn)}`,
  reads: [`${at(name)}.input`],
  address: at(name),
});

const SETTLED: readonly Maker[] = [
  single,
  (around) => counted(around, "var.on ? 1 : 0", `"${around.name}"`),
  (around) => counted(around, "var.size", `"${around.name}-\${count.index}"`),
  (around) => counted(around, "length(var.names)", "var.names[count.index]"),
  (around) => counted(around, "var.on ? length(var.names) : 0", "element(var.names, count.index)"),
  ({ name, value, dependsOn }) => ({
    text: data(name, "for_each = toset(var.names)", `input = [each.key, ${value}]`, dependsOn),
    reads: [`[for key in var.names : ${at(name)}[key].input]`, `keys(${at(name)})`],
    address: at(name),
  }),
  ({ name, value }) => ({ text: local(name, `{ of = ${value} }`), reads: [`local.${name}.of`] }),
  (around) => {
    const piece = single(around);
    const former = `${around.name}_before`;
    const deployed = around.random.oneIn(2) ? single({ ...around, name: former }).text : undefined;
    return { ...piece, text: piece.text + moved(at(former), at(around.name)), deployed };
  },
  ({ name, value }) => ({
    text:
      data(name, `input = ${value}`) +
      data(`${name}_follower`, "lifecycle {", `  replace_triggered_by = [${at(name)}.id]`, "}"),
    reads: [`${at(name)}.input`],
  }),
];

/** Its list is a local, so that the deployed revision can have another. */
function listed(around: Surroundings, now: string, then: string): Piece {
  const list = `${around.name}_list`;
  const piece = counted(
    { ...around, value: '"listed"' },
    `length(local.${list})`,
    `local.${list}[count.index]`,
  );
  return {
    ...piece,
    text: local(list, now) + piece.text,
    deployed: local(list, then) + piece.text,
  };
}

const UNAPPLIED: readonly Maker[] = [
  (around) => ({
    ...counted(around, "var.on ? 1 : 0", `"${around.name}"`),
    deployed: single(around).text,
  }),
  (around) => ({ ...single(around), deployed: counted(around, "1", `"${around.name}"`).text }),
  (around) => listed(around, '["a", "b", "c"]', '["a", "b"]'),
  (around) => ({ ...single(around), deployed: single({ ...around, value: '"earlier"' }).text }),
  (around) => ({ ...single(around), deployed: "" }),
];

/** A rule warns of these, and writes the moves. */
const DESTRUCTIVE: readonly Maker[] = [
  (around) => listed(around, '["a", "c"]', '["a", "b", "c"]'),
  (around) => {
    const piece = single(around);
    return {
      ...piece,
      deployed: piece.text.replace(`"${around.name}" {`, `"${around.name}_old" {`),
    };
  },
  (around) => ({
    text: data(
      around.name,
      "for_each = toset(var.names)",
      "triggers_replace = each.value",
      "input = 1",
    ),
    deployed: counted(
      { ...around, value: "1", dependsOn: "" },
      "length(var.names)",
      "var.names[count.index]",
    ).text,
    reads: [],
  }),
];

const WITH_PROVIDERS: readonly Maker[] = [
  ({ name, value }) => ({
    text:
      block(`data "null_data_source" "${name}_source"`, `inputs = { of = var.stage }`) +
      block(
        `resource "null_resource" "${name}"`,
        "provider = null.other",
        `triggers = { a = jsonencode(${value}), b = data.null_data_source.${name}_source.outputs.of }`,
      ),
    reads: [`null_resource.${name}.triggers.b`],
    address: `null_resource.${name}`,
  }),
  ({ name }) => ({
    text:
      block(`resource "null_resource" "${name}"`, "count = var.size") +
      block(`resource "random_password" "${name}_secret"`, "length = 8") +
      data(`${name}_user`, `input = random_password.${name}_secret.result`) +
      data(`${name}_switch`, `count = random_password.${name}_secret.result == "" ? 0 : 1`),
    reads: [`length(null_resource.${name})`],
  }),
];

const PROVIDERS =
  block("terraform", "required_providers {", '  null = { source = "hashicorp/null" }', "}") +
  block('provider "null"', 'alias = "other"');

/** What was meant, and what was written. */
const MISTAKES: readonly (readonly [string, string])[] = [
  ["one(terraform_data.spare[*].input)", "terraform_data.spare[0].input"],
  ["terraform_data.anchor.input", "terraform_data.anchor[0].input"],
  ["values(terraform_data.team)[*].input", "terraform_data.team[*].input"],
  ['element(["a"], 0)', 'elements(["a"], 0)'],
  ["{ a = 1, b = 2 }", "{\n    a = 1\n    b = 2\n    a = 1\n  }"],
];

const INPUTS =
  variable("stage", "string", 'default = "unset"') +
  variable("names", "list(string)", "default = []") +
  variable("size", "number", "default = 0") +
  variable("on", "bool", "default = false");

const FIXTURES =
  data("anchor", "input = path.module") +
  data("spare", "count = var.on ? 1 : 0", "input = var.stage") +
  data("team", "for_each = toset(var.names)", "input = each.key");

/** What is deployed reads only what is deployed under the same address. */
function moduleOf(random: Random, makers: readonly Maker[], prefix: string): [string, string] {
  const reads = ["var.stage", "var.names", '"${path.module}/file"', "terraform_data.anchor.input"];
  const addresses = ["terraform_data.anchor"];
  const pieces = random.shuffled(makers).map((make, index) => {
    const piece = make({
      random,
      name: `${prefix}${index}`,
      value: random.oneIn(2) ? random.pick(reads) : `[${random.pick(reads)}, ${reads.at(-1)}]`,
      dependsOn: random.oneIn(3) ? `depends_on = [${random.pick(addresses)}]` : "",
    });
    if (piece.deployed !== undefined) return piece;
    reads.push(...random.shuffled(piece.reads));
    if (piece.address) addresses.push(piece.address);
    return piece;
  });
  const results = output("results", `[${reads.slice(4).join(", ")}]`);
  const textOf = (texts: string[]): string => FIXTURES + texts.join("") + results;
  return [
    textOf(pieces.map(({ text, deployed = text }) => deployed)),
    textOf(pieces.map(({ text }) => text)),
  ];
}

export function repositoryOf(random: Random, hasProviders: boolean): Repository {
  const some = (makers: readonly Maker[], count: number): Maker[] =>
    random.shuffled(makers).slice(0, count);
  const app = moduleOf(
    random,
    [
      ...some(SETTLED, 2),
      ...some(UNAPPLIED, 2),
      random.pick(DESTRUCTIVE),
      ...(hasProviders ? WITH_PROVIDERS : []),
    ],
    "a",
  );
  const shared = moduleOf(
    random,
    [...some(SETTLED, 2), ...some([...UNAPPLIED, ...DESTRUCTIVE], 1)],
    "s",
  );
  const names = (): string =>
    random.pick(['["x", "y"]', '["x", "y", "z"]', '["y", "x"]', '["q"]', "[]"]);
  const values = (on: boolean): string =>
    `names = ${names()}\nsize = ${random.below(3)}\non = ${on}\n`;
  const call = (name: string, ...lines: string[]): string =>
    block(`module "${name}"`, 'source = "../modules/shared"', "stage = var.stage", ...lines);
  const isOnInDev = random.oneIn(2);

  const common: Files = {
    "common.tfvars": 'stage = "shared"\n',
    "app/env/dev.tfvars": values(isOnInDev),
    "environments/prod.tfvars": values(!isOnInDev),
    "app/inputs.tf": INPUTS + (hasProviders ? PROVIDERS : ""),
    "app/calls.tf":
      call("first", "names = var.names", "size = var.size", "on = var.on") +
      call("copies", "count = var.size", `names = ${names()}`, "on = count.index == 0") +
      output("called", "[module.first.results, module.copies[*].results]"),
    "edge/main.tf":
      variable("stage", "string", 'default = "unset"') +
      local("fleets", `{ default = ${names()}, blue = ${names()} }`) +
      call(
        "fleet",
        "names = local.fleets[terraform.workspace]",
        'on = terraform.workspace == "blue"',
      ) +
      output("fleet", "module.fleet.results"),
    "modules/shared/inputs.tf": INPUTS,
  };
  const slips = MISTAKES.map((codes, index) => ({
    path: `${random.pick(["app", "modules/shared"])}/slip${index}.tf`,
    texts: codes.map((code) => output(`slip${index}`, code)),
  }));
  const slipsAs = (side: number): Files =>
    Object.fromEntries(slips.map(({ path, texts }) => [path, texts[side]]));
  const revision = (side: number): Files => ({
    ...common,
    ...slipsAs(0),
    "app/main.tf": app[side],
    "modules/shared/main.tf": shared[side],
  });
  return { deployed: revision(0), edited: revision(1), mistakes: slipsAs(1) };
}
