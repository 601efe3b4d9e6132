import type { Project } from "../../modules/project";
import { leadingNames } from "../../syntax/query";
import type { Dialect } from "../../syntax/tree";
import { contains } from "../../syntax/walk";
import { refuseUnreadable } from "../edit-guards";
import { CALL_KEYWORDS } from "../navigation/configuration-mentions";
import { mentionsOf } from "../navigation/entities";
import { scopesOf } from "../navigation/scopes";
import { placeText, Refusal } from "../refusal";
import { isCopy } from "./given-values";
import type { Subject } from "./subject";

const NAMES: Readonly<Record<Dialect, RegExp>> = {
  modern: /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u,
  legacy: /^[A-Za-z_][\w-]*$/,
};
const KEYWORDS = new Set(["true", "false", "null", "for", "in", "if"]);

export function renamedAddress({ entity, name }: Subject, newName: string): string {
  return entity.address.slice(0, -name.text.length) + newName;
}

/** Throws a `Refusal` for a name that is invalid or taken. */
export function checkNewName(project: Project, subject: Subject, newName: string): void {
  const { entity, reach } = subject;
  if (!NAMES[project.module(entity.folder).dialect].test(newName)) {
    throw new Refusal(
      `"${newName}" is not a valid name. Start with a letter or an underscore, and go on with letters, digits, underscores and dashes.`,
    );
  }
  if (entity.kind === "binding") return checkShadowing(project, subject, newName);
  if (entity.kind === "variable" && CALL_KEYWORDS.has(newName))
    throw new Refusal(`No variable can be named ${newName}, which module blocks reserve.`);

  refuseUnreadable(project, reach, [newName]);
  const address = renamedAddress(subject, newName);
  const mentions = mentionsOf(project, { ...entity, address }, reach).filter(
    (mention) => !isCopy(project, subject, mention),
  );
  const taken =
    mentions.find(({ role }) => role === "declaration") ??
    mentions.find(({ role }) => role === "assignment" || role === "address");
  if (taken === undefined) return;
  const place = placeText(project, entity.folder, taken.file, taken.name);
  const verb = taken.role === "declaration" ? "declared" : "in use";
  throw new Refusal(`${address} is already ${verb} at ${place}. Choose another name.`);
}

/** The new name must neither hide another, nor be hidden by an inner loop's. */
function checkShadowing(project: Project, { entity, declaration }: Subject, newName: string): void {
  if (KEYWORDS.has(newName)) throw new Refusal(`${newName} is a keyword. Choose another name.`);
  const { bindings, free } = scopesOf(declaration.file, project.module(entity.folder).dialect);
  const own = bindings.find(({ name }) => name.start === declaration.name.start);
  if (own === undefined) return;
  const used = [...free, ...bindings.flatMap(({ uses }) => uses)]
    .filter(({ expression }) => leadingNames(expression)[0] === newName)
    .map(({ expression }) => expression);
  const bound = bindings.map(({ name }) => name).filter(({ text }) => text === newName);
  if ([...used, ...bound].some((span) => contains(own.extent, span)))
    throw new Refusal(`${newName} already means something within this loop. Choose another name.`);
}
