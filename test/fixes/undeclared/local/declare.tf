# fix: Declare
locals {
  prefix = "web" # Short.
}

output "names" {
  value = [local.prefix, local.environment]
}
