terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

variable "domain" {
  type    = string
  default = ""
}

locals {
  enable_lb = var.domain != ""
}

resource "google_compute_global_address" "lb" {
  count = local.enable_lb ? 1 : 0

  name = "lb"
}

output "lb_ip" {
  value = google_compute_global_address.lb[0].address # expect: splat
}
