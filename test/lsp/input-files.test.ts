import { it } from "vitest";
import { startClient } from "./client";

const WRONG_TYPE = "language/input-type";
const FILES = {
  "app/main.tf": 'variable "size" {\n  type = string\n}\n',
  "app/tests/a.tftest.hcl": 'run "a" {\n  variables {\n    size = "large"\n  }\n}\n',
  "envs/prod.tfvars": 'size = "large"\n',
};

it("follows a variable file or a test that is open by itself", async () => {
  const client = await startClient(FILES);
  await client.open("envs/prod.tfvars", "sise = 1\nsize = []\n", "terraform-vars");
  await client.shows("envs/prod.tfvars", "language/unused-value", WRONG_TYPE);
  await client.open("app/tests/a.tftest.hcl", undefined, "terraform-test");
  await client.writeOnDisk("app/main.tf", FILES["app/main.tf"].replace("string", "list(any)"));
  await client.shows("envs/prod.tfvars", "language/unused-value");
  await client.shows("app/tests/a.tftest.hcl", WRONG_TYPE);
});

it("shows their findings for as long as their module is open", async () => {
  const client = await startClient(FILES);
  await client.open("app/main.tf");
  await client.replace("app/main.tf", "string", "number");
  await client.shows("envs/prod.tfvars", WRONG_TYPE);
  await client.shows("app/tests/a.tftest.hcl", WRONG_TYPE);
  await client.save("app/main.tf");
  await client.close("app/main.tf");
  await client.shows("envs/prod.tfvars");
});
