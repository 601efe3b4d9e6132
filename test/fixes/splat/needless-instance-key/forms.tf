resource "null_resource" "build" {}

output "by_index" {
  value = null_resource.build[0].id
}

output "by_name" {
  value = null_resource.build["id"]
}
