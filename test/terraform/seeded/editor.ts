import { dirname } from "pathe";
import type { Fix } from "../../../server/src/edits/rewrite";
import {
  extractionAt,
  proven,
  refactoringsAt,
  type Unavailable,
} from "../../../server/src/features/refactorings";
import { Refusal } from "../../../server/src/features/refusal";
import { renameAt } from "../../../server/src/features/rename";
import { declarationsInFile } from "../../../server/src/features/navigation/configuration-mentions";
import type { Mention } from "../../../server/src/features/navigation/mention";
import { findModuleFolders } from "../../../server/src/modules/call-graph";
import { unitAt, unitsOf } from "../../../server/src/modules/units";
import { attributeOf } from "../../../server/src/syntax/query";
import type { Finding } from "../../../server/src/workspace/findings";
import type { Workspace } from "../../../server/src/workspace/workspace";
import { withChanges } from "../../features/editing/support";
import { type Files, memoryWorkspace, ROOT } from "../../support/memory-host";
import type { Random } from "./random";

/** No generated name ends in this. */
export const SUFFIX = "_zq";

/** What a user could ask for on one declaration. It is found again after other edits. */
export interface Wish {
  readonly kind: "rename" | "convert" | "extract";
  readonly folder: string;
  readonly address: string;
}

export interface Attempt {
  readonly kind: Wish["kind"] | "fix";
  readonly subject: string;
  readonly refusal?: string;
}

/** Makes one edit after another, none of which is applied in between. */
export class Editor {
  readonly attempts: Attempt[] = [];
  private workspace: Workspace;

  constructor(
    public files: Files,
    private readonly deployed: Files,
    private readonly random: Random,
  ) {
    this.workspace = memoryWorkspace(files, { before: deployed });
  }

  wishes(): Wish[] {
    return this.declarations().flatMap(({ file, name, kind, address }) => {
      const item = unitAt(file, "modern", name.start)?.item;
      const kinds: Wish["kind"][] = kind === "provider" ? [] : ["rename"];
      if (kind === "resource" || kind === "call") kinds.push("extract");
      if (item?.kind === "block" && attributeOf(item, "count")) kinds.push("convert");
      return kinds.map((each) => ({ kind: each, folder: dirname(file.path), address }));
    });
  }

  grant({ kind, folder, address }: Wish): void {
    const declaration = this.declarations().find(
      (each) =>
        each.file.path.startsWith(`${folder}/`) && each.address.replace(SUFFIX, "") === address,
    );
    // A fix may have replaced it.
    if (declaration) this.take(kind, `${address} in ${folder}`, this.offerFor(kind, declaration));
  }

  /** Takes a fix of each finding that has any: mostly the first. */
  fix(): void {
    const seen = new Set<string>();
    const keyOf = ({ rule, message }: Finding): string => `${rule.id} ${message}`;
    for (;;) {
      const finding = this.findings().find((each) => !seen.has(keyOf(each)));
      if (finding === undefined) return;
      seen.add(keyOf(finding));
      const [withheld] = finding.withheldFixes?.() ?? [];
      const fixes = finding.fixes();
      const offer = (this.random.oneIn(4) ? this.random.pick(fixes) : fixes[0]) ?? withheld;
      if (offer) this.take("fix", `${finding.rule.id}: ${offer.title}`, offer);
    }
  }

  write(files: Files): void {
    this.files = { ...this.files, ...files };
    this.workspace = memoryWorkspace(this.files, { before: this.deployed });
  }

  private findings(): Finding[] {
    const { workspace } = this;
    return findModuleFolders(workspace.files, ROOT).flatMap((folder) => workspace.check(folder));
  }

  private declarations(): Mention[] {
    const { project, files } = this.workspace;
    return findModuleFolders(files, ROOT)
      .flatMap((folder) => project.module(folder).files)
      .flatMap((file) => declarationsInFile(file, "modern"));
  }

  private offerFor(kind: Wish["kind"], { file, name }: Mention): Fix | Unavailable | undefined {
    const { workspace } = this;
    if (kind === "rename") {
      try {
        return renameAt(workspace, file, name.start, name.text + SUFFIX);
      } catch (error) {
        if (error instanceof Refusal) return { title: "Rename", reason: error.message };
        throw error;
      }
    }
    const module = workspace.project.module(dirname(file.path));
    const following = unitsOf(file, "modern").filter(({ end }) => end > name.start);
    const last = kind === "extract" ? this.random.pick(following.slice(0, 3)) : name;
    const selection = { start: name.start, end: last.end };
    const offer =
      kind === "extract"
        ? extractionAt(workspace, module, file, selection)
        : refactoringsAt(workspace, module, file, selection)[0];
    return offer && proven(workspace, offer);
  }

  private take(kind: Attempt["kind"], subject: string, offer: Fix | Unavailable | undefined): void {
    if (offer === undefined) return;
    const refusal = "reason" in offer ? offer.reason : undefined;
    this.attempts.push({ kind, subject, refusal });
    if ("changes" in offer) this.write(withChanges({}, offer.changes));
  }
}
