variable "zones" {
  type = list(string)
}

variable "enabled" {
  type = bool
}

resource "terraform_data" "zone" {
  for_each = var.zones
}

resource "terraform_data" "switch" {
  count = var.enabled
}
