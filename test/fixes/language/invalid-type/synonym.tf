# fix: Change to
variable "ports" {
  type    = list(int)
  default = []
}
