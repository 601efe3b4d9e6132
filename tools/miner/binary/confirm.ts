/** Has the real binary judge generated violations. */
import { fieldAt } from "../../../server/src/knowledge/schema";
import { ancestorsOf } from "../records";
import { groupOfKeys, keyOfPath } from "../sdk/constraints";
import { configurationOf, FILLER, isLimit, type Limit, type Probe } from "./probes";
import { type Binary, type Diagnostic, validate } from "./terraform";

export interface Verdict {
  readonly probe: Probe;
  /** What the binary's error says the fact is: a group's members, say. Undefined without such an error. */
  readonly stated: readonly string[] | undefined;
  /** `masked`: another error came first, so the binary did not get to this check. */
  readonly outcome: "confirmed" | "contradicted" | "masked";
}

export type Tally = Record<Verdict["outcome"], number>;

/** Terraform's time grows faster than the number of resources. */
const SHARD_SIZE = 600;

export function confirm(binary: Binary, probes: readonly Probe[]): Verdict[] {
  const errors = errorsOf(binary, probes, configurationOf);
  return probes.map((probe, index) => judge(probe, errors[index] ?? []));
}

/** For each trial, the errors of its resource: a summary, then the detail on a line of its own. */
export function errorsOf<Trial>(
  binary: Binary,
  trials: readonly Trial[],
  write: (trial: Trial, name: string) => string,
  show = ({ summary, detail }: Diagnostic): string => `${summary}\n${detail}`,
): string[][] {
  const errors: string[][] = [];
  for (let start = 0; start < trials.length; start += SHARD_SIZE) {
    const files = trials
      .slice(start, start + SHARD_SIZE)
      .map((trial, index) => [`p${index}.tf`, write(trial, `p${index}`)] as const);
    const diagnostics = validate(binary, Object.fromEntries(files));
    for (const [file] of files) {
      const own = diagnostics.filter(({ range }) => range?.filename === file);
      errors.push(own.map(show));
    }
  }
  return errors;
}

export function tally(verdicts: readonly Verdict[]): Tally {
  const counts = { confirmed: 0, contradicted: 0, masked: 0 };
  for (const { outcome } of verdicts) counts[outcome]++;
  return counts;
}

export function judge(probe: Probe, errors: readonly string[]): Verdict {
  const field = fieldAt(probe.root, probe.path);
  const stated = errors.map((error) => statedIn(error, probe)).find((each) => each !== undefined);
  if (stated === undefined) {
    return {
      probe,
      stated,
      outcome: errors.some((error) => masks(error, probe.path)) ? "masked" : "contradicted",
    };
  }
  // A second complaint about the value may come from another branch of `validation.Any`.
  const aboutValue = new RegExp(
    `(expected "?|^"|value for )([\\w.]+\\.)?${probe.path.split(".").at(-1)}\\b`,
    "m",
  );
  if (probe.fact === "allowed" && errors.filter((error) => aboutValue.test(error)).length > 1) {
    return { probe, stated: undefined, outcome: "masked" };
  }
  const isWhole = probe.fact === "conflictsWith" || probe.fact === "requiredWith";
  const agrees = isWhole || stated.join() === String(field?.[probe.fact]);
  return { probe, stated, outcome: agrees ? "confirmed" : "contradicted" };
}

function statedIn(
  error: string,
  { root, path, fact, other }: Probe,
): readonly string[] | undefined {
  if (isLimit(fact)) return limitIn(error, path, fact);
  const mined = fieldAt(root, path)?.[fact] ?? [];
  if (fact === "allowed") return allowedIn(error, path, mined);
  const [, subject, complaint = ""] = /^"([\w.]+)": (.*)/m.exec(error) ?? [];
  if (subject !== keyOfPath(path)) return undefined;
  if (fact === "conflictsWith") {
    const named = /^conflicts with ([\w.]+)/.exec(complaint)?.[1];
    return other !== undefined && named === keyOfPath(other) ? [other] : undefined;
  }
  const opening = fact === "requiredWith" ? "all" : `${other ? "only " : ""}one`;
  const keys = new RegExp(`^${opening} of \`(.*?)\``).exec(complaint)?.[1];
  const group = keys === undefined ? undefined : groupOfKeys(root, keys.split(","));
  if (fact !== "requiredWith" || group === undefined) return group;
  return mined.every((each) => group.includes(each)) ? mined : undefined;
}

function limitIn(error: string, path: string, limit: Limit): string[] | undefined {
  const [, key = "", count = "", bound] =
    /Attribute (\S+) \w+ (\d+) item (min|max)imum/.exec(error) ?? [];
  return key === keyOfPath(path) && `${bound}Items` === limit ? [count] : undefined;
}

/** Older SDKs print the values without quotes, which can be checked against a list but not split into one. */
function allowedIn(
  error: string,
  path: string,
  mined: readonly string[],
): readonly string[] | undefined {
  const [, key = "", list = "", got = ""] =
    /expected ([\w.]+) to be one of \[(.*)\], got (.*)/.exec(error) ?? [];
  // A required field of the same name may complain of the value that it was filled in with.
  if (got === FILLER.string || got === FILLER.number) return undefined;
  const named = key.replaceAll(/\.\d+/g, "");
  if (named !== path && named !== path.split(".").at(-1)) return undefined;
  const quoted = list.match(/"(?:[^"\\]|\\.)*"/g)?.map((each) => JSON.parse(each) as string);
  if (quoted) return [...new Set(quoted)].sort();
  const words = (text: string): string => [...new Set(text.split(" "))].sort().join();
  return words(list) === words(mined.join(" ")) ? mined : [list];
}

export function masks(error: string, path: string): boolean {
  const subject = /^"([\w.]+)": /m.exec(error)?.[1];
  if (subject !== undefined) return [...ancestorsOf(path), path].map(keyOfPath).includes(subject);
  // Terraform's own errors keep the resource from reaching the provider.
  return /^(Missing|Unsupported|Insufficient|Incorrect|Not enough|Too many|Invalid)/.test(error);
}
