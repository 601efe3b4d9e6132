variable "later" {
  type = object({
    id      = string
    arn     = string
    empty   = string
    nothing = string
    port    = number
    on      = bool
    ids     = list(string)
    groups  = set(string)
    tags    = map(string)
    network = object({ name = string, size = number })
  })
  default = {
    id      = "a"
    arn     = "arn:b"
    empty   = ""
    nothing = null
    port    = 1
    on      = false
    ids     = ["b", "a"]
    groups  = ["g"]
    tags    = { a = "x" }
    network = { name = "n", size = 2 }
  }
}

resource "terraform_data" "later" {
  input = var.later
}

locals {
  later = terraform_data.later.output
}
