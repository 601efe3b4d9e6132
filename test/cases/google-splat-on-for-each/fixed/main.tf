terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

variable "regions" {
  type    = set(string)
  default = ["europe-west1", "us-east1"]
}

resource "google_compute_address" "nat" {
  for_each = var.regions

  name   = "nat-${each.key}"
  region = each.key
}

output "nat_addresses" {
  value = join(",", values(google_compute_address.nat)[*].address)
}
