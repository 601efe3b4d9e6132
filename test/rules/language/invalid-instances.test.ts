import { it } from "vitest";
import { dynamic, resource } from "../../support/fixtures";
import { testerFor } from "../../support/rule-tester";
import { itReportsWhatIsRefused } from "./failing-expressions";

const check = testerFor("language/invalid-instances");

itReportsWhatIsRefused("language/invalid-instances");

it.each(["«null»", "«true»", "[1]"])("judges a dynamic block over %s", (collection) => {
  check(resource("aws_security_group.a", dynamic("ingress", collection)));
});
