import type { Numbering } from "../../analysis/comparison/numbering";
import { entriesOf, isList, isUnknown } from "../../analysis/diff/shown";
import type { Secrets } from "../../plan/redaction/secrets";
import { redactAddress, redactFinding } from "../../plan/redaction/texts";
import type { Change, Review, Shown, ValuePath } from "../../plan/review";

/** Takes out each copy of a secret that has lost its mark, or never had one. */
export class Redaction {
  constructor(
    private readonly secrets: Secrets,
    private readonly numbering: Numbering,
  ) {}

  review(review: Review): Review {
    const text = (message: string): string => this.secrets.redact(message);
    return {
      ...review,
      changes: review.changes.map((change) => this.change(change)),
      outputs: review.outputs.map((output) => ({
        ...output,
        before: this.value(output.before),
        after: this.value(output.after),
      })),
      findings: review.findings.map((finding) => redactFinding(this.secrets, finding)),
      sharedObjects: review.sharedObjects.map((shared) => ({
        ...shared,
        name: text(shared.name),
        addresses: shared.addresses.map((address) => this.address(address)),
      })),
      notes: review.notes.map((note) => ({ ...note, message: text(note.message) })),
    };
  }

  private change(change: Change): Change {
    const { reason, movedFrom, importedFrom } = change;
    return {
      ...change,
      address: this.address(change.address),
      module: this.address(change.module),
      reason: reason && this.secrets.redact(reason),
      movedFrom: movedFrom && this.address(movedFrom),
      importedFrom: importedFrom && this.value(importedFrom),
      before: this.arguments(change.before),
      after: this.arguments(change.after),
      forcesReplacement: change.forcesReplacement?.map((path) => this.path(path)),
      ignored: change.ignored?.map((path) => this.path(path)),
    };
  }

  private address(address: string): string {
    return redactAddress(this.secrets, address);
  }

  private path(path: ValuePath): ValuePath {
    return path.map((step, depth) =>
      depth > 0 && typeof step === "string" ? this.secrets.redact(step) : step,
    );
  }

  /** Their names come from the provider, and so are no secrets. */
  private arguments(value: Shown): Shown {
    const entries = entriesOf(value)?.map(([name, entry]) => [name, this.value(entry)] as const);
    return entries ? { entries } : this.value(value);
  }

  private value(value: Shown): Shown {
    const { secrets } = this;
    if (value === null || typeof value === "boolean") return value;
    if (typeof value === "string")
      return secrets.has(value) ? this.secret(value) : secrets.redact(value);
    if (isList(value)) return value.map((item) => this.value(item));
    if (isUnknown(value))
      return { ...value, expression: value.expression && secrets.redact(value.expression) };
    if ("set" in value) return { set: value.set.map((item) => this.value(item)) };
    if ("number" in value) return secrets.has(value.number) ? this.secret(value.number) : value;
    if ("secret" in value) return value;
    return {
      entries: value.entries.map(([key, entry]) => [secrets.redact(key), this.value(entry)]),
    };
  }

  private secret(text: string): Shown {
    return { secret: this.numbering.of(JSON.stringify(text)) };
  }
}
