variable "teams" {
  type = map(object({ lead = string }))
}

resource "terraform_data" "team" {
  for_each = var.teams
}

output "ids" {
  value = values(terraform_data.team)[*].id
}

output "leads" {
  value = values(var.teams).*.lead
}
