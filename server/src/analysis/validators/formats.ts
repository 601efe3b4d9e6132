/** The formats that Go's parsers read. Each errs towards not knowing, where releases of Go differ. */
import type { Format } from "../../knowledge/validators";
import { type Pieces, tryToCompile } from "./patterns";

interface FormatRules {
  /** Completes "It must be". */
  readonly name: string;
  /** Every text in the format matches this, which partly known text can be held against. */
  readonly outline?: string;
  /** Is asked only of what fits the outline. Without it, that is all that can be told. */
  readonly takes?: (text: string) => boolean | undefined;
}

const always = (): boolean => true;
const GAP = "\ufffc";
const IP = "[0-9a-fA-F:.]+";
const DURATION = String.raw`^[+-]?(0|((\d+\.?\d*|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$`;
const TIME = String.raw`^\d{4}-\d\d-\d\dT\d?\d:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:\d\d)$`;

export const FORMATS: Readonly<Record<Format, FormatRules>> = {
  arn: {
    name: 'an ARN: "arn:PARTITION:SERVICE:REGION:ACCOUNT:RESOURCE"',
    outline: "^arn:([^:]*:){4}",
    takes: always,
  },
  "azure-id": {
    name: 'an Azure resource id, which begins "/subscriptions/"',
    outline: "/subscriptions/[^/]",
    takes: isAzureId,
  },
  base64: { name: "base64", outline: "^[A-Za-z0-9+/=\\r\\n]*$", takes: isBase64 },
  cidr: {
    name: 'an address range in CIDR notation, such as "10.0.0.0/16"',
    outline: `^${IP}/\\d+$`,
    takes: (text) => ofRange(text, always),
  },
  duration: { name: 'a duration, such as "90s" or "1h30m"', outline: DURATION, takes: always },
  email: { name: "an email address", outline: ".@." },
  integer: { name: "a whole number", outline: "^[+-]?\\d+$", takes: always },
  ip: { name: "an IP address", outline: `^${IP}$`, takes: (text) => ofAddress(text, always) },
  ipv4: {
    name: "an IPv4 address",
    outline: `^${IP}$`,
    takes: (text) => ofAddress(text, isVersion4),
  },
  "ipv4-cidr": {
    name: "an IPv4 range",
    outline: `^${IP}/\\d+$`,
    takes: (text) => ofRange(text, isVersion4),
  },
  "iso-duration": {
    name: 'an ISO 8601 duration, such as "PT15M" or "P7D"',
    outline: "^[+-]?P[-+0-9.,YMWDTHS]+$",
  },
  "iso-time": { name: 'an ISO 8601 time, such as "2030-01-31T08:00:00Z"', outline: "^\\s*[-+\\d]" },
  json: { name: "valid JSON", takes: (text) => jsonErrorIn(text) === undefined },
  network: {
    name: 'an address range in CIDR notation with no host bits set, such as "10.0.0.0/16"',
    outline: `^${IP}/\\d+$`,
    takes: (text) => ofRange(text, (address, hostBits) => address.bits % 2n ** hostBits === 0n),
  },
  number: {
    name: "a number",
    outline: "(?i)^[+-]?([.\\d][-+._\\da-fpx]*|inf(inity)?|nan)$",
    takes: (text) => Number.isFinite(Number(text)) || undefined,
  },
  regexp: {
    name: "a regular expression in RE2's syntax",
    takes: (text) => (text.length > 10_000 ? undefined : tryToCompile(text) !== undefined),
  },
  time: { name: 'an RFC 3339 time, such as "2030-01-31T08:00:00Z"', outline: TIME, takes: isTime },
  url: { name: "a URL", takes: (text) => urlOf(text) !== undefined },
  uuid: {
    name: "a UUID",
    outline: "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$",
    takes: always,
  },
};

function isAzureId(text: string): boolean | undefined {
  if (!text.startsWith("/") || /[%?]/.test(text)) return undefined;
  const segments = text.slice(1).replace(/\/$/, "").split("/");
  return segments.length % 2 === 0 && !segments.includes("");
}

function isBase64(text: string): boolean {
  const digits = text.replaceAll(/[\r\n]/g, "");
  return digits.length % 4 === 0 && !digits.replace(/==?$/, "").includes("=");
}

function isTime(text: string): boolean {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = text
    .split(/\D/)
    .map(Number);
  const days = new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
  const isDate = month >= 1 && month <= 12 && day >= 1 && day <= days;
  return isDate && hour < 24 && minute < 60 && second < 60;
}

