variable "servers" {
  type = number
}

resource "acme_record" "accepted" {
  count = var.servers

  zone  = "example.com"
  name  = "www"
  value = "10.0.0.${count.index}"
}

resource "acme_record" "fresh" {
  count = var.servers

  zone  = "example.com"
  name  = "api"
  value = "10.0.1.${count.index}"
}

locals {
  pair = [elements(["a"], 0), elements(["b"], 0)]
}

resource "acme_team" "ops" {
  dynamic "key" {
    for_each = ["a"]
    content {
      label = uper(key.value)
    }
  }
}
