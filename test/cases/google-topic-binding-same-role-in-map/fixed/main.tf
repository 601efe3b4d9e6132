terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

locals {
  grants = {
    checkout  = { role = "roles/pubsub.publisher", account = "checkout" }
    refunds   = { role = "roles/pubsub.publisher", account = "refunds" }
    dashboard = { role = "roles/pubsub.viewer", account = "dashboard" }
  }
}

resource "google_pubsub_topic" "payments" {
  name = "payments"
}

resource "google_pubsub_topic_iam_member" "grant" {
  for_each = local.grants

  topic  = google_pubsub_topic.payments.name
  role   = each.value.role
  member = "serviceAccount:${each.value.account}@demo-project.iam.gserviceaccount.com"
}
