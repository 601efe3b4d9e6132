import type { ModuleAnalysis } from "../../../analysis/module-analysis";
import { groupBy } from "../../../common/collections";
import { getOrCompute } from "../../../common/memo";
import { additionTo, withElements } from "../../../edits/addition";
import { removalsOf } from "../../../edits/removal";
import { insertion, type Splice, spliceOf } from "../../../edits/splice";
import { attributeOf, leadingNames } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import type { Attribute, Block, Span } from "../../../syntax/tree";
import { contains } from "../../../syntax/walk";
import type { Mention, Reference } from "../../navigation/mention";
import { scopesOf } from "../../navigation/scopes";
import { placeText, Refusal } from "../../refusal";
import { isReadAtDestroy } from "../index-uses";
import { Ports } from "./ports";
import type { Selection } from "./selection";

type Crossing = Mention & { readonly reference: Reference };

/** Terraform takes only an object of the same module in these. */
const LOCAL_ONLY = new Set(["replace_triggered_by", "actions", "expect_failures"]);

/** Rewrites each reference between the code that moves and the code that stays. */
export class Boundary {
  readonly variables: Ports;
  readonly outputs: Ports;
  /** On both sides. */
  readonly splices = new Map<SourceFile, Splice[]>();
  /** A `depends_on` that every moved block has, and that the call takes over. */
  readonly dependsOn: string | undefined;
  private readonly awaited = new Map<Block, { file: SourceFile; heads: Set<string> }>();

  /** `call` is the new module's address. */
  constructor(
    private readonly selection: Selection,
    context: ModuleAnalysis,
    private readonly call: string,
  ) {
    this.variables = new Ports(context, "var");
    this.outputs = new Ports(context, call);
    const crossings = selection.mentions
      .filter((mention): mention is Crossing => mention.reference !== undefined)
      .filter(({ role }) => role === "read" || role === "address")
      .filter(({ address, file, name }) => selection.moves(address) !== selection.holds(file, name))
      // A variable keeps its name, whatever else would like it.
      .sort((a, b) => Number(b.kind === "variable") - Number(a.kind === "variable"));

    const byArgument = groupBy(crossings, ({ reference }) => reference.attribute);
    this.dependsOn = this.liftDependencies(byArgument);
    for (const [attribute, within] of byArgument) {
      if (this.namesAllChosen(attribute, within)) this.dependOnCall(attribute, within[0]);
      else for (const crossing of within) this.reroute(crossing);
    }
    this.keepDeferrals();
    this.keepModulePath();
  }

  private add(file: SourceFile, ...splices: readonly Splice[]): void {
    getOrCompute(this.splices, file, () => []).push(...splices);
  }

  /** On the call it holds for all within, so it would defer a data source that did not have it. */
  private liftDependencies(byArgument: Map<Attribute, Crossing[]>): string | undefined {
    const { parts } = this.selection;
    const lists = parts.flatMap(({ file, block }) => {
      const attribute = attributeOf(block, "depends_on");
      const count = attribute?.value.kind === "tuple" ? attribute.value.elements.length : 0;
      return attribute && byArgument.get(attribute)?.length === count ? { file, attribute } : [];
    });
    const texts = new Set(lists.map(({ file, attribute }) => file.textOf(attribute)));
    if (lists.length < parts.length || texts.size > 1) return undefined;
    for (const { file, attribute } of lists) {
      byArgument.delete(attribute);
      this.add(file, ...removalsOf(file, [attribute], []));
    }
    return [...texts][0];
  }

  /** Any other `depends_on` names outputs: waiting for the whole module could close a cycle. */
  private namesAllChosen({ name, value }: Attribute, within: readonly Crossing[]): boolean {
    if (name.text !== "depends_on" || value.kind !== "tuple") return false;
    const { chosen } = this.selection;
    return (
      chosen.every((part) => within.some(({ address }) => address === part.address)) &&
      (within.length === 1 || within.length === value.elements.length)
    );
  }

