import { localFolder } from "../../modules/paths";
import type { Project } from "../../modules/project";
import { attributeOf, blocksOf, literalText } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import type { Block } from "../../syntax/tree";
import { readsIn } from "./configuration-mentions";
import { assignmentOf, type Mention, mentionsInPath, outputMention } from "./mention";
import { literalName, segmentsOf, stepName, unquoted } from "./names";
import { outputReads } from "./output-reads";
import { scopesOf, type Site, type Use } from "./scopes";

/** What a `.tftest.hcl` or `.tfmock.hcl` file of the module in `folder` names. */
export function testMentions(project: Project, folder: string, file: SourceFile): Mention[] {
  const test = new TestFile(file, folder);
  const { free, sites } = scopesOf(file, "modern");
  return [
    ...test.declaredVariables(),
    ...sites.flatMap((site) => [...test.assignments(site), ...test.overriddenOutputs(site)]),
    ...free.flatMap((use) => test.mentionsAt(use)),
    ...test.subjects.flatMap((subject) => {
      const module = project.module(subject);
      const inModule = module.files.flatMap((each) => readsIn(each, module.dialect));
      const inTest = free.filter(
        (use) => !isAddress(use) && test.subjectsAt(use).includes(subject),
      );
      return outputReads(module, [...inModule, ...inTest]).filter((read) => read.file === file);
    }),
  ];
}

class TestFile {
  /** The folders of the modules that it runs. */
  readonly subjects: readonly string[];
  private readonly blocks: readonly Block[];
  private readonly runs: readonly Block[];

  constructor(
    private readonly file: SourceFile,
    private readonly folder: string,
  ) {
    this.blocks = file.tree("modern").items.filter((item) => item.kind === "block");
    this.runs = this.blocks.filter(({ type }) => type.text === "run");
    const subjects = new Set(this.runs.flatMap((run) => this.subjectOf(run)));
    this.subjects = this.runs.length > 0 ? [...subjects] : [folder];
  }

  /** What stands outside a run holds for every module that the file runs. */
  subjectsAt({ blocks: [owner] }: Site): readonly string[] {
    return owner?.type.text === "run" ? this.subjectOf(owner) : this.subjects;
  }

  declaredVariables(): Mention[] {
    return this.blocks
      .filter(({ type }) => type.text === "variable")
      .flatMap(({ labels }) => labels.map((label) => unquoted(this.file, label)))
      .flatMap((name) => this.subjects.map((subject) => assignmentOf(this.file, name, subject)));
  }

  assignments(site: Site): Mention[] {
    if (site.blocks.at(-1)?.type.text !== "variables") return [];
    const { name } = site.attribute;
    return this.subjectsAt(site).map((subject) => assignmentOf(this.file, name, subject));
  }

  overriddenOutputs(site: Site): Mention[] {
    const { file } = this;
    const { name, value } = site.attribute;
    const block = site.blocks.at(-1);
    const target = block?.type.text === "override_module" && attributeOf(block, "target");
    if (!target || name.text !== "outputs" || value.kind !== "object") return [];
    const path = segmentsOf(file, target.value);
    const calls = path.filter((_, index) => index % 2 === 1).map(({ text }) => text);
    return value.entries
      .flatMap(({ key }) => literalName(file, key) ?? [])
      .flatMap((key) => this.subjectsAt(site).map((each) => outputMention(file, key, each, calls)));
  }

  mentionsAt(use: Use): Mention[] {
    const segments = segmentsOf(this.file, use.expression);
    const [root, second] = segments;
    if (root?.text === "run" && second) {
      const run = this.runs.find(({ labels }) => labels[0]?.text === second.text);
      const output = stepName(this.file, second.rest[0]);
      if (!run || !output) return [];
      return this.subjectOf(run).map((subject) => outputMention(this.file, output, subject));
    }
    // A run's `variables` read the file's variables, not those of the module that it runs.
    const isOfFile = root?.text === "var" && use.blocks.at(-1)?.type.text === "variables";
    return (isOfFile ? this.subjects : this.subjectsAt(use)).flatMap((subject) =>
      mentionsInPath(use, segments, isAddress(use) ? "address" : "read", subject),
    );
  }

  /** None for a module from a registry. */
  private subjectOf(run: Block): string[] {
    const [other] = blocksOf(run, "module");
    if (other === undefined) return [this.folder];
    const folder = localFolder(this.folder, literalText(attributeOf(other, "source")?.value));
    return folder === undefined ? [] : [folder];
  }
}

function isAddress({ blocks, attribute }: Site): boolean {
  const place = `${blocks.at(-1)?.type.text}.${attribute.name.text}`;
  return /^override_\w+\.target$|^plan_options\.(target|replace)$|^run\.expect_failures$/.test(
    place,
  );
}
