terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_project" "data" {
  for_each = toset(["raw", "curated"])

  name       = "data-${each.key}"
  project_id = "example-data-${each.key}"
  folder_id  = "123456789012"
}

resource "google_access_context_manager_service_perimeter_resource" "data" {
  for_each = google_project.data

  perimeter_name = "accessPolicies/123456/servicePerimeters/data"
  resource       = "projects/${each.value.number}"
}
