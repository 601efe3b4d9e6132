import { addressOf } from "../../analysis/comparison/addresses";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { evaluate } from "../../evaluation/expressions/evaluate";
import { constantScope } from "../../evaluation/expressions/scope";
import { ModuleInstance, type ResourceSite } from "../../evaluation/module-instance";
import type { PreviewDataValue, TypedValue } from "../../plan/preview";
import { SECRET_NAME } from "../../plan/redaction/clues";
import type { Secrets } from "../../plan/redaction/secrets";
import { knownPartsOf } from "../../plan/value-json";
import { parseExpression } from "../../syntax/parse";
import { isWhollyKnown, markSensitive } from "../../values/inspect";
import { stringValue, type Value } from "../../values/value";
import { TYPED_FLAG } from "./inputs";

/** No schema says what an attribute holds. Digits stay text, as an account's id does. */
const CODE = /^\s*(?:[[{"]|(?:true|false|null)\s*$)/;
/** Any attribute of such a data source may hold a secret. */
const SECRET_STORE = /secret|password|credential|_token|^vault_|^sops_/;

/** The attributes of data sources that a preview reads, and what the user gives for them. */
export class DataValues {
  /** Whether each one that was read holds a secret, by its address. */
  private readonly read = new Map<string, boolean>();

  constructor(
    private readonly typed: readonly TypedValue[],
    private readonly isMarked: (type: string, attribute: string) => boolean,
  ) {}

  /** For `ComparisonOptions.dataValue`. */
  readonly valueAt = (site: ResourceSite, attribute: string): Value | undefined => {
    const address = `${addressOf(site)}.${attribute}`;
    const { type } = site.resource;
    const isSecret =
      SECRET_NAME.test(attribute) ||
      this.isMarked(type, attribute) ||
      (SECRET_STORE.test(type) && !["id", "arn", "name"].includes(attribute));
    this.read.set(address, isSecret);
    const text = this.textOf(address);
    const value = text === undefined ? undefined : valueOf(text);
    return value && isSecret ? markSensitive(value) : value;
  };

  /** The secrets among the typed values that were read, each as its text and as its value. */
  addSecretsTo(secrets: Secrets): void {
    for (const { text } of this.typed.filter(({ name }) => this.read.get(name))) {
      const value = valueOf(text);
      secrets.add([text, value ? knownPartsOf(value) : null]);
    }
  }

  /** Those that decide a count or a for_each come first. Call once `secrets` is complete. */
  list(context: ModuleAnalysis, secrets: Secrets): PreviewDataValue[] {
    const deciding = this.read.size > 0 ? this.decidingInstances(context) : new Set();
    return [...this.read]
      .filter(([name]) => secrets.redact(name) === name)
      .map(([name, isMarked]): PreviewDataValue => {
        const text = this.textOf(name);
        const isSecret = isMarked || secrets.redact(text ?? "") !== (text ?? "");
        const isMistyped = text !== undefined && valueOf(text) === undefined;
        return {
          name,
          type: 'text, or a literal such as ["a", "b"]',
          description: undefined,
          text: isSecret ? undefined : text,
          isSecret,
          source: text === undefined ? "not known" : TYPED_FLAG,
          suggestions: [],
          problem: isMistyped ? "This is not a literal value. Put text in quotes." : undefined,
          decidesInstances: deciding.has(name),
        };
      })
      .sort((a, b) => +b.decidesInstances - +a.decidesInstances || a.name.localeCompare(b.name));
  }

  private textOf(address: string): string | undefined {
    return this.typed.findLast(({ name }) => name === address)?.text;
  }

  /** Evaluation is lazy, so what is read while only the instances are listed is what decides them. */
  private decidingInstances({ project, module, standalone }: ModuleAnalysis): Set<string> {
    const probe = new DataValues(this.typed, this.isMarked);
    const attribute = (site: ResourceSite, name: string, readBack?: Value): Value | undefined =>
      site.resource.isData ? probe.valueAt(site, name) : readBack;
    const plan = { lacksRefinements: false, attribute };
    const owners = [new ModuleInstance(project, module, { scenario: standalone.scenario, plan })];
    for (const owner of owners) {
      for (const resource of owner.module.resources.values()) owner.instancesOf(resource);
      for (const call of owner.module.calls.values()) owners.push(...owner.childrenOf(call));
    }
    return new Set(probe.read.keys());
  }
}

function valueOf(text: string): Value | undefined {
  if (!CODE.test(text)) return stringValue(text);
  const { expression, problems } = parseExpression(text, "modern");
  const value = evaluate(expression, constantScope({ dialect: "modern" }));
  return problems.length === 0 && isWhollyKnown(value) ? value : undefined;
}
