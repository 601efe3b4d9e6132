terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

variable "allow" {
  type    = bool
  default = true
}

resource "google_compute_firewall" "ssh" {
  name          = "ssh"
  network       = "main"
  source_ranges = ["35.235.240.0/20"]

  dynamic "allow" {
    for_each = var.allow ? ["tcp"] : []

    content {
      protocol = allow.value
      ports    = ["22"]
    }
  }

  dynamic "deny" {
    for_each = var.allow ? [] : ["tcp"]

    content {
      protocol = deny.value
      ports    = ["22"]
    }
  }
}
