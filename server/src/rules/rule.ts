import type { FileChange } from "../edits/rewrite";
import type { Declaration } from "../modules/module";
import type { SourceFile } from "../syntax/source-file";
import type { Span } from "../syntax/tree";
import type { RuleContext } from "./context";
import type { RunRecord } from "./run-record";

export const SEVERITIES = ["error", "warning", "info", "hint"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What fails a check. */
export function isLoud({ severity }: { readonly severity: Severity }): boolean {
  return severity === "error" || severity === "warning";
}

export interface Rule {
  /** `family/name`. Its test and its page in docs/rules have the same path. */
  readonly id: string;
  /** Why this kind of problem happens, for the hover. */
  readonly why: string;
  /** What it finds depends on the git revision that edits are measured from. */
  readonly judgesEdits?: boolean;
  /** Only a real plan shows it, so plan/findings reports it and `check` does not. */
  readonly needsPlan?: boolean;
  /**
   * Each report rests only on the declaration in which it stands, and on all that this refers to. After an
   * edit that reaches neither, it is kept.
   */
  readonly judgesEachAlone?: boolean;
  check(context: RuleContext, record: RunRecord): Iterable<Report>;
}

export function familyOf(ruleId: string): string {
  return ruleId.split("/", 1)[0] ?? ruleId;
}

export interface Place {
  readonly file: SourceFile;
  readonly span: Span;
}

/** Sorts by file, then by position. */
export function byPlace(a: Place, b: Place): number {
  return a.file.path.localeCompare(b.file.path, "en") || a.span.start - b.span.start;
}

export interface Report extends Place {
  readonly severity: Severity;
  /** Names the address, says what will happen, then what to do. */
  readonly message: string;
  readonly related?: readonly (Place & { readonly message: string })[];
  /** The values that prove it, a line each. */
  readonly proof?: readonly string[];
  readonly affects?: string;
  readonly link?: string;
  /** The best first. Called only when a fix is asked for, so that typing does not pay for it. */
  readonly fixes?: () => readonly (Fix | undefined)[];
}

export interface Fix {
  readonly title: string;
  /** It can change no plan and no address. */
  readonly safe: boolean;
  /** Right only in some situations, so it is offered but never applied in bulk. */
  readonly needsJudgement?: boolean;
  readonly changes: readonly FileChange[];
  /** What the user must do or know besides. */
  readonly notes?: readonly string[];
}

/** The name of a resource or a module call, as a place for a finding. */
export function labelOf({ file, block }: Declaration): Place {
  return { file, span: block.labels.at(-1) ?? block.type };
}
