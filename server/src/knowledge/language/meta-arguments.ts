/** What Terraform itself takes within resources, data sources and module calls. */
import { onlyOpenTofu, onlyTerraform, since } from "./availability";
import { argument, block, constant, keyword, type Slot, type Slots, soleBlock } from "./slot";

export const CONDITION: Slots = {
  condition: argument("What must be true.", { type: "bool", required: true }),
  error_message: argument("What to say where it is not.", { type: "string", required: true }),
};

export const DEPENDS_ON = argument(
  "What must be applied first, though nothing here refers to it.",
  { holds: "address" },
);
export const PROVIDER = argument("The provider configuration to use.", { holds: "provider" });
export const PRECONDITION = block("A check before this is worked out.", CONDITION, {
  available: since("1.2"),
});

const COUNT = argument("How many instances to make.", {
  type: "number",
  conflictsWith: ["for_each"],
});
const FOR_EACH = argument("A map or a set, with one instance for each element.", {
  conflictsWith: ["count"],
  available: since("0.12.6"),
});
const ENABLED = argument("Whether the one instance exists.", {
  type: "bool",
  available: onlyOpenTofu("1.11"),
});

const CHECKS: Slots = {
  precondition: PRECONDITION,
  postcondition: block("A check of the result, which self names.", CONDITION, {
    available: since("1.2"),
  }),
  enabled: ENABLED,
};

const text = (summary: string): Slot => argument(summary, { type: "string" });

const RARE_CONNECTION_ARGUMENTS: Slots = {
  target_platform: text("Whether the machine runs unix or windows."),
  agent_identity: text("The identity to ask ssh-agent for."),
  proxy_scheme: text("The protocol of a proxy to connect through."),
  proxy_host: text("The proxy's address."),
  proxy_port: argument("The proxy's port.", { type: "number" }),
  proxy_user_name: text("Who logs in to the proxy."),
  proxy_user_password: text("That user's password."),
  bastion_host_key: text("The public key that the bastion must show."),
  bastion_password: text("The password for the bastion."),
  bastion_certificate: text("The contents of the SSH certificate for the bastion."),
  cacert: text("The authority that WinRM's certificate is checked against."),
  use_ntlm: argument("Whether WinRM logs in with NTLM.", { type: "bool" }),
};

export const CONNECTION = soleBlock(
  "How provisioners reach the machine.",
  {
    host: argument("The machine's address.", { type: "string", required: true }),
    type: argument("The protocol.", { type: "string", allowed: ["ssh", "winrm"] }),
    port: argument("The port to connect to.", { type: "number" }),
    user: text("Who logs in."),
    password: text("That user's password."),
    private_key: text("The contents of an SSH key."),
    certificate: text("The contents of a signed SSH certificate."),
    agent: argument("Whether to ask ssh-agent.", { type: "bool" }),
    host_key: text("The public key that the machine must show."),
    timeout: text("How long to wait for the connection."),
    script_path: text("Where scripts are copied to."),
    bastion_host: text("A machine to connect through."),
    bastion_port: argument("Its port.", { type: "number" }),
    bastion_user: text("Who logs in there."),
    bastion_private_key: text("The contents of the SSH key for it."),
    https: argument("Whether WinRM uses HTTPS.", { type: "bool" }),
    insecure: argument("Whether WinRM skips the certificate's check.", { type: "bool" }),
  },
  { unlisted: RARE_CONNECTION_ARGUMENTS },
);

export const PROVISIONERS: Readonly<Record<string, Slots>> = {
  "local-exec": {
    command: argument("What to run where Terraform runs.", { type: "string", required: true }),
    working_dir: text("Where to run it."),
    interpreter: argument("The program and arguments that run it.", { type: ["list", "string"] }),
    environment: argument("Further environment variables.", { type: ["map", "string"] }),
    quiet: argument("Whether to keep the command from the log.", {
      type: "bool",
      available: since("1.4"),
    }),
  },
  "remote-exec": {
    inline: argument("Commands to run in turn.", {
      type: ["list", "string"],
      conflictsWith: ["script", "scripts"],
    }),
    script: argument("A local script to copy and run.", {
      type: "string",
      conflictsWith: ["scripts"],
    }),
    scripts: argument("Local scripts to copy and run in turn.", { type: ["list", "string"] }),
  },
  file: {
    destination: argument("The path on the machine.", { type: "string", required: true }),
    source: argument("A local file or folder.", { type: "string", conflictsWith: ["content"] }),
    content: text("The text to write."),
  },
};

