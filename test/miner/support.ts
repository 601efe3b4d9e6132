import type { ResourceSchema } from "../../server/src/knowledge/schema";
import type { Files } from "../../tools/miner/go/files";
import { mineSource } from "../../tools/miner/source-release";

export function filesInMemory(texts: Readonly<Record<string, string>>): Files {
  return {
    paths: Object.keys(texts),
    read: (paths) => new Map(paths.map((path) => [path, texts[path] ?? ""])),
  };
}

export const MODULE = "example.com/terraform-provider-acme";

export const IMPORTS = `import (
	"fmt"
	"os"

	"example.com/cloud/disks"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)`;

/** Mines a provider whose one resource has these fields in its literal, and these declarations beside it. */
export async function mineResource(literal: string, declarations = ""): Promise<ResourceSchema> {
  const files = filesInMemory({
    "go.mod": `module ${MODULE}\n`,
    "internal/provider/provider.go": `package provider
${IMPORTS}
func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"acme_disk": {${literal}}}}
}
${declarations}
`,
  });
  const { schemas } = await mineSource("acme", "1.0.0", files);
  return schemas.resource["acme_disk"]!;
}
