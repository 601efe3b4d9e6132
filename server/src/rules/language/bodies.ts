/** Holds the arguments and blocks of a body against what Terraform takes there. */
import { isNewerThanKnown, lackOf, supports } from "../../analysis/language/support";
import { type ModuleAnalysis, moduleQuery } from "../../analysis/module-analysis";
import { ownEntry } from "../../common/collections";
import { memoised } from "../../common/memo";
import { closestTo, nearMiss } from "../../common/near-miss";
import { counted, didYouMean, listOf } from "../../common/wording";
import { quoted } from "../../edits/code";
import type { Fix } from "../../edits/rewrite";
import { repetitionOf } from "../../evaluation/block-instance";
import { since } from "../../knowledge/language/availability";
import { CONFIGURATION_FILE } from "../../knowledge/language/blocks";
import { dynamicBlock, PROVISIONERS } from "../../knowledge/language/meta-arguments";
import type { Slot, Slots } from "../../knowledge/language/slot";
import { isOverrideFile } from "../../modules/files";
import type { Unit } from "../../modules/units";
import { parseFile } from "../../syntax/parse";
import { blocksOf, contentOf, generatedType, isDynamic } from "../../syntax/query";
import type { Place, SourceFile } from "../../syntax/source-file";
import type { Block, Item, Name, Span } from "../../syntax/tree";
import type { Report } from "../rule";
import { adviceOnUnknown, isRetired } from "./advice";
import { type Argument, faultsOfArgument, type StructureFault } from "./arguments";
import { changeTo, describeBlock, error, lackReport, opening } from "./wording";

export interface WrittenBody {
  readonly file: SourceFile;
  readonly items: readonly Item[];
  /** Such as `var.x` or `a test file`. */
  readonly subject: string;
  /** Undefined at the top of a file. */
  readonly block?: Block;
  readonly outer?: WrittenBody;
}

const NO_FAULTS: readonly StructureFault[] = [];
const DYNAMIC = dynamicBlock({});
const DYNAMIC_BODY: Slot = {
  ...DYNAMIC,
  fields: { ...DYNAMIC.fields, content: { ...DYNAMIC.fields?.["content"], isOpen: true } },
};
/** No dynamic block within these is expanded. */
const WITHOUT_DYNAMIC = new Set([
  "module",
  "locals",
  "backend",
  "required_providers",
  "provider_meta",
  "encryption",
  "language",
  "variables",
]);
/** Where a dynamic block would generate these, blocks/dynamic-meta-block speaks. */
const NEVER_GENERATED = new Set([
  "precondition",
  "postcondition",
  "connection",
  "provisioner",
  "lifecycle",
]);
/** Until then a backend or a provisioner that we do not list may have been built in. */
const KNOWN_KINDS = since("1.3");

/** For the body of any file or block that has a table. */
export function reportsOnBody(context: ModuleAnalysis, body: WrittenBody, slots: Slots): Report[] {
  const check = new BodyCheck(context, body.file);
  check.body(body, { fields: slots });
  return check.faults.map(({ report }) => report);
}

export const structureFaultsIn = moduleQuery(
  ({ file, owner, item, isBroken }: Unit, context): readonly StructureFault[] => {
    if (isBroken || context.isLegacy) return NO_FAULTS;
    const check = new BodyCheck(context, file);
    if (item === owner)
      check.body({ file, items: [item], subject: "a configuration file" }, CONFIGURATION_FILE);
    else if (item.kind === "block") check.wrongKind(item, "the locals block");
    // A brace too many spills a block's content to the top of its file.
    const mayBeSpilt =
      check.faults.length > 0 && !ownEntry(CONFIGURATION_FILE.fields, tokenOf(owner).text);
    return mayBeSpilt && !context.module.isReadable ? NO_FAULTS : check.faults;
  },
);

export function labelReport(
  file: SourceFile,
  block: Block,
  labels: readonly string[] = [],
): Report {
  const { text } = block.type;
  const surplus = block.labels[labels.length];
  const span = surplus
    ? { start: surplus.start, end: block.labels.at(-1)?.end ?? surplus.end }
    : block.type;
  const header = [text, ...labels.map((label) => `"${label.toUpperCase()}"`)].join(" ");
  const taken = labels.length === 0 ? "no label" : counted(labels.length, "label");
  return error(
    { file, span },
    `This ${text} block takes ${taken} but has ${block.labels.length}, so validation fails. Write ${header} { ... }.`,
  );
}

