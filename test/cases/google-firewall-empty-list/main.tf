terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

variable "rules" {
  type = map(object({
    ports            = list(string)
    tags             = optional(list(string), [])
    service_accounts = optional(list(string), [])
  }))
  default = {
    web = { ports = ["443"], tags = ["web"] }
  }
}

resource "google_compute_firewall" "ingress" {
  for_each = var.rules

  name                    = "allow-${each.key}"
  network                 = "main"
  source_ranges           = ["10.0.0.0/8"]
  target_tags             = each.value.tags
  target_service_accounts = each.value.service_accounts # expect: conflict

  allow {
    protocol = "tcp"
    ports    = each.value.ports
  }
}
