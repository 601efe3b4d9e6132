resource "null_resource" "build" {}

output "id" {
  value = null_resource.build.id
}
