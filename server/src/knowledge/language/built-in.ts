/** The names in the types of Terraform's built-in provider, which has no pack. */
import { ownEntry } from "../../common/collections";
import type { Field, Fields } from "../schema";

const ARGUMENT: Field = { optional: true };
const ATTRIBUTE: Field = { computed: true };

const RESOURCES: Readonly<Record<string, Fields>> = {
  terraform_data: {
    input: ARGUMENT,
    triggers_replace: ARGUMENT,
    store: { optional: true, form: "block" },
    id: ATTRIBUTE,
    output: ATTRIBUTE,
  },
};

const DATA_SOURCES: Readonly<Record<string, Fields>> = {
  terraform_remote_state: {
    backend: ARGUMENT,
    config: ARGUMENT,
    defaults: ARGUMENT,
    workspace: ARGUMENT,
    outputs: ATTRIBUTE,
  },
};

export function builtInFields({
  type,
  isData,
}: {
  readonly type: string;
  readonly isData: boolean;
}): Fields | undefined {
  return ownEntry(isData ? DATA_SOURCES : RESOURCES, type);
}
