# fix: Declare
variable "prefix" {
  default = "web"
}

output "name" {
  value = "${var.prefix}-${var.stage}"
}
