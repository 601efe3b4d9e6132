/** A variable file or a Terragrunt unit by its path, or one variable's value as it is typed on a command line. */
export type GivenInput =
  | { readonly varFile: string }
  | {
      readonly name: string;
      readonly text: string;
      readonly flag: string;
      /** The text is an expression, whatever the variable's type. */
      readonly isCode?: boolean;
    };

/** What a user gives a root module, besides the variable files that load unasked. Later entries win. */
export interface RootInputs {
  /** These yield to the automatic files. */
  readonly environment?: readonly GivenInput[];
  readonly explicit?: readonly GivenInput[];
  readonly workspace?: string;
}

/** One way in which a root module is run, with a state of its own. It holds at any revision. */
export interface Scenario {
  /** The root module's folder. */
  readonly root: string;
  /** That of its environment, such as `prod`. The root as it stands has none. */
  readonly name?: string;
  readonly inputs: RootInputs;
}
