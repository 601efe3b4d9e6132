terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_compute_disk" "scratch" {
  for_each = toset(["b", "c", "d"])

  name = "scratch"
  zone = "europe-west1-${each.key}"
  size = 50
}
