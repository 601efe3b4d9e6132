terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_compute_network" "main" {
  name                    = "main"
  auto_create_subnetworks = false
}

resource "google_service_networking_connection" "this" {
  network                 = google_compute_network.main.id
  service                 = "servicenetworking.googleapis.com"
  reserved_peering_ranges = [module.sql_access.range, module.redis_access.range]
}

module "sql_access" {
  source = "./modules/private-access"

  name    = "sql"
  network = google_compute_network.main.id
}

module "redis_access" {
  source = "./modules/private-access"

  name    = "redis"
  network = google_compute_network.main.id
}
