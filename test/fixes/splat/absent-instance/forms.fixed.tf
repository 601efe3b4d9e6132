variable "replicas" {
  type    = number
  default = 0
}

variable "enabled" {
  type    = bool
  default = true
}

resource "terraform_data" "optional" {
  count = var.enabled ? 1 : 0
}

resource "terraform_data" "replica" {
  count = var.replicas
}

output "id" {
  value = one(terraform_data.optional[*].id)
}

output "by_splat" {
  value = one(terraform_data.optional[*].id)
}

output "ids" {
  value = terraform_data.optional[*].id
}

output "first_replica" {
  value = try(terraform_data.replica[0].id, null)
}

output "url" {
  value = try("https://${terraform_data.optional[0].id}", null)
}

output "with_others" {
  value = concat(["fixed"], terraform_data.optional[*].id)
}
