# fix: Change to
variable "size" {
  default = 1
}

output "size" {
  value = var.size
}
