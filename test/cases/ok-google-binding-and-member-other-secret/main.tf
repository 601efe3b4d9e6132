terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_secret_manager_secret" "this" {
  for_each = toset(["database", "mailer"])

  secret_id = each.key

  replication {
    auto {}
  }
}

resource "google_secret_manager_secret_iam_binding" "database" {
  secret_id = google_secret_manager_secret.this["database"].id
  role      = "roles/secretmanager.secretAccessor"
  members   = ["group:dba@example.com"]
}

resource "google_secret_manager_secret_iam_member" "mailer" {
  secret_id = google_secret_manager_secret.this["mailer"].id
  role      = "roles/secretmanager.secretAccessor"
  member    = "group:growth@example.com"
}

resource "google_secret_manager_secret_iam_member" "auditor" {
  secret_id = google_secret_manager_secret.this["database"].id
  role      = "roles/secretmanager.viewer"
  member    = "group:audit@example.com"
}