/** The text with something for each unknown piece, if those all lie within JSON's strings. */
export function jsonOutlineOf(pieces: Pieces): string | undefined {
  const text = pieces.map((piece) => piece ?? GAP).join("");
  const outside = text.replaceAll(/"(?:[^"\\\n]|\\.)*"/g, "");
  return outside.includes(GAP) || text.includes(`\\${GAP}`) ? undefined : text;
}

/** With where it is, if the engine says. */
export function jsonErrorIn(text: string): { readonly offset?: number } | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const position = / at position (\d+)(?: \(.*\))?$/.exec(String(error))?.[1];
    return { offset: position === undefined ? undefined : Number(position) };
  }
}

interface Address {
  readonly bits: bigint;
  readonly size: 32n | 128n;
}

function isVersion4({ bits, size }: Address): boolean {
  return size === 32n || bits >> 32n === 0xffffn;
}

/** Go read leading zeros until 1.17. */
const LEADING_ZERO = /(^|[.:])0\d+\.|\.0\d|[\da-f]{5}/i;

function ofAddress(text: string, test: (address: Address) => boolean): boolean | undefined {
  const address = addressOf(text);
  if (address === undefined || !test(address)) return false;
  return !LEADING_ZERO.test(text) || undefined;
}

function ofRange(
  text: string,
  test: (address: Address, hostBits: bigint) => boolean,
): boolean | undefined {
  const [written = "", length = "0"] = text.split("/");
  const prefix = BigInt(length);
  return ofAddress(written, (each) => prefix <= each.size && test(each, each.size - prefix));
}

function addressOf(text: string): Address | undefined {
  if (!text.includes(":")) {
    const octets = text.split(".");
    const isValid =
      octets.length === 4 && octets.every((each) => /^\d+$/.test(each) && +each < 256);
    const bits = isValid && octets.reduce((sum, each) => sum * 256n + BigInt(each), 0n);
    return bits === false ? undefined : { bits, size: 32n };
  }
  const [, head = text, dotted] = /^(.*:)([^:]*\.[^:]*)$/.exec(text) ?? [];
  const tail = dotted === undefined ? { bits: 0n } : addressOf(dotted);
  const halves = (dotted === undefined ? head : `${head}0:0`).split("::");
  const [left = [], right = []] = halves.map((half) => (half === "" ? [] : half.split(":")));
  const missing = 8 - left.length - right.length;
  const fits = halves.length === 1 ? missing === 0 : halves.length === 2 && missing > 0;
  if (!tail || !fits) return undefined;
  const groups = [...left, ...Array.from({ length: missing }, () => "0"), ...right];
  if (!groups.every((group) => /^0*[\da-f]{1,4}$/i.test(group))) return undefined;
  const bits = groups.reduce((sum, group) => sum * 65536n + BigInt(`0x${group}`), 0n);
  return { bits: bits + tail.bits, size: 128n };
}

/** The IPv4 range that holds the address of this one. */
export function networkOf(text: string): string | undefined {
  const [, written = "", length = "33"] = /^([\d.]+)\/(\d\d?)$/.exec(text) ?? [];
  const [address, hostBits] = [addressOf(written), 32n - BigInt(length)];
  if (address === undefined || hostBits < 0n) return undefined;
  const bits = (address.bits >> hostBits) << hostBits;
  return `${[24n, 16n, 8n, 0n].map((shift) => (bits >> shift) % 256n).join(".")}/${length}`;
}

export interface Url {
  readonly scheme: string;
  readonly host: string;
  /** Undefined where it has escapes. */
  readonly path: string | undefined;
}

const URL_PARTS = /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/(?:[^/?#]*@)?([^/?#]*))?([^?#]*)/i;

/** Undefined where Go surely refuses it. */
export function urlOf(text: string): Url | undefined {
  const [, scheme = "", host = "", path = ""] = URL_PARTS.exec(text) ?? [];
  const isOpaque = scheme !== "" && !path.startsWith("/");
  const hasControl = /[^ -~\u0080-\uffff]/.test(text.split("#", 1)[0] ?? "");
  const hasBadEscape = !isOpaque && /%(?![\da-f]{2})/i.test(path);
  const hasLooseColon = scheme === "" && /^[^/]*:/.test(path);
  if (hasControl || hasBadEscape || hasLooseColon || /[ {}|\\^`]/.test(host)) return undefined;
  const plainPath = path.includes("%") ? undefined : path;
  return { scheme: scheme.toLowerCase(), host, path: isOpaque ? "" : plainPath };
}