function tokenOf(item: Item): Name {
  return item.kind === "block" ? item.type : item.name;
}

function slotIn(parent: Slot, name: string): Slot | undefined {
  return ownEntry(parent.fields, name) ?? ownEntry(parent.unlisted, name);
}

const requiredIn = memoised(({ fields = {} }: Slot) =>
  Object.entries(fields).filter(([, { required }]) => required),
);

class BodyCheck {
  readonly faults: StructureFault[] = [];

  constructor(
    private readonly context: ModuleAnalysis,
    private readonly file: SourceFile,
  ) {}

  body(body: WrittenBody, parent: Slot): void {
    const strays: Item[] = [];
    const written = new Map<string, Item>();
    for (const item of body.items) {
      const { text } = tokenOf(item);
      const slot = slotIn(parent, text);
      const isOfItsKind = slot !== undefined && (slot.form === "block") === (item.kind === "block");
      if (slot && isOfItsKind) this.known(item, slot, body, parent, written);
      else if (parent.isOpen) this.further(item, body, parent);
      else if (slot) this.wrongKind(item, body.subject);
      else strays.push(item);
      if (slot && (isOfItsKind || !parent.isOpen) && !written.has(text)) written.set(text, item);
    }
    // Without its content block, all of a dynamic block's arguments are out of place.
    const lacksContent = parent === DYNAMIC_BODY && !written.has("content");
    const isAllStray =
      lacksContent && strays.every((item) => !closestTo(tokenOf(item).text, ["content"]));
    const meant = isAllStray ? [] : strays.map((item) => this.unknown(item, body, parent));
    this.missing(body, parent, written, meant);
  }

  /** JSON writes blocks and arguments alike. */
  wrongKind(item: Item, subject: string): void {
    const { file } = this;
    if (file.isJson) return;
    const token = tokenOf(item);
    const [real, advice] =
      item.kind === "block"
        ? ["an argument", `Write ${token.text} = ...`]
        : ["a block", `Write ${token.text} { ... }, with no "="`];
    const message = `In ${subject}, ${token.text} must be ${real}, so validation fails. ${advice}.`;
    this.add(error({ file, span: token }, message, { fixes: () => [this.otherKind(item)] }));
  }

  private known(
    item: Item,
    slot: Slot,
    body: WrittenBody,
    parent: Slot,
    written: ReadonlyMap<string, Item>,
  ): void {
    const { context, file } = this;
    const token = tokenOf(item);
    const place = { file, span: token };
    const lack = lackOf(context, slot.available);
    const faultsBefore = this.faults.length;
    if (!lack?.isSure) {
      if (item.kind === "block") this.block(item, slot, body);
      else
        this.argument(
          { file, attribute: item, slot, subject: body.subject, holder: body.block },
          parent,
        );
    }
    if (lack) {
      // What the other program would refuse as well is no sign that it is the one in use.
      const isSure = lack.isSure || this.faults.splice(faultsBefore).length > 0;
      const feature = body.block
        ? `${token.text} in ${body.block.type.text} blocks`
        : `The ${token.text} block`;
      const advice = isSure ? adviceOnUnknown(body.block, token.text) : undefined;
      if (advice) this.refuse(item, body, advice);
      else
        this.faults.push({
          feature,
          report: lackReport(context, place, feature, { ...lack, isSure }),
        });
      return;
    }
    if (slot.nesting === "single" && written.has(token.text))
      this.clash(
        place,
        written.get(token.text),
        `${opening(body.subject)} has a second ${token.text} block, so validation fails. Keep one.`,
      );
    const repetition =
      token.text === "enabled" ? body.outer?.block && repetitionOf(body.outer.block) : undefined;
    if (repetition)
      this.clash(
        place,
        repetition,
        `${opening(body.outer?.subject ?? "")} has both ${repetition.name.text} and enabled, so validation fails. Keep one.`,
      );
    for (const [name, other] of written) {
      const otherSlot = slotIn(parent, name);
      const conflicts =
        slot.conflictsWith?.includes(name) || otherSlot?.conflictsWith?.includes(token.text);
      // A provisioner takes null for an argument that is left out.
      if (
        conflicts &&
        body.block?.type.text !== "provisioner" &&
        supports(context, otherSlot?.available)
      )
        this.clash(
          place,
          other,
          `${opening(body.subject)} has both ${name} and ${token.text}, so validation fails. Keep one.`,
        );
    }
  }

