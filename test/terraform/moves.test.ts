import { describe, expect, it } from "vitest";
import { fixed, moved } from "../rules/replace/edits";
import { lacks } from "../support/programs";
import { terraformProject } from "../support/terraform";

const thing = (label: string, value: string, more = "") => `
resource "terraform_data" "${label}" {
  ${more}
  triggers_replace = ${value}
}
`;
const call = (label: string, source: string, more = "") => `
module "${label}" {
  source = "./${source}"
  ${more}
}
`;
const at = (name: string) => `terraform_data.${name}`;

const MAIN = [
  'variable "names" { default = ["x", ‹"y", |›"z"] }',
  'variable "fixed" { default = ["q", "p"] }',
  thing("‹old|new›", '"renamed"'),
  thing("reader", `${at("‹old|new›")}.id`),
  thing("shifted", '"s-${var.names[count.index]}"', "count = length(var.names)"),
  thing("follower", `${at("shifted")}[count.index].id`, "count = length(var.names)"),
  'variable "ports" { default = [‹80, 443|443, 80›] }',
  thing("port", "var.ports[count.index]", "count = length(var.ports)"),
  `output "ports" { value = [${at("port")}[*].id, ${at("port")}[0].id] }`,
  thing("respelt", "each.value", 'for_each = { ‹Web|web› = "w", db = "d" }'),
  thing(
    "keyed",
    '"k-${‹var.fixed[count.index]|each.key›}"',
    "‹count = length(var.fixed)|for_each = toset(var.fixed)›",
  ),
  thing(
    "counted",
    '"c-${‹each.key|var.fixed[count.index]›}"',
    "‹for_each = toset(var.fixed)|count = length(var.fixed)›",
  ),
  thing("‹typo|typed›", '"typo"'),
  `‹|${moved(at("tpyo"), at("typed"))}›`,

  thing("‹middle|last›", '"renamed along"'),
  moved(at("start"), at("‹middle|last›")),
  `‹${thing("going_in", '"in"')}|${thing("came_out", '"out"')}›`,
  call("host", "host"),
  call("‹before|after›", "inner"),
  call("each", "named", "count = length(var.names)\n  name = var.names[count.index]"),
  call("listed", "listed", 'names = [‹"e", "f"|"f", "e"›]'),
].join("\n");

const FILES = {
  "main.tf": MAIN,
  "host/main.tf": `‹${thing("going_out", '"out"')}|${thing("came_in", '"in"')}›‹|${moved(at("long_ago"), at("came_in"))}›`,
  "inner/main.tf": thing("stays", '"stays"') + thing("‹a|b›", '"inner"'),
  "named/main.tf": `variable "name" {}${thing("a", '"m-${var.name}"')}${moved(at("older"), at("a"))}`,
  "listed/main.tf": `variable "names" {}${thing("a", '"l-${var.names[count.index]}"', "count = length(var.names)")}`,
};

describe.skipIf(lacks("micromamba", "install Terraform"))("the moves that the fixes write", () => {
  it.each([{ terraform: "1.15.5" }, { opentofu: "1.11.5" }])(
    "leave only the removed item to destroy, on %o",
    async (tool) => {
      const { before, files } = fixed(FILES);
      const project = terraformProject({ ...tool, files: before });
      await project.init();
      await project.apply();
      project.write(files);
      await project.run("get");
      expect(await project.plan()).toEqual({
        "terraform_data.shifted[1]": ["delete"],
        "terraform_data.follower[1]": ["delete"],
        "module.each[1].terraform_data.a": ["delete"],
      });
    },
  );
});
