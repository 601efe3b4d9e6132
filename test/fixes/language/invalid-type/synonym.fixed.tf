# fix: Change to
variable "ports" {
  type    = list(number)
  default = []
}
