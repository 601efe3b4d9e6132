/** Runs the real Terraform with one provider's binary from conda-forge. It needs no `init` and no network. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type {
  BlockJson,
  ProviderJson,
  SchemaJson,
} from "../../../server/src/knowledge/schema-json";
import { providerProgram, terraformProgram } from "../../../test/support/programs";
import { writeFiles } from "../../../test/support/write-files";
import { cached } from "../cache";
import type { IdentitySchemaJson } from "../identity";

const TERRAFORM = "1.15.5";

export interface Binary {
  readonly provider: string;
  readonly version: string;
}

export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  readonly snippet?: { readonly code: string };
  readonly range?: { readonly filename: string };
}

export interface BinaryJson extends ProviderJson {
  readonly provider?: { readonly block: BlockJson };
  readonly resource_identity_schemas?: Readonly<Record<string, Partial<IdentitySchemaJson>>>;
}

export function schemaOfBinary(binary: Binary): BinaryJson {
  const files = { "main.tf": `provider "${binary.provider}" {}\n` };
  const json = run<SchemaJson>(binary, ["providers", "schema", "-json"], files);
  return Object.values(json.provider_schemas ?? {})[0] ?? {};
}

export function validate(binary: Binary, files: Readonly<Record<string, string>>): Diagnostic[] {
  const { diagnostics } = run<{ diagnostics: Diagnostic[] }>(binary, ["validate", "-json"], files);
  return diagnostics.filter(({ severity }) => severity === "error");
}

function run<Output>(
  binary: Binary,
  args: string[],
  files: Readonly<Record<string, string>>,
): Output {
  const name = `${binary.provider}-${binary.version}-${args[0]}`;
  return cached(name, JSON.stringify([TERRAFORM, files]), () => {
    const scratch = mkdtempSync(join(tmpdir(), "faultline-miner-"));
    try {
      writeFiles(scratch, { ...files, ".terraformrc": settingsFor(binary) });
      const program = terraformProgram("terraform", TERRAFORM);
      const env = { HOME: scratch, CHECKPOINT_DISABLE: "1", AWS_EC2_METADATA_DISABLED: "true" };
      const options = { cwd: scratch, env, encoding: "utf8", maxBuffer: 2 ** 29 } as const;
      const { stdout, stderr } = spawnSync(program, args, options);
      if (!stdout.startsWith("{")) throw new Error(`${name} failed:\n${stdout}${stderr}`);
      return JSON.parse(stdout) as Output;
    } finally {
      rmSync(scratch, { recursive: true });
    }
  });
}

function settingsFor({ provider, version }: Binary): string {
  const folder = JSON.stringify(dirname(providerProgram(provider, version)));
  return `provider_installation {\n dev_overrides {\n "hashicorp/${provider}" = ${folder}\n }\n}\n`;
}
