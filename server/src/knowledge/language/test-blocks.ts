/** What the files of `terraform test` take. */
import { onlyOpenTofu, onlyTerraform, since } from "./availability";
import { TOP_LEVEL_BLOCKS } from "./blocks";
import { CONDITION } from "./meta-arguments";
import { argument, block, constant, keyword, type Slot, type Slots, soleBlock } from "./slot";

const TESTS = since("1.6");
const MOCKS = since("1.7", "1.8");

const OVERRIDE_DURING = keyword(["plan", "apply"], "From when on the made-up values are known.", {
  available: onlyTerraform("1.11"),
});

function override(subject: string, given: Slots): Slot {
  const target = argument(`The ${subject} to stand in for.`, { required: true, holds: "address" });
  return block(
    `Gives one ${subject} made-up values, so that no provider is asked.`,
    { target, ...given, override_during: OVERRIDE_DURING },
    { available: MOCKS },
  );
}

const VALUES: Slots = { values: argument("The values of its computed attributes.") };
const RESOURCE_OVERRIDES: Slots = {
  override_resource: override("resource", VALUES),
  override_data: override("data source", VALUES),
};
const OVERRIDES: Slots = {
  ...RESOURCE_OVERRIDES,
  override_module: override("module call", { outputs: argument("The values of its outputs.") }),
};

function mock(subject: string): Slot {
  return block(
    `Values for every ${subject} of one type.`,
    {
      defaults: argument("The values of its computed attributes, in place of random ones."),
      override_during: OVERRIDE_DURING,
    },
    { labels: ["type"], available: MOCKS },
  );
}

/** Of a `.tfmock.hcl` file. */
export const MOCK_BLOCKS: Slots = {
  mock_resource: mock("resource"),
  mock_data: mock("data source"),
  ...RESOURCE_OVERRIDES,
};

const PARALLEL = { available: onlyTerraform("1.12") };

const RUN: Slots = {
  command: keyword(["plan", "apply"], "Whether it only plans. By default it applies."),
  variables: soleBlock(
    "Values for the module's variables, in this run alone.",
    {},
    { isOpen: true },
  ),
  assert: block("What must be true afterwards for the run to pass.", CONDITION),
  expect_failures: argument("The variables, outputs, resources and checks that must fail.", {
    holds: "address",
  }),
  module: soleBlock("Another module to run, in place of the one under test.", {
    source: argument("A path or a registry address.", {
      type: "string",
      required: true,
      holds: "source",
    }),
    version: constant("string", "The versions to take from a registry."),
  }),
  providers: argument("The provider configurations to hand over.", { holds: "provider" }),
  plan_options: soleBlock("How the plan is made.", {
    mode: keyword(["normal", "refresh-only"], "Whether it plans changes, or only refreshes."),
    refresh: constant("bool", "Whether it first reads the remote objects again."),
    replace: argument("The resources to replace.", { holds: "address" }),
    target: argument("The only resources and modules to plan.", { holds: "address" }),
  }),
  state_key: constant("string", "Runs with the same key share one state.", {
    available: onlyTerraform("1.11"),
  }),
  parallel: constant("bool", "Whether it may run beside the runs that it does not need.", PARALLEL),
  ...OVERRIDES,
};

export const TEST_BLOCKS: Slots = {
  run: block("One plan or apply of the module, with what must be true of it.", RUN, {
    labels: ["name"],
    available: TESTS,
  }),
  variables: soleBlock(
    "Values for the module's variables, in every run.",
    {},
    { available: TESTS, isOpen: true },
  ),
  variable: {
    ...TOP_LEVEL_BLOCKS["variable"],
    summary: "An input of this test file.",
    available: onlyTerraform("1.13"),
  },
  provider: { ...TOP_LEVEL_BLOCKS["provider"], available: TESTS },
  mock_provider: block(
    "Stands in for a provider: it makes up values, and creates nothing.",
    {
      alias: constant("string", "A name for a further configuration of the provider."),
      source: constant("string", "A folder of .tfmock.hcl files.", {
        available: onlyTerraform("1.7"),
      }),
      for_each: argument("A map or a set, with one configuration for each element.", {
        available: onlyOpenTofu("1.11"),
      }),
      override_during: OVERRIDE_DURING,
      ...MOCK_BLOCKS,
    },
    { labels: ["name"], available: MOCKS },
  ),
  ...OVERRIDES,
  test: soleBlock(
    "Settings for all the runs of this file.",
    { parallel: constant("bool", "Whether runs that do not need each other run at once.") },
    PARALLEL,
  ),
};
