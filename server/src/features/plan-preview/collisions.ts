import type { Outcome } from "../../analysis/comparison/comparison";
import type { ModuleAnalysis } from "../../analysis/module-analysis";
import { aliasesIn } from "../../analysis/objects/aliases";
import { actualDeployments, addressOf, type Deployed } from "../../analysis/objects/deployment";
import { objectKey } from "../../analysis/objects/object-keys";
import { groupBy } from "../../common/collections";
import type { ResourceSite } from "../../evaluation/module-instance";
import { destructionFinding, isKeptOnDestroy } from "../../plan/findings/destruction";
import type { PlanFinding } from "../../plan/findings/finding";
import type { Change, SharedObject } from "../../plan/review";
import { asText } from "../../values/convert";
import { markSensitive } from "../../values/inspect";
import { showValue } from "../../values/show";

/** What one change does to one remote object. */
interface Claim {
  readonly role: "keeps" | "destroys";
  readonly change: Change;
  readonly key: string;
  readonly noun: string;
}

/** Finds the edits that destroy an object which another instance keeps. One that is created anew is for the replace rules. */
export function destructionFindings(
  context: ModuleAnalysis,
  outcomes: readonly Outcome[],
): PlanFinding<Change>[] {
  const atRisk = new Set(outcomes.filter(destroys).map(({ old }) => old?.resource.type));
  const claims = outcomes
    .filter(({ old, site }) => atRisk.has((old ?? site)?.resource.type))
    .flatMap((outcome) => claimOf(context, outcome) ?? []);
  return [...groupBy(claims, ({ key }) => key).values()].flatMap(
    (rivals) => findingOn(rivals) ?? [],
  );
}

function destroys({ change: { steps }, old }: Outcome): boolean {
  if (old === undefined || !steps.includes("delete")) return false;
  return !isKeptOnDestroy((name) => asText(old.instance.value(name)));
}

function claimOf(context: ModuleAnalysis, outcome: Outcome): Claim | undefined {
  const { change, old, site } = outcome;
  const claim = (role: Claim["role"], by: ResourceSite | undefined): Claim | undefined => {
    const resource = by && context.withFacts(by.resource);
    const identity = resource?.facts.identity;
    if (!by || !resource || !identity || change.unknownCount !== undefined) return undefined;
    const key = objectKey({ module: by.owner, resource, instance: by.instance }, identity);
    return key ? { role, change, key: resource.type + key, noun: identity.noun } : undefined;
  };
  if (destroys(outcome)) return claim("destroys", old);
  const stays = site !== undefined && !["create", "replace", "other"].includes(change.action);
  return stays ? claim("keeps", old ?? site) : undefined;
}

function findingOn(rivals: readonly [Claim, ...Claim[]]): PlanFinding<Change> | undefined {
  const who = (wanted: Claim["role"]): Change[] =>
    rivals.filter(({ role }) => role === wanted).map(({ change }) => change);
  const parties = { destroyers: who("destroys"), keepers: who("keeps"), creators: [] };
  return destructionFinding(parties, rivals[0].noun);
}

/** The remote objects that several instances under a root module write. */
export function sharedObjectsIn(context: ModuleAnalysis): SharedObject[] {
  return actualDeployments(context).flatMap((deployment) =>
    deployment.types.flatMap((type) => {
      const instances = deployment.instancesOf(type);
      const objects = groupBy(instances.length > 1 ? instances : [], (deployed) => {
        const { identity } = deployed.resource.facts;
        return identity && objectKey(deployed, identity, aliasesIn(deployment));
      });
      return [...objects.values()]
        .filter((writers) => writers.length > 1)
        .map((writers) => ({
          noun: writers[0].resource.facts.identity?.noun,
          name: nameOf(context, writers[0]),
          addresses: writers.map(addressOf),
        }));
    }),
  );
}

/** Such as `record set with name = "_etcd", zone_name = "example.com"`. */
function nameOf({ knowledge }: ModuleAnalysis, { resource, instance }: Deployed): string {
  const { noun = "object", arguments: names = [] } = resource.facts.identity ?? {};
  const parts = names.flatMap((name) => {
    const value = instance.value(name);
    if (value.kind === "null") return [];
    return `${name} = ${showValue(knowledge.isSecret(resource.type, name) ? markSensitive(value) : value)}`;
  });
  return parts.length > 0 ? `${noun} with ${parts.join(", ")}` : noun;
}
