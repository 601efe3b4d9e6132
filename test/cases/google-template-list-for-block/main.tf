terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

variable "access_config" {
  type    = list(object({ network_tier = string }))
  default = [{ network_tier = "STANDARD" }]
}

resource "google_compute_instance_template" "web" {
  name_prefix  = "web-"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }

  network_interface {
    network       = "default"
    access_config = var.access_config # expect: blocks
  }
}
