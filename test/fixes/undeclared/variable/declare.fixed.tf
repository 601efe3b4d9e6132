# fix: Declare
variable "prefix" {
  default = "web"
}

variable "stage" {}

output "name" {
  value = "${var.prefix}-${var.stage}"
}
