variable "key" {
  default = "a"
}

locals {
  none   = concat(list(), keys(map()))
  nested = list(map("a", list(1, 2)), map("b", list(3)))
  keyed  = list(map(var.key, list(3)))

  tags = map(
    "Name", "web", # For the console.
    var.key, var.key == "a"
    ? "first"
    : "other",
  )
}
