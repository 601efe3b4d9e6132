import { fieldOf, type Fields } from "../knowledge/schema";
import type { IgnoredEdit } from "./findings/finding";
import type { PlanKnowledge } from "./plan-knowledge";
import { actionOf, actionOfSteps, isKnownStep, reasonOf } from "./reading/actions";
import {
  isList,
  isObject,
  type Json,
  listOf,
  objectOf,
  objectsOf,
  textOf,
  withValueAt,
} from "./reading/json";
import type { Plan, PlannedResource } from "./reading/plan";
import { joinMasks, maskOfPath, providerMask } from "./redaction/masks";
import type { PlanMasks } from "./redaction/plan-secrets";
import type { Secrets } from "./redaction/secrets";
import { ValueShower } from "./redaction/show";
import { redactAddress, redactCode } from "./redaction/texts";
import type { Change, Check, OutputChange, ValuePath } from "./review";
import type { SourceMap } from "./source-map";

const CHECK_STATUSES = new Set(["pass", "fail", "error", "unknown"]);

/** Turns the parts of a plan into those of a review, which hold no secret. */
export class Presenter {
  constructor(
    private readonly secrets: Secrets,
    private readonly masks: PlanMasks,
    private readonly knowledge: PlanKnowledge,
    private readonly source: SourceMap | undefined,
  ) {}

  address(address: string): string {
    return redactAddress(this.secrets, address);
  }

  /** With edits, `after` shows what the source asks for in place of what the plan keeps. */
  change(planned: PlannedResource, edits: readonly IgnoredEdit[] = []): Change {
    const { address, previousAddress, importing, deposed, replacePaths } = planned;
    const known = this.knowledge.of(planned);
    const shape = { fields: known.schema?.fields ?? {} };
    let { after } = planned;
    let mask = this.masks.resources.get(address);
    for (const { path, value, isSecret } of edits) {
      after = withValueAt(after, path, value);
      mask = joinMasks(mask, isSecret ? maskOfPath(path) : undefined);
    }
    if (edits.length > 0) mask = joinMasks(mask, providerMask(after, known, false));

    const shower = new ValueShower(this.secrets);
    const shownPaths = (paths: readonly ValuePath[]): ValuePath[] | undefined =>
      paths.length > 0 ? paths.map((path) => shower.path(path, shape)) : undefined;
    const action = actionOf(planned);
    let stored = planned.before;
    if (stored === null) after = withoutEmptyBlocks(after, shape.fields);
    if (after === null) stored = withoutEmptyBlocks(stored, shape.fields);
    const before = shower.value(stored, mask, undefined, shape);
    const isUnchanged = action === "no-op" && edits.length === 0;
    return {
      address: this.address(address),
      module: this.address(planned.module),
      resource: planned.resource,
      action: action === "no-op" && edits.length > 0 ? "ignored" : action,
      steps: planned.steps.map((step) => (isKnownStep(step) ? step : this.secrets.redact(step))),
      reason: reasonOf(planned, (code) => redactCode(this.secrets, code)),
      movedFrom: previousAddress && this.address(previousAddress),
      importedFrom:
        importing &&
        shower.value(importing["id"] ?? importing["identity"], undefined, importing["unknown"]),
      deposed: deposed && this.secrets.redact(deposed),
      before,
      after: isUnchanged ? before : shower.value(after, mask, planned.unknownMask, shape),
      forcesReplacement: shownPaths(listOf(replacePaths).map(pathOf)),
      ignored: shownPaths(edits.map(({ path }) => path)),
      place: this.source?.placeOf(planned.resource),
    };
  }

  outputs({ outputs }: Plan): OutputChange[] {
    return [...outputs].map(([name, { steps, before, after, unknownMask }]) => {
      const shower = new ValueShower(this.secrets);
      const mask = this.masks.outputs.get(name);
      return {
        name,
        action: actionOfSteps(steps),
        before: shower.value(before, mask),
        after: shower.value(after, mask, unknownMask),
        place: this.source?.placeOf(`output.${name}`),
      };
    });
  }

  /** One for each instance, or for the whole where Terraform did not get to expand it. */
  checks({ document }: Plan): Check[] {
    const entries = objectsOf(document["checks"]).flatMap((check) => {
      const instances = objectsOf(check["instances"]);
      return instances.length > 0 ? instances : [check];
    });
    return entries.map((entry) => {
      const address = textOf(objectOf(entry["address"])["to_display"]) ?? "";
      const messages = objectsOf(entry["problems"]).map((each) => textOf(each["message"]) ?? "");
      const status = textOf(entry["status"]) ?? "unknown";
      return {
        address: this.address(address),
        status: CHECK_STATUSES.has(status) ? status : this.secrets.redact(status),
        problems: messages.map((message) => this.secrets.redact(message)),
        place: this.source?.placeOf(address),
      };
    });
  }
}

/** A plan lists each kind of block that is not written, which would bury those that are. */
function withoutEmptyBlocks(values: Json, fields: Fields): Json {
  if (!isObject(values)) return values;
  const written = Object.entries(values).filter(
    ([name, value]) => !(isList(value) && value.length === 0 && fieldOf(fields, name)?.fields),
  );
  return Object.fromEntries(written);
}

/** A step into a set is the element itself, so the path ends at the set. */
function pathOf(json: Json): ValuePath {
  const path = [];
  for (const step of listOf(json)) {
    if (typeof step !== "string" && typeof step !== "number") break;
    path.push(step);
  }
  return path;
}
