terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.33" }
  }
}

provider "google" {
  project = "demo-project"
  region  = "europe-west1"
}

resource "google_pubsub_subscription" "mailer" {
  name                 = "mailer"
  topic                = "signups"
  ack_deadline_seconds = 60
}
