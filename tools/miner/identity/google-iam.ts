/** The four IAM resources are built from one piece of code, around a schema that names their parent. */
import type { MinedIdentity } from "../../../server/src/knowledge/schema";
import { fromArguments } from "./flow";
import { canSet, identityOf, type ResourceCode } from "./resource";

/** By kind, the argument that holds its content. Every other one says where that content goes. */
const CONTENT = {
  policy: "policy_data",
  binding: "members",
  member: undefined,
  audit_config: "audit_log_config",
} as const;

export function iamIdentity({ type, fields }: ResourceCode): MinedIdentity | undefined {
  const kind = Object.entries(CONTENT).find(([name]) => type.endsWith(`_iam_${name}`));
  if (kind === undefined || !("etag" in fields)) return undefined;
  const [, content] = kind;
  if (content !== undefined && !(content in fields)) return undefined;

  const names = Object.keys(fields).filter(
    (name) => canSet(fields, name) && name !== content && name !== "timeouts",
  );
  const identity = identityOf(fromArguments(names), fields, () => true);
  return identity && { ...identity, secondCreate: "overwrites" };
}
