resource "null_resorce" "build" {}

output "id" {
  value = null_resorce.build.id
}
