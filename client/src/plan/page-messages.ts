import { isDeepStrictEqual } from "node:util";
import type { PreviewVariable } from "../../../server/src/plan/preview";
import type { Review, ReviewFinding, SourcePlace } from "../../../server/src/plan/review";
import type { Failure, MessageToHost, PanelContent } from "../../panel/messages";

/** A message's fields, none of which is taken on trust. */
type Fields = Readonly<Record<string, unknown>>;

/** Whether the page asks for something that it was offered. It shows text from anyone's repository. */
export function isOffered(content: PanelContent, message: unknown): message is MessageToHost {
  const fields = Object(message) as Fields;
  const { column } = fields;
  const result = typeof column === "number" ? content.preview.columns[column]?.result : undefined;
  switch (fields["type"] as MessageToHost["type"]) {
    case "ready":
    case "addColumn":
    case "runPlan":
    case "cancelPlan":
    case "openPlan":
    case "closeNotice":
      return true;
    case "changeValues":
      return content.hasTypedValues;
    case "openRun":
      return content.notice?.link !== undefined;
    case "chooseSource":
      return fields["source"] === "preview" || fields["source"] === "plan";
    case "compareWithHead":
      return typeof fields["isOn"] === "boolean";
    case "removeColumn":
    case "browseVarFile":
      return result !== undefined;
    case "copyMarkdown":
      return column === 0 || result !== undefined;
    case "setVarFile":
      return (
        result !== undefined &&
        [null, ...result.varFiles.map(({ path }) => path)].some((path) => path === fields["path"])
      );
    case "setEnvironment":
      return (result?.environments ?? []).some(
        ({ root, name }) => root === fields["root"] && name === fields["name"],
      );
    case "setVariable":
      return isTypedInto(result?.variables, fields);
    case "setDataValue":
      return isTypedInto(result?.dataValues, fields);
    case "remedy":
      if (fields["id"] === "trust") return !content.isTrusted;
      return failuresIn(content).some(({ remedies }) =>
        remedies.some(({ id }) => id === fields["id"]),
      );
    case "reveal":
      return placesIn(content).some((place) => isDeepStrictEqual(place, fields["place"]));
    case "explain":
      return reviewsIn(content).some(({ findings }) =>
        findings.some(({ rule }) => rule === fields["rule"]),
      );
    case "fix":
      return reviewsIn(content).some((review) =>
        offersFix(review, fields["finding"], fields["title"]),
      );
    default:
      return false;
  }
}

function isTypedInto(offered: readonly PreviewVariable[] | undefined, fields: Fields): boolean {
  const isText = ["string", "undefined"].includes(typeof fields["text"]);
  return isText && offered?.some(({ name }) => name === fields["name"]) === true;
}

export function offersFix({ findings }: Review, finding: unknown, title: unknown): boolean {
  const isIt = (own: ReviewFinding): boolean => isDeepStrictEqual(own, finding);
  return findings.some((own) => own.fixes.some((fix) => fix.title === title) && isIt(own));
}

function reviewsIn({ preview, plan }: PanelContent): Review[] {
  const previewed = preview.columns.map(({ result }) => result.review);
  return plan.status === "ready" ? [...previewed, plan.review] : previewed;
}

function failuresIn({ preview, plan }: PanelContent): Failure[] {
  const failures = [preview.failure, "failure" in plan ? plan.failure : undefined];
  return failures.filter((failure) => failure !== undefined);
}

function placesIn(content: PanelContent): SourcePlace[] {
  const placed = [
    ...reviewsIn(content).flatMap(({ changes, drift, outputs, checks, findings, notes }) =>
      [changes, drift, outputs, checks, findings, notes].flat(),
    ),
    ...failuresIn(content).flatMap(({ errors }) => errors),
  ];
  return placed.flatMap(({ place }) => place ?? []);
}
