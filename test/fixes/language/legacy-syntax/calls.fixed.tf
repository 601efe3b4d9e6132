variable "key" {
  default = "a"
}

locals {
  none   = concat(tolist([]), keys(tomap({})))
  nested = tolist([tomap({ "a" = tolist([1, 2]) }), tomap({ "b" = tolist([3]) })])
  keyed  = tolist([tomap({ (var.key) = tolist([3]) })])

  tags = tomap({
    "Name" = "web", # For the console.
    (var.key) = (var.key == "a"
      ? "first"
    : "other"),
  })
}
