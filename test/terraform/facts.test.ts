import { describe, expect, it } from "vitest";
import type { BlockShape } from "../../server/src/knowledge/facts";
import {
  narrow,
  settableFields,
  type ResourceKnowledge,
} from "../../server/src/knowledge/knowledge";
import { localAzure, ZERO_ID } from "../support/local-azure";
import { readFacts } from "../../tools/facts";
import { lacks } from "../support/programs";
import { terraformProject, type TerraformProject } from "../support/terraform";

const TERRAFORM = "1.15.5";

interface Release {
  readonly name: string;
  readonly version: string;
  /** The types and arguments that facts name for other releases, and that this one lacks. */
  readonly lacking: readonly string[];
}

const RELEASES: readonly Release[] = [
  {
    name: "azurerm",
    version: "1.44.0",
    lacking: [
      "azurerm_linux_virtual_machine_scale_set",
      "azurerm_management_group_policy_set_definition",
      "azurerm_private_dns_txt_record",
      "azurerm_resource_deployment_script_azure_cli",
      "azurerm_resource_deployment_script_azure_power_shell",
      "azurerm_windows_virtual_machine_scale_set",
      "create_mode",
      "edge_zone",
      "free_tier_enabled",
      "key_vault_key_id",
      "managed_hsm_key_id",
      "private_dns_zone_id",
      "restore",
      "target_edge_zone",
      "target_zone",
      "unmanaged_disk",
    ],
  },
  { name: "azurerm", version: "4.74.0", lacking: ["private_dns_zone_id"] },
  { name: "aws", version: "6.46.0", lacking: [] },
  { name: "google", version: "7.33.0", lacking: [] },
];

describe.skipIf(lacks("micromamba", "install Terraform and its providers"))("curated facts", () => {
  it.each(RELEASES)("agree with the schema of $name $version", async (release) => {
    const schemas = await resourceSchemas(release);
    const versions = { terraform: TERRAFORM, provider: release.version };
    const lacking = new Set<string>();

    for (const [type, facts] of Object.entries(readFacts(release.name)!.resources)) {
      const schema = schemas[type]?.block;
      if (!schema) {
        // test/miner/identity-packs.test.ts holds a bare identity against the releases that have its type.
        if (Object.keys(facts).join() !== "identity") lacking.add(type);
        continue;
      }
      const known = narrow(facts, versions);
      for (const [block, shape] of known.blocks) {
        expect.soft(outlineOfShape(shape), `${type}.${block}`).toEqual(outlineOf(schema, block));
      }
      for (const name of argumentsNamedBy(known)) {
        if (!namesIn(schema).includes(name)) lacking.add(name);
      }
      for (const other of known.keptWhenAbsent?.flatMap((fact) => fact.standalone) ?? []) {
        if (!schemas[other]) lacking.add(other);
      }
      expectAssociationsAreComplete(known, schemas);
      expectComputedListsExist(known, schema);
    }

    expect([...lacking].toSorted()).toEqual(release.lacking);
  });

  it("are right that a new SSH key plans nothing", async () => {
    const project = await applied(machine({ key: "old", size: "Standard_B2s" }));

    project.write({ "main.tf": machine({ key: "new", size: "Standard_B2s" }) });
    expect(await project.plan()).toEqual({});

    project.write({ "main.tf": machine({ key: "old", size: "Standard_B4ms" }) });
    expect(await project.plan()).toEqual({ "azurerm_virtual_machine.app": ["update"] });
  });

  it("are right that removing the last security rule plans nothing", async () => {
    const project = await applied(securityGroup(SSH_RULE));

    project.write({ "main.tf": securityGroup("") });
    expect(await project.plan()).toEqual({});

    project.write({ "main.tf": securityGroup("security_rule = []") });
    expect(await project.plan()).toEqual({ "azurerm_network_security_group.app": ["update"] });
  });
});

// What `terraform providers schema -json` prints

type Schemas = Readonly<Record<string, { readonly block: SchemaBlock }>>;

