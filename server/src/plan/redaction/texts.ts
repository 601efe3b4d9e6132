import { mapKeys } from "../reading/addresses";
import type { ReviewFinding } from "../review";
import type { Secrets } from "./secrets";

/** Only its keys can hold a secret. */
export function redactAddress(secrets: Secrets, address: string): string {
  return mapKeys(address, (key) => secrets.redact(key));
}

/** Such as "after create" for `after_create`. A secret may be in either form. */
export function redactCode(secrets: Secrets, code: string): string {
  return secrets.redact(secrets.redact(code).replaceAll("_", " "));
}

export function redactFinding(secrets: Secrets, finding: ReviewFinding): ReviewFinding {
  const { message, addresses, fixes } = finding;
  return {
    ...finding,
    message: secrets.redact(message),
    addresses: addresses.map((address) => redactAddress(secrets, address)),
    fixes: fixes.map(({ title, safe }) => ({ title: secrets.redact(title), safe })),
  };
}
