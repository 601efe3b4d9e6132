import { FindFix } from "../../../server/src/lsp/plan-protocol";
import { canonical } from "../../../server/src/modules/paths";
import { reviewAsMarkdown } from "../../../server/src/plan/markdown";
import type { Review, ReviewFinding } from "../../../server/src/plan/review";
import type { MessageToHost } from "../../panel/messages";
import { STALE_CAUSES } from "../../panel/model/wording";
import type { ModuleView, PanelController } from "./controller";
import type { Editor } from "./editor";
import type { Remedy } from "./failures";
import { offersFix } from "./page-messages";
import { withPrivateFolder } from "./private-folder";
import { prepare } from "./read-plan";
import { changeValues, giveValues, resetValues } from "./typed-values";
import { varFileFlags } from "./var-file-flags";

/** Does what the page asks for, once `isOffered` has let it through. */
export class PageActions {
  constructor(
    private readonly controller: PanelController,
    private readonly editor: Editor,
  ) {}

  async handle(message: MessageToHost): Promise<void> {
    const { controller, editor } = this;
    const { preview, plan } = controller.shown;
    switch (message.type) {
      case "chooseSource":
        return controller.choose(message.source);
      case "runPlan":
        return controller.runPlan();
      case "cancelPlan":
        return plan.cancel();
      case "openPlan":
        return controller.askForPlan();
      case "changeValues":
        return this.remedy("changeValues");
      case "closeNotice":
        return controller.setNotice(null);
      case "openRun":
        return editor.openLink(controller.content.notice?.link ?? "");
      case "remedy":
        return this.remedy(message.id as Remedy);
      case "reveal":
        return editor.reveal(message.place);
      case "fix":
        return this.fix(message.finding, message.title);
      case "explain":
        return editor.explain(message.rule);
      case "copyMarkdown":
        return this.copyMarkdown(message.column);
      case "compareWithHead":
        preview.compareWithHead(message.isOn);
        break;
      case "setVarFile":
        preview.pick(message.column, { varFile: message.path });
        break;
      case "browseVarFile": {
        const varFile = await editor.askForVarFile(controller.shown.folder);
        if (varFile !== undefined) preview.pick(message.column, { varFile: canonical(varFile) });
        break;
      }
      case "setEnvironment":
        preview.pick(message.column, { environment: { root: message.root, name: message.name } });
        break;
      case "setDataValue":
        preview.setDataValue(message.column, message.name, message.text);
        break;
      case "setVariable":
        preview.setVariable(message.column, message.name, message.text);
        break;
      case "addColumn":
        preview.addColumn();
        break;
      case "removeColumn":
        preview.removeColumn(message.column);
        break;
      case "ready":
        break;
    }
    controller.refresh();
  }

  async copyMarkdown(column: number): Promise<void> {
    await this.controller.checkShownPlan();
    const review = this.shownReview(column);
    if (review === undefined) this.editor.warn("The panel shows no plan or preview to copy.");
    else await this.editor.copy(reviewAsMarkdown(review));
  }

  private shownReview(column: number): Review | undefined {
    const { source, preview, plan } = this.controller.content;
    if (source === "preview") return preview.columns[column]?.result.review;
    if (plan.status !== "ready") return undefined;
    const { review, staleCause, failure } = plan;
    const stale = staleCause ? [{ message: `Stale. ${STALE_CAUSES[staleCause]}` }] : [];
    const notes = [...(failure?.errors ?? []), ...stale, ...review.notes];
    return { ...review, notes };
  }

  private async fix(finding: ReviewFinding, title: string): Promise<void> {
    const { editor, controller } = this;
    const { preview, plan } = controller.shown;
    const column = preview.content.columns.findIndex(({ result }) =>
      offersFix(result.review, finding, title),
    );
    const subject = controller.source === "plan" ? plan.subject : preview.subjectOf(column);
    // First, so that a preview of the fix opens beside the panel and not over it.
    if (finding.place) await editor.reveal(finding.place);
    const action = await editor.ask(FindFix, { ...subject, finding, title });
    if (action) await editor.takeFix(action);
    else editor.warn("The code has changed since this fix was offered, and it no longer applies.");
  }

  private async remedy(remedy: Remedy): Promise<void> {
    const { shown } = this.controller;
    if (await this.apply(remedy, shown)) await this.controller.runPlan(shown.folder);
  }

  /** Returns whether to plan again. */
  private async apply(remedy: Remedy, view: ModuleView): Promise<boolean> {
    switch (remedy) {
      case "retry":
        return true;
      case "init":
        return this.init(view);
      case "giveVariables":
        return giveValues(this.editor, view);
      case "changeValues":
        return changeValues(this.editor, view);
      case "resetValues":
        resetValues(view);
        return true;
      default:
        await this.editor.openRemedy(remedy, view.preview.subjectOf().folder);
        return false;
    }
  }

  /** A variable can decide a module's source, or the state's encryption. Every release takes the flag here. */
  private async init({ preview }: ModuleView): Promise<boolean> {
    const subject = preview.subjectOf();
    const { program, setup } = await prepare(this.editor, subject);
    return withPrivateFolder(async (scratch) =>
      this.editor.runInit(program, subject.folder, await varFileFlags(setup, scratch)),
    );
  }
}
