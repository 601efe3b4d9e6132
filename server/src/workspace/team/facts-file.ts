import { providerOfType } from "../../knowledge/knowledge";
import type { SourceFile } from "../../syntax/source-file";
import { factsFormat, type StatedFacts } from "./facts-format";
import type { Mistake } from "./mistake";
import { YamlFile } from "./yaml-file";

export function readFactsFile(
  file: SourceFile,
  provider: string,
  mistakes: Mistake[],
): StatedFacts | undefined {
  const yaml = new YamlFile(file, mistakes);
  const facts = yaml.read(factsFormat());
  const { resources = {}, ownership = [], authoritative = [] } = facts ?? {};
  const named = [
    ...Object.keys(resources).map((type) => ({ type, path: ["resources", type] })),
    ...ownership.map(({ owner }) => ({ type: owner, path: ["ownership"] })),
    ...authoritative.map(({ type }) => ({ type, path: ["authoritative"] })),
  ];
  for (const { type, path } of named) {
    if (providerOfType(type) === provider) continue;
    yaml.complain(path, `This file is listed for ${provider}, but ${type} is of another provider.`);
  }
  return facts;
}
