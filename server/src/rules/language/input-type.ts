import type { GivenEntry } from "../../analysis/environments/given-values";
import { type Fix, Rewrite } from "../../edits/rewrite";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { constantScope } from "../../evaluation/expressions/scope";
import { readType } from "../../evaluation/variables";
import { isRequiredVariable } from "../../modules/interface";
import { attributeOf, literalText } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block, Dialect } from "../../syntax/tree";
import { descendants } from "../../syntax/walk";
import { asBool } from "../../values/convert";
import { markSensitive } from "../../values/inspect";
import {
  adviceOn,
  fitsInBrackets,
  type Misfit,
  misfitOf,
  showPath,
  spanOfMisfit,
  whatIsWrong,
  writtenPart,
} from "../../values/misfit";
import { elementsOf, isMapping, isSequence, type Value } from "../../values/value";
import { labelOf, type Report, type Rule } from "../rule";
import { changeTo, reportsOnValues, spanWithin } from "./given-values";

/** A value, where it is written, and the variable that gets it. */
interface Given {
  readonly file: SourceFile;
  readonly entry: GivenEntry;
  readonly variable: Block;
  readonly dialect: Dialect;
  /** Completes "..., so". */
  readonly outcome: string;
}

export const inputType: Rule = {
  id: "language/input-type",
  why: "Terraform converts each variable's value to the type that it declares, and stops where it cannot.",
  within: ["variable"],

  *onDeclaration({ file, item: variable, address }, { module }) {
    const written = variable.kind === "block" ? attributeOf(variable, "default") : undefined;
    if (!written || variable.kind !== "block" || !address || !module.isAsWritten(address)) return;
    const { dialect } = module;
    const { name: key, value: expression } = written;
    // A default that is no constant has a finding of its own.
    if (descendants(expression).some(({ kind }) => kind === "call")) return;
    const value = evaluate(expression, constantScope(module));
    if (value.kind === "null" && flagOf(variable, "nullable") === false) {
      const message = `The default of ${address} is null, which nullable = false forbids, so validation fails. Remove one of the two.`;
      yield { file, span: expression, severity: "error", message };
    }
    if (value.kind === "null") return;
    const entry = { name: variable.labels[0]?.text ?? "", key, expression, value };
    const report = typeReport({ file, entry, variable, dialect, outcome: "validation fails" });
    if (report) yield { ...report, message: `The default of ${report.message}` };
  },

  onInputFile(input, context) {
    const { file, kind, dialect } = input;
    return reportsOnValues(input, context, (entry, { instance: { module, scenario }, run }) => {
      const declaration = module.variables.get(entry.name);
      if (!declaration || !module.isCertain(`var.${entry.name}`)) return [];
      if (kind === "unit" && isReadAsCode(entry.value)) return [];
      const outcome = run ? `run "${run.labels[0]?.text}" fails` : "the plan fails";
      const given = { file, entry, variable: declaration.block, dialect, outcome };
      const report = entry.value.kind === "null" ? nullReport(given) : typeReport(given);
      if (report === undefined) return [];
      // Every environment overrides it.
      const isIdle = scenario.mayBeUnused === true && scenario.name === undefined;
      const related = [{ ...labelOf(declaration), message: `var.${entry.name} is declared here.` }];
      return [{ ...report, severity: isIdle ? "warning" : "error", related }];
    });
  },
};

/** Terragrunt hands an input over as text, which Terraform parses if it wants a collection. */
function isReadAsCode(value: Value): boolean {
  return value.kind === "null" || (value.kind === "string" && /^\s*([[{]|null\b)/.test(value.text));
}

function flagOf(variable: Block, name: string): boolean | undefined {
  const flag = attributeOf(variable, name)?.value;
  return flag && asBool(evaluate(flag, constantScope({ dialect: "modern" })));
}

function nullReport({ file, entry, variable, outcome }: Given): Report | undefined {
  if (flagOf(variable, "nullable") !== false || !isRequiredVariable(variable)) return undefined;
  const message = `var.${entry.name} has nullable = false and no default, but is given null, so ${outcome}. Give it a value.`;
  return { file, span: entry.expression ?? entry.key, severity: "error", message };
}

/** Its message starts with the address. */
function typeReport(given: Given): Report | undefined {
  const { file, entry, variable, dialect, outcome } = given;
  if (dialect === "legacy") return legacyReport(given);
  const constraint = attributeOf(variable, "type")?.value;
  const type = constraint && readType(constraint);
  const isSecret = flagOf(variable, "sensitive") === true || flagOf(variable, "ephemeral") === true;
  const misfit = type && misfitOf(isSecret ? markSensitive(entry.value) : entry.value, type);
  if (misfit === undefined) return undefined;
  const { expression } = entry;
  const isMisspelt = expression !== undefined && misfit.misspelt !== undefined;
  return {
    file,
    span: isMisspelt ? spanOfMisfit(expression, misfit) : spanWithin(file, entry, misfit.path),
    severity: "error",
    message: `${showPath(`var.${entry.name}`, misfit.path)} ${whatIsWrong(misfit)}, so ${outcome}. ${adviceOn(misfit)}`,
    fixes: () => [fixFor(given, misfit)],
  };
}

function fixFor({ file, entry: { expression }, dialect }: Given, misfit: Misfit): Fix | undefined {
  if (expression === undefined) return undefined;
  const { path, part, wanted, missing, misspelt } = misfit;
  const written = writtenPart(expression, path);
  const span = spanOfMisfit(expression, misfit);
  if (misspelt !== undefined && missing[0] !== undefined && span !== written)
    return changeTo(missing[0], { file, span }, dialect);
  const isWrittenOut = path.length === 0 || written !== writtenPart(expression, path.slice(0, -1));
  const isHeredoc = written.kind === "template" && written.heredoc;
  if (!isWrittenOut || isHeredoc || !fitsInBrackets(part, wanted)) return undefined;
  const rewrite = new Rewrite(dialect)
    .replace(file, { start: written.start, end: written.start }, "[")
    .replace(file, { start: written.end, end: written.end }, "]");
  // "a,b" may stand for two elements, and "" for none.
  return {
    title: "Put it in brackets",
    safe: false,
    needsJudgement: true,
    changes: rewrite.finish(),
  };
}

/** 0.11 knows three types, and takes a variable's from its default. */
function legacyReport({ file, entry, variable, outcome }: Given): Report | undefined {
  const written = attributeOf(variable, "default")?.value;
  const otherwise = isRequiredVariable(variable) ? "string" : "map";
  const implied = written
    ? legacyTypeOf(evaluate(written, constantScope({ dialect: "legacy" })))
    : otherwise;
  const type = attributeOf(variable, "type")?.value;
  const [wanted, found] = [type ? literalText(type) : implied, legacyTypeOf(entry.value)];
  if (!found || wanted === found || !["string", "list", "map"].includes(wanted ?? ""))
    return undefined;
  // Its parser cannot tell a map from a list of maps.
  const mayBeMap = found === "list" && elementsOf(entry.value).every(isMapping);
  if (wanted === "map" && mayBeMap) return undefined;
  const message = `var.${entry.name} must be a ${wanted}, but is a ${found}, so ${outcome}. Give a ${wanted}, or change its type.`;
  return { file, span: spanWithin(file, entry, []), severity: "error", message };
}

function legacyTypeOf(value: Value): string | undefined {
  if (value.kind === "unknown") return undefined;
  if (isMapping(value)) return "map";
  return isSequence(value) ? "list" : "string";
}
