/** The top-level blocks, with what Terraform itself takes in each. */
import { onlyOpenTofu, onlyTerraform, since } from "./availability";
import {
  ACTION_META,
  CALL_META,
  CONDITION,
  CONNECTION,
  DATA_META,
  DEPENDS_ON,
  PRECONDITION,
  PROVIDER,
  PROVISIONER,
  RARE_CALL_META,
  RESOURCE_META,
} from "./meta-arguments";
import { argument, block, constant, keyword, type Slot, type Slots, soleBlock } from "./slot";

const TYPE_AND_NAME = ["type", "name"];
const DEPRECATION = since("1.15", "1.10");
const STATIC_EVALUATION = onlyOpenTofu("1.8");
const EPHEMERAL = since("1.10", "1.11");

const BACKENDS = [
  "azurerm",
  "consul",
  "cos",
  "gcs",
  "http",
  "kubernetes",
  "local",
  "oci",
  "oss",
  "pg",
  "remote",
  "s3",
];

/** The value of each entry of `required_providers`. */
export const PROVIDER_REQUIREMENT: Slot = {
  holds: "constant",
  nesting: "single",
  form: "objects",
  fields: {
    source: constant("string", "Its address, such as hashicorp/aws.", { required: true }),
    version: constant("string", "The versions that this module works with."),
    configuration_aliases: argument("The further configurations that a caller must hand over.", {
      holds: "provider",
      available: since("0.15"),
    }),
  },
};

const SETTINGS: Slots = {
  required_version: constant("string", "The versions that may run this module."),
  required_providers: soleBlock(
    "The source and the versions of each provider.",
    {},
    { available: since("0.12"), isOpen: true },
  ),
  backend: soleBlock(
    "Where the state is kept.",
    {},
    {
      labels: ["type"],
      kinds: BACKENDS,
      conflictsWith: ["cloud"],
      isOpen: true,
      holds: "constant",
      computable: STATIC_EVALUATION,
    },
  ),
  cloud: soleBlock(
    "The hosted service that keeps the state and makes the runs.",
    {
      organization: constant("string", "Who owns the workspaces."),
      hostname: constant("string", "The service's host."),
      token: constant("string", "A token for it."),
      workspaces: soleBlock(
        "The workspaces to use.",
        {
          name: constant("string", "One workspace.", { conflictsWith: ["tags"] }),
          tags: argument("All with these tags.", { holds: "constant" }),
          project: constant("string", "The project that holds them.", { available: since("1.6") }),
        },
        { computable: STATIC_EVALUATION },
      ),
    },
    { available: since("1.1"), computable: STATIC_EVALUATION },
  ),
  encryption: soleBlock(
    "How the state and plans are encrypted.",
    {},
    { available: onlyOpenTofu("1.7"), isOpen: true },
  ),
};

const RARE_SETTINGS: Slots = {
  experiments: argument("Experimental features to turn on."),
  language: keyword(["TF2021"], "The edition of the language.", { available: since("0.15") }),
  provider_meta: block(
    "What a provider is told about this module.",
    {},
    {
      labels: ["provider"],
      available: since("0.13"),
      isOpen: true,
      holds: "constant",
    },
  ),
};

const VARIABLE: Slots = {
  type: argument("What a value is converted to.", { holds: "type" }),
  description: constant("string", "What it is for."),
  default: argument("Its value where none is given.", { holds: "constant" }),
  sensitive: constant("bool", "Whether output hides it.", { available: since("0.14") }),
  nullable: constant("bool", "Whether it may be null.", { available: since("1.1") }),
  ephemeral: constant("bool", "Whether plans and state leave it out.", { available: EPHEMERAL }),
  deprecated: constant("string", "A warning for those who set it.", { available: DEPRECATION }),
  const: constant("bool", "Whether a module's source may use it.", {
    available: since("1.15", "1.12"),
  }),
  validation: block("A check of its value.", CONDITION, { available: since("0.13") }),
};

const OUTPUT: Slots = {
  value: argument("What it gives.", { required: true }),
  description: constant("string", "What it is for."),
  type: argument("What the value is converted to.", {
    holds: "type",
    available: onlyTerraform("1.15"),
  }),
  sensitive: constant("bool", "Whether output hides it."),
  ephemeral: constant("bool", "Whether plans and state leave it out.", { available: EPHEMERAL }),
  deprecated: constant("string", "A warning for those who read it.", { available: DEPRECATION }),
  depends_on: DEPENDS_ON,
  precondition: PRECONDITION,
};

