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
  value = terraform_data.optional[0].id
}

output "by_splat" {
  value = terraform_data.optional.*.id[0]
}

output "ids" {
  value = [terraform_data.optional[0].id]
}

output "first_replica" {
  value = terraform_data.replica[0].id
}

output "url" {
  value = "https://${terraform_data.optional[0].id}"
}

output "with_others" {
  value = ["fixed", terraform_data.optional[0].id]
}
