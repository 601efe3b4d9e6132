import { groupBy } from "../../../common/collections";
import type { Module } from "../../../modules/module";
import type { Project } from "../../../modules/project";
import { type Unit, unitsIn } from "../../../modules/units";
import { attributeOf } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import type { Block, Span } from "../../../syntax/tree";
import { contains } from "../../../syntax/walk";
import { refuseUnreadable } from "../../edit-guards";
import { entityOf, mentionsIn, reachOf } from "../../navigation/entities";
import type { Mention } from "../../navigation/mention";
import { Refusal } from "../../refusal";

/** A resource, a data source or a module call. */
export interface Part {
  readonly file: SourceFile;
  readonly block: Block;
  readonly address: string;
}

/** What goes into the new module: the chosen blocks, and the locals and data sources that only they use. */
export class Selection {
  /** The chosen ones first. */
  readonly parts: Part[];
  readonly locals: Unit[] = [];
  /** All that name something of the module, in its callers and tests too. */
  readonly mentions: readonly Mention[];
  private readonly byAddress: ReadonlyMap<string, readonly Mention[]>;
  private readonly moved: Set<string>;

  constructor(
    readonly project: Project,
    readonly module: Module,
    readonly chosen: readonly Part[],
  ) {
    const { folder } = module;
    const reach = reachOf(project, { folder, kind: "resource" });
    this.mentions = reach
      .flatMap((member) => mentionsIn(project, member))
      .filter((mention) => entityOf(project, mention)?.folder === folder);
    this.byAddress = groupBy(this.mentions, ({ address }) => address);
    this.parts = [...chosen];
    this.moved = new Set(chosen.map(({ address }) => address));

    const unsound = chosen.find(({ address }) => !this.isDeclaredOnce(address));
    if (unsound)
      throw new Refusal(`${unsound.address} is declared twice, or changed by an override file.`);
    this.takeAlong();
    const names = [...this.moved].map((address) => address.slice(address.lastIndexOf(".") + 1));
    refuseUnreadable(project, reach, names);
  }

  moves(address: string): boolean {
    return this.moved.has(address);
  }

  /** Whether some code goes into the new module. */
  holds(file: SourceFile, span: Span): boolean {
    return (
      this.parts.some((part) => part.file === file && contains(part.block, span)) ||
      this.locals.some((local) => local.file === file && contains(local, span))
    );
  }

  private takeAlong(): void {
    const findNext = (): Unit | undefined =>
      unitsIn(this.module).find((unit) => this.follows(unit));
    for (let unit = findNext(); unit?.address; unit = findNext()) {
      const { file, item, address } = unit;
      this.moved.add(address);
      if (item.kind === "block") this.parts.push({ file, block: item, address });
      else this.locals.push(unit);
    }
  }

  private follows({ file, item, address = "" }: Unit): boolean {
    if (!/^(local|data)\./.test(address) || this.moves(address) || file.isJson) return false;
    const uses = this.byAddress.get(address)?.filter(({ role }) => role !== "declaration") ?? [];
    if (uses.length === 0 || !uses.every((use) => this.holds(use.file, use.name))) return false;
    // What such a data source waits for may stay behind.
    const waits = item.kind === "block" && attributeOf(item, "depends_on") !== undefined;
    return !waits && this.isDeclaredOnce(address) && this.project.aliasesOf(file.path).length === 0;
  }

  private isDeclaredOnce(address: string): boolean {
    const declarations = this.byAddress.get(address)?.filter(({ role }) => role === "declaration");
    return declarations?.length === 1 && this.module.isAsWritten(address);
  }
}
