# fix: Change to
variable "size" {
  defualt = 1
}
