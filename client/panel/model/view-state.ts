import type { ShownAction } from "../../../server/src/plan/summary";

/** How the user has set up one review. It outlives the page, so it holds no value from a plan. */
export interface ViewState extends Filter {
  readonly tab: "changes" | "graph";
  readonly folds: Folds;
  /** These hold in place of `folds` during a search, and each search starts with none. */
  readonly searchFolds?: Folds;
  readonly areInputsOpen: boolean;
  readonly scroll?: ScrollPosition;
}

export interface Filter {
  readonly search: string;
  /** With none, every action shows. */
  readonly actions: readonly ShownAction[];
  readonly onlyFindings: boolean;
}

/** Whether a row is open, by its key, where the user has chosen. `all` speaks for every change. */
export type Folds = Readonly<Record<string, boolean>>;

/** Counted from a row, since the rows above it have no height until they are drawn. */
export interface ScrollPosition {
  readonly row: string;
  readonly pixels: number;
}

export interface SavedState {
  /** Of the module that the views belong to. */
  readonly title: string;
  readonly views: Readonly<Record<string, ViewState>>;
}

const NO_FOLDS: Folds = {};

export const NO_FILTER: Filter = { search: "", actions: [], onlyFindings: false };

export const FIRST_VIEW: ViewState = {
  ...NO_FILTER,
  tab: "changes",
  folds: {},
  areInputsOpen: true,
};

export function isFiltering({ search, actions, onlyFindings }: Filter): boolean {
  return search.trim() !== "" || actions.length > 0 || onlyFindings;
}

export function foldsOf({ search, folds, searchFolds = NO_FOLDS }: ViewState): Folds {
  return search.trim() === "" ? folds : searchFolds;
}

export function withFolds({ search }: ViewState, folds: Folds): Partial<ViewState> {
  return search.trim() === "" ? { folds } : { searchFolds: folds };
}
