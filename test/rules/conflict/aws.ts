import { resource } from "../../support/fixtures";

/** Makes a module a root that someone plans, rather than a library. */
export const PLANNED = 'provider "aws" {}\n';

/** A security group rule that has its required arguments, and no source. */
export function groupRule(...lines: string[]): string {
  const required = [
    'security_group_id = "g"',
    'type = "ingress"',
    'protocol = "tcp"',
    "from_port = 1",
    "to_port = 1",
  ];
  return resource("aws_security_group_rule.r", ...required, ...lines);
}

export function lambda(...lines: string[]): string {
  return resource("aws_lambda_function.f", 'function_name = "f"', 'role = "r"', ...lines);
}
