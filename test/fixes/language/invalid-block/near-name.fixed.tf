# fix: Change to
variable "size" {
  default = 1
}