  private dependOnCall({ value }: Attribute, crossing: Crossing): void {
    const { file } = crossing;
    const isAlone = this.selection.chosen.length === 1;
    const list = file.isJson ? `["${this.call}"]` : `[${this.call}]`;
    this.add(file, isAlone ? spliceOf(extentOf(crossing), this.call) : spliceOf(value, list));
  }

  private reroute(crossing: Crossing): void {
    const { file, address, kind, role, reference } = crossing;
    const argument = reference.attribute.name.text;
    if (LOCAL_ONLY.has(argument) && reference.blocks.length > Number(role === "read")) {
      throw new Refusal(
        `${argument} at ${this.placeOf(crossing)} names ${address}, and cannot reach into another module. They must stay together.`,
      );
    }
    if (role === "address") return this.readdress(crossing);

    const isOutput = this.selection.moves(address);
    this.refuseHidden(file, crossing.name, isOutput ? "module" : "var");
    const { head, splices } = (isOutput ? this.outputs : this.variables).reroute(
      crossing,
      reference,
    );
    if (argument === "depends_on") return this.add(file, spliceOf(extentOf(crossing), head));
    this.add(file, ...splices);
    const [owner] = reference.blocks;
    if (kind !== "resource" || owner?.type.text !== "data") return;
    getOrCompute(this.awaited, owner, () => ({ file, heads: new Set<string>() })).heads.add(head);
  }

  /** In an `import`, a `removed` block or a test. */
  private readdress(crossing: Crossing): void {
    const { file, name, address, reference } = crossing;
    const start = name.end - address.length;
    const [owner] = reference.blocks;
    // The resource says which provider it takes. An import into a module may not.
    const provider = owner?.type.text === "import" ? attributeOf(owner, "provider") : undefined;
    if (file.text.slice(start, name.end) !== address || (provider && file.isJson))
      throw new Refusal(`The address at ${this.placeOf(crossing)} cannot be rewritten.`);
    this.add(file, insertion(start, `${this.call}.`));
    if (provider) this.add(file, ...removalsOf(file, [provider], []));
  }

  /** A data source waits for a resource that it names, but not for one behind a variable or an output. */
  private keepDeferrals(): void {
    for (const [block, { file, heads }] of this.awaited) {
      const list = attributeOf(block, "depends_on")?.value;
      if (file.isJson || (list && this.dependsOn && this.selection.holds(file, block))) {
        const place = placeText(this.selection.project, this.selection.module.folder, file, block);
        throw new Refusal(`The data source at ${place} would be read before what it waits for.`);
      }
      if (list?.kind === "tuple") this.add(file, ...withElements(file, list, [...heads]));
      else this.add(file, additionTo(file, block, ["", `depends_on = [${[...heads].join(", ")}]`]));
    }
  }

  /** Another spelling of the same folder would change an argument that stores it. */
  private keepModulePath(): void {
    const { selection } = this;
    const uses = selection.module.files
      .filter(({ text }) => text.includes("path.module"))
      .flatMap((file) => scopesOf(file, "modern").free)
      .filter(({ expression }) => leadingNames(expression).join(".") === "path.module")
      .filter(({ file, expression }) => selection.holds(file, expression));
    for (const use of uses) {
      const { file, expression } = use;
      this.refuseHidden(file, expression, "var");
      const code = isReadAtDestroy(use)
        ? '"${path.module}/../.."'
        : this.variables.through({ name: "caller_path", code: "path.module" });
      this.add(file, spliceOf(expression, code));
    }
  }

  private refuseHidden(file: SourceFile, span: Span, root: string): void {
    const hiding = scopesOf(file, "modern").bindings.find(
      ({ name, extent }) => name.text === root && contains(extent, span),
    );
    if (hiding === undefined) return;
    const place = this.placeOf({ file, name: hiding.name });
    throw new Refusal(`A loop at ${place} is named ${root}, which would hide the new references.`);
  }

  private placeOf({ file, name }: Pick<Mention, "file" | "name">): string {
    return placeText(this.selection.project, this.selection.module.folder, file, name);
  }
}

function extentOf({ name, reference: { start, rest } }: Crossing): Span {
  return { start, end: (rest.at(-1) ?? name).end };
}
