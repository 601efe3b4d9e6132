/** What a name or a value gives away, where no mask or schema speaks. */
import type { Json } from "../reading/json";

/** Names that hold a secret where no schema or mask can say so. */
export const SECRET_NAME =
  /(?:password|passwd|pwd|passphrase|secret|token|credentials?|connection_?string|(?:private|secret|access|api|client|account|license|master|shared)_?key)(?:_?(?:pem|data|base64|value))?$/i;

/** Such an argument reaches no state, and so no mask leads to its value. */
export const WRITE_ONLY_NAME = /_wo$/;

/** Such as `westeurope`, `Standard` or `app-01`. */
export function isPlainWord(value: Json | undefined): boolean {
  return typeof value === "string" && /^[A-Za-z][a-z]*(?:[-_.][a-z]+){0,3}-?\d{0,2}$/.test(value);
}

/** Names and ids keep to one case, or else to letters. */
export function looksGenerated(word: string): boolean {
  return /[a-z]/.test(word) && /[A-Z]/.test(word) && /[^A-Za-z_]/.test(word);
}

/** Such as a path, an ARN or a Key Vault reference, which says where a secret is kept. */
const POINTER =
  /^(?:(?:~|\.\.?)?(?:\/[\w.@-]+)+\/?$|\$\{?[A-Z_]+\}?$|\$\(|@Microsoft\.|\{\{|arn:|projects\/|https?:\/\/[^@]*$)/;
/** The names in `SECRET_NAME` that hardly ever hold anything else. */
const CREDENTIAL_NAME =
  /(?:password|passwd|passphrase|client_?secret|(?:private|secret|api|secret_?access)_?key|(?:access|auth|api)_?token)$/i;
/** Such as `GITHUB_TOKEN`. In lower case, a `secret` or a `token` is as often the name of one. */
const SECRET_VARIABLE = /^[A-Z\d_]*(?:SECRET|TOKEN|PWD|CONNECTION_?STRING)$/;

/** Code outside a resource that has none of this marks no secret, and names none. An escape can spell anything. */
export const ANY_CLUE = new RegExp(
  [SECRET_NAME, CREDENTIAL_NAME, /sensitive|ephemeral|\\[ux0-7]/]
    .map(({ source }) => source.replace(/\$$/, ""))
    .join("|"),
  "i",
);

export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name) || SECRET_VARIABLE.test(name);
}

export function isPointer(text: string): boolean {
  return POINTER.test(text);
}

export type Clue = (name: string, text: string) => boolean;

export const isNamedSecret: Clue = (name, text) => text !== "" && SECRET_NAME.test(name);

/** In source code, where a password of any kind may be written out. */
export const isPlainlyNamed: Clue = (name, text) =>
  text !== "" && isCredentialName(name) && !POINTER.test(text);

/** A part of a secret that is put together may be public, such as a host or a range of addresses. */
export function mayBeSecretPart(text: string): boolean {
  return looksGenerated(text) && !POINTER.test(text) && !/\s/.test(text);
}

/** A list called `secrets` holds their names as often as their values. Names have no such run of letters and digits. */
export function looksLikeToken(text: string): boolean {
  const isRandom = (run: string): boolean => run.length >= 8 && /\d[a-z]/i.test(run);
  return mayBeSecretPart(text) || (!POINTER.test(text) && text.split(/[\W_]/).some(isRandom));
}

/** Both agree, so it counts even in a plan that marks its secrets and not this one. */
export const isCredential: Clue = (name, text) =>
  isCredentialName(name) && looksGenerated(text) && !POINTER.test(text);
