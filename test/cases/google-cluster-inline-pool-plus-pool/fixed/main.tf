terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_container_cluster" "main" {
  name     = "main"
  location = "europe-west1"

  remove_default_node_pool = true
  initial_node_count       = 1
}

resource "google_container_node_pool" "system" {
  name       = "system"
  cluster    = google_container_cluster.main.name
  location   = google_container_cluster.main.location
  node_count = 1
}

resource "google_container_node_pool" "batch" {
  name       = "batch"
  cluster    = google_container_cluster.main.name
  location   = google_container_cluster.main.location
  node_count = 3
}
