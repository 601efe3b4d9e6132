import { InstantPreview, type Subject } from "../../../server/src/lsp/plan-protocol";
import type {
  PlanPreview,
  PreviewInputs,
  PreviewVariable,
  TypedValue,
} from "../../../server/src/plan/preview";
import type { Failure, PreviewContent } from "../../panel/messages";
import type { Ask } from "./editor";
import { failureOf } from "./failures";

const MOST_COLUMNS = 2;
const NO_INPUTS: PreviewInputs = { variables: [] };

/** What the user has chosen in the preview. */
export interface PreviewChoices {
  readonly isSinceHead: boolean;
  readonly columns: readonly PreviewInputs[];
}

/** The instant preview of one module. Typed secrets stay in here, and in the server's answers. */
export class PreviewSource {
  content: PreviewContent;
  /** The choices that `content` answers, without their secrets. */
  plainChoices: PreviewChoices;
  private answered: PreviewChoices | undefined;

  constructor(
    private readonly folder: string,
    private readonly ask: Ask,
    private choices: PreviewChoices = { isSinceHead: false, columns: [NO_INPUTS] },
  ) {
    this.content = { isSinceHead: choices.isSinceHead, columns: [] };
    this.plainChoices = choices;
  }

  get hasNewChoices(): boolean {
    return this.choices !== this.answered;
  }

  /** With their secrets, and without what only the preview takes. */
  inputsOf(column: number): PreviewInputs {
    const { dataValues: _previewOnly, ...inputs } = this.choicesOf(column);
    return inputs;
  }

  /** What a real plan runs: by default that of the first column, in the root of its environment. */
  subjectOf(column = 0): Subject {
    const inputs = this.inputsOf(column);
    return { folder: inputs.environment?.root ?? this.folder, inputs };
  }

  compareWithHead(isSinceHead: boolean): void {
    this.choices = { ...this.choices, isSinceHead };
  }

  /** It takes the place of the environment or the variable file that was picked before. */
  pick(column: number, choice: Pick<PreviewInputs, "environment" | "varFile">): void {
    const { environment: _environment, varFile: _varFile, ...typed } = this.choicesOf(column);
    this.setInputs(column, { ...typed, ...choice });
  }

  setVariable(column: number, name: string, text: string | undefined): void {
    const inputs = this.choicesOf(column);
    this.setInputs(column, { ...inputs, variables: withTyped(inputs.variables, name, text) });
  }

  setDataValue(column: number, name: string, text: string | undefined): void {
    const inputs = this.choicesOf(column);
    this.setInputs(column, {
      ...inputs,
      dataValues: withTyped(inputs.dataValues ?? [], name, text),
    });
  }

  addColumn(): void {
    this.setColumns([...this.choices.columns, this.choicesOf(0)].slice(0, MOST_COLUMNS));
  }

  removeColumn(column: number): void {
    const others = this.choices.columns.filter((_inputs, index) => index !== column);
    if (others.length > 0) this.setColumns(others);
  }

  /** What is shown stays, under the failure. */
  fail(failure: Failure): void {
    this.content = { ...this.content, failure };
  }

  /** Asks the server again. An answer to choices that have changed meanwhile is dropped. */
  async refresh(): Promise<void> {
    const { choices, folder } = this;
    const { isSinceHead } = choices;
    try {
      const columns = await Promise.all(
        choices.columns.map(async (inputs) => {
          const result = await this.ask(InstantPreview, { folder, inputs, isSinceHead });
          return { inputs: withoutSecrets(inputs, result), result };
        }),
      );
      if (choices !== this.choices) return;
      this.answered = choices;
      this.content = { isSinceHead, columns };
      this.plainChoices = { isSinceHead, columns: columns.map(({ inputs }) => inputs) };
    } catch (error) {
      if (choices === this.choices) this.fail(failureOf(error, "restart"));
    }
  }

  private choicesOf(column: number): PreviewInputs {
    return this.choices.columns[column] ?? NO_INPUTS;
  }

  private setInputs(column: number, inputs: PreviewInputs): void {
    this.setColumns(this.choices.columns.map((old, index) => (index === column ? inputs : old)));
  }

  private setColumns(columns: readonly PreviewInputs[]): void {
    this.choices = { ...this.choices, columns };
  }
}

function withTyped(typed: readonly TypedValue[], name: string, text?: string): TypedValue[] {
  const others = typed.filter((each) => each.name !== name);
  return text === undefined ? others : [...others, { name, text }];
}

/** A value whose variable is no longer declared may have been a secret too. */
function withoutSecrets(inputs: PreviewInputs, result: PlanPreview): PreviewInputs {
  const plain = (typed: readonly TypedValue[], fields: readonly PreviewVariable[]): TypedValue[] =>
    typed.filter(({ name }) => fields.some((field) => field.name === name && !field.isSecret));
  return {
    ...inputs,
    variables: plain(inputs.variables, result.variables),
    dataValues: inputs.dataValues && plain(inputs.dataValues, result.dataValues),
  };
}
