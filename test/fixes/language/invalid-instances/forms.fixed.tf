variable "zones" {
  type = list(string)
}

variable "enabled" {
  type = bool
}

resource "terraform_data" "zone" {
  for_each = toset(var.zones)
}

resource "terraform_data" "switch" {
  count = var.enabled ? 1 : 0
}
