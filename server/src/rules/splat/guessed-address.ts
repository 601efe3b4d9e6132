import type { ModuleAnalysis } from "../../analysis/module-analysis";
import type { Fix } from "../../edits/rewrite";
import { spliceOf } from "../../edits/splice";
import { asCall, literalText, mapArgumentOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { attributesWithin } from "../../syntax/walk";
import { asHelper, type Helper } from "../helpers";
import type { Report, Rule, Severity } from "../rule";
import { asGuessSource, type GuessedAddress, guessesIn } from "./address-guess";
import { loopHelperIn } from "./loop-helpers";
import { workaroundSeverity } from "./workaround";

export const guessedAddress: Rule = {
  id: "splat/guessed-address",
  why: "Before 0.12 there was no splat over a nested attribute, so people built each node's address from the cluster's. That rests on how the cloud happens to name and number nodes.",

  *onDeclaration(unit, context) {
    const severity = workaroundSeverity(context);
    if (severity === undefined) return;
    // splat/needless-helper speaks for such a one, and its fix mends the guess too.
    if (loopHelperIn(unit, context)) return;
    const { file, item, text } = unit;
    for (const { value: expression } of text.includes("replace") ? attributesWithin([item]) : []) {
      for (const guess of guessesIn(context, file, expression)) {
        yield {
          file,
          span: guess.expression.kind === "call" ? guess.expression.name : guess.expression,
          severity,
          message: messageFor(guess.source.listText),
          link: guess.source.list.evidence,
          fixes: () => [context.isLegacy ? undefined : readRealValue(context, file, guess)],
        };
      }
    }
    const helper = asHelper(context, context.resourceOf(unit));
    const report = helper && guessInTemplate(context, helper, severity);
    if (report) yield report;
  },
};

function messageFor(list: string): string {
  return `This guesses a node's address from the cluster's, which breaks if the nodes are numbered otherwise. Since Terraform 0.12, read it from ${list}.`;
}

function readRealValue(context: ModuleAnalysis, file: SourceFile, guess: GuessedAddress): Fix {
  return {
    title: `Read the address from ${guess.source.listText}`,
    safe: false,
    changes: context
      .rewrite()
      .splice(file, [spliceOf(guess.expression, guess.replacement)])
      .finish(),
  };
}

/** Where the template itself cannot be read, its variables still give the guess away. */
function guessInTemplate(
  context: ModuleAnalysis,
  { file, block, echo }: Helper,
  severity: Severity,
): Report | undefined {
  const values = [...(mapArgumentOf(block, echo.variables ?? "")?.values() ?? [])];
  const formats = values.map((value) => literalText(asCall(value, "format")?.args[0]));
  for (const value of values) {
    const source = asGuessSource(context, file, value);
    if (source === undefined || !formats.includes(source.guess.numberFormat)) continue;
    const message = messageFor(source.listText);
    return { file, span: value, severity, message, link: source.list.evidence };
  }
  return undefined;
}