interface SchemaBlock {
  readonly attributes?: Readonly<Record<string, SchemaAttribute>>;
  readonly block_types?: Readonly<Record<string, SchemaNestedBlock>>;
}

interface SchemaAttribute {
  readonly type: SchemaType;
  readonly required?: boolean;
  readonly optional?: boolean;
}

interface SchemaNestedBlock {
  readonly nesting_mode: string;
  readonly min_items?: number;
  readonly max_items?: number;
  readonly block: SchemaBlock;
}

type SchemaType =
  string | ["list" | "set" | "map", SchemaType] | ["object", Record<string, SchemaType>];

interface ProviderSchemas {
  readonly provider_schemas: Record<string, { resource_schemas: Schemas }>;
}

async function resourceSchemas({ name, version }: Release): Promise<Schemas> {
  const project = terraformProject({
    terraform: TERRAFORM,
    providers: { [name]: version },
    files: { "main.tf": `provider "${name}" {}` },
  });
  await project.init();
  const printed = await project.json<ProviderSchemas>("providers", "schema", "-json");
  return Object.values(printed.provider_schemas)[0]?.resource_schemas ?? {};
}

function namesIn(block: SchemaBlock): string[] {
  return Object.keys({ ...block.attributes, ...block.block_types });
}

function attributesWhere(block: SchemaBlock, test: (field: SchemaAttribute) => unknown): string[] {
  return keysWhere(block.attributes ?? {}, test);
}

function keysWhere<Item>(record: Record<string, Item>, test: (item: Item) => unknown): string[] {
  return Object.entries(record)
    .filter(([, item]) => test(item))
    .map(([key]) => key);
}

/** The fields of each element, if the type is a collection of objects. */
function elementFields(type: SchemaType | undefined): Record<string, SchemaType> | undefined {
  if (!Array.isArray(type) || type[0] === "object") return undefined;
  const element = type[1];
  return Array.isArray(element) && element[0] === "object" ? element[1] : undefined;
}

// Shapes

/** What both a curated shape and the schema tell of a block. */
interface Outline {
  readonly nesting: string;
  readonly fields: Set<string>;
  readonly collections: Set<string>;
  readonly nested: Set<string>;
  /** The schema shows an assignable block as a plain type, which says nothing of these. */
  readonly limits?: { single: boolean; required: Set<string>; computed: Set<string> };
}

function outlineOfShape(shape: BlockShape): Outline {
  const limits = {
    single: shape.single ?? false,
    required: new Set(shape.required),
    computed: new Set(shape.computed),
  };
  return {
    nesting: shape.nesting,
    fields: new Set([...settableFields(shape), ...limits.computed]),
    collections: new Set(shape.collections),
    nested: new Set(shape.nested),
    limits: shape.assignable ? undefined : limits,
  };
}

function outlineOf(resource: SchemaBlock, name: string): Outline | undefined {
  const block = resource.block_types?.[name];
  return block ? outlineOfBlock(block) : outlineOfType(resource.attributes?.[name]?.type);
}

function outlineOfBlock({ nesting_mode, max_items, block }: SchemaNestedBlock): Outline {
  const nested = block.block_types ?? {};
  const required = [
    ...attributesWhere(block, (field) => field.required),
    ...keysWhere(nested, (child) => child.min_items),
  ];
  return {
    nesting: nesting_mode,
    fields: new Set(namesIn(block)),
    collections: new Set(attributesWhere(block, (field) => Array.isArray(field.type))),
    nested: new Set(Object.keys(nested)),
    limits: {
      single: max_items === 1,
      required: new Set(required),
      computed: new Set(attributesWhere(block, (field) => !field.required && !field.optional)),
    },
  };
}

function outlineOfType(type: SchemaType | undefined): Outline | undefined {
  const fields = elementFields(type);
  if (!Array.isArray(type) || !fields) return undefined;
  const collections = keysWhere(fields, (field) => Array.isArray(field) && !elementFields(field));
  return {
    nesting: type[0],
    fields: new Set(Object.keys(fields)),
    collections: new Set(collections),
    nested: new Set(keysWhere(fields, elementFields)),
  };
}

