import { chosenScenariosOf, scenariosOf } from "../../analysis/environments";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import type { ModuleInstance } from "../../evaluation/module-instance";
import { WORKSPACE_INPUT } from "../../evaluation/root-inputs";
import type { Resource } from "../../modules/module";
import { readersOf } from "../../modules/references";
import { type Unit, unitsIn, unitsOf } from "../../modules/units";
import { varFilesOf } from "../../modules/scenario";
import { pickableVarFiles } from "../../modules/var-files";
import type { SourceFile } from "../../syntax/source-file";
import { touching } from "../../syntax/spans";
import type { Span } from "../../syntax/tree";
import { isWhollyKnown } from "../../values/inspect";

/** Tells where another run might find more: one with variable files, modules, a schema or a plan. */
export class MissingInputs {
  private readonly affected: ReadonlySet<Unit>;

  constructor(private readonly context: ModuleAnalysis) {
    const { module } = context;
    const open = new Set([WORKSPACE_INPUT, ...this.openAddresses()]);
    const own = unitsIn(module).filter(({ address }) => address !== undefined && open.has(address));
    const reached = [...own, ...readersOf(module, open)];
    this.affected = new Set([...reached, ...this.otherParties(reached)]);
  }

  mayHideFindingIn(file: SourceFile, span: Span): boolean {
    return touching(unitsOf(file, this.context.module.dialect), span)
      .filter(({ start, end }) => start < span.end && end > span.start)
      .some((unit) => this.affected.has(unit) || this.lacksSchema(unit));
  }

  /** A finding on two resources stands on one: a twin of its type, or an owner that it refers to. */
  private otherParties(reached: readonly Unit[]): Unit[] {
    const resources = reached.filter((unit) => this.resourceOf(unit));
    const types = new Set(resources.map((unit) => this.resourceOf(unit)?.type));
    const read = new Set(resources.flatMap(({ references }) => references));
    return unitsIn(this.context.module).filter((unit) => {
      const resource = this.resourceOf(unit);
      return resource && (types.has(resource.type) || read.has(resource.address));
    });
  }

  private openAddresses(): string[] {
    const { module, actualInstances } = this.context;
    const hasOtherValues = actualInstances.some((instance) => this.hasUnreadVarFile(instance));
    const isOpen = (name: string): boolean =>
      actualInstances.length === 0 ||
      actualInstances.some((instance) => {
        const value = instance.variable(name)?.value;
        return value === undefined || !isWhollyKnown(value);
      });
    const variables = [...module.variables.keys()].filter((name) => hasOtherValues || isOpen(name));
    const remote = [...module.calls.values()].filter(({ folder }) => folder === undefined);
    // A real plan has read these, and its review honours the same suppressions.
    const data = [...module.resources.values()].filter(({ isData }) => isData);
    return [
      ...data.map(({ address }) => address),
      ...variables.map((name) => `var.${name}`),
      ...remote.map(({ name }) => `module.${name}`),
    ];
  }

  /** Whether the root that runs it has a variable file or an environment that is not checked now. */
  private hasUnreadVarFile({ root }: ModuleInstance): boolean {
    const { project } = this.context;
    const { folder } = root.module;
    const checked = chosenScenariosOf(project, folder);
    const read = checked.flatMap(({ inputs }) => varFilesOf(inputs));
    return (
      checked.length < scenariosOf(project, folder).length ||
      pickableVarFiles(project, folder).some((path) => !read.includes(path))
    );
  }

  private lacksSchema(unit: Unit): boolean {
    const { project, module } = this.context;
    const resource = this.resourceOf(unit);
    return resource !== undefined && project.schemaOf(module, resource) === undefined;
  }

  private resourceOf({ address }: Unit): Resource | undefined {
    return address === undefined ? undefined : this.context.module.resources.get(address);
  }
}