const address = (summary: string): Slot => argument(summary, { required: true, holds: "address" });

const IMPORT: Slots = {
  to: address("The resource that takes the object over."),
  id: argument("The object's id.", { type: "string", required: true, conflictsWith: ["identity"] }),
  identity: argument("The attributes that identify it.", { available: since("1.12", "1.12") }),
  for_each: argument("A collection, with one import for each element.", {
    available: since("1.7", "1.7"),
  }),
  provider: PROVIDER,
};

const REMOVED: Slots = {
  from: address("The resource or module that is no longer declared."),
  lifecycle: soleBlock(
    "What becomes of its objects.",
    {
      destroy: constant("bool", "Whether they are destroyed, or only forgotten.", {
        required: true,
      }),
    },
    { available: since("1.7", "1.10") },
  ),
  provisioner: { ...PROVISIONER, available: since("1.9", "1.10") },
  connection: { ...CONNECTION, available: onlyTerraform("1.9") },
};

const LIKE_A_RESOURCE: Slot = {
  labels: TYPE_AND_NAME,
  isOpen: true,
  reserved: { blocks: ["locals"] },
};

const LIKE_A_DATA_SOURCE: Slot = {
  ...LIKE_A_RESOURCE,
  reserved: { blocks: ["locals", "provisioner"] },
};

const DATA = block("Reads something that exists already.", DATA_META, LIKE_A_DATA_SOURCE);

export const TOP_LEVEL_BLOCKS: Slots = {
  resource: block("An object to manage.", RESOURCE_META, LIKE_A_RESOURCE),
  data: DATA,
  variable: block("An input of this module.", VARIABLE, { labels: ["name"] }),
  output: block("A value that this module gives.", OUTPUT, { labels: ["name"] }),
  locals: block("Named values within this module.", {}, { isOpen: true }),
  module: block("A call of another module.", CALL_META, {
    labels: ["name"],
    isOpen: true,
    unlisted: RARE_CALL_META,
    reserved: { arguments: ["provider"], blocks: ["locals", "provider"] },
  }),
  provider: block(
    "A provider's configuration.",
    {
      alias: constant("string", "A name for a further configuration of the provider."),
      for_each: argument("A map or a set, with one configuration for each element.", {
        available: onlyOpenTofu("1.9"),
      }),
    },
    {
      labels: ["name"],
      isOpen: true,
      unlisted: {
        version: constant("string", "Its versions, which now belong in required_providers."),
      },
      reserved: { arguments: ["count", "depends_on", "source"], blocks: ["lifecycle", "locals"] },
    },
  ),
  terraform: block("Versions, providers and the backend.", SETTINGS, { unlisted: RARE_SETTINGS }),
  moved: block(
    "Keeps an object whose address has changed.",
    { from: address("Its former address."), to: address("Its present address.") },
    { available: since("1.1") },
  ),
  import: block("Takes over an object that exists already.", IMPORT, { available: since("1.5") }),
  removed: block("Stops managing an object.", REMOVED, { available: since("1.7", "1.7") }),
  check: block(
    "Assertions that warn, and stop no run.",
    {
      assert: block("One assertion.", CONDITION, { required: true }),
      data: {
        ...DATA,
        nesting: "single",
        fields: { provider: PROVIDER, depends_on: DEPENDS_ON },
        reserved: { arguments: ["count", "for_each"], blocks: ["lifecycle", "locals"] },
      },
    },
    { labels: ["name"], available: since("1.5") },
  ),
  ephemeral: block("Opens something that no plan or state keeps.", DATA_META, {
    ...LIKE_A_DATA_SOURCE,
    available: EPHEMERAL,
  }),
  action: block(
    "An operation that a provider runs on request.",
    { ...ACTION_META, config: soleBlock("The provider's arguments.", {}, { isOpen: true }) },
    { labels: TYPE_AND_NAME, available: onlyTerraform("1.14") },
  ),
};

/** The body of a whole configuration file. */
export const CONFIGURATION_FILE: Slot = {
  fields: TOP_LEVEL_BLOCKS,
  unlisted: {
    language: block(
      "The programs and versions that may run this module.",
      {},
      { available: onlyOpenTofu("1.12"), isOpen: true },
    ),
  },
};
