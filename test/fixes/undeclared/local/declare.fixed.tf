# fix: Declare
locals {
  prefix      = "web" # Short.
  environment = null
}

output "names" {
  value = [local.prefix, local.environment]
}
