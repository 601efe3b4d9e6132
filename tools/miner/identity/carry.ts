/** The identity of a resource in a release whose source cannot be had. */
import type { Fields, MinedIdentity, ResourceSchema } from "../../../server/src/knowledge/schema";
import { mayBeLeftOut } from "./aws";
import { isExcluded } from "./exclusions";
import { type Flow, fromArguments, join } from "./flow";
import { canSet, identityOf, namesOf } from "./resource";

/** One of `resource_identity_schemas`, in the output of `terraform providers schema -json`. */
export interface IdentitySchemaJson {
  readonly attributes: Readonly<Record<string, { readonly required_for_import?: boolean }>>;
}

export interface LaterResource {
  readonly type: string;
  readonly fields: Fields;
  /** The same type in the last release that has source, with its mined identity. */
  readonly earlier?: ResourceSchema | undefined;
  readonly declared?: IdentitySchemaJson | undefined;
}

/** An argument with such a name, if it was added since, may be a new part of the address. */
const ADDRESS_LIKE = /(^|_)(id|identifier|arn|name|type)$|_region$/;

export function carryIdentity(resource: LaterResource): MinedIdentity | undefined {
  const { type, fields, earlier, declared } = resource;
  if (isExcluded(type)) return undefined;
  if (type.endsWith("_exclusive")) return exclusiveList(fields);
  const stated = declared && declaredArguments(declared, fields);
  const mined = earlier?.identity;
  if (earlier === undefined || mined === undefined) {
    return stated && identityOf(stated, fields, mayBeLeftOut);
  }

  const added = Object.keys(fields).filter(
    (name) => !(name in earlier.fields) && ADDRESS_LIKE.test(name) && canSet(fields, name),
  );
  const carried = { ...fromArguments([...namesOf(mined), ...added]), needed: mined.arguments };
  const isStatedSettable = stated?.arguments.every((name) => canSet(fields, name));
  const flow = stated && isStatedSettable ? join([carried, stated]) : carried;
  const identity = identityOf(flow, fields, (name, field) => {
    const isKnownOptional = added.includes(name) || mined.optionalArguments?.includes(name);
    return isKnownOptional || mayBeLeftOut(name, field);
  });
  return identity && { ...identity, secondCreate: mined.secondCreate, at: mined.at };
}

function declaredArguments({ attributes }: IdentitySchemaJson, fields: Fields): Flow {
  const names = Object.keys(attributes);
  const needed = names.filter((name) => attributes[name]?.required_for_import);
  // The region is every resource's, and the account is the provider's unless an argument names another.
  const isImplied = (name: string): boolean =>
    name === "region" || (name === "account_id" && !canSet(fields, name));
  const kept = names.filter((name) => needed.includes(name) || !isImplied(name));
  return { ...fromArguments(kept), needed };
}

/** Such a resource holds the whole of one list of the parent that its required strings name. */
function exclusiveList(fields: Fields): MinedIdentity | undefined {
  const parent = Object.keys(fields).filter(
    (name) => fields[name]?.required && fields[name].type === "string",
  );
  return parent.length > 0 ? { arguments: parent, secondCreate: "overwrites" } : undefined;
}