  private argument(argument: Argument, { computable }: Slot): void {
    const whole = computable ? { ...argument, slot: { ...argument.slot, computable } } : argument;
    this.faults.push(...faultsOfArgument(this.context, whole));
  }

  private block(block: Block, slot: Slot, outer: WrittenBody): void {
    const { file } = this;
    if (block.labels.length !== (slot.labels?.length ?? 0))
      return this.add(labelReport(file, block, slot.labels));
    const type = block.type.text;
    // Terraform looks at a connection only for a provisioner.
    const isIdle =
      type === "connection" &&
      outer.block?.type.text !== "provisioner" &&
      !outer.items.some((item) => tokenOf(item).text === "provisioner");
    if (isIdle || this.isReplaced(block)) return;
    const name = isDynamic(block) ? `dynamic ${quoted(generatedType(block))}` : type;
    const subject = outer.block
      ? `the ${name} block of ${outer.subject.replace(/^the .* block of /, "")}`
      : describeBlock(block);
    const [label] = block.labels;
    if (label && slot.kinds && !slot.kinds.includes(label.text)) this.kind(type, label, slot.kinds);
    const given = type === "provisioner" ? ownEntry(PROVISIONERS, label?.text ?? "") : undefined;
    const isEscaped = given !== undefined && blocksOf(block, "_").length > 0;
    const whole = given && !isEscaped ? { fields: { ...slot.fields, ...given } } : slot;
    this.body({ file, items: block.items, subject, block, outer }, whole);
  }

  /** An override file's backend or cloud block takes the place of any other, which is then never read. */
  private isReplaced({ type }: Block): boolean {
    const isState = (name: Name): boolean => name.text === "backend" || name.text === "cloud";
    if (!isState(type) || isOverrideFile(this.file.path)) return false;
    return this.context.module
      .blocks("terraform")
      .some(
        ({ file, block }) => isOverrideFile(file.path) && block.items.map(tokenOf).some(isState),
      );
  }

  /** A name in an open body, of which a provider or a called module is the judge. */
  private further(item: Item, body: WrittenBody, parent: Slot): void {
    const { file } = this;
    const { text } = tokenOf(item);
    const holder = body.block?.type.text ?? "";
    const reserved = item.kind === "block" ? parent.reserved?.blocks : parent.reserved?.arguments;
    if (reserved?.includes(text))
      this.refuse(item, body, adviceOnUnknown(body.block, text) ?? "Remove it.");
    else if (item.kind === "block" && holder === "required_providers")
      this.wrongKind(item, body.subject);
    else if (item.kind === "block" && parent.holds)
      this.body({ ...body, items: item.items }, parent);
    else if (item.kind === "block" && !WITHOUT_DYNAMIC.has(holder)) this.dynamicWithin(item, body);
    else if (item.kind === "block") return;
    else if (parent.holds || holder === "required_providers") {
      const slot = parent.holds ? { holds: parent.holds } : {};
      this.argument(
        { file, attribute: item, slot, subject: body.subject, holder: body.block },
        parent,
      );
    }
  }

  private dynamicWithin(block: Block, body: WrittenBody): void {
    if (!isDynamic(block)) for (const nested of blocksOf(block)) this.dynamicWithin(nested, body);
    else if (contentOf(block) || !NEVER_GENERATED.has(generatedType(block)))
      this.block(block, DYNAMIC_BODY, body);
  }

  /** Returns the name that was meant. */
  private unknown(item: Item, body: WrittenBody, parent: Slot): string | undefined {
    const { context, file } = this;
    const token = tokenOf(item);
    const isInResource = ["lifecycle", "provisioner"].includes(body.block?.type.text ?? "");
    if (
      item.kind === "block" &&
      isDynamic(item) &&
      isInResource &&
      NEVER_GENERATED.has(generatedType(item))
    )
      return undefined;
    const isFree = ([name, slot]: [string, Slot]): boolean =>
      slot.form === "block" || !body.items.some((other) => tokenOf(other).text === name);
    const names = Object.entries({ ...parent.fields, ...parent.unlisted })
      .filter(isFree)
      .map(([name]) => name);
    const advice = adviceOnUnknown(body.block, token.text, this.file.isJson ? undefined : item);
    const meant = advice ? undefined : closestTo(token.text, names);
    // Only init reads a cloud block, and what it takes is up to the service.
    const mayBeNew = isNewerThanKnown(context) || body.block?.type.text === "cloud";
    if (mayBeNew && !advice && !nearMiss(token.text, names)) return undefined;
    this.refuse(
      item,
      body,
      advice ?? didYouMean(meant, "Remove it."),
      changeTo(context, { file, span: token }, meant),
    );
    return meant;
  }