// Arguments

/** Top-level ones only: data.test.ts holds the fields of blocks against the curated shapes. */
function argumentsNamedBy(known: ResourceKnowledge): string[] {
  const { identity, replacedBy, computedLists = [] } = known;
  return [
    identity?.arguments,
    identity?.optionalArguments,
    identity?.caseInsensitive,
    identity?.members?.name,
    Object.keys(identity?.members?.singleWhen ?? {}),
    replacedBy,
    computedLists.map((list) => list.lengthArgument),
    computedLists.flatMap((list) => list.guesses ?? []).map((guess) => guess.from),
  ].flatMap((names) => names ?? []);
}

/** A fix writes these arguments and no others, so they must be just the required ones. */
function expectAssociationsAreComplete(known: ResourceKnowledge, schemas: Schemas) {
  for (const { block, argument, association } of known.removedArguments ?? []) {
    expect.soft(known.blocks.get(block)?.optional).not.toContain(argument);

    const { type, parentArgument, itemArgument, fromBlock } = association;
    const required = attributesWhere(schemas[type]?.block ?? {}, (field) => field.required);
    const written = [parentArgument, itemArgument, ...Object.keys(fromBlock)];
    expect.soft(new Set(written), type).toEqual(new Set(required));
  }
}

function expectComputedListsExist(known: ResourceKnowledge, schema: SchemaBlock) {
  for (const { attribute, guesses = [] } of known.computedLists ?? []) {
    const fields = elementFields(schema.attributes?.[attribute]?.type);
    for (const field of guesses.flatMap((guess) => guess.fields)) {
      expect.soft(fields, attribute).toHaveProperty(field);
    }
  }
}

// Configurations for the stand-in

async function applied(configuration: string): Promise<TerraformProject> {
  const azure = await localAzure();
  const project = terraformProject({
    terraform: TERRAFORM,
    providers: { azurerm: "4.74.0" },
    files: { "provider.tf": 'provider "azurerm" {\n  features {}\n}\n', "main.tf": configuration },
    env: azure.env,
  });
  await project.init();
  await project.apply();
  return project;
}

const GROUP_ID = `/subscriptions/${ZERO_ID}/resourceGroups/app`;
const SUBNET_ID = `${GROUP_ID}/providers/Microsoft.Network/virtualNetworks/app/subnets/app`;

function machine({ key, size }: { key: string; size: string }): string {
  return `
    resource "azurerm_network_interface" "app" {
      name                = "app"
      location            = "westeurope"
      resource_group_name = "app"

      ip_configuration {
        name                          = "primary"
        subnet_id                     = "${SUBNET_ID}"
        private_ip_address_allocation = "Static"
        private_ip_address            = "10.0.0.4"
      }
    }

    resource "azurerm_virtual_machine" "app" {
      name                  = "app"
      location              = "westeurope"
      resource_group_name   = "app"
      network_interface_ids = [azurerm_network_interface.app.id]
      vm_size               = "${size}"

      storage_os_disk {
        name          = "os"
        create_option = "FromImage"
      }

      os_profile {
        computer_name  = "app"
        admin_username = "ops"
      }

      os_profile_linux_config {
        disable_password_authentication = true

        ssh_keys {
          path     = "/home/ops/.ssh/authorized_keys"
          key_data = "ssh-ed25519 ${key}"
        }
      }
    }
  `;
}

function securityGroup(rules: string): string {
  return `
    resource "azurerm_network_security_group" "app" {
      name                = "app"
      location            = "westeurope"
      resource_group_name = "app"

      ${rules}
    }
  `;
}

const SSH_RULE = `
  security_rule {
    name                       = "ssh"
    priority                   = 100
    direction                  = "Inbound"
    access                     = "Allow"
    protocol                   = "Tcp"
    source_port_range          = "*"
    destination_port_range     = "22"
    source_address_prefix      = "*"
    destination_address_prefix = "*"
  }
`;
