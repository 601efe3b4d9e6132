import { readFileSync } from "node:fs";
import { closest } from "fastest-levenshtein";
import { rulePagePath } from "../node/installation";
import { RULES } from "../rules";

export function explain(ruleId: string | undefined): void {
  const ids = RULES.map(({ id }) => id);
  if (ruleId === undefined) {
    console.log(ids.join("\n"));
  } else if (ids.includes(ruleId)) {
    process.stdout.write(readFileSync(rulePagePath(ruleId)));
  } else {
    const meant = ids.find((id) => id.includes(ruleId)) ?? closest(ruleId, ids);
    throw new Error(`there is no rule "${ruleId}". Did you mean ${meant}?`);
  }
}
