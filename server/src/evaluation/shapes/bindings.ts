import { attributeOf, iteratorName } from "../../syntax/query";
import { collectionOf } from "../block-instance";
import type { Guard } from "../guards";
import type { Site } from "../sites";
import type { Bindings, Shapes } from "./inference";
import { elementOf } from "./shape";

/** What `self`, `each`, iterators and loop variables stand for at a site, behind these guards. */
export function bindingsAt(shapes: Shapes, site: Site, guards: readonly Guard[] = []): Bindings {
  const [top, ...nested] = site.blocks;
  let bindings: Bindings = (name) => {
    if (name !== "self") return undefined;
    const whole = shapes.ofAddress(site.address);
    return whole.kind === "object" ? whole : elementOf(whole);
  };
  const forEach = top && attributeOf(top, "for_each");
  if (forEach && forEach !== site.attribute)
    bindings = shapes.withinRepetition("each", forEach.value, bindings);
  for (const block of nested) {
    const collection = block !== nested.at(-1) && collectionOf(block);
    if (collection) bindings = shapes.withinRepetition(iteratorName(block), collection, bindings);
  }
  for (const guard of guards) {
    if (guard.kind === "loop") bindings = shapes.withinLoop(guard.loop, bindings);
  }
  return bindings;
}