export const PROVISIONER = block(
  "A step to run once the object is created, or before it is destroyed.",
  {
    when: keyword(["create", "destroy"], "When it runs."),
    on_failure: keyword(["continue", "fail"], "What its failure does to the apply."),
    connection: CONNECTION,
  },
  {
    labels: ["type"],
    kinds: Object.keys(PROVISIONERS),
    isOpen: true,
    reserved: { blocks: ["lifecycle"] },
  },
);

const ACTION_TRIGGER = block(
  "Actions to run at an event in this resource's life.",
  {
    events: keyword(
      ["before_create", "after_create", "before_update", "after_update"],
      "When they run.",
      { required: true },
    ),
    actions: argument("What runs, in order.", { required: true, holds: "address" }),
    condition: argument("Whether they run.", { type: "bool" }),
  },
  {
    available: onlyTerraform("1.14"),
    unlisted: {
      on_failure: keyword(
        ["halt", "taint", "continue"],
        "What a failed action does to the apply.",
        {
          available: onlyTerraform("1.16"),
        },
      ),
    },
  },
);

export const ACTION_META: Slots = { count: COUNT, for_each: FOR_EACH, provider: PROVIDER };

export const DATA_META: Slots = {
  ...ACTION_META,
  depends_on: DEPENDS_ON,
  lifecycle: soleBlock("Checks around the read.", CHECKS, { available: since("1.2") }),
};

export const RESOURCE_META: Slots = {
  ...DATA_META,
  lifecycle: soleBlock("How changes to it are planned.", {
    create_before_destroy: constant(
      "bool",
      "Whether a replacement is made before the old object goes.",
    ),
    prevent_destroy: constant("bool", "Whether to refuse a plan that destroys it.", {
      computable: onlyOpenTofu("1.12"),
    }),
    destroy: constant("bool", "With false, an object is forgotten where it would be destroyed.", {
      available: since("1.16", "1.12"),
      computable: onlyOpenTofu("1.12"),
    }),
    ignore_changes: argument("The arguments whose changes plan nothing, or all.", {
      holds: "field",
    }),
    replace_triggered_by: argument("The resources whose changes replace this one.", {
      holds: "address",
      available: since("1.2"),
    }),
    ...CHECKS,
    action_trigger: ACTION_TRIGGER,
  }),
  provisioner: PROVISIONER,
  connection: CONNECTION,
};

/** The versions in which a call's source and version may use variables and locals. */
export const COMPUTED_SOURCES = since("1.15", "1.8");

export const CALL_META: Slots = {
  source: argument("A path, a registry address or a URL.", {
    type: "string",
    required: true,
    holds: "source",
    computable: COMPUTED_SOURCES,
  }),
  version: constant("string", "The versions to take from a registry.", {
    computable: COMPUTED_SOURCES,
  }),
  count: { ...COUNT, available: since("0.13") },
  for_each: { ...FOR_EACH, available: since("0.13") },
  depends_on: { ...DEPENDS_ON, available: since("0.13") },
  providers: argument("The provider configurations to hand over.", { holds: "provider" }),
  lifecycle: soleBlock(
    "Whether it is called.",
    { enabled: ENABLED },
    { available: onlyOpenTofu("1.11") },
  ),
};

export const RARE_CALL_META: Slots = {
  ignore_nested_deprecations: constant(
    "bool",
    "Whether to hide deprecation warnings from within it.",
    {
      available: onlyTerraform("1.15"),
    },
  ),
};

/** A dynamic block that generates blocks with these fields. */
export function dynamicBlock(fields: Slots): Slot {
  return block(
    "One nested block for each element of a collection.",
    {
      for_each: argument("The collection.", { required: true }),
      content: soleBlock("The body of each block.", fields, { required: true }),
      iterator: keyword([], "The name of the current element. By default, the label."),
      labels: argument("The labels of each block.", { type: ["list", "string"] }),
    },
    { labels: ["type"], available: since("0.12") },
  );
}