  private refuse(
    item: Item,
    { subject }: WrittenBody,
    advice: string,
    fixes?: Report["fixes"],
  ): void {
    const token = tokenOf(item);
    const noun = item.kind === "block" ? "block" : "argument";
    const message = `${opening(subject)} takes no ${noun} ${token.text}, so validation fails. ${advice}`;
    this.add(error({ file: this.file, span: token }, message, { fixes }));
  }

  private missing(
    { block, subject, outer }: WrittenBody,
    parent: Slot,
    written: ReadonlyMap<string, Item>,
    meant: readonly (string | undefined)[],
  ): void {
    const { file } = this;
    const required = requiredIn(parent);
    if (block === undefined || required.length === 0) return;
    const isThere = (name: string): boolean => written.has(name) || meant.includes(name);
    const names = required.flatMap(([name, { conflictsWith }]) =>
      isThere(name) || conflictsWith?.some(isThere) ? [] : name,
    );
    // An override adds to its base, and a provisioner's connection to its resource's.
    const isAddition =
      block.type.text === "connection" &&
      outer?.outer?.items.some((item) => tokenOf(item).text === "connection");
    if (names.length === 0 || isOverrideFile(file.path) || isAddition) return;
    const advice = names.includes("content")
      ? "Put the generated block's arguments in a content block."
      : `Add ${names.length === 1 ? "it" : "them"}.`;
    const span = block.labels.at(-1) ?? block.type;
    this.add(
      error(
        { file, span },
        `${opening(subject)} lacks ${listOf(names)}, so validation fails. ${advice}`,
      ),
    );
  }

  /** The label of a backend or a provisioner. */
  private kind(type: string, label: Name, kinds: readonly string[]): void {
    const { context, file } = this;
    const meant =
      closestTo(label.text, kinds) ?? kinds.find((kind) => kind === label.text.toLowerCase());
    const isGone = isRetired(type, label.text);
    // A provisioner may be a plugin.
    const areAllListed =
      type === "backend" &&
      label.text !== "inmem" &&
      context.versions.tool === "Terraform" &&
      !isNewerThanKnown(context);
    const isRefused =
      isGone || (areAllListed && !meant) ? supports(context, KNOWN_KINDS) : meant !== undefined;
    if (!isRefused) return;
    // A child module's backend is ignored.
    if (type === "backend" && !context.isRoot) return;
    const place = { file, span: label };
    const message = `There is no ${type} ${quoted(label.text)}${isGone ? " any more" : ""}, so ${type === "backend" ? "init" : "validation"} fails. ${didYouMean(meant, `Use ${listOf(kinds, "or")}.`)}`;
    this.add(error(place, message, { fixes: changeTo(context, place, meant && quoted(meant)) }));
  }

  private clash(place: Place, other: Item | undefined, message: string): void {
    const related = other && [{ file: this.file, span: tokenOf(other), message: "The other one." }];
    this.add(error(place, message, { related }));
  }

  /** Adds or drops the `=`, where what follows is valid either way. */
  private otherKind(item: Item): Fix | undefined {
    const { context, file } = this;
    const token = tokenOf(item);
    const isBlock = item.kind === "block";
    if (isBlock && item.labels.length > 0) return undefined;
    const gap: Span = { start: token.end, end: isBlock ? item.open : item.value.start };
    const sign = isBlock ? " = " : " ";
    const { problems } = parseFile(
      `${token.text}${sign}${file.text.slice(gap.end, item.end)}\n`,
      "modern",
    );
    if (problems.length > 0) return undefined;
    const title = `Write ${token.text} as ${isBlock ? "an argument" : "a block"}`;
    return { title, safe: false, changes: context.rewrite().replace(file, gap, sign).finish() };
  }

  private add(report: Report): void {
    this.faults.push({ report });
  }
}
