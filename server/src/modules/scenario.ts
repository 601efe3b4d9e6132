/** One source of values for a root module's variables. */
export type GivenInput =
  | { readonly varFile: string }
  /** The `inputs` of this Terragrunt file. */
  | { readonly unit: string }
  /** Variables that something out of sight may set, such as another layer of files. */
  | { readonly unknown: readonly string[] }
  /** As it is typed on a command line. */
  | {
      readonly name: string;
      readonly text: string;
      readonly flag: string;
      /** The text is an expression, whatever the variable's type. */
      readonly isCode?: boolean;
    };

/** What a root module is given, besides the variable files that load unasked. Later entries win. */
export interface RootInputs {
  /** These yield to the automatic files. */
  readonly environment?: readonly GivenInput[];
  readonly explicit?: readonly GivenInput[];
  readonly workspace?: string;
  /** Then the selected workspace does not stand in for a missing one. */
  readonly isAnyWorkspace?: boolean;
  /** `workspace` stands for those whose names hold it, so nothing may rest on its being the whole name. */
  readonly isWorkspaceFragment?: boolean;
  /** The one environment that the user has picked. */
  readonly environmentName?: string;
  /** Of the roots that call the module, the folder of the one that the user has picked. */
  readonly callingRoot?: string;
}

/** A named way to run a root module. */
export interface Environment {
  readonly name: string;
  readonly inputs: RootInputs;
  /** It may be only a layer, which another file overrides. */
  readonly mayBeUnused?: boolean;
}

/** One way in which a root module is run, with a state of its own. It holds at any revision. */
export interface Scenario {
  /** The root module's folder. */
  readonly root: string;
  /** That of its environment, such as `prod`. The root as it stands has none. */
  readonly name?: string;
  /** Where the user names the variable files, the environment that has just those. */
  readonly standsFor?: string;
  readonly inputs: RootInputs;
  /** Nothing shows that anyone runs it just so, as with the root as it stands beside its environments. */
  readonly mayBeUnused?: boolean;
}

/** In the order in which later ones win. */
export function varFilesOf({ explicit = [] }: RootInputs): string[] {
  return explicit.flatMap((input) => ("varFile" in input ? input.varFile : []));
}

/** The Terragrunt file that gives these inputs, if one does. */
export function unitOf({ environment = [] }: RootInputs): string | undefined {
  return environment.find((input) => "unit" in input)?.unit;
}
