variable "enabled" {
  type    = bool
  default = true
}

resource "terraform_data" "optional" {
  count = var.enabled ? 1 : 0
}

resource "terraform_data" "node" {
  count = 3
}

resource "terraform_data" "disk" {
  count = length(terraform_data.node)

  input = terraform_data.node.id
}

resource "terraform_data" "team" {
  for_each = toset(["search", "billing"])
}

resource "terraform_data" "budget" {
  for_each = terraform_data.team

  input = terraform_data.team.id
}

output "optional" {
  value = var.enabled ? terraform_data.optional.id : null
}

output "nodes" {
  value = terraform_data.node.id
}

output "teams" {
  value = terraform_data.team.id
}

output "search" {
  value = terraform_data.team.search.id
}
